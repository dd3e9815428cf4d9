#pragma once

#include "base/propertiesfile.h"

namespace mqdesk {

/// Reads the `key=value` of `-D` flags.
Result<Settings> parsePropertyFlags(const QStringList& assignments);

} // namespace mqdesk
