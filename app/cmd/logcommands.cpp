#include "app/cmd/command.h"

namespace mqdesk {

std::vector<Command> logCommands()
{
    return {};
}

} // namespace mqdesk
