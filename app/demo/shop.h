#pragma once

#include "base/cancelflag.h"
#include "source/brokeraccess.h"

namespace mqdesk {

/// A small shop, played through the ordinary client: within two seconds messages have died in each way, and then
/// traffic goes on, and fills the dead message queue, for half an hour or until `cancel` is set.
Result<void> runShop(const BrokerAccess& access, const QString& serverLog, const CancelFlag& cancel);

} // namespace mqdesk
