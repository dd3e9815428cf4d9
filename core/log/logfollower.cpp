#include "log/logfollower.h"

#include "base/limits.h"
#include "log/logstream.h"

namespace mqdesk {

namespace {
/// A log's first record starts with its time, so these bytes tell one file from the next.
constexpr qint64 HeadBytes = 256;
} // namespace

LogFollower::LogFollower(QString path, qint64 backlogBytes, LogOptions options)
    : m_path(std::move(path)), m_backlogBytes(backlogBytes), m_options(std::move(options))
{
}

bool LogFollower::wasReplaced() const
{
    QFile current(m_path);
    return current.open(QIODevice::ReadOnly)
           && (current.size() < m_file.pos() || current.read(m_head.size()) != m_head);
}

Result<LogFollower::Batch> LogFollower::read()
{
    Batch batch;
    if (!m_file.isOpen()) {
        m_file.setFileName(m_path);
        if (m_file.size() == 0)
            return batch;
        if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            return unreadableLog(m_path, m_file.errorString());
        m_unpacker = LogUnpacker(m_options.encoding);
        m_parser = LogParser(m_options);
        m_head = m_file.peek(HeadBytes);
        batch.skippedStart = m_file.size() > m_backlogBytes;
        if (batch.skippedStart) {
            const qint64 from = m_file.size() - m_backlogBytes;
            m_file.seek(from);
            m_file.seek(from + m_file.peek(limits::LogRecordBytes).indexOf("\n[#|") + 1);
        }
    }
    // Asked before reading, so that the rest of a rotated file is never missed.
    const bool replaced = wasReplaced();
    const qint64 position = m_file.pos();
    m_file.seek(0);
    const bool rewritten = m_file.read(m_head.size()) != m_head;
    m_file.seek(position);

    const Result<QByteArray> bytes = rewritten ? QByteArray() : m_unpacker.read(m_file, limits::MiB);
    if (!bytes)
        return unreadableLog(m_path, bytes.error().message);
    batch.hasMore = replaced || !m_file.atEnd();
    if (!bytes->isEmpty()) {
        batch.records = m_parser.feed(*bytes);
    } else if (replaced) {
        batch.records = m_parser.finish();
        m_file.close();
    } else {
        batch.records = m_parser.settle();
    }
    return batch;
}

} // namespace mqdesk
