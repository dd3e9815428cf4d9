#pragma once

#include "base/cancelflag.h"

namespace mqdesk {

void printResult(const QString& line);
void printProblem(const QString& line);
void printWarning(const QString& text);
/// Rewrites one line of standard error, if that is a terminal.
void printProgress(qint64 finished, qint64 total);

/// Whether standard input is a terminal.
bool hasTerminal();
/// No, unless the next line of standard input says yes.
bool askYesOrNo(const QString& question);

/// Asks on the terminal without showing what is typed. Without a terminal it reads one line of standard input.
Result<QString> askPassword(const QString& prompt);

/// Makes running out of memory end the program with a message and status 1, where it would abort.
void explainOutOfMemory();

/// Makes SIGTERM and SIGINT end the application's event loop, so that destructors run.
void quitOnTerminationSignals();
/// The same at the end of standard input.
void quitWhenInputEnds();
/// Makes the first SIGTERM or SIGINT set the flag. A second ends the process.
void cancelOnTerminationSignals(const CancelFlag& flag);
/// Whether SIGHUP has come since the last call. From the first call on, it no longer ends the process.
bool takeReloadSignal();

} // namespace mqdesk
