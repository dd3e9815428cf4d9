#pragma once

#include "log/logrecord.h"

#include <string_view>

namespace mqdesk {

/// What a record's codes say, found in its undecoded text, so that any language works and indexing decodes nothing.
struct LogCodes
{
    explicit LogCodes(std::string_view text);

    std::string_view code;
    LogEvent event = LogEvent::Other;
    std::string_view destination; ///< Of an event: `Q:name`, or `name [Queue]` in the broker's language.
};

/// The first `[B1147]:` or `IJMQ_B1147:`, as `B1147`. Empty if there is none.
std::string_view findLogCode(std::string_view text);

/// `Q:name` or `T:name` for a decoded `LogCodes::destination`.
QString logDestinationUid(const QString& written);

} // namespace mqdesk
