#pragma once

#include "app/cmd/command.h"

namespace mqdesk {

struct CommandGroup
{
    QString title;
    std::vector<Command> commands;
};

/// Every command, in the order of the help. Parsing, help and completion all follow from it.
const std::vector<CommandGroup>& commandGroups();
std::vector<const Command*> allCommands();
const Command* findCommand(const QString& name);
/// Says what was probably meant, or what takes the place of one of imqcmd's hidden commands.
Error unknownCommand(const QString& verb, const QString& noun);

} // namespace mqdesk
