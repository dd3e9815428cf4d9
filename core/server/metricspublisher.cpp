#include "server/metricspublisher.h"

#include "javaobject/javacollections.h"
#include "javaobject/javastream.h"
#include "server/brokerinstance.h"

namespace mqdesk {

namespace {

const QString MetricsPrefix = u"mq.metrics."_s;
const QString BrokerTopic = u"mq.metrics.broker"_s;
const QString MemoryTopic = u"mq.metrics.jvm"_s;
const QString ListTopic = u"mq.metrics.destination_list"_s;

QString typeWord(const DestinationKey& key)
{
    return key.isQueue() ? u"queue"_s : u"topic"_s;
}

QString metricsTopicOf(const DestinationKey& key)
{
    return u"mq.metrics.destination.%1.%2"_s.arg(typeWord(key), key.name);
}

std::optional<DestinationKey> subjectOf(const QString& topic)
{
    for (const DestinationType type : {DestinationType::Queue, DestinationType::Topic}) {
        if (const QString prefix = metricsTopicOf({type, {}}); topic.startsWith(prefix))
            return DestinationKey{type, topic.mid(prefix.size())};
    }
    return {};
}

} // namespace

Result<void> MetricsPublisher::checkTopic(const DestinationKey& topic)
{
    const QString& name = topic.name;
    if (topic.isQueue() || !name.startsWith(MetricsPrefix) || name == BrokerTopic || name == MemoryTopic
        || name == ListTopic || subjectOf(name))
        return {};
    return Error{ErrorCode::Invalid, u"%1 is not a metrics topic."_s.arg(name)};
}

std::pair<qint64, qint64> MetricsPublisher::memory() const
{
    const qint64 used = m_instance.broker().messages().residentBytes();
    const qint64 total = std::max(used, m_instance.broker().config().number(BrokerProperty::BodyMemory));
    return {total, total - used};
}

JavaEntries MetricsPublisher::figuresOf(const Destination& destination, AdminDialect dialect) const
{
    const DestinationCounters& counters = destination.counters;
    const DestinationStatus status = m_instance.broker().destinations().status(destination);
    const auto total = [&](qint64 count) {
        return dialect == AdminDialect::Version4 ? JavaValue(qint32(count)) : JavaValue(count);
    };
    JavaEntries figures{{u"numMsgsIn"_s, total(counters.messagesIn)},
                        {u"numMsgsOut"_s, total(counters.messagesOut)},
                        {u"msgBytesIn"_s, counters.bytesIn},
                        {u"msgBytesOut"_s, counters.bytesOut},
                        {u"totalMsgBytes"_s, destination.bytes},
                        {u"peakTotalMsgBytes"_s, counters.peakBytes},
                        {u"avgTotalMsgBytes"_s, qint64(counters.averageBytes)},
                        {u"peakMsgBytes"_s, counters.largestMessage},
                        {u"diskReserved"_s, qint64(0)},
                        {u"diskUsed"_s, qint64(0)},
                        {u"diskUtilizationRatio"_s, 0},
                        {u"numMsgs"_s, qint32(destination.count())},
                        {u"peakNumMsgs"_s, qint32(counters.peakMessages)},
                        {u"avgNumMsgs"_s, qint32(counters.averageMessages)},
                        {u"numAckedMsgs"_s, qint32(counters.acknowledged)},
                        {u"numExpiredMsgs"_s, qint32(counters.expired)},
                        {u"numPurgedMsgs"_s, qint32(counters.purged)},
                        {u"numDiscardedMsgs"_s, qint32(counters.evicted)},
                        {u"numRejectedMsgs"_s, qint32(counters.rejected)},
                        {u"numRolledbackMsgs"_s, qint32(counters.rolledBack)}};
    const qint64 peak = std::max(counters.peakConsumers, status.consumers);
    const qint64 peakActive =
        destination.maxActiveConsumers > 0 ? std::min(peak, destination.maxActiveConsumers) : peak;
    const auto addConsumers = [&](const QString& name, qint64 now, qint64 most) {
        figures.insert(
            figures.end(),
            {{u"num"_s + name, qint32(now)}, {u"avgNum"_s + name, qint32(now)}, {u"peakNum"_s + name, qint32(most)}});
    };
    addConsumers(u"Consumers"_s, status.consumers, peak);
    addConsumers(u"ActiveConsumers"_s, status.activeConsumers, peakActive);
    addConsumers(u"BackupConsumers"_s, status.backupConsumers, peak - peakActive);
    return figures;
}

std::optional<JavaEntries> MetricsPublisher::contentOf(const QString& topic) const
{
    Broker& broker = m_instance.broker();
    if (topic == BrokerTopic) {
        const auto [in, out] = m_instance.services().totalTraffic();
        return JavaEntries{{u"numConnections"_s, m_instance.connectionCount(nullptr)},
                           {u"numDestinations"_s, qint64(broker.destinations().all().size())},
                           {u"numMsgs"_s, broker.messages().count()},
                           {u"totalMsgBytes"_s, broker.messages().bytes()},
                           {u"numMsgsIn"_s, in.messages},
                           {u"numMsgsOut"_s, out.messages},
                           {u"msgBytesIn"_s, in.messageBytes},
                           {u"msgBytesOut"_s, out.messageBytes},
                           {u"numPktsIn"_s, in.packets},
                           {u"numPktsOut"_s, out.packets},
                           {u"pktBytesIn"_s, in.packetBytes},
                           {u"pktBytesOut"_s, out.packetBytes}};
    }
    if (topic == MemoryTopic) {
        const auto [total, free] = memory();
        return JavaEntries{{u"totalMemory"_s, total}, {u"freeMemory"_s, free}, {u"maxMemory"_s, total}};
    }
    if (topic == ListTopic) {
        JavaEntries list;
        for (const auto& [key, destination] : broker.destinations().all()) {
            if (!destination.internal)
                list.emplace_back(metricsTopicOf(key), javaHashtable({{u"name"_s, key.name},
                                                                      {u"type"_s, typeWord(key)},
                                                                      {u"isTemporary"_s, isSet(destination.owner)}}));
        }
        return list;
    }
    const auto subject = subjectOf(topic);
    const Destination* destination = subject ? broker.destinations().find(*subject) : nullptr;
    return destination ? std::optional(figuresOf(*destination, AdminDialect::Version5)) : std::nullopt;
}

void MetricsPublisher::post(const DestinationKey& topic, const JavaEntries& content)
{
    constexpr EpochMs LifetimeMs = 300'000;
    Broker& broker = m_instance.broker();
    const ServerAddress address = m_instance.address();
    PacketDraft message = PacketDraft::message(BodyType::Map, topic, writeJavaStream({javaHashtable(content)}));
    message.expiration = broker.now() + LifetimeMs;
    message.properties = {{u"type"_s, topic.name},
                          {u"timestamp"_s, broker.now()},
                          {u"brokerAddress"_s, broker.address()},
                          {u"brokerHost"_s, address.host},
                          {u"brokerPort"_s, qint32(address.port)}};
    broker.admission().post(std::move(message));
}

void MetricsPublisher::publish(const DestinationKey& topic)
{
    if (const auto content = topic.isQueue() ? std::nullopt : contentOf(topic.name))
        post(topic, *content);
}

void MetricsPublisher::publishIfDue()
{
    Broker& broker = m_instance.broker();
    // Half a tick early, so that an interval of one second does not skip every other tick.
    if (std::abs(broker.now() - m_lastRound) + 500 < broker.config().number(BrokerProperty::MetricsInterval) * 1000)
        return;
    m_lastRound = broker.now();
    for (const auto& [key, destination] : broker.destinations().all()) {
        if (destination.internal && !destination.feeds.empty())
            publish(key);
    }
}

void MetricsPublisher::publishLogRecord(const QString& level, const QString& text)
{
    if (const auto topic = DestinationKey::topic(u"mq.log.broker"_s); m_instance.broker().destinations().find(topic))
        post(topic, {{u"level"_s, level}, {u"text"_s, text}});
}

} // namespace mqdesk
