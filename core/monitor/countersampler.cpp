#include "monitor/countersampler.h"

namespace mqdesk {

Result<FlowCounters> CounterSampler::readTraffic(AdminClient& admin)
{
    // The broker's own total would count these very requests.
    if (m_services.isEmpty()) {
        MQ_LET(services, admin.services());
        for (const ServiceStatus& service : services) {
            if (!service.isAdmin && service.state != ServiceStatus::Unknown)
                m_services += service.name;
        }
    }
    FlowCounters sum;
    for (const QString& service : std::as_const(m_services)) {
        MQ_LET(figures, admin.serviceMetrics(service));
        sum.in += figures.value(u"messagesIn"_s);
        sum.out += figures.value(u"messagesOut"_s);
    }
    return sum;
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
        m_turns.insert(next->second->key, {m_round, next->second->messages});
    }
    return chosen;
}

Result<CounterRound> CounterSampler::read(AdminClient& admin, const std::vector<DestinationStatus>& destinations,
                                          const std::optional<DestinationKey>& focus)
{
    CounterRound round;
    if (const auto traffic = readTraffic(admin))
        round.traffic = *traffic;
    else
        m_services.clear();
    const bool hasTraffic = std::exchange(m_traffic, round.traffic) != round.traffic;
    for (const DestinationKey& key : choose(destinations, focus, hasTraffic)) {
        const auto figures = admin.metrics(key);
        // A destination may have gone since it was listed.
        if (!figures && !admin.isBroken())
            continue;
        MQ_TRY(figures);
        round.destinations.emplace(key, FlowCounters::from(*figures));
        if (key.isDeadMessageQueue())
            round.brokerTime = figures->value(u"timeStamp"_s);
    }
    round.loops = m_loops.look(admin, destinations, round.brokerTime);
    return round;
}

} // namespace mqdesk
