#include "log/logrecord.h"

#include "base/text.h"

#include <QRegularExpression>

namespace mqdesk {

namespace {

LogEvent eventOfCode(const QString& code)
{
    static const QHash<QString, LogEvent> events{
        {u"B1147"_s, LogEvent::Moved},        {u"B1146"_s, LogEvent::Discarded},
        {u"B1145"_s, LogEvent::Dropped},      {u"B2090"_s, LogEvent::Dropped},
        {u"B0054"_s, LogEvent::LimitReached}, {u"B4120"_s, LogEvent::LimitReached},
        {u"B4121"_s, LogEvent::LimitReached}, {u"B4122"_s, LogEvent::LimitReached},
        {u"B4024"_s, LogEvent::LimitReached}, {u"B4025"_s, LogEvent::LimitReached},
    };
    return events.value(code, LogEvent::Other);
}

} // namespace

void LogRecord::recogniseEvent()
{
    static const QRegularExpression codes(uR"((?:\[|IJMQ_)([A-Z]\d{4})\]?:)"_s);
    static const QRegularExpression id(uR"(\d{1,10}-[\da-f.:]{7,39}(?:\([\da-f:]{11,17}\))?-\d{1,10}-\d{1,19})"_s);
    static const QRegularExpression uid(uR"(\b([QT]:[^\s)]*[^\s).,:;])|(?<!\S)(\S+) \[([QT])(?:ueue|opic)\])"_s);
    auto found = codes.globalMatch(text);
    code = found.hasNext() ? found.next().captured(1) : QString();
    reasonCode = found.hasNext() ? found.next().captured(1) : QString();
    // A refused send is reported inside a general warning.
    const bool isRefusal = code == u"B2011" && eventOfCode(reasonCode) == LogEvent::LimitReached;
    event = isRefusal ? LogEvent::LimitReached : eventOfCode(code);
    if (event == LogEvent::Other)
        return;
    if (const auto match = id.match(text); match.hasMatch())
        messageId = u"ID:"_s + match.captured();
    if (const auto match = uid.match(text); match.hasMatch())
        destination = match.capturedLength(1) > 0 ? match.captured(1) : match.captured(3) + u':' + match.captured(2);
}

QByteArray formatLogRecord(EpochMs time, LogLevel level, const QString& text)
{
    static const QStringList levels{u"INFO"_s, u"WARNING"_s, u"SEVERE"_s, u"FORCE"_s};
    constexpr qsizetype MaxLength = 16'000;
    const QDateTime local = QDateTime::fromMSecsSinceEpoch(time);
    const int minutes = local.offsetFromUtc() / 60;
    const QString zone =
        QString::asprintf("%c%02d%02d", minutes < 0 ? '-' : '+', std::abs(minutes) / 60, std::abs(minutes) % 60);
    // Names come from clients, and must not end the record or forge another.
    QString safe = oneLine(text, MaxLength).replace(u"|#]"_s, u"|# ]"_s).replace(u"[#|"_s, u"[ #|"_s);
    // A record's first code is its event, so one without a code of its own must not seem to have one that it quotes.
    static const QRegularExpression quotedCode(uR"(([A-Z]\d{4}\]?):)"_s);
    if (!safe.startsWith(u'['))
        safe.replace(quotedCode, uR"(\1 :)"_s);
    return u"[#|%1%2|%3|mqdesk " MQDESK_VERSION "|imq.log.Logger|_ThreadID=1;_ThreadName=broker;|%4\n|#]\n\n"_s
        .arg(local.toString(Qt::ISODateWithMs), zone, levels[int(level)], safe)
        .toUtf8();
}

} // namespace mqdesk
