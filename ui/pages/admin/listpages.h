#pragma once

#include "admin/destinationtrends.h"
#include "ui/pages/admin/tablepage.h"

/// The lists of a broker. Each is a TablePage with its columns and commands.
namespace mqdesk {

TablePage* newDestinationsPage(Shell& shell);
/// Of the current destination.
TablePage* newClientsPage(Shell& shell);
TablePage* newConnectionsPage(Shell& shell);
TablePage* newSubscriptionsPage(Shell& shell);
TablePage* newTransactionsPage(Shell& shell);
TablePage* newServicesPage(Shell& shell);
/// Beside the trace of a built-in broker.
TablePage* newFaultsPage(Shell& shell);
/// Shown inside the Properties tab, when that is asked for this subject.
TablePage* newAllPropertiesPage(Shell& shell, const QString& subject);

TableListing destinationListing(const std::vector<DestinationStatus>& destinations,
                                const DestinationTrends& trends = {});
QString consumerStateText(const ConsumerStatus& consumer);

} // namespace mqdesk
