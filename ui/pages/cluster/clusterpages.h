#pragma once

#include "ui/shell/page.h"

namespace mqdesk {

std::vector<Page> clusterPages(Shell& shell);

} // namespace mqdesk
