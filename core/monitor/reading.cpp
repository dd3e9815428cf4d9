#include "monitor/reading.h"

namespace mqdesk {

FlowCounters FlowCounters::from(const Figures& figures, const DestinationStatus& status)
{
    FlowCounters counters{figures.value(u"numMsgsIn"_s), figures.value(u"numMsgsOut"_s),
                          figures.value(u"numDiscardedMsgs"_s), figures.value(u"numExpiredMsgs"_s),
                          figures.value(u"numRejectedMsgs"_s)};
    // `out` and the peaks do start from 0, so removals beyond `out` are older. Which kind they were is not told.
    qint64 older = counters.evicted + counters.expired - counters.out;
    for (const QString& name : {u"numAckedMsgs"_s, u"numPurgedMsgs"_s, u"numRolledbackMsgs"_s})
        older += figures.value(name);
    counters.evictedEarlier = std::clamp<qint64>(older, 0, std::max<qint64>(counters.evicted, 0));

    // Where it has been full, any removal may have made room for an arrival, and a loss must not be hidden.
    DestinationStatus peak = status;
    peak.messages = figures.value(u"peakNumMsgs"_s);
    peak.bytes = figures.value(u"peakTotalMsgBytes"_s) + figures.value(u"peakMsgBytes"_s);
    if (peak.fullness() >= 1) {
        const qint64 possible = std::min({counters.evicted, counters.in, counters.out});
        counters.evictedEarlier = std::min(counters.evictedEarlier, counters.evicted - possible);
    }
    return counters;
}

std::optional<FlowCounters> FlowCounters::since(const FlowCounters& earlier) const
{
    const FlowCounters rise{in - earlier.in, out - earlier.out, evicted - earlier.evicted, expired - earlier.expired,
                            refused - earlier.refused};
    // Stored counts that come back can also rise, but then nothing has left.
    if (std::min({rise.in, rise.out, rise.evicted, rise.expired, rise.refused}) < 0
        || (out == 0 && evictedEarlier > earlier.evictedEarlier))
        return {};
    return rise;
}

bool hasDirectService(const std::vector<ServiceStatus>& services)
{
    return std::ranges::any_of(services, [](const ServiceStatus& service) {
        return service.name == u"jmsdirect" && service.state != ServiceStatus::Unknown;
    });
}

qint64 DeathRound::count() const
{
    qint64 sum = unread;
    for (const Cause& cause : causes)
        sum += cause.count;
    return sum;
}

const DestinationStatus* statusIn(const std::vector<DestinationStatus>& destinations, const DestinationKey& key)
{
    const auto found = std::ranges::lower_bound(destinations, key, std::less(), &DestinationStatus::key);
    return found != destinations.end() && found->key == key ? &*found : nullptr;
}

} // namespace mqdesk
