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

    OutcomeCounts counts;
    BulkUpdateReport report;
    QStringList details;
    for (const DestinationKey& key : keys) {
        if (control.progress && details.size() % UpdatesPerProgressReport == 0)
            control.progress(details.size(), std::ssize(keys));
        BulkUpdateReport::Entry entry{key};
        if (!control.cancel.isCancelled() && !admin->isBroken()) {
            const Result<void> outcome = admin->update(key, changes);
            entry.outcome = outcome ? Outcome::Done : admin->isBroken() ? Outcome::InDoubt : Outcome::Failed;
            entry.detail = outcome ? QString() : outcome.error().message;
        }
        details += QStringList{key.uid(), outcomeName(entry.outcome), entry.detail}.join(u' ').trimmed();
        ++counts[entry.outcome];
        report.entries.push_back(std::move(entry));
    }
    historyEntry.finish({counts}, details);
    return report;
}

} // namespace mqdesk
