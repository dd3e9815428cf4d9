#pragma once

#include "ui/admin/tablepage.h"

/// The lists of a broker. Each is a TablePage with its columns and commands.
namespace mqdesk {

TablePage* newDestinationsPage(Desk& desk);
TablePage* newConnectionsPage(Desk& desk);
TablePage* newSubscriptionsPage(Desk& desk);
TablePage* newTransactionsPage(Desk& desk);
TablePage* newServicesPage(Desk& desk);
/// Shown inside the Properties tab, when that is asked for this subject.
TablePage* newAllPropertiesPage(Desk& desk, const QString& subject);

TableListing destinationListing(const std::vector<DestinationStatus>& destinations);

} // namespace mqdesk
