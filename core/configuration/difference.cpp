#include "configuration/difference.h"

#include "configuration/differencetext.h"
#include "schema/brokerschema.h"
#include "schema/destinationschema.h"
#include "triage/historyrecord.h"

namespace mqdesk {

namespace {

void noteChange(Difference& difference, const PropertySpec& spec, const QString& present, const QString& wanted)
{
    if (present == wanted)
        return;
    difference.present.insert(spec.name, present);
    difference.wanted.insert(spec.name, wanted);
    if (!spec.warning.text.isEmpty() && spec.warning.value == wanted)
        difference.losses +=
            u"%1: %2"_s.arg(difference.destination ? difference.destination->name : spec.name, spec.warning.text);
}

Difference brokerDifference(const Settings& wanted, const Settings& properties)
{
    Difference update;
    for (const PropertySpec& spec : brokerSpecs()) {
        if (wanted.contains(spec.name))
            noteChange(update, spec, effectiveValue(properties, spec), wanted.value(spec.name));
        if (update.wanted.contains(spec.name) && spec.timing == PropertySpec::Timing::OpenMqRestart)
            update.remark = Tr::tr("Open MQ reads %1 at its next start.").arg(spec.name);
    }
    return update;
}

void weighLimits(Difference& update, const DestinationStatus& status)
{
    DestinationStatus after = status;
    after.settings.insert(update.wanted);
    const LimitBehavior behavior = limitBehaviorOf(after.settings);
    const bool turnsAway = behavior == LimitBehavior::RejectNewest || behavior == LimitBehavior::FlowControl;
    const bool getsTighter = after.fullness() > status.fullness() || behavior != limitBehaviorOf(status.settings);
    const bool becomesClosed = turnsAway && getsTighter && after.fullness() >= 1;
    if (const QString eviction = evictionWarning(status, update.wanted); !eviction.isEmpty())
        update.losses += eviction;
    else if (becomesClosed && status.key.isDeadMessageQueue())
        update.losses += Tr::tr("%1 would be full, so messages that die would be lost for good.").arg(status.key.name);
    else if (becomesClosed)
        update.remark = Tr::tr("It would be full, and take no messages until some are consumed.");
}

void addDestinationDifferences(Differences& differences, const Settings& wanted, const DestinationStatus& status)
{
    Difference update{Difference::Kind::Update, status.key};
    Difference fixed{Difference::Kind::Impossible, status.key};
    for (const PropertySpec& spec : destinationSpecs()) {
        if (wanted.contains(spec.name))
            noteChange(spec.timing == PropertySpec::Timing::Creation ? fixed : update, spec,
                       status.settings.value(spec.name), wanted.value(spec.name));
    }
    if (!update.wanted.isEmpty()) {
        if (status.autoCreated && !status.key.isDeadMessageQueue())
            update.remark = Tr::tr("It is auto-created, so its settings last only while it is in use.");
        weighLimits(update, status);
        differences.push_back(std::move(update));
    }
    if (!fixed.wanted.isEmpty()) {
        fixed.problem = Tr::tr("This can be set only when a destination is created, and applying destroys none.");
        differences.push_back(std::move(fixed));
    }
}

Difference creationOf(const DestinationKey& key, const Settings& wanted)
{
    const Result<void> named = checkDestinationName(key.name);
    return {.kind = named ? Difference::Kind::Create : Difference::Kind::Impossible,
            .destination = key,
            .wanted = wanted,
            .problem = named ? QString() : named.error().message};
}

Result<void> requestChange(AdminClient& admin, const Difference& change)
{
    if (!change.destination)
        return admin.updateBroker(change.wanted);
    return change.kind == Difference::Kind::Create ? admin.create(*change.destination, change.wanted)
                                                   : admin.update(*change.destination, change.wanted);
}

void verifyApplied(AdminContext& context, Differences& differences)
{
    Configuration applied;
    std::map<std::optional<DestinationKey>, Difference*> done;
    for (Difference& change : differences) {
        if (change.outcome != Outcome::Done)
            continue;
        (change.destination ? applied.destinations[*change.destination] : applied.broker) = change.wanted;
        done[change.destination] = &change;
    }
    if (done.empty())
        return;
    // If it cannot be read back, the broker's confirmations stand.
    const auto remaining = compareConfiguration(context, applied);
    for (const Difference& rest : remaining ? *remaining : Differences()) {
        if (const auto change = done.find(rest.destination);
            change != done.end() && rest.kind != Difference::Kind::Extra) {
            change->second->outcome = Outcome::Failed;
            change->second->problem =
                rest.present.isEmpty()
                    ? Tr::tr("The broker accepted it, but does not list the destination.")
                    : Tr::tr("The broker accepted it, but reports %1.").arg(settingsText(rest.present));
        }
    }
}

QStringList historyLines(const Differences& differences)
{
    QStringList lines;
    for (const Difference& change : differences) {
        if (!change.isApplicable())
            continue;
        const QString request = !change.destination ? u"update bkr"_s
                                : change.kind == Difference::Kind::Create
                                    ? u"create dst "_s + change.destination->uid()
                                    : u"update dst "_s + change.destination->uid();
        const QString line =
            QStringList{request, settingsText(change.wanted), outcomeName(change.outcome), change.problem}.join(u' ');
        lines += oneLine(line.trimmed(), line.size());
    }
    return lines;
}

} // namespace

Differences differencesBetween(const Configuration& wanted, const std::vector<DestinationStatus>& destinations,
                               const Settings& brokerProperties)
{
    Differences differences;
    if (Difference update = brokerDifference(wanted.broker, brokerProperties); !update.wanted.isEmpty())
        differences.push_back(std::move(update));
    std::map<DestinationKey, const DestinationStatus*> unmatched;
    for (const DestinationStatus& status : destinations)
        unmatched.emplace(status.key, &status);
    for (const auto& [key, settings] : wanted.destinations) {
        if (const auto present = unmatched.extract(key))
            addDestinationDifferences(differences, settings, *present.mapped());
        else if (wanted.isPartial)
            differences.push_back({.kind = Difference::Kind::Impossible,
                                   .destination = key,
                                   .wanted = settings,
                                   .problem = Tr::tr("It does not exist.")});
        else
            differences.push_back(creationOf(key, settings));
    }
    for (const auto& [key, status] : unmatched) {
        if (isConfigurable(key) && !key.isDeadMessageQueue() && !wanted.isPartial)
            differences.push_back({Difference::Kind::Extra, key});
    }
    return differences;
}

Result<Differences> compareConfiguration(AdminContext& context, const Configuration& wanted)
{
    MQ_LET(admin, context.admin());
    MQ_LET(destinations, admin->destinations());
    MQ_LET(properties, admin->brokerProperties());
    return differencesBetween(wanted, destinations, properties);
}

Result<Differences> applyDifferences(AdminContext& context, Differences differences, const JobControl& control)
{
    const qint64 total = applicableCount(differences);
    if (total == 0)
        return differences;
    MQ_LET(admin, context.admin());

    // One entry for all: each costs two synced writes, and a broker can have thousands of destinations.
    MQ_LET(entry, HistoryRecord::beginChange(context, u"apply cfg"_s, u""_s, total));
    qint64 finished = 0;
    admin->noteChanges();
    for (Difference& change : differences) {
        if (!change.isApplicable() || control.cancel.isCancelled() || admin->isBroken())
            continue;
        const Result<void> applied = requestChange(*admin, change);
        change.outcome = applied ? Outcome::Done : admin->isBroken() ? Outcome::InDoubt : Outcome::Failed;
        change.problem = applied ? QString() : applied.error().message;
        if (control.progress)
            control.progress(++finished, total);
    }
    if (!admin->isBroken())
        verifyApplied(context, differences);
    OutcomeCounts counts;
    for (const Difference& change : differences) {
        if (change.isApplicable())
            ++counts[change.outcome];
    }
    entry.finish({counts}, historyLines(differences) + admin->takeChanges());
    return differences;
}

bool isSettled(const Differences& differences)
{
    return std::ranges::all_of(differences, [](const Difference& difference) {
        return difference.kind == Difference::Kind::Extra || difference.outcome == Outcome::Done;
    });
}

bool areSameChanges(const Differences& some, const Differences& others)
{
    const auto changesIn = [](const Differences& differences) {
        std::vector<std::tuple<std::optional<DestinationKey>, Settings, Settings>> changes;
        for (const Difference& difference : differences) {
            if (difference.isApplicable())
                changes.emplace_back(difference.destination, difference.present, difference.wanted);
        }
        return changes;
    };
    return changesIn(some) == changesIn(others);
}

qint64 applicableCount(const Differences& differences)
{
    return std::ranges::count_if(differences, &Difference::isApplicable);
}

QStringList lossesOf(const Differences& differences)
{
    QStringList losses;
    for (const Difference& difference : differences)
        losses += difference.losses;
    return losses;
}

} // namespace mqdesk
