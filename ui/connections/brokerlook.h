#pragma once

#include "triage/workspace.h"

namespace mqdesk {

/// What one look at a broker found.
struct BrokerLook
{
    std::vector<DestinationStatus> destinations; ///< Sorted by key, without temporary ones.
    Settings properties;

    bool operator==(const BrokerLook&) const = default;
};
using BrokerLookPtr = std::shared_ptr<const BrokerLook>;

/// Returns `previous` itself if nothing has changed. Without an administrator's account it counts the messages of the
/// dead message queue and of `queues`, by browsing.
Result<BrokerLookPtr> lookAtBroker(Workspace& workspace, const BrokerLookPtr& previous, bool readsProperties,
                                   const QStringList& queues);

} // namespace mqdesk
