#pragma once

#include "ui/shell/shell.h"

namespace mqdesk {

/// Shows a destination's properties beside those of another, on any broker, and offers to copy them either way.
void compareDestinations(Shell& shell, const Place& first);

} // namespace mqdesk
