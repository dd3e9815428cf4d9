#include "triage/discard.h"

#include "base/bytesize.h"
#include "triage/bulkjob.h"

namespace mqdesk {

namespace {

class DiscardJob final : public BulkJob
{
public:
    DiscardJob(Workspace& workspace, const QString& queue, const Summaries& messages, const JobControl& control)
        : BulkJob(workspace, SourceRef::queue(queue), messages, true, control), m_origin{workspace.brokerName(), queue}
    {
    }

    JobReport discard() { return run(u"discard"_s, m_origin.queue); }

protected:
    Result<void> stage(MessageClient& /*client*/, Batch& batch, qint64 /*transaction*/) override
    {
        MQ_LET(archive, workspace().archive());
        return archive->keep(m_origin, Archive::Kind::Discarded, packetsIn(batch));
    }

    /// After a failed commit the archive keeps its copies: another discard may be relying on them by now, and Restore
    /// holds back what is still in its queue.
    Result<void> settle(MessageClient& /*client*/, const Batch& /*batch*/, bool /*committed*/) override { return {}; }

private:
    ArchiveOrigin m_origin;
};

} // namespace

JobReport discard(Workspace& workspace, const QString& queue, const Summaries& messages, const JobControl& control)
{
    return DiscardJob(workspace, queue, messages, control).discard();
}

Result<JobReport> deleteArchived(Workspace& workspace, const SourceRef& source, const std::vector<MessageId>& ids)
{
    MQ_LET(archive, workspace.archive());
    MQ_LET(entry, workspace.beginHistory(u"delete"_s, source.name, ids));
    MQ_TRY(archive->remove(ids, source.entry));
    JobReport report;
    for (const MessageId& id : ids)
        report.results.push_back({id, Outcome::Done});
    workspace.finishHistory(entry, report);
    return report;
}

Result<void> setArchiveRetention(Workspace& workspace, const Retention& retention)
{
    MQ_LET(archive, workspace.archive());
    const QString subject = fillIn(u"archive days=%1, originals days=%2 size=%3"_s, retention.archiveDays,
                                   retention.originalsDays, exactByteSize(retention.originalsBytes));
    MQ_LET(entry, workspace.beginEvent(u"set retention"_s, subject));
    const Result<void> outcome = archive->setRetention(retention);
    workspace.finishHistory(entry, HistoryResult::of(outcome));
    return outcome;
}

} // namespace mqdesk
