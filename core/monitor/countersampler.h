#pragma once

#include "monitor/loopfinder.h"
#include "monitor/reading.h"
#include "openmq/adminclient.h"

namespace mqdesk {

/// Reads destinations' counters. Each costs a request, so a round asks for the dead message queue, the destination
/// that the user looks at, and a few more in turn: busy ones first, and just one while nothing moves. For one thread.
class CounterSampler
{
public:
    static constexpr size_t MostPerRound = 20;

    Result<CounterRound> read(AdminClient& admin, const std::vector<DestinationStatus>& destinations,
                              const std::optional<DestinationKey>& focus = {});

private:
    struct Turn
    {
        qint64 round = 0;
        qint64 messages = -1;
        std::optional<FlowCounters> counters;
    };

    void addToFlow(const DestinationKey& key, const FlowCounters& counters);
    std::vector<DestinationKey> choose(const std::vector<DestinationStatus>& destinations,
                                       const std::optional<DestinationKey>& focus, bool hasTraffic);

    qint64 m_round = 0;
    QHash<DestinationKey, Turn> m_turns;
    LoopFinder m_loops;
    std::optional<FlowCounters> m_traffic;
    FlowCounters m_flow; ///< All that has been seen to enter and leave destinations.
    IdleSubscriptions m_idleSubscriptions;
};

} // namespace mqdesk
