#pragma once

#include "log/logfile.h"
#include "log/logscanner.h"

#include <QTemporaryFile>

#include <deque>

namespace mqdesk {

/// What an index keeps of a record.
struct LogEntry
{
    qint64 offset;
    EpochMs time;
    quint32 size;
    quint16 destination; ///< For `LogIndex::destinations`; 0 if there is none, or the index does not know it.
    quint8 event;
    quint8 severity;
};

/// Where the records of one log file are; their text stays on disk.
class LogIndex
{
public:
    LogIndex(QString path, const LogOptions& options) : m_file(std::move(path), options.encoding), m_scanner(options) {}

    LogFile& file() { return m_file; }

    /// Indexes one more piece. False if there was none. The last entry may be replaced by a longer one.
    Result<bool> readOn();

    const std::deque<LogEntry>& entries() const { return m_entries; }
    /// Valid until the next call.
    Result<std::string_view> bytesOf(const LogEntry& entry);
    Result<LogRecord> recordOf(const LogEntry& entry);

    /// The first is empty.
    const QStringList& destinations() const { return m_destinations; }
    QByteArray encoding() const;
    const std::vector<LogZone>& zones() const { return m_scanner.clock().zones(); }

private:
    Result<void> spool(const QByteArray& bytes);
    void scan(const QByteArray& bytes);
    quint16 numberOf(std::string_view destination);

    LogFile m_file;
    std::unique_ptr<QTemporaryFile> m_unpacked; ///< Where the offsets point, unless into the file itself.
    LogScanner m_scanner;
    QByteArray m_pending;
    qint64 m_pendingOffset = 0;
    bool m_isLastOpen = false;
    std::deque<LogEntry> m_entries;
    QHash<QByteArray, quint16> m_destinationNumbers;
    QStringList m_destinations{QString()};
    QByteArray m_block;
    qint64 m_blockOffset = 0;
};

} // namespace mqdesk
