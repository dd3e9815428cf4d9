#pragma once

#include "schema/destinationschema.h"

namespace mqdesk {

/// A limit below what a destination holds takes effect with the next message, all at once. Empty if it would not.
QString evictionWarning(const DestinationStatus& before, const Settings& changes);

} // namespace mqdesk
