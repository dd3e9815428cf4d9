#pragma once

#include "base/result.h"
#include "message/destination.h"

namespace mqdesk {

/// In a topic name `*` stands for one part between dots, `**` for one or more, and a final `>` for any further parts.
Result<void> checkWildcard(const DestinationKey& pattern);

/// Temporary topics and the broker's own never match.
bool matchesWildcard(const DestinationKey& pattern, const DestinationKey& topic);

} // namespace mqdesk
