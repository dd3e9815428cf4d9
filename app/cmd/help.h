#pragma once

#include "app/cmd/invocation.h"

namespace mqdesk {

/// For all commands, those of one verb, or one command.
Result<void> printHelp(const Invocation& call, const QString& verb, const QString& noun);

/// What the last of `words`, which may be empty, can become. The words follow the program's name.
QStringList completions(QStringList words);

} // namespace mqdesk
