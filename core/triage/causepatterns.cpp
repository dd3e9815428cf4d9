#include "triage/causepatterns.h"

namespace mqdesk {

Result<std::vector<std::pair<QString, Pattern>>> patternsOfCauses(JobContext& context, MessageIndex& index,
                                                                  const Summaries& rows, const CancelFlag& cancel)
{
    // Browsing a queue that does not exist would leave a warning in the broker's log, and only an administrator can
    // tell.
    const auto broker = context.broker();
    const auto destinations = broker ? (*broker)->destinations() : broker.error();
    const auto hasWaiting = [&](const DestinationKey& key) {
        return destinations && key.isQueue()
               && std::ranges::any_of(*destinations, [&](const DestinationStatus& status) {
                      return status.key == key && status.messages > 0;
                  });
    };
    const std::vector<MessageId> ids = idsOf(rows);
    const QSet<MessageId> among(ids.begin(), ids.end());
    std::vector<std::pair<QString, Pattern>> all;
    for (const Cause& cause : groupByCause(rows)) {
        const auto origin =
            hasWaiting(cause.key.origin) ? std::optional(SourceRef::queue(cause.key.origin.name)) : std::nullopt;
        MQ_LET(patterns, index.patterns(context, cause.key, origin, cancel, among));
        for (Pattern& pattern : patterns)
            all.emplace_back(cause.id, std::move(pattern));
    }
    std::ranges::stable_sort(all, std::greater(), [](const auto& entry) { return entry.second.strength; });
    return all;
}

} // namespace mqdesk
