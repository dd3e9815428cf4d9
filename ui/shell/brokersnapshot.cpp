#include "ui/shell/brokersnapshot.h"

namespace mqdesk {

namespace {

Result<std::vector<DestinationStatus>> countByBrowsing(Workspace& workspace, const QStringList& queues)
{
    MQ_LET(client, workspace.messages());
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

Result<BrokerSnapshotPtr> readSnapshot(Workspace& workspace, const BrokerSnapshotPtr& previous, bool readsProperties,
                                       const QStringList& queues)
{
    BrokerSnapshot snapshot{.properties = previous->properties};
    if (workspace.access() && !workspace.access()->hasAdminAccount()) {
        MQ_LET(counted, countByBrowsing(workspace, queues));
        snapshot = {std::move(counted)};
    } else {
        MQ_LET(admin, workspace.admin());
        MQ_LET(listed, admin->destinations());
        std::erase_if(listed, [](const DestinationStatus& destination) { return destination.temporary; });
        snapshot.destinations = std::move(listed);
        if (readsProperties) {
            MQ_LET(properties, admin->brokerProperties());
            snapshot.properties = properties;
        }
    }
    return snapshot == *previous ? previous : std::make_shared<const BrokerSnapshot>(std::move(snapshot));
}

} // namespace mqdesk
