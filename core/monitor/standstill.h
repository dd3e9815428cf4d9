#pragma once

#include "monitor/reading.h"
#include "openmq/adminclient.h"

/// Why messages do not move: a paused broker, or nobody to consume them.
namespace mqdesk {

struct BrokerPause
{
    QString text;
    bool isTotal = false; ///< No application can send or receive.
};

/// Absent while no service for applications is paused or quiesced.
std::optional<BrokerPause> pauseOf(const std::vector<ServiceStatus>& services);
QString pausedText(const DestinationKey& key);

/// A topic's durable subscriptions that have no consumer, and a backlog as far as the broker tells. It asks nothing
/// about a queue or an empty topic.
Result<std::vector<DurableStatus>> idleSubscriptionsOf(AdminClient& admin, const DestinationStatus& status);

struct Unconsumed
{
    qint64 messages = 0;
    QString text;
};

/// What waits in a queue without consumers, or for the topic's idle subscription that has most.
std::optional<Unconsumed> unconsumedIn(const DestinationStatus& status, const IdleSubscriptions& idle);

} // namespace mqdesk
