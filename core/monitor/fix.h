#pragma once

#include "client/adminclient.h"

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

/// A limit that holds this many bytes, in whole units such as `12M`.
QString roundedByteLimit(double bytes);

} // namespace mqdesk
