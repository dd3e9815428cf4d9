#pragma once

#include "server/serveroptions.h"

namespace mqdesk {

/// Creates the instance's folder, with one for its configuration file.
Result<void> initInstance(const ServerOptions& options);
/// Deletes the instance's folder, unless a broker is using its store.
Result<void> removeInstance(const ServerOptions& options, const QString& what, bool isForced);

} // namespace mqdesk
