#pragma once

#include "base/result.h"
#include "log/logrecord.h"

#include <QFile>

namespace mqdesk {

/// Appends records to `log.txt`, and moves a full file on to `log_1.txt` … `log_9.txt`.
class LogWriter
{
public:
    Result<void> open(const QString& path);
    /// 0 or less never starts a new file.
    void setRolloverBytes(qint64 bytes) { m_rolloverBytes = bytes; }

    void write(EpochMs time, LogLevel level, const QString& text);
    /// Records wait in memory until this is called. Those that a full disk refuses are dropped.
    void flush();

private:
    void rollOver();

    QFile m_file;
    QByteArray m_pending;
    qint64 m_rolloverBytes = 0;
};

} // namespace mqdesk
