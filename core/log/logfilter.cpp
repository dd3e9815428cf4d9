#include "log/logfilter.h"

namespace mqdesk {

bool LogFilter::accepts(LogEvent recordEvent, LogLevel severity, EpochMs time) const
{
    if (time < from || (until != 0 && (time == 0 || time > until)))
        return false;
    switch (events) {
    case Events::Dead:
        return recordEvent != LogEvent::Other;
    case Events::One:
        return recordEvent == event;
    case Events::Problems:
        return severity != LogLevel::Info;
    default:
        return true;
    }
}

bool LogFilter::accepts(const LogRecord& record) const
{
    // A log writes a message id without its prefix.
    return accepts(record.event, record.severity, record.time)
           && (destination.isEmpty() || record.destination == destination)
           && (record.text.contains(text, Qt::CaseInsensitive) || record.messageId == text);
}

} // namespace mqdesk
