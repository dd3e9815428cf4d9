#pragma once

#include "base/clock.h"

#include <QStringList>

#include <memory>
#include <vector>

namespace mqdesk {

/// The innermost exception of a stack trace on one line, with ids and numbers replaced by `#`.
QString maskedRootCause(const QString& stackTrace);

/// What a message-driven bean threw.
struct LoggedException
{
    static std::shared_ptr<const LoggedException> of(const QString& stackTrace, const QString& bean,
                                                     const QString& log);

    QString stackTrace;
    QString root;     ///< The line of the innermost exception.
    QString masked;   ///< The same, as causes are grouped by it.
    QString bean;     ///< Such as `OrderBean`; may be empty.
    QString location; ///< The first frame outside the platform, such as `Work.java:8`; may be empty.
    QString log;      ///< The file's name.
};
using LoggedExceptionPtr = std::shared_ptr<const LoggedException>;

/// Hashes of the words that could identify a message: those with a digit, of four characters or more.
using Marks = std::vector<size_t>;
void addMarks(Marks& marks, QStringView text);

/// A message that an application server gave up, as its log tells it.
struct Failure
{
    EpochMs time = 0; ///< By the server's clock.
    LoggedExceptionPtr exception;
    Marks marks;
    QString messageId;       ///< Only a log at level FINE has it.
    bool isDoubtful = false; ///< The exception is so much older that it may be another message's.
};

/// The failures of one server, by time.
struct ServerFailures
{
    std::vector<Failure> failures;
    EpochMs first = 0; ///< Of any record.
    EpochMs last = 0;
    /// Retries that failed too, of which the log tells no end. Their messages may have died unlogged.
    std::vector<Failure> unfinished;
};

} // namespace mqdesk
