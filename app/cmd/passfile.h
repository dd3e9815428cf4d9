#pragma once

#include "base/propertiesfile.h"

namespace mqdesk {

/// The entries of a passfile, plain or as `imqusermgr encode` leaves them.
Result<Settings> readPassfile(const QString& path);

} // namespace mqdesk
