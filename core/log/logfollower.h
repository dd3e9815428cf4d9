#pragma once

#include "base/result.h"
#include "log/logparser.h"
#include "log/logunpacker.h"

#include <QFile>

namespace mqdesk {

/// Reads what a log file has gained since the last call, across rotation and truncation. Blocks on the disk.
class LogFollower
{
public:
    /// Starts at most `backlogBytes` before the file's end.
    LogFollower(QString path, qint64 backlogBytes, LogOptions options = {});

    struct Batch
    {
        std::vector<LogRecord> records;
        bool hasMore = false;      ///< Call again at once.
        bool skippedStart = false; ///< The file has older records than the backlog allows.
    };

    /// A file that does not exist yet gives no records.
    Result<Batch> read();

private:
    bool wasReplaced() const;

    QString m_path;
    qint64 m_backlogBytes;
    LogOptions m_options;
    QFile m_file;
    LogUnpacker m_unpacker;
    QByteArray m_head;
    LogParser m_parser;
};

} // namespace mqdesk
