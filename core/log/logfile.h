#pragma once

#include "log/logunpacker.h"

#include <QFile>

namespace mqdesk {

/// Reads what one log file has gained. The file is known by its content and is open only during a call, so it may be
/// renamed, and on Windows a broker can still rotate it.
class LogFile
{
public:
    LogFile(QString path, const QByteArray& encoding) : m_path(std::move(path)), m_unpacker(encoding) {}

    const QString& path() const { return m_path; }
    /// Whether the file at `path` is this one, grown or not. If so, it is read there from now on.
    bool findAt(const QString& path);
    /// Fails with `Gone` if `file` is not this one.
    Result<void> open(QFile& file) const;

    /// One more piece, unpacked. Empty if there is none for now.
    Result<QByteArray> read();
    qint64 bytesRead() const { return m_position; }
    const LogUnpacker& unpacker() const { return m_unpacker; }

private:
    QString m_path;
    qint64 m_position = 0;
    QByteArray m_head; ///< The file's first bytes,
    QByteArray m_tail; ///< and those before `m_position`.
    LogUnpacker m_unpacker;
};

} // namespace mqdesk
