#include "ui/shell/brokersnapshot.h"

namespace mqdesk {

namespace {

Result<std::vector<DestinationStatus>> countByBrowsing(AdminContext& context, const QStringList& queues)
{
    MQ_LET(client, context.messages());
    std::vector<DestinationStatus> found;
    for (const QString& name : queues + QStringList{DeadMessageQueueName}) {
        const DestinationKey key = DestinationKey::queue(name);
        const auto count = client->count(key);
        if (count)
            found.push_back({.key = key, .messages = *count});
        else if (client->isBroken())
            return count.error();
    }
    std::ranges::sort(found, std::less(), &DestinationStatus::key);
    return found;
}

} // namespace

Result<BrokerSnapshotPtr> readSnapshot(AdminContext& context, const BrokerSnapshotPtr& previous, bool readsProperties,
                                       const QStringList& queues)
{
    BrokerSnapshot snapshot{.properties = previous->properties};
    if (context.access() && !context.access()->hasAdminAccount()) {
        MQ_LET(counted, countByBrowsing(context, queues));
        snapshot = {std::move(counted)};
    } else {
        MQ_LET(admin, context.admin());
        MQ_LET(listed, admin->destinations());
        std::ranges::copy_if(listed, std::back_inserter(snapshot.temporaries),
                             [](const DestinationStatus& destination) {
                                 return destination.temporary && !isOwnReplyQueue(destination.key);
                             });
        std::erase_if(listed, [](const DestinationStatus& destination) { return destination.temporary; });
        snapshot.destinations = std::move(listed);
        if (readsProperties) {
            MQ_LET(properties, admin->brokerProperties());
            snapshot.properties = properties;
        }
    }
    return snapshot == *previous ? previous : std::make_shared<const BrokerSnapshot>(std::move(snapshot));
}

std::chrono::milliseconds pollPause(const BrokerSnapshot& found, bool hasChanged, std::chrono::milliseconds duration)
{
    using namespace std::chrono_literals;
    // Watching must not keep a broker busy for more than a fifth of the time. Its list is long to read even where
    // nothing moves, so a large quiet one is asked less often.
    const auto whenQuiet = hasChanged ? 0ms : 3ms * std::ssize(found.destinations);
    return std::min<std::chrono::milliseconds>(std::max<std::chrono::milliseconds>(4 * duration, whenQuiet), 10s);
}

} // namespace mqdesk
