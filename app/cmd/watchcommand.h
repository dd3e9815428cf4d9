#pragma once

#include "app/cmd/command.h"

namespace mqdesk {

/// `watch bkr`.
Command watchBrokerCommand();

} // namespace mqdesk
