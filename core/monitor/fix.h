#pragma once

#include "openmq/adminclient.h"

namespace mqdesk {

/// A change of properties that monitoring proposes. Only the user applies it.
struct Fix
{
    QString label;
    std::optional<DestinationKey> destination; ///< Absent for the broker's own properties.
    Settings settings;

    Result<void> apply(AdminClient& admin) const;
    bool operator==(const Fix&) const = default;
};

/// Raises those limits of a destination that are below so many messages and bytes.
Fix raisedLimits(const DestinationStatus& destination, double messages, double bytes);

/// Room for twice what a full destination holds.
Fix doubledLimits(const DestinationStatus& destination);

/// A limit that holds this many bytes, in whole units such as `12M`.
QString roundedByteLimit(double bytes);

} // namespace mqdesk
