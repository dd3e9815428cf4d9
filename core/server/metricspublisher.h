#pragma once

#include "broker/destinations.h"
#include "javaobject/javavalue.h"
#include "wire/admin.h"

namespace mqdesk {

class BrokerInstance;

/// The figures that admin requests report, and the `mq.metrics.*` and `mq.log.broker` topics.
class MetricsPublisher
{
public:
    explicit MetricsPublisher(BrokerInstance& instance) : m_instance(instance) {}

    /// Refuses an `mq.metrics.` topic that would never get a message.
    static Result<void> checkTopic(const DestinationKey& topic);
    /// Publishes once, if it is a metrics topic.
    void publish(const DestinationKey& topic);
    void publishIfDue();
    void publishLogRecord(const QString& level, const QString& text);

    JavaEntries figuresOf(const Destination& destination, AdminDialect dialect) const;
    /// In place of Java's heap: the memory set aside for bodies, and how much of it is free.
    std::pair<qint64, qint64> memory() const;

private:
    std::optional<JavaEntries> contentOf(const QString& topic) const;
    void post(const DestinationKey& topic, const JavaEntries& content);

    BrokerInstance& m_instance;
    EpochMs m_lastRound = 0;
};

} // namespace mqdesk
