#include "ui/cluster/clusterpages.h"

namespace mqdesk {

std::vector<Page> clusterPages(Desk& /*desk*/)
{
    return {};
}

} // namespace mqdesk
