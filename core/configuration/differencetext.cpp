#include "configuration/differencetext.h"

#include "schema/brokerschema.h"

#include <QJsonArray>

namespace mqdesk {

namespace {

QString changeLabel(const Difference& difference, DifferenceStage stage)
{
    if (stage == DifferenceStage::Applied && difference.isApplicable() && difference.outcome != Outcome::Done) {
        return difference.outcome == Outcome::Failed    ? Tr::tr("Failed")
               : difference.outcome == Outcome::InDoubt ? Tr::tr("In doubt")
                                                        : Tr::tr("Not tried");
    }
    switch (difference.kind) {
    case Difference::Kind::Create:
        return stage == DifferenceStage::Applied ? Tr::tr("Created") : Tr::tr("Create");
    case Difference::Kind::Update:
        return stage == DifferenceStage::Applied ? Tr::tr("Changed") : Tr::tr("Change");
    case Difference::Kind::Impossible:
        return Tr::tr("Not possible");
    case Difference::Kind::Extra:
        return Tr::tr("Keep");
    }
    return {};
}

QString differenceSubject(const std::optional<DestinationKey>& key)
{
    if (!key)
        return Tr::tr("The broker");
    return (key->isQueue() ? Tr::tr("Queue %1") : Tr::tr("Topic %1")).arg(key->name);
}

QString differenceRemark(const Difference& difference)
{
    if (difference.kind == Difference::Kind::Extra)
        return Tr::tr("Only on the broker.");
    if (!difference.problem.isEmpty())
        return difference.problem;
    if (difference.losses.isEmpty())
        return difference.remark;
    return difference.destination ? Tr::tr("The changes to this destination may lose messages.")
                                  : Tr::tr("The changes to the broker may lose messages.");
}

/// A new destination is told by where it departs from the defaults.
QString creationRemark(const DestinationKey& key, Settings settings)
{
    const Settings defaults = destinationDefaults(key);
    settings.removeIf([&](const Settings::iterator& entry) { return defaults.value(entry.key()) == entry.value(); });
    return settings.isEmpty() ? Tr::tr("With the default settings.") : settingsText(settings);
}

QJsonObject settingsJson(const Settings& settings)
{
    QJsonObject object;
    for (const auto& [name, value] : settings.asKeyValueRange())
        object.insert(name, value);
    return object;
}

} // namespace

QStringList differenceHeading()
{
    return {Tr::tr("Action"),          Tr::tr("What"),          Tr::tr("Property"),
            Tr::tr("From", "a value"), Tr::tr("To", "a value"), Tr::tr("Note")};
}

std::vector<QStringList> differenceRows(const Differences& differences, DifferenceStage stage)
{
    std::vector<QStringList> rows;
    for (const Difference& difference : differences) {
        const std::optional<DestinationKey>& key = difference.destination;
        const QStringList start{changeLabel(difference, stage), differenceSubject(key)};
        QString remark = differenceRemark(difference);
        if (key && difference.present.isEmpty())
            rows.push_back(start + QStringList(3)
                           + QStringList{remark.isEmpty() ? creationRemark(*key, difference.wanted) : remark});
        for (const auto& [name, present] : difference.present.asKeyValueRange()) {
            const PropertySpec& spec = *findSpec(key ? destinationSpecs() : brokerSpecs(), name);
            rows.push_back(start
                           + QStringList{name, spec.shown(present), spec.shown(difference.wanted.value(name)),
                                         std::exchange(remark, {})});
        }
    }
    return rows;
}

QString differenceSummary(const Differences& differences, DifferenceStage stage)
{
    const auto ofKind = [&](Difference::Kind kind) { return std::ranges::count(differences, kind, &Difference::kind); };
    const auto ended = [&](Outcome outcome) { return std::ranges::count(differences, outcome, &Difference::outcome); };
    const int applicable = int(applicableCount(differences));
    const int done = int(ended(Outcome::Done));
    const int failed = int(ended(Outcome::Failed));
    const int impossible = int(ofKind(Difference::Kind::Impossible));
    const int extra = int(ofKind(Difference::Kind::Extra));
    QStringList sentences;
    const auto say = [&](bool applies, const QString& sentence) {
        if (applies)
            sentences += sentence;
    };
    say(applicable + impossible == 0, Tr::tr("No difference: the broker has all of it."));
    if (stage == DifferenceStage::Compared) {
        say(applicable > 0, Tr::tr("%Ln change(s) to make.", nullptr, applicable));
    } else {
        say(applicable > 0, Tr::tr("%Ln change(s) made.", nullptr, done));
        say(failed > 0, Tr::tr("%Ln change(s) failed.", nullptr, failed));
        say(done + failed < applicable,
            Tr::tr("It stopped before %Ln change(s). Applying again is safe.", nullptr, applicable - done - failed));
    }
    say(impossible > 0, Tr::tr("%Ln change(s) cannot be made.", nullptr, impossible));
    say(extra > 0, Tr::tr("The broker keeps %Ln other destination(s).", nullptr, extra));
    return sentences.join(u' ');
}

QJsonObject wantedJson(const std::optional<DestinationKey>& destination, const Settings& wanted)
{
    const QString type = !destination ? u"broker"_s : destination->isQueue() ? u"queue"_s : u"topic"_s;
    return {{u"type"_s, type},
            {u"name"_s, destination ? QJsonValue(destination->name) : QJsonValue()},
            {u"wanted"_s, settingsJson(wanted)}};
}

QJsonObject differenceJson(const Difference& difference, DifferenceStage stage)
{
    static const QStringList kinds{u"create"_s, u"update"_s, u"impossible"_s, u"extra"_s};
    QJsonObject object = wantedJson(difference.destination, difference.wanted);
    object.insert(u"action", kinds[int(difference.kind)]);
    object.insert(u"present", settingsJson(difference.present));
    object.insert(u"warnings", QJsonArray::fromStringList(difference.losses));
    object.insert(u"detail", difference.problem.isEmpty() ? difference.remark : difference.problem);
    if (stage == DifferenceStage::Applied)
        object.insert(u"outcome", outcomeName(difference.outcome));
    return object;
}

} // namespace mqdesk
