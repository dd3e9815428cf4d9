#pragma once

#include "log/logrecord.h"

namespace mqdesk {

struct LogFilter
{
    enum class Events { Dead, All, One, Problems };

    Events events = Events::Dead;
    LogEvent event = LogEvent::Other;
    QString destination; ///< As the log writes it; empty for all.
    QString text;
    EpochMs from = 0;  ///< 0 for no bound.
    EpochMs until = 0; ///< Inclusive; 0 for no bound.

    bool accepts(const LogRecord& record) const;
    /// The part of `accepts` that needs no text.
    bool accepts(LogEvent recordEvent, LogLevel severity, EpochMs time) const;
};

} // namespace mqdesk
