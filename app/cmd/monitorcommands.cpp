#include "app/cmd/command.h"

namespace mqdesk {

std::vector<Command> monitorCommands()
{
    return {};
}

} // namespace mqdesk
