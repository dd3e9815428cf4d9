#pragma once

#include "admin/admincontext.h"

namespace mqdesk {

/// What one poll of a broker found.
struct BrokerSnapshot
{
    std::vector<DestinationStatus> destinations; ///< Sorted by key, without temporary ones.
    Settings properties;
    std::vector<DestinationStatus> temporaries; ///< Those of applications, sorted too.

    bool operator==(const BrokerSnapshot&) const = default;
};
using BrokerSnapshotPtr = std::shared_ptr<const BrokerSnapshot>;

/// Returns `previous` itself if nothing has changed. Without an administrator's account it counts the messages of the
/// dead message queue and of `queues`, by browsing.
Result<BrokerSnapshotPtr> readSnapshot(AdminContext& context, const BrokerSnapshotPtr& previous, bool readsProperties,
                                       const QStringList& queues);

/// How long to wait at least after a poll that took `duration`.
std::chrono::milliseconds pollPause(const BrokerSnapshot& found, bool hasChanged, std::chrono::milliseconds duration);

} // namespace mqdesk
