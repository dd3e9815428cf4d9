#pragma once

#include "log/logparser.h"
#include "log/logunpacker.h"

#include <functional>

namespace mqdesk {

/// Reads one log from start to end, in bounded memory. The device may be a pipe.
class LogStream
{
public:
    LogStream(QIODevice& device, const LogOptions& options);

    /// Null after the last record. A fault comes after the records that precede it.
    Result<const LogRecord*> peek();
    void pop() { ++m_next; }
    const std::vector<LogZone>& zones() const { return m_parser.zones(); }

private:
    QIODevice& m_device;
    LogUnpacker m_unpacker;
    LogParser m_parser;
    std::vector<LogRecord> m_records;
    size_t m_next = 0;
    std::optional<Result<void>> m_end;
};

/// All records of a log file's bytes, in any encoding, packed with gzip or not.
Result<std::vector<LogRecord>> parseLog(const QByteArray& bytes, const LogOptions& options = {});

struct LogMergeReport
{
    std::vector<LogZone> zones;
    QStringList problems; ///< One for each file that could not be read to its end.
};

/// Visits the records of several files in the order of time; those of one file keep their order. `-` is standard input.
/// Fails before the first visit if a file cannot be opened.
Result<LogMergeReport> mergeLogs(const QStringList& paths, const LogOptions& options,
                                 const std::function<void(const QString& path, const LogRecord&)>& visit);

/// Names the log and the cause.
Error unreadableLog(const QString& path, const QString& cause);

} // namespace mqdesk
