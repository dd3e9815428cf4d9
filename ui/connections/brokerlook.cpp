#include "ui/connections/brokerlook.h"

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

Result<BrokerLookPtr> lookAtBroker(Workspace& workspace, const BrokerLookPtr& previous, bool readsProperties,
                                   const QStringList& queues)
{
    BrokerLook look{.properties = previous->properties};
    if (workspace.access() && !workspace.access()->hasAdminAccount()) {
        MQ_LET(counted, countByBrowsing(workspace, queues));
        look = {std::move(counted)};
    } else {
        MQ_LET(admin, workspace.admin());
        MQ_LET(listed, admin->destinations());
        std::erase_if(listed, [](const DestinationStatus& destination) { return destination.temporary; });
        look.destinations = std::move(listed);
        if (readsProperties) {
            MQ_LET(properties, admin->brokerProperties());
            look.properties = properties;
        }
    }
    return look == *previous ? previous : std::make_shared<const BrokerLook>(std::move(look));
}

} // namespace mqdesk
