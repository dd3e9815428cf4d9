#include "triage/discard.h"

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
        std::vector<Packet> messages;
        for (const Member& member : batch)
            messages.push_back(member.message);
        MQ_LET(archive, workspace().archive());
        return archive->keep(m_origin, Archive::Kind::Discarded, messages);
    }

    /// After a failed commit the archive keeps its copies: another discard may be relying on them by now, and Restore
    /// holds back what is still in its queue.
    Result<void> settle(const Batch& /*batch*/, bool /*committed*/) override { return {}; }

private:
    ArchiveOrigin m_origin;
};

} // namespace

JobReport discard(Workspace& workspace, const QString& queue, const Summaries& messages, const JobControl& control)
{
    return DiscardJob(workspace, queue, messages, control).discard();
}

Result<JobReport> deleteArchived(Workspace& workspace, const std::vector<MessageId>& ids)
{
    MQ_LET(archive, workspace.archive());
    MQ_LET(entry, workspace.beginHistory(u"delete"_s, SourceRef::archive().name, ids));
    MQ_TRY(archive->remove(ids));
    JobReport report;
    for (const MessageId& id : ids)
        report.results.push_back({id, Outcome::Done});
    workspace.finishHistory(entry, report);
    return report;
}

Result<void> setArchiveRetention(Workspace& workspace, qint64 days)
{
    MQ_LET(archive, workspace.archive());
    MQ_LET(entry, workspace.beginHistory(u"set retention"_s, u"archive days=%1"_s.arg(days)));
    MQ_TRY(archive->setRetentionDays(days));
    return archive->finishHistory(entry, Tr::tr("Done."), {});
}

} // namespace mqdesk
