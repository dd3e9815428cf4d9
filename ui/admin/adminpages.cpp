#include "ui/admin/adminpages.h"

#include "ui/admin/listpages.h"
#include "ui/admin/overviewpage.h"

namespace mqdesk {

std::vector<Page> adminPages(Desk& desk)
{
    return {{Desk::Tab::Overview, Tr::tr("Overview"), new OverviewPage(desk), &Place::isBroker},
            {Desk::Tab::Destinations, Tr::tr("Destinations"), newDestinationsPage(desk), &Place::isBroker},
            {Desk::Tab::Connections, Tr::tr("Connections"), newConnectionsPage(desk), &Place::isBroker},
            {Desk::Tab::Subscriptions, Tr::tr("Subscriptions"), newSubscriptionsPage(desk), &Place::isBroker},
            {Desk::Tab::Transactions, Tr::tr("Transactions"), newTransactionsPage(desk), &Place::isBroker},
            {Desk::Tab::Services, Tr::tr("Services"), newServicesPage(desk), &Place::isBroker}};
}

} // namespace mqdesk
