#pragma once

#include "ui/window/page.h"

namespace mqdesk {

/// A broker's pages for its destinations, clients and services, with the commands that act on them.
std::vector<Page> adminPages(Desk& desk);

} // namespace mqdesk
