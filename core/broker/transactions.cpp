// Finding, starting and joining transactions. transactionoutcome.cpp has how they end.

#include "broker/broker.h"

namespace mqdesk {

Result<Transaction*> Transactions::require(ConnectionId asker, TransactionId id, const QByteArray& xid)
{
    Transaction* found = find(id);
    for (auto next = m_transactions.begin(); !found && !xid.isEmpty() && next != m_transactions.end(); ++next) {
        if (next->second.xid == xid)
            found = &next->second;
    }
    const bool knowsXid = found && !xid.isEmpty() && found->xid == xid;
    if (found
        && (found->members.contains(asker) || (knowsXid && found->user == m_broker.connections().find(asker)->user)))
        return found;
    return Error{ErrorCode::NotFound, u"The transaction %1 is unknown or has finished."_s.arg(qint64(id))};
}

Result<Transaction*> Transactions::joinable(ConnectionId connection, TransactionId id)
{
    if (!isSet(id))
        return nullptr;
    const auto transaction = require(connection, id, {});
    if (!transaction || (*transaction)->isBinding())
        return Error{ErrorCode::Failed, u"The transaction %1 is not open."_s.arg(qint64(id))};
    return *transaction;
}

Result<Transaction*> Transactions::forSend(ConnectionId sender, TransactionId id)
{
    MQ_LET(transaction, joinable(sender, id));
    if (transaction && transaction->hasRefusedAcknowledgement)
        return Error{ErrorCode::Failed, u"The transaction has failed, since an acknowledgement was refused."_s};
    const qint64 limit = transaction ? m_broker.config().number(BrokerProperty::MaxTransactionSends) : 0;
    if (limit > 0 && std::ssize(transaction->sends) >= limit)
        return Error{ErrorCode::Failed, u"A transaction may send %1 messages (%2)."_s.arg(
                                            QString::number(limit), BrokerProperty::MaxTransactionSends)};
    return transaction;
}

Result<Transaction*> Transactions::forAcknowledgement(ConnectionId consumer, TransactionId id)
{
    MQ_LET(transaction, joinable(consumer, id));
    const qint64 limit = transaction ? m_broker.config().number(BrokerProperty::MaxTransactionAcks) : 0;
    if (limit > 0 && std::ssize(transaction->acknowledgements) >= limit) {
        transaction->hasRefusedAcknowledgement = true;
        return Error{ErrorCode::Full, u"A transaction may receive %1 messages (%2)."_s.arg(
                                          QString::number(limit), BrokerProperty::MaxTransactionAcks)};
    }
    return transaction;
}

Result<void> Transactions::takeBackAcknowledgement(const Entry& entry, Hold& hold)
{
    if (Transaction* transaction = find(hold.acknowledgedIn)) {
        if (transaction->isBinding())
            return Error{ErrorCode::Conflict,
                         u"Message %1 belongs to a prepared transaction."_s.arg(entry.id.logText())};
        std::erase_if(transaction->acknowledgements,
                      [&](const auto& listed) { return listed.key == entry.key && listed.feed == hold.feed; });
    }
    hold.acknowledgedIn = {};
    return {};
}

Result<TransactionId> Transactions::start(ConnectionId connection, const QByteArray& xid)
{
    if (!xid.isEmpty()
        && std::ranges::any_of(m_transactions, [&](const auto& other) { return other.second.xid == xid; }))
        return Error{ErrorCode::Conflict, u"Another transaction has this Xid."_s};
    const Connection& owner = *m_broker.connections().find(connection);
    const auto id = m_broker.nextId<TransactionId>();
    m_transactions[id] = {id, xid, owner.user, owner.clientId, m_broker.now(), connection};
    m_transactions[id].members.insert(connection);
    return id;
}

Transaction& Transactions::restore(const StoredTransaction& stored)
{
    return m_transactions[stored.id] = {
               stored.id, stored.xid, stored.user, stored.clientId, stored.started, {}, TransactionState::Prepared};
}

Result<void> Transactions::restart(Transaction& transaction, ConnectionId connection)
{
    if (transaction.isBinding() || transaction.state == TransactionState::Failed)
        return Error{ErrorCode::Failed, u"A branch that has failed or is prepared cannot be joined or resumed."_s};
    transaction.state = TransactionState::Started;
    transaction.connection = connection;
    transaction.members.insert(connection);
    return {};
}

Result<void> Transactions::end(Transaction& transaction, TransactionState outcome)
{
    if (transaction.isBinding())
        return Error{ErrorCode::Failed, u"The branch is prepared already."_s};
    if (transaction.hasRefusedAcknowledgement) {
        transaction.state = TransactionState::Failed;
        if (outcome != TransactionState::Failed)
            return Error{ErrorCode::Failed, u"The branch has failed, since an acknowledgement was refused."_s};
    }
    if (transaction.state != TransactionState::Failed)
        transaction.state = outcome;
    return {};
}

bool Transactions::pins(const Entry& entry) const
{
    const auto isBinding = [this](TransactionId id) { return isSet(id) && m_transactions.at(id).isBinding(); };
    return isBinding(entry.sentIn) || std::ranges::any_of(entry.holds, isBinding, &Hold::acknowledgedIn);
}

bool Transactions::pins(FeedId feed) const
{
    return std::ranges::any_of(m_transactions, [&](const auto& pair) {
        const Transaction& transaction = pair.second;
        return transaction.isBinding()
               && std::ranges::count(transaction.acknowledgements, feed, &Transaction::Acknowledgement::feed) > 0;
    });
}

Amount Transactions::uncommittedIn(const Destination& destination) const
{
    Amount amount;
    if (destination.messages.empty())
        return amount;
    for (const auto& [id, transaction] : m_transactions) {
        for (const EntryKey key : transaction.sends) {
            if (const Entry* entry = m_broker.messages().find(key); entry && entry->destination == &destination)
                amount.add(1, entry->size);
        }
    }
    return amount;
}

} // namespace mqdesk
