#pragma once

#include "log/logrecord.h"

#include <vector>

namespace mqdesk {

/// Turns the bytes of a UTF-8 log in the format of Open MQ 5 and later into records, as they arrive. A half-written
/// record waits for its end. Text outside any record comes out line by line, so nothing is dropped.
class LogParser
{
public:
    std::vector<LogRecord> feed(const QByteArray& bytes);

private:
    QByteArray m_pending;
};

} // namespace mqdesk
