// Admin requests about connections, consumers and transactions.

#include "javaobject/javacollections.h"
#include "message/wildcard.h"
#include "server/adminrequest.h"
#include "server/brokerinstance.h"
#include "server/transactionrequests.h"

namespace mqdesk {

namespace {

Result<Link*> requestedLink(AdminRequest& request)
{
    const qint64 id = request.given.number(u"JMQConnectionID");
    if (Link* link = request.instance.link(ConnectionId(id)); link && link->isLoggedIn())
        return link;
    return Error{ErrorCode::NotFound, u"There is no connection %1."_s.arg(id)};
}

Result<AdminReply> listConnections(AdminRequest& request)
{
    MQ_LET(only, request.given.contains(u"JMQConnectionID") ? requestedLink(request) : nullptr);
    const QString service = request.given.text(u"JMQServiceName");
    if (!service.isEmpty())
        MQ_TRY(request.service(service));
    std::vector<JavaValue> records;
    for (const auto& [id, link] : request.instance.links()) {
        const Connection* connection = request.broker.connections().find(id);
        if (!connection || (only && link != only) || (!service.isEmpty() && link->service().name != service))
            continue;
        const auto consumers = std::ranges::count_if(connection->consumers, [&](ConsumerId consumer) {
            return !request.broker.consumers().find(consumer)->closed;
        });
        records.push_back(javaHashtable({{u"cxnid"_s, qint64(id)},
                                         {u"port"_s, qint32(link->peerPort())},
                                         {u"nproducers"_s, qint32(connection->producers.size())},
                                         {u"nconsumers"_s, qint32(consumers)},
                                         {u"user"_s, connection->user},
                                         {u"service"_s, link->service().name},
                                         {u"host"_s, link->peerAddress().toString()},
                                         {u"clientid"_s, connection->clientId},
                                         {u"clientplatform"_s, link->userAgent()}}));
    }
    return AdminReply{javaVector(std::move(records))};
}

Result<AdminReply> destroyConnection(AdminRequest& request)
{
    MQ_LET(link, requestedLink(request));
    link->sendGoodbye(GoodbyeReason::Administrator, u"An administrator closed this connection."_s);
    return AdminReply();
}

JavaValue consumerRecord(AdminRequest& request, const Feed& feed, const Consumer* consumer)
{
    const SubscriptionTerms& terms = feed.terms;
    JavaEntries entries{{u"DestinationName"_s, terms.destination.name},
                        {u"DestinationType"_s, qint32(terms.destination.type)},
                        {u"Durable"_s, terms.durable},
                        {u"DurableActive"_s, terms.durable && consumer},
                        {u"DurableName"_s, terms.durable ? JavaValue(terms.name) : JavaValue()},
                        {u"Selector"_s, consumer ? consumer->request.selector : terms.selector},
                        {u"ConsumerID"_s, QString::number(consumer ? qint64(consumer->id) : qint64(feed.id))},
                        {u"FlowPaused"_s, consumer && consumer->allowance == 0},
                        {u"NumMsgs"_s, consumer ? consumer->deliveries : 0},
                        {u"NumMsgsPendingAcks"_s, qint64(consumer ? consumer->unacknowledged.size() : 0)},
                        {u"LastAckTime"_s, consumer ? consumer->lastAcknowledged : 0}};
    const Connection* connection = consumer ? request.broker.connections().find(consumer->connection) : nullptr;
    entries.emplace_back(u"ClientID"_s, connection ? connection->clientId : terms.clientId);
    if (const Link* link = connection ? request.instance.link(connection->id) : nullptr) {
        const Session* session = request.broker.connections().findSession(consumer->session);
        entries.insert(entries.end(), {{u"ConnectionID"_s, QString::number(qint64(connection->id))},
                                       {u"User"_s, connection->user},
                                       {u"Host"_s, link->peerAddress().toString()},
                                       {u"ServiceName"_s, link->service().name},
                                       {u"AcknowledgeMode"_s, session ? session->acknowledgeMode : 0},
                                       {AdminExtension::Peer, connection->peer},
                                       {AdminExtension::Started, connection->started && !(session && session->paused)},
                                       {AdminExtension::Prefetch, consumer->prefetch}});
    }
    return javaHashMap(entries);
}

Result<AdminReply> listConsumers(AdminRequest& request)
{
    MQ_LET(destination, request.destination());
    std::vector<JavaValue> records;
    for (const FeedId id : destination->feeds) {
        const Feed& feed = *request.broker.feeds().find(id);
        for (const ConsumerId consumer : feed.consumers)
            records.push_back(consumerRecord(request, feed, request.broker.consumers().find(consumer)));
        if (feed.consumers.empty() && feed.terms.durable)
            records.push_back(consumerRecord(request, feed, nullptr));
    }
    return AdminReply{javaVector(std::move(records))};
}

Result<AdminReply> listProducers(AdminRequest& request)
{
    MQ_LET(destination, request.destination());
    std::vector<JavaValue> records;
    for (const auto& [id, producer] : request.broker.producers().all()) {
        if (producer.destination != destination->key
            && !(producer.destination.isWildcard() && matchesWildcard(producer.destination, destination->key)))
            continue;
        const Connection& connection = *request.broker.connections().find(producer.connection);
        records.push_back(javaHashMap({{u"ProducerID"_s, qint64(id)},
                                       {u"ClientID"_s, connection.clientId},
                                       {AdminExtension::Peer, connection.peer},
                                       {u"FlowPaused"_s, producer.allowance == 0}}));
    }
    return AdminReply{javaVector(std::move(records))};
}

Result<Transaction*> requestedTransaction(AdminRequest& request)
{
    const qint64 id = request.given.number(u"JMQTransactionID");
    if (Transaction* transaction = request.broker.transactions().find(TransactionId(id)))
        return transaction;
    return Error{ErrorCode::NotFound, u"There is no transaction %1."_s.arg(id)};
}

JavaValue transactionRecord(AdminRequest& request, const Transaction& transaction)
{
    const auto id = qint64(transaction.id);
    const Link* link = request.instance.link(transaction.connection);
    const QString connection = link ? u"%1@%2:%3->%4:%5"_s.arg(transaction.user, link->peerAddress().toString(),
                                                               QString::number(link->peerPort()), link->service().name,
                                                               QString::number(link->service().port()))
                                    : QString();
    return javaHashtable({{u"txnid"_s, request.dialect == AdminDialect::Version4 ? JavaValue(id) : QString::number(id)},
                          {u"type"_s, 0},
                          {u"state"_s, qint32(transaction.state)},
                          {u"nmsgs"_s, qint32(transaction.sends.size())},
                          {u"nacks"_s, qint32(transaction.acknowledgements.size())},
                          {u"timestamp"_s, transaction.started},
                          {u"connectionid"_s, qint64(transaction.connection)},
                          {u"user"_s, transaction.user},
                          {u"connection"_s, connection},
                          {u"clientid"_s, transaction.clientId.isEmpty() ? JavaValue() : transaction.clientId},
                          {u"xid"_s, transaction.xid.isEmpty() ? JavaValue() : xidText(transaction.xid)},
                          {u"homebroker"_s, QString()},
                          {u"allbrokers"_s, QString()},
                          {u"pendingbrokers"_s, QString()}});
}

Result<AdminReply> listTransactions(AdminRequest& request)
{
    MQ_LET(only, request.given.contains(u"JMQTransactionID") ? requestedTransaction(request) : nullptr);
    std::vector<JavaValue> records;
    for (const auto& [id, transaction] : request.broker.transactions().all()) {
        if (!only || only == &transaction)
            records.push_back(transactionRecord(request, transaction));
    }
    const auto quantity = qint32(records.size());
    return AdminReply{javaVector(std::move(records)), {{u"JMQQuantity"_s, quantity}}};
}

Result<AdminReply> commitTransaction(AdminRequest& request)
{
    MQ_LET(transaction, requestedTransaction(request));
    if (transaction->state != TransactionState::Prepared)
        return Error{ErrorCode::Precondition, u"Only a prepared transaction can be committed by an administrator."_s};
    return AdminReply{.operation = [&broker = request.broker, transaction](Completion done) {
        broker.transactions().commit(*transaction, false, std::move(done));
    }};
}

Result<AdminReply> rollBackTransaction(AdminRequest& request)
{
    MQ_LET(transaction, requestedTransaction(request));
    if (transaction->xid.isEmpty())
        return Error{
            ErrorCode::Failed,
            u"Only an XA transaction can be rolled back by an administrator. Destroy its connection instead."_s};
    return AdminReply{.operation = [&broker = request.broker, transaction](Completion done) {
        broker.transactions().rollBack(*transaction, {.redeliver = true}, std::move(done));
    }};
}

} // namespace

AdminHandlers clientAdminHandlers()
{
    return {{AdminType::GetConnections, listConnections},      {AdminType::DestroyConnection, destroyConnection},
            {AdminType::GetConsumers, listConsumers},          {AdminType::GetTransactions, listTransactions},
            {AdminType::CommitTransaction, commitTransaction}, {AdminType::RollbackTransaction, rollBackTransaction},
            {AdminType::GetProducers, listProducers}};
}

} // namespace mqdesk
