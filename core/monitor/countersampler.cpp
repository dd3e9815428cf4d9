#include "monitor/countersampler.h"

#include "monitor/standstill.h"

namespace mqdesk {

namespace {

std::optional<FlowCounters> trafficOf(AdminClient& admin, const std::vector<ServiceStatus>& services)
{
    // The broker's own total would count these very requests.
    FlowCounters sum;
    for (const ServiceStatus& service : services) {
        if (service.isAdmin || service.state == ServiceStatus::Unknown)
            continue;
        const auto figures = admin.serviceMetrics(service.name);
        if (!figures)
            return {};
        sum.in += figures->value(u"messagesIn"_s);
        sum.out += figures->value(u"messagesOut"_s);
    }
    return sum;
}

} // namespace

void CounterSampler::addToFlow(const DestinationKey& key, const FlowCounters& counters)
{
    const auto earlier = std::exchange(m_turns[key].counters, counters);
    // A message that dies has been counted as it left its origin.
    if (const auto rise = earlier && !key.isDeadMessageQueue() ? counters.since(*earlier) : std::nullopt) {
        m_flow.in += rise->in;
        m_flow.out += rise->out;
    }
}

std::vector<DestinationKey> CounterSampler::choose(const std::vector<DestinationStatus>& destinations,
                                                   const std::optional<DestinationKey>& focus, bool hasTraffic)
{
    constexpr qint64 BusyWeight = 20;
    ++m_round;
    if (m_turns.size() > 2 * std::ssize(destinations))
        m_turns.removeIf([&](const auto& turn) { return !statusIn(destinations, turn.key()); });

    std::vector<std::pair<qint64, const DestinationStatus*>> urgencies;
    urgencies.reserve(destinations.size());
    size_t needed = 1;
    for (const DestinationStatus& status : destinations) {
        const Turn turn = m_turns.value(status.key);
        const bool isDue = status.key.isDeadMessageQueue() || status.key == focus;
        const bool hasMoved = turn.messages != status.messages;
        const bool isBusy = hasMoved || (hasTraffic && status.producers + status.consumers > 0);
        needed += isDue || hasMoved ? 1 : 0;
        urgencies.emplace_back(
            isDue ? std::numeric_limits<qint64>::max() : (m_round - turn.round) * (isBusy ? BusyWeight : 1), &status);
    }
    const auto end =
        urgencies.begin() + qsizetype(std::min({hasTraffic ? MostPerRound : needed, MostPerRound, urgencies.size()}));
    std::partial_sort(urgencies.begin(), end, urgencies.end(),
                      [](const auto& one, const auto& other) { return one.first > other.first; });
    std::vector<DestinationKey> chosen;
    for (auto next = urgencies.begin(); next != end; ++next) {
        chosen.push_back(next->second->key);
        Turn& turn = m_turns[next->second->key];
        turn.round = m_round;
        turn.messages = next->second->messages;
    }
    return chosen;
}

Result<CounterRound> CounterSampler::read(AdminClient& admin, const std::vector<DestinationStatus>& destinations,
                                          const std::optional<DestinationKey>& focus)
{
    MQ_LET(services, admin.services());
    CounterRound round{.services = services};
    // Only the destinations show a direct service's traffic, so they are asked as if there were some.
    const bool isDirect = hasDirectService(services);
    if (!isDirect)
        round.traffic = trafficOf(admin, services);
    const bool hasTraffic = isDirect || std::exchange(m_traffic, round.traffic) != round.traffic;
    std::erase_if(m_idleSubscriptions, [&](const auto& entry) { return !statusIn(destinations, entry.first); });
    for (const DestinationKey& key : choose(destinations, focus, hasTraffic)) {
        const auto figures = admin.metrics(key);
        // A destination may have gone since it was listed.
        if (!figures && !admin.isBroken())
            continue;
        MQ_TRY(figures);
        const DestinationStatus& status = *statusIn(destinations, key);
        addToFlow(key, round.destinations[key] = FlowCounters::from(*figures, status));
        if (const auto idle = idleSubscriptionsOf(admin, status); idle && !idle->empty())
            m_idleSubscriptions[key] = *idle;
        else
            m_idleSubscriptions.erase(key);
        if (key.isDeadMessageQueue())
            round.brokerTime = figures->value(u"timeStamp"_s);
    }
    if (isDirect)
        round.traffic = m_flow;
    round.idleSubscriptions = m_idleSubscriptions;
    round.loops = m_loops.look(admin, destinations, round.brokerTime);
    return round;
}

} // namespace mqdesk
