#include "schema/fault.h"

#include "base/bytesize.h"
#include "base/duration.h"
#include "base/text.h"
#include "base/textforms.h"

namespace mqdesk {

namespace {

constexpr QStringView FaultPropertyPrefix = u"mqdesk.fault.";

Error badFaultValue(const QString& name, const QString& expected, const QString& value)
{
    return {ErrorCode::Invalid, Tr::tr("%1 takes %2, not “%3”.").arg(name, expected, oneLine(value, 60))};
}

Result<qsizetype> faultWord(const Settings& typed, const QString& name, const QStringList& words)
{
    const qsizetype index = words.indexOf(plainTypedValue(typed.value(name)).toLower());
    return index < 0 ? Result<qsizetype>(badFaultValue(name, words.join(u" | "), typed.value(name))) : index;
}

} // namespace

QStringList Fault::pointNames()
{
    return {u"connect"_s, u"send"_s, u"acknowledge"_s, u"commit"_s};
}

QStringList Fault::effectNames()
{
    return {u"refuse"_s, u"disconnect"_s, u"lose-reply"_s, u"delay"_s};
}

Result<Fault> Fault::fromSettings(const Settings& typed)
{
    // Longer than that, the broker would take the waiting client for dead.
    constexpr qint64 LongestDelayMs = 300'000;
    MQ_LET(point, faultWord(typed, u"on"_s, pointNames()));
    MQ_LET(effect, faultWord(typed, u"do"_s, effectNames()));
    Fault fault{
        .point = Point(point), .effect = Effect(effect), .destination = typed.value(u"destination"_s).trimmed()};
    if (fault.point == Point::Connect && !fault.destination.isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("A fault at connect is for all destinations.")};
    if (fault.destination.size() > 1000 || std::ranges::any_of(fault.destination, [](QChar c) { return c.isSpace(); }))
        return badFaultValue(u"destination"_s, Tr::tr("the name of a queue or a topic"), fault.destination);
    if (const QString times = typed.value(u"times"_s).trimmed(); !times.isEmpty()) {
        fault.times = parseWholeNumber(times);
        if (fault.times < 1)
            return badFaultValue(u"times"_s, Tr::tr("a count from 1"), times);
    }
    const QString delay = typed.value(u"delay"_s).trimmed();
    if (fault.effect != Effect::Delay)
        return delay.isEmpty() ? Result<Fault>(fault) : Error{ErrorCode::Invalid, Tr::tr("Only a delay has a length.")};
    fault.delayMs = delay.isEmpty() ? 1000 : parseDuration(delay).value_or(0);
    if (fault.delayMs < 1 || fault.delayMs > LongestDelayMs)
        return badFaultValue(u"delay"_s, Tr::tr("a time from 1ms to 5m"), delay);
    return fault;
}

Settings Fault::toSettings() const
{
    Settings all{{u"on"_s, pointNames()[int(point)]},
                 {u"do"_s, effectNames()[int(effect)]},
                 {u"destination"_s, destination},
                 {u"times"_s, times ? QString::number(*times) : QString()},
                 {u"delay"_s, delayMs == 0 ? QString() : exactDuration(delayMs)}};
    all.removeIf([](const Settings::iterator& entry) { return entry->isEmpty(); });
    return all;
}

QString Fault::line() const
{
    const Settings all = toSettings();
    QStringList words;
    for (const QString& name : u"on do delay destination times"_s.split(u' ')) {
        if (all.contains(name))
            words += name + u'=' + all.value(name);
    }
    return words.join(u' ');
}

Result<Fault> Fault::fromLine(const QString& line)
{
    Settings typed;
    for (const QString& word : line.split(u' '))
        typed.insert(word.section(u'=', 0, 0), word.section(u'=', 1));
    return fromSettings(typed);
}

QString Fault::propertyName() const
{
    return FaultPropertyPrefix.toString() + QString::number(number);
}

std::vector<Fault> Fault::listedIn(const Settings& brokerProperties)
{
    std::vector<Fault> faults;
    for (auto next = brokerProperties.lowerBound(FaultPropertyPrefix.toString());
         next != brokerProperties.end() && next.key().startsWith(FaultPropertyPrefix); ++next) {
        if (const auto fault = fromLine(*next)) {
            faults.push_back(*fault);
            faults.back().number = next.key().sliced(FaultPropertyPrefix.size()).toLongLong();
        }
    }
    std::ranges::sort(faults, std::less(), &Fault::number);
    return faults;
}

QString Fault::description() const
{
    QString subject =
        QStringList{Tr::tr("a login"), Tr::tr("a send"), Tr::tr("an acknowledgement"), Tr::tr("a commit")}[int(point)];
    if (!destination.isEmpty())
        subject = Tr::tr("%1 for %2").arg(subject, destination);
    const QString text = QStringList{Tr::tr("Refuse %1").arg(subject), Tr::tr("Disconnect at %1").arg(subject),
                                     Tr::tr("Carry out %1, and lose the reply").arg(subject),
                                     Tr::tr("Delay %1 by %2").arg(subject, exactDuration(delayMs))}[int(effect)];
    const int left = int(std::min<qint64>(times.value_or(0), std::numeric_limits<int>::max()));
    return times ? Tr::tr("%1 (%Ln more time(s))", nullptr, left).arg(text) : Tr::tr("%1 (every time)").arg(text);
}

} // namespace mqdesk
