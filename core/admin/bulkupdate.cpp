#include "admin/bulkupdate.h"

#include "triage/historyrecord.h"

#include <algorithm>

namespace mqdesk {

qint64 BulkUpdateReport::count(Outcome outcome) const
{
    return std::ranges::count(entries, outcome, &Entry::outcome);
}

QString BulkUpdateReport::summary() const
{
    QStringList parts{Tr::tr("Changed: %L1.").arg(count(Outcome::Done))};
    for (const auto& [outcome, text] : {std::pair{Outcome::Failed, Tr::tr("Failed: %L1.")},
                                        {Outcome::InDoubt, Tr::tr("In doubt: %L1.")},
                                        {Outcome::NotTried, Tr::tr("Not tried: %L1.")}}) {
        if (const qint64 number = count(outcome); number > 0)
            parts += text.arg(number);
    }
    return parts.join(u' ');
}

Result<BulkUpdateReport> updateDestinations(AdminContext& context, const std::vector<DestinationKey>& keys,
                                            const Settings& changes, const JobControl& control)
{
    constexpr qint64 UpdatesPerProgressReport = 20;
    MQ_LET(admin, context.admin());
    const QString target = keys.size() == 1 ? keys.front().uid() + u' ' : QString();
    MQ_LET(historyEntry,
           HistoryRecord::beginChange(context, u"update dst"_s, target + settingsText(changes), std::ssize(keys)));

    admin->noteChanges();
    OutcomeCounts counts;
    BulkUpdateReport report;
    QStringList details;
    for (const DestinationKey& key : keys) {
        if (control.progress && details.size() % UpdatesPerProgressReport == 0)
            control.progress(details.size(), std::ssize(keys));
        BulkUpdateReport::Entry entry{key};
        if (!control.cancel.isCancelled() && !admin->isBroken()) {
            const Result<void> outcome = admin->update(key, changesFor(key, changes));
            entry.outcome = outcome ? Outcome::Done : admin->isBroken() ? Outcome::InDoubt : Outcome::Failed;
            entry.detail = outcome ? QString() : outcome.error().message;
        }
        details += QStringList{key.uid(), outcomeName(entry.outcome), entry.detail}.join(u' ').trimmed();
        ++counts[entry.outcome];
        report.entries.push_back(std::move(entry));
    }
    historyEntry.finish({counts}, details + admin->takeChanges());
    return report;
}

Settings changesFor(const DestinationKey& key, const Settings& changes)
{
    Settings fitting = changes;
    for (const PropertySpec& spec : destinationSpecs()) {
        if (!spec.appliesTo(key.type))
            fitting.remove(spec.name);
    }
    return fitting.isEmpty() ? changes : fitting;
}

Result<void> makePermanent(AdminClient& admin, const DestinationKey& key)
{
    const auto checkUnused = [&]() -> Result<DestinationStatus> {
        MQ_LET(status, admin.destination(key));
        if (status.messages + status.producers + status.consumers > 0)
            return Error{ErrorCode::Conflict, Tr::tr("%1 is in use, so nothing was changed.").arg(key.name)};
        return status;
    };
    MQ_TRY(checkDestinationName(key.name));
    MQ_LET(status, checkUnused());
    // It may have to be resumed, and then Open MQ resumes paused services too.
    MQ_LET(services, admin.services());
    if (std::ranges::count(services, ServiceStatus::Paused, &ServiceStatus::state) > 0)
        return Error{ErrorCode::Conflict, Tr::tr("Resume the broker's paused services first.")};
    MQ_LET(settings, checkDestinationSettings(key, status.settings, DestinationChange::Create));
    // While it is paused, no message can arrive between the last look and its end.
    MQ_TRY(admin.setPause(key, PauseState::All));
    if (const auto still = checkUnused(); !still) {
        MQ_TRY(admin.setPause(key, PauseState::Running));
        if (status.pause != PauseState::Running)
            MQ_TRY(admin.setPause(key, status.pause));
        return still.error();
    }
    MQ_TRY(admin.destroy(key));
    const Result<void> created = admin.create(key, settings);
    if (!created && admin.destination(key)) {
        settings.remove(DestinationProperty::LocalOnly);
        MQ_TRY(admin.update(key, settings));
        return Error{
            ErrorCode::Conflict,
            Tr::tr("An application has just auto-created %1 again. It has its properties, and is not permanent.")
                .arg(key.name)};
    }
    return created && status.pause != PauseState::Running ? admin.setPause(key, status.pause) : created;
}

} // namespace mqdesk
