#pragma once

#include "base/clock.h"

#include <QByteArrayView>
#include <QHashFunctions>

#include <QVarLengthArray>
#include <QtEndian>
#include <array>
#include <optional>

namespace mqdesk {

/// Open MQ's system message id: timestamp (8 bytes), address (16), port (4) and sequence (4). The sender makes it.
class MessageId
{
public:
    static constexpr qsizetype Size = 32;

    MessageId() = default;
    /// Takes the first 32 bytes.
    explicit MessageId(QByteArrayView bytes) { std::copy_n(bytes.data(), Size, m_bytes.begin()); }
    /// Reads a JMSMessageID, with or without `ID:`.
    static std::optional<MessageId> fromText(const QString& text);
    static std::optional<MessageId> fromBytes(QByteArrayView text);

    QByteArrayView bytes() const { return {m_bytes.data(), Size}; }
    EpochMs timestamp() const;
    qint32 sequence() const;
    MessageId withTimestamp(EpochMs timestamp) const;

    /// The JMSMessageID: `ID:sequence-address-port-timestamp`.
    QString text() const;
    /// The same without `ID:`, as logs write it.
    QString logText() const;
    /// `text` in ASCII, without an allocation.
    using Spelling = QVarLengthArray<char, 96>;
    Spelling spelling() const;

    bool operator==(const MessageId&) const = default;
    bool operator<(const MessageId& other) const { return m_bytes < other.m_bytes; }

private:
    std::array<char, Size> m_bytes{};
};

/// Each message is looked up several times, and qHashBits took a seventh of a busy broker's time.
inline size_t qHash(const MessageId& id, size_t seed = 0)
{
    quint64 hash = seed;
    for (qsizetype at = 0; at < MessageId::Size; at += 8) {
        for (const quint64 part : {qFromUnaligned<quint64>(id.bytes().data() + at), quint64(seed)}) {
            hash = (hash ^ part) * 0x9e3779b97f4a7c15;
            hash ^= hash >> 29;
        }
    }
    return size_t(hash);
}

/// Hands out ids that differ from those of every source with another seed.
class MessageIdSource
{
public:
    explicit MessageIdSource(quint64 seed) : m_seed(seed) {}
    MessageId next(EpochMs now);

private:
    quint64 m_seed;
    quint32 m_sequence = 0;
};

} // namespace mqdesk

template <>
struct std::hash<mqdesk::MessageId>
{
    size_t operator()(const mqdesk::MessageId& id) const noexcept { return qHash(id, QHashSeed::globalSeed()); }
};
