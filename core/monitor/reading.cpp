#include "monitor/reading.h"

namespace mqdesk {

FlowCounters FlowCounters::from(const Figures& figures)
{
    return {figures.value(u"numMsgsIn"_s), figures.value(u"numMsgsOut"_s), figures.value(u"numDiscardedMsgs"_s),
            figures.value(u"numExpiredMsgs"_s), figures.value(u"numRejectedMsgs"_s)};
}

std::optional<FlowCounters> FlowCounters::since(const FlowCounters& earlier) const
{
    const FlowCounters rise{in - earlier.in, out - earlier.out, evicted - earlier.evicted, expired - earlier.expired,
                            refused - earlier.refused};
    if (std::min({rise.in, rise.out, rise.evicted, rise.expired, rise.refused}) < 0)
        return {};
    return rise;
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
