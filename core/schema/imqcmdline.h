#pragma once

#include "base/propertiesfile.h"
#include "message/destination.h"

namespace mqdesk {

/// The `imqcmd` command that does the same as an editor, quoted for a POSIX shell.
QString imqcmdLine(const QString& verb, const QString& address, const std::optional<DestinationKey>& destination,
                   const Settings& options);

} // namespace mqdesk
