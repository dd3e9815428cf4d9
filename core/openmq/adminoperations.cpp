// AdminClient's requests about the broker itself, its services and its clients.

#include "javaobject/javacollections.h"
#include "openmq/adminclient.h"
#include "schema/brokerschema.h"
#include "wire/adminclasses.h"
#include "wire/protocol.h"

#include <map>

namespace mqdesk {

namespace {

qint64 onlyNumberIn(const JavaValue& reply)
{
    const auto elements = vectorElements(reply);
    return elements.empty() ? 0 : asString(elements.front()).toLongLong();
}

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

Result<std::vector<MessageStatus>> AdminClient::heldMessages(const DestinationKey& key, qint64 most, bool needsHeaders)
{
    Properties asked = destinationProperties(key);
    asked.set(u"JMQMaxNumMsgsRetrieved"_s, most);
    asked.set(AdminExtension::WantsStates, true);
    asked.set(AdminExtension::WantsHeaders, needsHeaders);
    return list<MessageStatus>(AdminType::GetMessages, asked);
}

Result<bool> AdminClient::isBuiltIn()
{
    if (!m_isBuiltIn) {
        MQ_LET(properties, brokerProperties());
        m_isBuiltIn = isBuiltInBroker(properties);
    }
    return *m_isBuiltIn;
}

/// A real broker would log a request that it does not know.
Result<void> AdminClient::requireBuiltIn(const QString& otherwise)
{
    MQ_LET(isOwn, isBuiltIn());
    return isOwn ? Result<void>() : Error{ErrorCode::NotSupported, otherwise};
}

Result<std::vector<ProducerStatus>> AdminClient::producers(const DestinationKey& key)
{
    MQ_TRY(requireBuiltIn(Tr::tr("Open MQ reports only the number of producers.")));
    return list<ProducerStatus>(AdminType::GetProducers, destinationProperties(key));
}

QString AdminClient::stuckMessageAdvice()
{
    return Tr::tr("Open MQ lets nobody move a message to its dead messages, or take one from a consumer. Stop the "
                  "application or close its connection, and then move or discard the message.");
}

Result<void> AdminClient::killMessage(const DestinationKey& key, const MessageId& id)
{
    MQ_TRY(requireBuiltIn(stuckMessageAdvice()));
    Properties asked = destinationProperties(key);
    asked.set(u"JMQMessageID"_s, id.text());
    return tell(AdminType::KillMessage, asked);
}

Result<TracePage> AdminClient::trace(qint64 run, qint64 after, const std::optional<MessageId>& of)
{
    MQ_TRY(requireBuiltIn(Tr::tr("Only mqdesk's built-in broker keeps a trace, and this is Open MQ.")));
    MQ_LET(reply, ask(AdminType::GetTrace, unlessEmpty(u"JMQMessageID"_s, of ? of->text() : QString(),
                                                       {{AdminExtension::Run, run}, {AdminExtension::After, after}})));
    return TracePage::decode(reply);
}

Result<std::vector<Packet>> AdminClient::tracedMessages(const std::vector<MessageId>& ids)
{
    MQ_TRY(requireBuiltIn(Tr::tr("Only mqdesk's built-in broker keeps a trace, and this is Open MQ.")));
    MQ_LET(reply, ask(AdminType::GetTracedMessages, {}, encodeMessageIds(ids)));
    std::vector<Packet> messages;
    for (const JavaValue& element : vectorElements(reply)) {
        const auto* bytes = std::get_if<QByteArray>(&element);
        MQ_LET(message, bytes && !bytes->isEmpty() ? Packet::parse(*bytes) : Packet());
        messages.push_back(message);
    }
    if (messages.empty() || messages.size() > ids.size())
        return Error{ErrorCode::Malformed, Tr::tr("The broker did not answer an admin request.")};
    return messages;
}

Result<void> AdminClient::requireTestBroker()
{
    return requireBuiltIn(Tr::tr("Only mqdesk's built-in broker can be cleared, advance time or stage faults, and this "
                                 "is Open MQ."));
}

Result<qint64> AdminClient::clearBroker()
{
    MQ_TRY(requireTestBroker());
    MQ_LET(reply, ask(AdminType::ClearBroker));
    return onlyNumberIn(reply);
}

Result<void> AdminClient::advanceTime(qint64 ms)
{
    MQ_TRY(requireTestBroker());
    return tell(AdminType::AdvanceTime, {{AdminExtension::Milliseconds, ms}});
}

Result<qint64> AdminClient::createFault(const Fault& fault)
{
    MQ_TRY(requireTestBroker());
    MQ_LET(reply, ask(AdminType::CreateFault, {{AdminExtension::Fault, fault.line()}}));
    return onlyNumberIn(reply);
}

Result<void> AdminClient::destroyFault(qint64 number)
{
    MQ_TRY(requireTestBroker());
    return tell(AdminType::DestroyFault, {{AdminExtension::Fault, number}});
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
