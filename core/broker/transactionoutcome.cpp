// How transactions end. Prepare and commit change the state first; the journal derives the store's rows from it, and
// only when those are written does anything become visible.

#include "broker/broker.h"

namespace mqdesk {

Hold* Transactions::holdOf(const Transaction& transaction, const Transaction::Acknowledgement& acknowledgement)
{
    Entry* entry = m_broker.messages().find(acknowledgement.key);
    Hold* hold = entry ? entry->holdOf(acknowledgement.feed) : nullptr;
    return hold && hold->acknowledgedIn == transaction.id ? hold : nullptr;
}

/// A queue's message that was evicted while the transaction worked on it has been consumed after all, so the
/// transaction takes its dead copy.
void Transactions::claimEvicted(Transaction& transaction)
{
    Feed& deadFeed = *m_broker.feeds().find(m_broker.destinations().deadMessageQueue().feeds.front());
    for (Transaction::Acknowledgement& acknowledgement : transaction.acknowledgements) {
        Entry* entry = m_broker.messages().find(acknowledgement.key);
        const Feed* origin = m_broker.feeds().find(acknowledgement.feed);
        Hold* hold = entry && origin && origin->queue ? entry->holdOf(deadFeed.id) : nullptr;
        if (hold && hold->isFree()) {
            deadFeed.ready.erase(entry->order);
            hold->acknowledgedIn = transaction.id;
            acknowledgement.feed = deadFeed.id;
        }
    }
}

void Transactions::touchAll(const Transaction& transaction)
{
    const auto touch = [this](EntryKey key) {
        if (const Entry* entry = m_broker.messages().find(key))
            m_broker.journal().touch(*entry);
    };
    std::ranges::for_each(transaction.sends, touch);
    std::ranges::for_each(transaction.acknowledgements, touch, &Transaction::Acknowledgement::key);
    if (!transaction.xid.isEmpty())
        m_broker.journal().touchTransaction(transaction.id);
}

void Transactions::prepare(Transaction& transaction, Completion done)
{
    if (transaction.state != TransactionState::Ended)
        return done(Error{ErrorCode::Failed, u"Only a branch that has ended with success can be prepared."_s});
    claimEvicted(transaction);
    transaction.state = TransactionState::Prepared;
    touchAll(transaction);
    m_broker.journal().afterStore([this, id = transaction.id, done = std::move(done)](const Result<void>& stored) {
        if (Transaction* unprepared = stored ? nullptr : find(id);
            unprepared && unprepared->state == TransactionState::Prepared)
            unprepared->state = TransactionState::Failed;
        done(stored);
    });
}

void Transactions::commit(Transaction& transaction, bool onePhase, Completion done)
{
    const TransactionState before = transaction.state;
    const bool isReady = transaction.xid.isEmpty()
                             ? before == TransactionState::Started
                             : before == TransactionState::Prepared || (onePhase && before == TransactionState::Ended);
    if (!isReady)
        return done(
            Error{ErrorCode::Failed, u"The transaction %1 is not in a state to commit."_s.arg(qint64(transaction.id))});
    claimEvicted(transaction);
    transaction.state = TransactionState::Committing;
    for (const EntryKey key : transaction.sends) {
        if (Entry* entry = m_broker.messages().find(key); entry && entry->deliveryTime == 0)
            m_broker.feeds().route(*entry);
    }
    touchAll(transaction);

    m_broker.journal().afterStore(
        [this, id = transaction.id, before, done = std::move(done)](const Result<void>& stored) {
            Transaction& committing = *find(id);
            if (stored) {
                finishCommit(committing);
                return done(stored);
            }
            for (const EntryKey key : committing.sends) {
                if (Entry* entry = m_broker.messages().find(key))
                    m_broker.feeds().withdraw(*entry);
            }
            committing.state = before;
            if (before == TransactionState::Prepared)
                return done(stored);
            undo(committing, true);
            done(Error{ErrorCode::Gone, u"The transaction was rolled back: %1"_s.arg(stored.error().message)});
        });
}

void Transactions::finishCommit(Transaction& transaction)
{
    for (const Transaction::Acknowledgement& acknowledgement : transaction.acknowledgements) {
        m_broker.consumers().forget(acknowledgement.consumer, acknowledgement.message, acknowledgement.key);
        if (const Hold* hold = holdOf(transaction, acknowledgement)) {
            Entry& entry = *m_broker.messages().find(acknowledgement.key);
            m_broker.trace().note(Trace::Kind::Acknowledged, entry,
                                  {transaction.connection, transaction.id, hold->feed, hold->redeliveries + 1});
            m_broker.feeds().dropHold(entry, acknowledgement.feed, Removal::Consumed);
        }
    }
    for (const EntryKey key : transaction.sends) {
        Entry* entry = m_broker.messages().find(key);
        if (!entry)
            continue;
        entry->sentIn = {};
        if (entry->holds.empty())
            m_broker.feeds().publish(*entry);
        else
            m_broker.feeds().offer(*entry);
    }
    m_transactions.erase(TransactionId(transaction.id));
}

void Transactions::rollBack(Transaction& transaction, const RollbackOptions& options, Completion done)
{
    if (transaction.state == TransactionState::Committing)
        return done(Error{ErrorCode::Failed, u"The transaction is committing."_s});
    const bool wasPrepared = transaction.state == TransactionState::Prepared;
    const Result<void> outcome = wasPrepared ? Result<void>() : countRollback(transaction, options);
    if (!outcome && outcome.error().code == ErrorCode::Precondition)
        return done(Error{ErrorCode::RollbackLimit, outcome.error().message});
    if (wasPrepared)
        touchAll(transaction);
    undo(transaction, options.redeliver);
    if (wasPrepared)
        m_broker.journal().afterStore(std::move(done));
    else
        m_broker.journal().afterPendingReplies([outcome, done = std::move(done)] { done(outcome); });
}

/// Counts as Open MQ does: only the last message, and over the limit at rollback number limit + 2. Fails with
/// RollbackLimit if the message has died, and with Precondition if the rollback is to be refused instead.
Result<void> Transactions::countRollback(Transaction& transaction, const RollbackOptions& options)
{
    const bool clientSets = options.maxRollbacks > 0;
    const qint64 limit = clientSets ? options.maxRollbacks : m_broker.config().number(BrokerProperty::MaxRollbacks);
    if (limit <= 0 || !options.redeliver || transaction.acknowledgements.empty())
        return {};
    const Transaction::Acknowledgement last = transaction.acknowledgements.back();
    Hold* hold = holdOf(transaction, last);
    Entry* entry = m_broker.messages().find(last.key);
    if (!hold || entry->destination->isDmq)
        return {};
    if (hold->rollbacks <= limit) {
        hold->rollbacks += hold->rollbacks < std::numeric_limits<qint16>::max() ? 1 : 0;
        return {};
    }
    const QString cause = u"Message %1 from %2 was rolled back more than %3 times in a row"_s.arg(
        last.message.logText(), entry->destination->key.uid(), QString::number(limit));
    if (clientSets && !options.killsAtLimit)
        return Error{ErrorCode::Precondition, u"[B4485]: %1, so this rollback is refused."_s.arg(cause)};
    if (!m_broker.deadMessages().giveUp(
            *entry, last.feed, {DeathCause::Undeliverable, u"[B2260]: "_s + cause, {}, hold->redeliveries + 1}))
        return {};
    return Error{ErrorCode::RollbackLimit, u"[B2261]: %1, and is dead."_s.arg(cause)};
}

void Transactions::undo(Transaction& transaction, bool redeliver)
{
    transaction.state = TransactionState::Failed;
    for (const EntryKey key : transaction.sends) {
        if (Entry* entry = m_broker.messages().find(key)) {
            m_broker.trace().note(Trace::Kind::RolledBack, *entry,
                                  {.connection = transaction.connection,
                                   .transaction = transaction.id,
                                   .detail = u"its send was never committed"_s});
            m_broker.messages().remove(*entry, Removal::RolledBack);
        }
    }
    // Backwards, because each is put at the front of its consumer's redeliveries.
    const auto acknowledgements = std::exchange(transaction.acknowledgements, {});
    for (auto last = acknowledgements.rbegin(); last != acknowledgements.rend(); ++last) {
        Hold* hold = holdOf(transaction, *last);
        Consumer* consumer = hold ? m_broker.consumers().find(hold->consumer) : nullptr;
        if (hold)
            hold->acknowledgedIn = {};
        if (consumer && !consumer->closed) {
            if (redeliver)
                m_broker.consumers().redeliver(*consumer, {last->message}, true, transaction.id);
            continue;
        }
        m_broker.consumers().forget(last->consumer, last->message, last->key);
        if (hold) {
            Entry& entry = *m_broker.messages().find(last->key);
            m_broker.trace().note(Trace::Kind::RolledBack, entry,
                                  {transaction.connection, transaction.id, hold->feed, hold->redeliveries + 1});
            m_broker.feeds().giveBack(entry, *hold, isSet(hold->consumer));
        }
    }
    m_transactions.erase(TransactionId(transaction.id));
}

void Transactions::abandon(ConnectionId connection)
{
    for (auto next = m_transactions.begin(); next != m_transactions.end();) {
        Transaction& transaction = (next++)->second;
        const bool isUnfinished =
            transaction.state == TransactionState::Started || transaction.state == TransactionState::Failed;
        if (transaction.connection == connection && isUnfinished)
            undo(transaction, false);
    }
}

} // namespace mqdesk
