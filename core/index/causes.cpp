#include "index/causes.h"

#include <map>

namespace mqdesk {

int timelineBucket(EpochMs time, EpochMs start, EpochMs end)
{
    const double position = (double(time) - double(start)) / (double(end) - double(start) + 1);
    return std::clamp(int(position * Cause::Buckets), 0, Cause::Buckets - 1);
}

std::vector<Cause> groupByCause(const Summaries& messages)
{
    EpochMs start = std::numeric_limits<EpochMs>::max();
    EpochMs end = std::numeric_limits<EpochMs>::min();
    for (const SummaryPtr& message : messages) {
        if (message->reason) {
            start = std::min(start, message->time());
            end = std::max(end, message->time());
        }
    }
    std::map<std::tuple<DestinationKey, DeathReason, QString>, Cause> groups;
    for (const SummaryPtr& message : messages) {
        const auto key = message->cause();
        if (!key)
            continue;
        const EpochMs time = message->time();
        Cause& cause = groups[{key->origin, key->reason, key->exception}];
        if (cause.count++ == 0)
            cause = {*key, key->id(), 1, time, time, {}, message->bean, message->location};
        cause.first = std::min(cause.first, time);
        cause.last = std::max(cause.last, time);
        ++cause.timeline[timelineBucket(time, start, end)];
    }
    std::vector<Cause> causes;
    causes.reserve(groups.size());
    for (auto& [key, cause] : groups)
        causes.push_back(std::move(cause));
    std::ranges::stable_sort(causes, std::greater(), &Cause::count);
    return causes;
}

} // namespace mqdesk
