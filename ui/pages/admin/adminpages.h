#pragma once

#include "ui/shell/page.h"

namespace mqdesk {

/// A broker's pages for its destinations, clients and services, with the commands that act on them.
std::vector<Page> adminPages(Shell& shell, QWidget* healthPanel);

/// Above a destination's tabs: why its messages are not moving, or where they went, with the next step.
QWidget* newFlowBanner(Shell& shell);
/// Above every page of a broker that has staged faults.
QWidget* newFaultsBanner(Shell& shell);

} // namespace mqdesk
