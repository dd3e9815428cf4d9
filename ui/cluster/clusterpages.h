#pragma once

#include "ui/window/page.h"

namespace mqdesk {

std::vector<Page> clusterPages(Desk& desk);

} // namespace mqdesk
