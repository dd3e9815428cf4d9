#include "log/logstream.h"

#include "base/limits.h"
#include "base/text.h"
#include "log/rotatedset.h"

#include <QBuffer>
#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <list>

namespace mqdesk {

namespace {

struct MergedLog
{
    MergedLog(const QString& name, const LogOptions& options) : path(name), file(name), stream(file, options) {}

    QString path;
    QFile file;
    LogStream stream;
    const LogRecord* next = nullptr;
    EpochMs time = 0; ///< A line without a time stays behind the record before it.
};

} // namespace

LogStream::LogStream(QIODevice& device, const LogOptions& options)
    : m_device(device), m_unpacker(options.encoding), m_parser(options)
{
}

Result<const LogRecord*> LogStream::peek()
{
    while (m_next == m_records.size() && !m_end) {
        const auto bytes = m_unpacker.read(m_device, 64 * limits::KiB);
        if (!bytes || bytes->isEmpty())
            m_end = bytes ? m_unpacker.checkEnd() : bytes.error();
        m_records = m_end ? m_parser.finish() : m_parser.feed(*bytes);
        m_next = 0;
    }
    if (m_next < m_records.size())
        return &m_records[m_next];
    MQ_TRY(*m_end);
    return nullptr;
}

Result<LogTail::Batch> LogTail::read()
{
    Result<QByteArray> bytes = m_file.read();
    const auto isGone = [&] { return !bytes && bytes.error().code == ErrorCode::Gone; };
    if (isGone() && std::ranges::any_of(rotatedSet(m_path), [&](const QString& path) { return m_file.findAt(path); }))
        bytes = m_file.read();
    if (!bytes && !isGone())
        return unreadableLog(m_path, bytes.error().message);
    if (bytes && !bytes->isEmpty())
        return Batch{m_parser.feed(*bytes), true};
    // A rotated file is written to until its successor is there.
    if (bytes && (m_file.path() == m_path || !QFileInfo::exists(m_path)))
        return Batch{m_parser.settle()};
    Batch last{m_parser.finish(), m_file.bytesRead() > 0};
    *this = LogTail(m_path, m_options);
    return last;
}

Result<std::vector<LogRecord>> parseLog(const QByteArray& bytes, const LogOptions& options)
{
    QBuffer buffer;
    buffer.setData(bytes);
    if (!buffer.open(QIODevice::ReadOnly))
        return Error{ErrorCode::Io, buffer.errorString()};
    std::vector<LogRecord> records;
    for (LogStream stream(buffer, options);; stream.pop()) {
        MQ_LET(record, stream.peek());
        if (!record)
            return records;
        records.push_back(*record);
    }
}

Error unreadableLog(const QString& path, const QString& cause)
{
    return {ErrorCode::Io, Tr::tr("Cannot read the log %1: %2").arg(path, cause)};
}

Result<LogMergeReport> mergeLogs(const QStringList& paths, const LogOptions& options,
                                 const std::function<void(const QString& path, const LogRecord&)>& visit)
{
    std::list<MergedLog> logs;
    for (const QString& path : inOrderOfRotation(paths)) {
        QFile& file = logs.emplace_back(path, options).file;
        if (QFileInfo(path).isDir())
            return unreadableLog(path, Tr::tr("It is a folder."));
        if (!(path == u"-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
            return unreadableLog(path, file.errorString());
    }
    LogMergeReport report;
    const auto lookAhead = [&](MergedLog& log) {
        const auto next = log.stream.peek();
        if (!next)
            report.problems += unreadableLog(log.path, next.error().message).message;
        log.next = next ? *next : nullptr;
        if (!log.next) {
            log.time = std::numeric_limits<EpochMs>::max();
            report.zones.insert(report.zones.end(), log.stream.parser().zones().begin(),
                                log.stream.parser().zones().end());
            report.encodings += log.stream.parser().encoding();
        } else if (log.next->time != 0) {
            log.time = log.next->time;
        }
    };
    std::ranges::for_each(logs, lookAhead);
    for (;;) {
        const auto earliest = std::ranges::min_element(logs, std::less(), &MergedLog::time);
        if (earliest == logs.end() || !earliest->next)
            return report;
        visit(earliest->path, *earliest->next);
        earliest->stream.pop();
        lookAhead(*earliest);
    }
}

} // namespace mqdesk
