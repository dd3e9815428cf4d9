#pragma once

#include "ui/shell/shell.h"

namespace mqdesk {

/// Notes where the user is, for the next start.
void storeLastPlace(Shell& shell, Shell::Tab tab);
/// Goes there, unless it was on a broker that is forgotten or in a file that is gone.
void restoreLastPlace(Shell& shell);

/// Adds File ▸ Recent Files, which follows the files that the shell opens.
void addRecentFiles(Shell& shell);

} // namespace mqdesk
