#pragma once

#include "base/result.h"

#include <QByteArray>

#include <vector>

namespace mqdesk {

enum class StompVersion { V10, V11, V12 };

struct StompFrame
{
    QString command;
    std::vector<std::pair<QString, QString>> headers;
    QByteArray body;

    /// The first header of that name, as the specification asks.
    std::optional<QString> header(QStringView name) const;
    /// STOMP 1.0 has no escapes, so there a line break in a header becomes a blank.
    QByteArray encode(StompVersion version) const;
};

/// Cuts a stream of bytes into frames. Heart-beats between them are skipped.
class StompReader
{
public:
    void feed(const QByteArray& bytes) { m_buffer += bytes; }
    /// Absent until a frame is complete. After an error the stream is of no further use.
    Result<std::optional<StompFrame>> next(StompVersion version, qint64 maxBodyBytes);
    /// As much of the next frame's head as has been read; after an error, that of the faulty frame.
    const StompFrame& unfinished() const { return m_frame; }

private:
    Result<void> readHead(StompVersion version);

    QByteArray m_buffer;
    StompFrame m_frame;
    bool m_headDone = false;
    qint64 m_headBytes = 0;
    qsizetype m_searched = 0; ///< How much of the buffer is known to hold no end mark.
};

} // namespace mqdesk
