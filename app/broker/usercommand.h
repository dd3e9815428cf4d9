#pragma once

#include "server/serveroptions.h"

namespace mqdesk {

/// `mqdesk-broker user add|update|delete|list`. The password is asked for, or read from standard input.
Result<void> runUserCommand(const ServerOptions& options, const QString& verb, const QString& name,
                            const QString& group);

} // namespace mqdesk
