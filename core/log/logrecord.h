#pragma once

#include "base/clock.h"

#include <QString>

namespace mqdesk {

enum class LogLevel { Info, Warning, Error, Forced };

/// What a record says about dead messages. It follows from the record's codes, so any language works.
enum class LogEvent {
    Other,
    Moved,        ///< To the dead message queue.
    Discarded,    ///< By a destination that does not use the dead message queue.
    Dropped,      ///< From the dead message queue.
    LimitReached, ///< A send or a client was refused, or producers have to wait.
};

struct LogRecord
{
    EpochMs time = 0; ///< 0 for text that fits no format.
    QString level;
    QString text;
    QString code; ///< The first, such as `B1147`.
    LogEvent event = LogEvent::Other;
    QString reasonCode;                 ///< A later one, such as `B0053`.
    QString messageId;                  ///< With `ID:`.
    QString destination;                ///< `Q:name` or `T:name`.
    LogLevel severity = LogLevel::Info; ///< `level` in any language.
    int utcOffset = 0;                  ///< Of the time as the log writes it, in seconds.
    bool isCut = false;                 ///< Half written, or cut off by a crash.
    QString thread;                     ///< The writing thread's number; empty if the record has none.

    /// Fills in the fields that follow from `text`.
    void recogniseEvent();
};

/// One record in the format of Open MQ 5 and later.
QByteArray formatLogRecord(EpochMs time, LogLevel level, const QString& text);

} // namespace mqdesk
