#pragma once

#include "base/result.h"

namespace mqdesk {

void printResult(const QString& line);
void printProblem(const QString& line);

/// Asks on the terminal without showing what is typed. Without a terminal it reads one line of standard input.
Result<QString> askPassword(const QString& prompt);

/// Makes SIGTERM and SIGINT end the application's event loop, so that destructors run.
void quitOnTerminationSignals();

} // namespace mqdesk
