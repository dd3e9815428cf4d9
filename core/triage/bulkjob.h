#pragma once

#include "index/summary.h"
#include "triage/jobcontext.h"
#include "triage/jobreport.h"

#include <deque>

namespace mqdesk {

/// Works through a fixed list of messages, one broker transaction for each small batch, so that after a crash, a
/// cancel or a lost connection each message is in exactly one place. A subclass says what happens inside a batch.
class BulkJob
{
public:
    virtual ~BulkJob() = default;

protected:
    /// A message of the current batch.
    struct Member
    {
        size_t index = 0; ///< In the job's list.
        MessageResult* result = nullptr;
        Packet message;
    };
    using Batch = std::vector<Member>;

    /// With `takes`, the messages leave their queue in the same transaction.
    BulkJob(JobContext& context, SourceRef source, Summaries messages, bool takes, JobControl control);

    /// Runs all messages whose result is still NotTried, and enters the job in the history, as the rule's if it has
    /// one.
    JobReport run(const QString& action, const QString& subject, const QString& rule = {});

    /// Asked between batches. An error ends the job.
    virtual Result<void> mayGoOn() { return {}; }
    /// Held from before a batch is read until it is settled.
    virtual Result<std::shared_ptr<QLockFile>> lock(const CancelFlag& /*cancel*/) { return nullptr; }
    /// Before the transaction. Takes out the members that must not go now; those left as NotTried get another turn.
    virtual Result<void> screen(Transfer& /*transfer*/, Batch& /*batch*/) { return {}; }
    /// Does the batch's work in the open transaction. Marking a member as Failed or Held, or returning RollbackLimit to
    /// ask for smaller batches, rolls the batch back and tries its other members again. Any other error ends the job.
    virtual Result<void> stage(Transfer& transfer, Batch& batch) = 0;
    /// Called after a staged batch, unless its outcome is in doubt.
    virtual Result<void> settle(Transfer& transfer, const Batch& batch, bool committed) = 0;

    JobContext& context() const { return m_context; }
    std::vector<MessageResult>& results() { return m_report.results; }
    qint64 historyEntry() const { return m_historyEntry; }
    /// How long the current batch took to come from its source.
    qint64 readingMs() const { return m_readingMs; }
    static std::vector<MessageId> idsIn(const Batch& batch);
    static std::vector<Packet> packetsIn(const Batch& batch);

private:
    Result<void> work();
    std::vector<size_t> nextBatch();
    Result<void> runBatch(Transfer& transfer, const std::vector<size_t>& indexes);
    Result<Batch> read(Transfer& transfer, const std::vector<size_t>& indexes);
    Result<void> transact(Transfer& transfer, Batch& batch, bool acknowledges);
    Result<void> recoverFromEviction(Transfer& transfer, Batch evicted, const std::vector<MessageId>& ids);
    void markGone(MessageResult& result) const;

    void addWarnings();
    void warnOfDeadDoubles();

    JobContext& m_context;
    SourceRef m_source;
    Summaries m_messages;
    bool m_takes;
    JobControl m_control;
    JobReport m_report;
    qint64 m_historyEntry = 0;
    std::deque<size_t> m_todo;

    qint64 m_batchLength = 1;
    qint64 m_committed = 0;
    qint64 m_readingMs = 0;
    bool m_isSourceFull = false;
    int m_evictionsInARow = 0;
    bool m_revivesCopies = false;
};

} // namespace mqdesk
