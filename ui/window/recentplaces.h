#pragma once

#include "ui/window/desk.h"

namespace mqdesk {

/// Notes where the user is, for the next start.
void storeLastPlace(Desk& desk, Desk::Tab tab);
/// Goes there, unless it was on a broker that is forgotten or in a file that is gone.
void restoreLastPlace(Desk& desk);

/// Adds File ▸ Recent Files, which follows the files that the desk opens.
void addRecentFiles(Desk& desk);

} // namespace mqdesk
