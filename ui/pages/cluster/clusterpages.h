#pragma once

#include "ui/shell/page.h"

namespace mqdesk {

class MessageCommands;

std::vector<Page> clusterPages(Shell& shell, MessageCommands& messageCommands);

} // namespace mqdesk
