#pragma once

#include "message/packet.h"

namespace mqdesk {

/// Cuts a stream of bytes into packets.
class PacketReader
{
public:
    struct Arrival
    {
        Packet packet;
        /// If not 0, the size of a packet over the limit. It is skipped, and `packet` has its header alone.
        qint64 oversize = 0;
    };

    void feed(const QByteArray& bytes);
    /// Absent until a packet is complete. After an error the stream is of no further use.
    Result<std::optional<Arrival>> next(qint64 maxBytes);

private:
    QByteArray m_buffer;
    qsizetype m_offset = 0;
    qint64 m_toSkip = 0;
};

} // namespace mqdesk
