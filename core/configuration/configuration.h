#pragma once

#include "admin/admincontext.h"

#include <map>

namespace mqdesk {

/// How a broker should be set up, in canonical text. What it does not name is left as it is.
struct Configuration
{
    Settings broker;
    std::map<DestinationKey, Settings> destinations;
    bool isPartial = false; ///< It is about these destinations only: it creates none, and ignores all others.

    bool operator==(const Configuration&) const = default;
};

/// Whether a destination outlasts its clients' connections and is not one of the broker's metrics topics.
bool isConfigurable(const DestinationKey& key);

/// A broker's destinations and dead-message settings, as far as an administrator could set them. It changes nothing.
Result<Configuration> readConfiguration(AdminContext& context);

} // namespace mqdesk
