#include "ui/pages/cluster/clusterpages.h"

#include "ui/pages/cluster/clusterpage.h"

namespace mqdesk {

std::vector<Page> clusterPages(Shell& shell, MessageCommands& messageCommands)
{
    // Also beside a member's dead messages, since those are not all that the cluster has.
    const auto appliesTo = [](const Place& place) {
        return place.isAdministered()
               && (place.isBroker() || (place.isDeadMessageQueue() && namesOtherMembers(place.session->properties())));
    };
    return {{Shell::Tab::Cluster, Tr::tr("Cluster"), new ClusterPage(shell, messageCommands), appliesTo}};
}

} // namespace mqdesk
