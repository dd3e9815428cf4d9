#pragma once

#include "log/logcharset.h"
#include "log/logclock.h"
#include "log/logoptions.h"
#include "log/logrecord.h"

namespace mqdesk {

/// One record as views into a log's bytes.
struct LogSpan
{
    std::string_view bytes;
    std::string_view level;
    std::string_view text;
    std::string_view heading; ///< The fields that name the thread.
    LogStamp stamp;
    LogLevel severity = LogLevel::Info;
    bool isOpen = false; ///< Bytes that are yet to come may belong to it.
    bool isCut = false;  ///< Its format has an end mark, which is missing.
    bool hasEndMark = false;
    bool isJson = false;

    /// Whether it reads as whole, even if further lines could join it.
    bool looksWhole() const { return !isOpen || hasEndMark || (!isCut && bytes.ends_with('\n')); }
};

/// Whether a record's text can be searched in its bytes, because nothing in them is escaped or coloured.
bool isVerbatimLog(std::string_view bytes);

/// Finds the records in the bytes of one log, without copying or decoding them. It knows four formats, in any mix:
///
///     [25/Dec/2026:08:05:24 UTC] LEVEL text                        Open MQ 4
///     [#|time|level|version|logger|thread|text|#]                  Open MQ 5 and later, GlassFish
///     [time] [product] [level] [id] [logger] [tid: …] [[text]]     GlassFish 4 and later, Payara
///     {"Timestamp":"time","Level":"level",…,"LogMessage":"text"}   Payara
///
/// Any other line belongs to the record above, or stands for itself if that has ended.
class LogScanner
{
public:
    explicit LogScanner(const LogOptions& options = {})
        : m_clock(options.zone), m_charset(options.encoding), m_findsEvents(options.findsEvents)
    {
    }

    /// Takes the first record off `bytes`. Absent if only blanks are left.
    std::optional<LogSpan> take(std::string_view& bytes);
    LogRecord decode(const LogSpan& span) const;
    QString textOf(const LogSpan& span) const;

    const LogClock& clock() const { return m_clock; }
    LogCharset& charset() { return m_charset; }
    const LogCharset& charset() const { return m_charset; }

private:
    LogSpan scanWrapped(std::string_view window);
    LogSpan scanLines(std::string_view window);
    bool readHeading(std::string_view line, LogSpan& span);
    bool readJson(std::string_view line, LogSpan& span);
    bool takeCreationLine(std::string_view& bytes);

    LogClock m_clock;
    LogCharset m_charset;
    bool m_findsEvents;
};

} // namespace mqdesk
