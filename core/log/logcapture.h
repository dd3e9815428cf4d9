#pragma once

#include <QByteArray>
#include <QRegularExpression>

#include <optional>

namespace mqdesk {

/// Undoes what capturing did to a log's lines: a container's prefix, Docker's JSON around each, or CR as their end.
class LogCapture
{
public:
    /// Absent if a log that starts so needs nothing undone.
    static std::optional<LogCapture> of(const QByteArray& start);

    /// The lines that `bytes` complete.
    QByteArray feed(QByteArray bytes);
    /// For when no more has been written: the unfinished line, unless it is still within its prefix.
    QByteArray settle();

private:
    QByteArray restored(const QByteArray& line);

    bool m_endsLinesWithCr = false;
    std::optional<QRegularExpression> m_prefix;
    QByteArray m_lastPrefix;
    QByteArray m_unfinished;
    bool m_isWithinLine = false;
};

} // namespace mqdesk
