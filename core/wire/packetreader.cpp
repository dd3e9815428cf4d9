#include "wire/packetreader.h"

#include <QtEndian>

namespace mqdesk {

void PacketReader::feed(const QByteArray& bytes)
{
    if (m_offset == m_buffer.size()) {
        m_buffer = bytes;
    } else {
        m_buffer.remove(0, m_offset);
        m_buffer += bytes;
    }
    m_offset = 0;
}

Result<std::optional<PacketReader::Arrival>> PacketReader::next(qint64 maxBytes)
{
    const qint64 skipped = std::min<qint64>(m_toSkip, m_buffer.size() - m_offset);
    m_toSkip -= skipped;
    m_offset += skipped;

    const QByteArrayView pending = QByteArrayView(m_buffer).sliced(m_offset);
    // A peer of another protocol may wait for an answer to a short line, so check the magic number at once.
    const bool isForeign = pending.size() >= 4 && qFromBigEndian<quint32>(pending.data()) != Packet::Magic;
    if (pending.size() < Packet::HeaderSize && !isForeign)
        return std::nullopt;
    MQ_LET(size, Packet::sizeFromHeader(pending));
    if (size > maxBytes) {
        m_toSkip = size;
        return Arrival{Packet::headerOnly(pending), size};
    }
    if (pending.size() < size)
        return std::nullopt;
    MQ_LET(packet, Packet::parse(pending.first(size).toByteArray()));
    m_offset += size;
    if (m_offset == m_buffer.size()) {
        m_buffer.clear();
        m_offset = 0;
    }
    return Arrival{std::move(packet)};
}

} // namespace mqdesk
