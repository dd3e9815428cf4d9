#pragma once

#include "base/result.h"

namespace mqdesk {

class Broker;

/// Fills a new broker from its store, and gives it the dead message queue.
Result<void> recover(Broker& broker);

} // namespace mqdesk
