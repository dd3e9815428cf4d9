#pragma once

#include "log/logfile.h"
#include "log/logparser.h"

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
    const LogParser& parser() const { return m_parser; }

private:
    QIODevice& m_device;
    LogUnpacker m_unpacker;
    LogParser m_parser;
    std::vector<LogRecord> m_records;
    size_t m_next = 0;
    std::optional<Result<void>> m_end;
};

/// Gives each record of a growing log once, across rotation and truncation.
class LogTail
{
public:
    explicit LogTail(const QString& path, const LogOptions& options = {})
        : m_path(path), m_options(options), m_file(path, options.encoding), m_parser(options)
    {
    }

    struct Batch
    {
        std::vector<LogRecord> records;
        bool hasMore = false; ///< Call again at once.
    };
    /// A file that does not exist yet gives no records.
    Result<Batch> read();
    const LogParser& parser() const { return m_parser; }

private:
    QString m_path;
    LogOptions m_options;
    LogFile m_file;
    LogParser m_parser;
};

/// All records of a log file's bytes, in any encoding, packed with gzip or not.
Result<std::vector<LogRecord>> parseLog(const QByteArray& bytes, const LogOptions& options = {});

struct LogMergeReport
{
    std::vector<LogZone> zones;
    QByteArrayList encodings; ///< Of each file.
    QStringList problems;     ///< One for each file that could not be read to its end.
};

/// Visits the records of several files in the order of time; those of one file keep their order. `-` is standard input.
/// Fails before the first visit if a file cannot be opened.
Result<LogMergeReport> mergeLogs(const QStringList& paths, const LogOptions& options,
                                 const std::function<void(const QString& path, const LogRecord&)>& visit);

/// Names the log and the cause.
Error unreadableLog(const QString& path, const QString& cause);

} // namespace mqdesk
