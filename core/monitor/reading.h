#pragma once

#include "index/causes.h"
#include "schema/destinationschema.h"
#include "wire/adminrecords.h"

#include <map>

namespace mqdesk {

/// A destination's running totals since the broker started or had its metrics reset.
struct FlowCounters
{
    qint64 in = 0;
    qint64 out = 0; ///< Removed for any reason.
    qint64 evicted = 0;
    qint64 expired = 0;
    qint64 refused = 0;
    /// How many of `evicted` are older, as far as that can be told. Open MQ stores its counts of removals whenever a
    /// destination is updated, and goes on from them after a restart.
    qint64 evictedEarlier = 0;

    static FlowCounters from(const Figures& figures, const DestinationStatus& status);
    qint64 evictedSinceStart() const { return evicted - evictedEarlier; }
    qint64 turnedAway() const { return evictedSinceStart() + refused; }
    /// Absent if the counters were reset in between.
    std::optional<FlowCounters> since(const FlowCounters& earlier) const;
    bool operator==(const FlowCounters&) const = default;
};

/// By topic.
using IdleSubscriptions = std::map<DestinationKey, std::vector<DurableStatus>>;

/// Whether the broker runs inside an application server, whose messages pass a service that does not count them.
bool hasDirectService(const std::vector<ServiceStatus>& services);

/// The counters that one round asked for, and what else takes an administrator's account.
struct CounterRound
{
    std::map<DestinationKey, FlowCounters> destinations;
    std::optional<FlowCounters> traffic; ///< `in` and `out` of the services for applications, or of all destinations.
    EpochMs brokerTime = 0;
    std::vector<ServiceStatus> services;
    IdleSubscriptions idleSubscriptions;     ///< As last read.
    std::map<DestinationKey, QString> loops; ///< As LoopFinder gives them.

    /// Without an administrator's account, a destination's consumers are not known either.
    bool isAdministered() const { return !destinations.empty(); }
};

/// What entered the dead message queue since the last poll.
struct DeathRound
{
    std::vector<Cause> causes;
    qint64 unread = 0;         ///< Came and went unseen, or were too many to read.
    std::vector<Cause> before; ///< At the first poll: what was there already, which is no news.
    qint64 fetched = 0;        ///< Messages read for this, which the broker counts as traffic.

    qint64 count() const;
};

/// One poll of a broker that answered.
struct BrokerReading
{
    std::vector<DestinationStatus> destinations; ///< Sorted by key.
    Settings properties;
    CounterRound counters;
    DeathRound deaths;
};

/// Null if the sorted list has none of that key.
const DestinationStatus* statusIn(const std::vector<DestinationStatus>& destinations, const DestinationKey& key);

} // namespace mqdesk
