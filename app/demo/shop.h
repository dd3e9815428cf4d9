#pragma once

#include "base/cancelflag.h"
#include "client/brokeraccess.h"

namespace mqdesk {

/// A small shop, played through the ordinary client: within two seconds messages have died in each way, and then a
/// trickle goes on for half an hour or until `cancel` is set.
Result<void> runShop(const BrokerAccess& access, const CancelFlag& cancel);

} // namespace mqdesk
