#include "triage/discard.h"

#include "base/bytesize.h"
#include "triage/bulkjob.h"
#include "triage/historyrecord.h"

namespace mqdesk {

namespace {

class DiscardJob final : public BulkJob
{
public:
    DiscardJob(JobContext& context, const QString& queue, const Summaries& messages, const JobControl& control)
        : BulkJob(context, SourceRef::queue(queue), messages, true, control), m_origin{context.brokerName(), queue}
    {
    }

    JobReport discard(const QString& rule) { return run(u"discard"_s, m_origin.queue, rule); }

protected:
    Result<void> stage(Transfer& /*transfer*/, Batch& batch) override
    {
        MQ_LET(archive, context().archive());
        return archive->keep(m_origin, Archive::Kind::Discarded, packetsIn(batch));
    }

    /// After a failed commit the archive keeps its copies: another discard may be relying on them by now, and Restore
    /// holds back what is still in its queue.
    Result<void> settle(Transfer& /*transfer*/, const Batch& /*batch*/, bool /*committed*/) override { return {}; }

private:
    ArchiveOrigin m_origin;
};

} // namespace

JobReport discard(JobContext& context, const QString& queue, const Summaries& messages, const JobControl& control,
                  const QString& rule)
{
    return DiscardJob(context, queue, messages, control).discard(rule);
}

Result<JobReport> deleteArchived(JobContext& context, const SourceRef& source, const std::vector<MessageId>& ids)
{
    MQ_LET(archive, context.archive());
    MQ_LET(entry, HistoryRecord::beginJob(context, u"delete"_s, source.name, ids));
    MQ_TRY(archive->remove(ids, source.entry));
    JobReport report;
    for (const MessageId& id : ids)
        report.results.push_back({id, Outcome::Done});
    entry.finish(report);
    return report;
}

Result<void> setArchiveRetention(JobContext& context, const Retention& retention)
{
    MQ_LET(archive, context.archive());
    const QString subject = fillIn(u"archive days=%1, originals days=%2 size=%3"_s, retention.archiveDays,
                                   retention.originalsDays, exactByteSize(retention.originalsBytes));
    MQ_LET(entry, HistoryRecord::beginEvent(context, u"set retention"_s, subject));
    const Result<void> outcome = archive->setRetention(retention);
    entry.finish(HistoryResult::of(outcome));
    return outcome;
}

} // namespace mqdesk
