// AdminClient's requests about the broker itself, its services and its clients.

#include "javaobject/javacollections.h"
#include "openmq/adminclient.h"
#include "wire/adminclasses.h"
#include "wire/protocol.h"

#include <map>

namespace mqdesk {

namespace {

/// An empty value means "all", which a request says by leaving the property out.
Properties unlessEmpty(const QString& name, const QString& value, Properties properties = {})
{
    if (!value.isEmpty())
        properties.set(name, value);
    return properties;
}

} // namespace

template <typename Record>
Result<std::vector<Record>> AdminClient::list(qint32 type, Properties properties)
{
    MQ_LET(reply, ask(type, std::move(properties)));
    std::vector<Record> records;
    for (const JavaValue& record : vectorElements(reply))
        records.push_back(Record::from(record));
    return records;
}

Result<Figures> AdminClient::serviceMetrics(const QString& service)
{
    MQ_LET(record, ask(AdminType::GetMetrics, unlessEmpty(u"JMQServiceName"_s, service)));
    return readFigures(record);
}

Result<void> AdminClient::setQuiesced(bool quiesced)
{
    return tell(quiesced ? AdminType::Quiesce : AdminType::Unquiesce);
}

Result<void> AdminClient::shutDown()
{
    return tell(AdminType::Shutdown);
}

Result<void> AdminClient::restart()
{
    return tell(AdminType::Shutdown, {{u"JMQRestart"_s, true}});
}

Result<std::vector<ClusterMember>> AdminClient::clusterMembers()
{
    return list<ClusterMember>(AdminType::GetCluster);
}

Result<std::vector<ServiceStatus>> AdminClient::services()
{
    return list<ServiceStatus>(AdminType::GetServices);
}

Result<void> AdminClient::setServicePaused(const QString& service, bool paused)
{
    return tell(paused ? AdminType::Pause : AdminType::Resume,
                unlessEmpty(u"JMQServiceName"_s, service, {{u"JMQPauseTarget"_s, u"JMQServiceName"_s}}));
}

Result<void> AdminClient::updateService(const QString& service, const ServiceChange& change)
{
    const qint32 mask = (change.port ? 1 : 0) | (change.minThreads ? 2 : 0) | (change.maxThreads ? 4 : 0);
    const AdminDialect dialect = version().startsWith(u"4.") ? AdminDialect::Version4 : AdminDialect::Version5;
    return tell(AdminType::UpdateService, {},
                javaInstance(adminclass::serviceInfo(dialect), {{u"name"_s, service},
                                                                {u"updateMask"_s, mask},
                                                                {u"port"_s, change.port.value_or(0)},
                                                                {u"minThreads"_s, change.minThreads.value_or(0)},
                                                                {u"maxThreads"_s, change.maxThreads.value_or(0)}}));
}

Result<std::vector<ConnectionStatus>> AdminClient::connections(const QString& service)
{
    return list<ConnectionStatus>(AdminType::GetConnections, unlessEmpty(u"JMQServiceName"_s, service));
}

Result<void> AdminClient::closeConnection(qint64 id)
{
    return tell(AdminType::DestroyConnection, {{u"JMQConnectionID"_s, id}});
}

Result<std::vector<ConsumerStatus>> AdminClient::consumers(const DestinationKey& key)
{
    return list<ConsumerStatus>(AdminType::GetConsumers, destinationProperties(key));
}

Result<std::vector<DurableStatus>> AdminClient::durables(const QString& topic)
{
    // From 5.0, a broker without its cluster service fails while any listed subscription is active, and logs a stack
    // trace. Where the port mapper was not asked, the first failure tells.
    if (!m_failsOnActiveDurables && (!isClusterServiceOff() || version().startsWith(u"4."))) {
        auto listed = list<DurableStatus>(AdminType::GetDurables, unlessEmpty(u"JMQDestination"_s, topic));
        if (listed || listed.error().code != ErrorCode::Failed)
            return listed;
        m_failsOnActiveDurables = true;
    }
    return durablesAroundActiveOnes(topic);
}

Result<std::vector<DurableStatus>> AdminClient::durablesAroundActiveOnes(const QString& topic)
{
    MQ_LET(all, topic.isEmpty() ? destinations() : std::vector{DestinationStatus{DestinationKey::topic(topic)}});
    std::map<QString, std::vector<ConsumerStatus>> subscribers;
    for (const DestinationStatus& status : all) {
        if (status.key.isQueue() || status.temporary)
            continue;
        const auto found = consumers(status.key);
        if (found)
            subscribers.emplace(status.key.name, *found);
        else if (isBroken())
            return found.error();
    }
    const auto hasActiveOne = [](const auto& entry) {
        // A shared subscription that is not durable has neither a name nor a connection here.
        return std::ranges::any_of(entry.second, [](const ConsumerStatus& consumer) {
            return consumer.durableName.isEmpty() ? consumer.connection == 0 : consumer.isDurableActive;
        });
    };
    // Only the whole list has those with wildcards, and only its failure shows an active one that matches no topic.
    if (topic.isEmpty() && !m_failsOnAllDurables && std::ranges::none_of(subscribers, hasActiveOne)) {
        if (auto listed = list<DurableStatus>(AdminType::GetDurables); listed || isBroken())
            return listed;
        m_failsOnAllDurables = true;
    }

    std::vector<DurableStatus> known;
    for (const auto& entry : subscribers) {
        const auto& [name, ofTopic] = entry;
        if (!hasActiveOne(entry)) {
            if (const auto listed = list<DurableStatus>(AdminType::GetDurables, {{u"JMQDestination"_s, name}})) {
                known.insert(known.end(), listed->begin(), listed->end());
                continue;
            }
        }
        // A topic's consumers tell all but the backlog.
        for (const ConsumerStatus& consumer : ofTopic) {
            const auto isSame = [&](const DurableStatus& durable) {
                return durable.name == consumer.durableName && durable.clientId == consumer.clientId;
            };
            if (!consumer.durableName.isEmpty() && std::ranges::none_of(known, isSame))
                known.push_back(
                    {consumer.durableName, consumer.clientId, name, consumer.selector, consumer.isDurableActive});
        }
    }
    return known;
}

Result<void> AdminClient::purgeDurable(const QString& name, const QString& clientId)
{
    return tell(AdminType::PurgeDurable, unlessEmpty(u"JMQClientID"_s, clientId, {{u"JMQDurableName"_s, name}}));
}

Result<void> AdminClient::destroyDurable(const QString& name, const QString& clientId)
{
    return tell(AdminType::DestroyDurable, unlessEmpty(u"JMQClientID"_s, clientId, {{u"JMQDurableName"_s, name}}));
}

Result<std::vector<TransactionStatus>> AdminClient::transactions()
{
    return list<TransactionStatus>(AdminType::GetTransactions);
}

Result<void> AdminClient::commitTransaction(qint64 id)
{
    return tell(AdminType::CommitTransaction, {{u"JMQTransactionID"_s, id}});
}

Result<void> AdminClient::rollBackTransaction(qint64 id)
{
    return tell(AdminType::RollbackTransaction, {{u"JMQTransactionID"_s, id}});
}

Result<qint64> AdminClient::sendsInTransaction(qint64 transaction)
{
    MQ_LET(records, list<TransactionStatus>(AdminType::GetTransactions, {{u"JMQTransactionID"_s, transaction}}));
    return records.empty() ? 0 : records.front().sends;
}

} // namespace mqdesk
