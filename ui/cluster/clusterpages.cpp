#include "ui/cluster/clusterpages.h"

#include "ui/cluster/clusterpage.h"

namespace mqdesk {

std::vector<Page> clusterPages(Desk& desk)
{
    // Also beside a member's dead messages, since those are not all that the cluster has.
    const auto appliesTo = [](const Place& place) {
        return place.isAdministered()
               && (place.isBroker() || (place.isDeadMessageQueue() && namesOtherMembers(place.session->properties())));
    };
    return {{Desk::Tab::Cluster, Tr::tr("Cluster"), new ClusterPage(desk), appliesTo}};
}

} // namespace mqdesk
