#pragma once

#include "base/result.h"
#include "log/logparser.h"

#include <QFile>

namespace mqdesk {

/// Reads what a log file has gained since the last call, across rotation and truncation. Blocks on the disk.
class LogFollower
{
public:
    /// Starts at most `backlogBytes` before the file's end.
    LogFollower(QString path, qint64 backlogBytes);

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
    QFile m_file;
    QByteArray m_head;
    LogParser m_parser;
};

} // namespace mqdesk
