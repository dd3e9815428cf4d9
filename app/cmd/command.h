#pragma once

#include "app/cmd/invocation.h"

namespace mqdesk {

/// One `VERB NOUN` of mqdesk-cmd.
struct Command
{
    QString name;
    Result<void> (*run)(const Invocation&);
    QString flags; ///< Beside the common ones. A flag that a command would ignore is refused.
    QString help;
    QString example; ///< What follows the name.
    /// Flags that `Invocation::describeFlags` does not have. They need not be in `flags`.
    QList<QCommandLineOption> ownFlags;
    bool takesFiles = false;
    int failureStatus = 1;
    QString repeatableFlags; ///< Those of `ownFlags` that may be given more than once.
    bool isImqcmds = false;  ///< Then flags are taken, and errors printed, as imqcmd does it.
    /// For a caller that reads standard output alone. Standard error gets the failure too.
    void (*printFailure)(const Invocation&, const Error&) = nullptr;
};

std::vector<Command> configurationCommands();
std::vector<Command> logCommands();
std::vector<Command> monitorCommands();
std::vector<Command> ruleCommands();

/// `metrics bkr --prometheus`.
Result<void> prometheusCommand(const Invocation& call);

} // namespace mqdesk
