#pragma once

#include "ui/shell/page.h"

namespace mqdesk {

/// The Log tab of brokers, destinations and opened log files.
std::vector<Page> logPages(Shell& shell);

/// Whether a file that the user opens or drops is for the log viewer rather than an export.
bool opensAsLog(const QString& path);

} // namespace mqdesk
