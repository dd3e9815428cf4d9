#include "ui/pages/admin/adminpages.h"

#include "ui/pages/admin/listpages.h"
#include "ui/pages/admin/overviewpage.h"

namespace mqdesk {

std::vector<Page> adminPages(Shell& shell, QWidget* healthPanel)
{
    return {{Shell::Tab::Overview, Tr::tr("Overview"), new OverviewPage(shell, healthPanel), &Place::isBroker},
            {Shell::Tab::Clients, Tr::tr("Clients"), newClientsPage(shell),
             [](const Place& place) { return place.isDestination() && place.isAdministered(); }},
            {Shell::Tab::Destinations, Tr::tr("Destinations"), newDestinationsPage(shell), &Place::isBroker},
            {Shell::Tab::Connections, Tr::tr("Connections"), newConnectionsPage(shell), &Place::isBroker},
            {Shell::Tab::Subscriptions, Tr::tr("Subscriptions"), newSubscriptionsPage(shell), &Place::isBroker},
            {Shell::Tab::Transactions, Tr::tr("Transactions"), newTransactionsPage(shell), &Place::isBroker},
            {Shell::Tab::Services, Tr::tr("Services"), newServicesPage(shell), &Place::isBroker},
            {Shell::Tab::Faults, Tr::tr("Faults"), newFaultsPage(shell),
             [](const Place& place) { return place.kind == Place::Kind::Trace; }}};
}

} // namespace mqdesk
