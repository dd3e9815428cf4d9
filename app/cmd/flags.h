#pragma once

#include "app/cmd/command.h"

namespace mqdesk {

/// Those that `Command::flags` may name.
const QList<QCommandLineOption>& sharedFlags();
/// Those that every command takes.
QList<QCommandLineOption> commonFlags();
/// Those that a command takes beside the common ones.
QList<QCommandLineOption> flagsOf(const Command& command);

/// Refuses a flag that the command would ignore. imqcmd lets its own pass, so there a warning has to do.
Result<void> checkGivenFlags(const Command& command, const QCommandLineParser& parser);

/// `-passfile` for one of imqcmd's flags, `--json` for ours. Both spellings are read.
QString flagSpelling(const QString& name);
QStringList flagSpellings(const QList<QCommandLineOption>& flags);

} // namespace mqdesk
