#include "ui/admin/adminpages.h"

#include "ui/admin/overviewpage.h"

namespace mqdesk {

std::vector<Page> adminPages(Desk& desk)
{
    return {{Desk::Tab::Overview, Tr::tr("Overview"), new OverviewPage(desk), &Place::isBroker}};
}

} // namespace mqdesk
