#pragma once

#include "broker/destinations.h"
#include "broker/events.h"
#include "broker/storage.h"

#include <set>

namespace mqdesk {

/// The numbers are Open MQ's.
enum class TransactionState { Started = 1, Failed = 2, Suspended = 3, Ended = 4, Prepared = 5, Committing = 6 };

struct Transaction
{
    struct Acknowledgement
    {
        EntryKey key{};
        MessageId message;
        FeedId feed{};
        ConsumerId consumer{};
    };

    TransactionId id{};
    QByteArray xid; ///< Empty for a local transaction.
    QString user;
    QString clientId;
    EpochMs started = 0;
    ConnectionId connection{};
    TransactionState state = TransactionState::Started;
    std::vector<EntryKey> sends;
    std::vector<Acknowledgement> acknowledgements;
    std::set<ConnectionId> members; ///< Those that have started, joined or resumed it.
    /// As in Open MQ, it then takes no send, and as an XA branch can only roll back. A local commit still succeeds.
    bool hasRefusedAcknowledgement = false;

    /// It is prepared or committing, so nothing else may touch its messages.
    bool isBinding() const { return state == TransactionState::Prepared || state == TransactionState::Committing; }
};

struct RollbackOptions
{
    /// Whether acknowledged messages go out again by themselves. If not, they stay with a consumer that is still open.
    bool redeliver = false;
    /// If above 0, what Open MQ's resource adapter allows before a message dies or the rollback is refused.
    qint64 maxRollbacks = 0;
    bool killsAtLimit = false;
};

/// Local and XA transactions.
class Transactions
{
public:
    explicit Transactions(Broker& broker) : m_broker(broker) {}

    Transaction* find(TransactionId id) { return findIn(m_transactions, id); }
    const std::map<TransactionId, Transaction>& all() const { return m_transactions; }
    /// Finds by id or else by Xid. A transaction is open to its members, and an XA branch also to connections of the
    /// same user that know its Xid, as recovery and joining need.
    Result<Transaction*> require(ConnectionId asker, TransactionId id, const QByteArray& xid);
    /// The open transaction that one more message may join, or null if `id` is none.
    Result<Transaction*> forSend(ConnectionId sender, TransactionId id);
    Result<Transaction*> forAcknowledgement(ConnectionId consumer, TransactionId id);
    /// Undoes a hold's acknowledgement in a transaction that is not binding yet.
    Result<void> takeBackAcknowledgement(const Entry& entry, Hold& hold);

    Result<TransactionId> start(ConnectionId connection, const QByteArray& xid);
    /// Joins or resumes an XA branch.
    Result<void> restart(Transaction& transaction, ConnectionId connection);
    Result<void> end(Transaction& transaction, TransactionState outcome);
    void prepare(Transaction& transaction, Completion done);
    /// If the store fails, a prepared transaction stays prepared and any other is rolled back.
    void commit(Transaction& transaction, bool onePhase, Completion done);
    void rollBack(Transaction& transaction, const RollbackOptions& options, Completion done);
    /// Rolls back what a closing connection was still working on. XA branches that it has ended stay.
    void abandon(ConnectionId connection);
    Transaction& restore(const StoredTransaction& stored);

    bool pins(const Entry& entry) const;
    bool pins(FeedId feed) const;
    Amount uncommittedIn(const Destination& destination) const;

private:
    Result<Transaction*> joinable(ConnectionId connection, TransactionId id);
    void claimEvicted(Transaction& transaction);
    void touchAll(const Transaction& transaction);
    void finishCommit(Transaction& transaction);
    void undo(Transaction& transaction, bool redeliver);
    Result<void> countRollback(Transaction& transaction, const RollbackOptions& options);
    Hold* holdOf(const Transaction& transaction, const Transaction::Acknowledgement& acknowledgement);

    Broker& m_broker;
    std::map<TransactionId, Transaction> m_transactions;
};

} // namespace mqdesk
