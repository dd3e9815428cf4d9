#include "app/cmd/command.h"

namespace mqdesk {

std::vector<Command> configurationCommands()
{
    return {};
}

} // namespace mqdesk
