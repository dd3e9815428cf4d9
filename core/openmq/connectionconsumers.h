#pragma once

#include "openmq/adminclient.h"

namespace mqdesk {

/// A broker lists consumers only by destination, so this asks the `candidates` until all are found. A consumer with a
/// wildcard comes once for each topic that was asked and matches.
Result<std::vector<ConsumerStatus>> consumersOfConnection(AdminClient& admin, const ConnectionStatus& connection,
                                                          const std::vector<DestinationKey>& candidates);

} // namespace mqdesk
