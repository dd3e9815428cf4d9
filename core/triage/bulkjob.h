#pragma once

#include "triage/jobreport.h"
#include "triage/summary.h"
#include "triage/workspace.h"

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
    BulkJob(Workspace& workspace, SourceRef source, Summaries messages, bool takes, JobControl control);

    /// Runs all messages whose result is still NotTried, and enters the job in the history.
    JobReport run(const QString& action, const QString& subject);

    /// Held from before a batch is read until it is settled.
    virtual Result<std::shared_ptr<QLockFile>> lock(const CancelFlag& /*cancel*/) { return nullptr; }
    /// Before the transaction. Takes out the members that must not go now; those left as NotTried get another turn.
    virtual Result<void> screen(MessageClient& /*client*/, Batch& /*batch*/) { return {}; }
    /// Does the batch's work in the open transaction. Marking a member as Failed or Held, or returning RollbackLimit to
    /// ask for smaller batches, rolls the batch back and tries its other members again. Any other error ends the job.
    virtual Result<void> stage(MessageClient& client, Batch& batch, qint64 transaction) = 0;
    /// Called after a staged batch, unless its outcome is in doubt.
    virtual Result<void> settle(MessageClient& client, const Batch& batch, bool committed) = 0;

    Workspace& workspace() const { return m_workspace; }
    std::vector<MessageResult>& results() { return m_report.results; }
    qint64 historyEntry() const { return m_historyEntry; }
    /// How long the current batch took to come from its source.
    qint64 readingMs() const { return m_readingMs; }
    static std::vector<MessageId> idsIn(const Batch& batch);
    static std::vector<Packet> packetsIn(const Batch& batch);

private:
    using Receiver = MessageClient::Receiver;

    Result<void> work();
    Result<qint64> consultBroker();
    std::vector<size_t> nextBatch();
    Result<void> runBatch(MessageClient& client, const std::vector<size_t>& indexes);
    Result<Batch> take(MessageClient& client, const std::vector<size_t>& indexes, Receiver& receiver);
    Result<Batch> read(MessageClient& client, const std::vector<size_t>& indexes);
    /// Without a receiver nothing is acknowledged.
    Result<void> transact(MessageClient& client, Batch& batch, const Receiver* receiver);
    Result<void> recoverFromEviction(MessageClient& client, const Batch& batch, qint64 transaction,
                                     const Error& refusal);
    QString selectorFor(const std::vector<MessageId>& ids) const;
    void markGone(MessageResult& result) const;

    void addWarnings();

    Workspace& m_workspace;
    SourceRef m_source;
    Summaries m_messages;
    bool m_takes;
    JobControl m_control;
    JobReport m_report;
    qint64 m_historyEntry = 0;
    std::deque<size_t> m_todo;
    bool m_selectsBareIds = false;
    qint64 m_batchLength = 1;
    qint64 m_committed = 0;
    qint64 m_readingMs = 0;
    bool m_hasWaitedInVain = false;
    bool m_looksFirst = true; ///< Whether messages of the next batch are likely to be gone.
    bool m_isSourceFull = false;
    int m_evictionsInARow = 0;
    bool m_revivesCopies = false;
};

} // namespace mqdesk
