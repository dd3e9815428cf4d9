#pragma once

#include "message/destination.h"
#include "message/messageid.h"
#include "message/properties.h"

#include <QMap>

namespace mqdesk {

/// The packet types that are JMS messages. wire/protocol.h has the others.
enum class BodyType : quint16 { Text = 1, Bytes = 2, Map = 3, Stream = 4, Object = 5, None = 6 };

namespace PacketFlag {
enum : quint16 {
    Queue = 0x0001,
    Redelivered = 0x0002,
    Persistent = 0x0004,
    WantsReply = 0x0010,
    LastOfBatch = 0x0020,
    ConnectionFlow = 0x0040,
    AllowanceUsed = 0x0100,
    Compressed = 0x0400,
    Wildcard = 0x1000,
};
}

/// The variable items between header and properties.
enum class Item : quint16 {
    Destination = 1,
    ShownId = 2,
    CorrelationId = 3,
    ReplyTo = 4,
    Type = 5,
    DestinationClass = 6,
    ReplyToClass = 7,
    Transaction = 8,
    Producer = 9,
    DeliveryTime = 10,
    DeliveryCount = 11,
};

class Packet;

/// A packet being put together.
struct PacketDraft
{
    quint16 type = 0;
    quint16 flags = 0;
    MessageId id;
    EpochMs expiration = 0;
    quint8 priority = 4;
    qint64 consumerId = 0;
    QMap<Item, QByteArray> items;
    Properties properties;
    QByteArray body;

    static PacketDraft message(BodyType type, const DestinationKey& to, const QByteArray& body = {});

    void setFlag(quint16 flag, bool on);
    /// Empty text or 0 removes the item.
    void setText(Item item, const QString& text);
    void setNumber(Item item, qint64 number);
    DestinationKey destination() const;
    void setDestination(const DestinationKey& to);
    void setReplyTo(const DestinationKey& to);

    Packet encode() const;
};

/// A JMS message or a control packet, as the bytes it arrived as. Copies share those bytes, and parts are decoded on
/// demand. Its structure has been checked, so no accessor can fail.
class Packet
{
public:
    static constexpr qsizetype HeaderSize = 72;
    static constexpr quint32 Magic = 0x1bffe3c2;
    static constexpr quint16 Version = 301;

    /// A null packet, on which only `isNull` and `size` may be called.
    Packet() = default;
    static Result<Packet> parse(QByteArray bytes);
    /// Checks the fixed header alone, and returns the size of the whole packet.
    static Result<qint64> sizeFromHeader(QByteArrayView header);
    /// The fixed header as a packet by itself, for answering a packet that was too large to read.
    static Packet headerOnly(QByteArrayView header);

    bool isNull() const { return m_bytes.isEmpty(); }
    const QByteArray& bytes() const { return m_bytes; }
    qint64 size() const { return m_bytes.size(); }

    quint16 type() const;
    bool isMessage() const { return type() >= quint16(BodyType::Text) && type() <= quint16(BodyType::None); }
    BodyType bodyType() const { return BodyType(type()); }
    MessageId id() const;
    EpochMs expiration() const;
    /// From 0 to 9, whatever the byte holds.
    int priority() const;
    quint16 flags() const;
    bool has(quint16 flag) const { return (flags() & flag) != 0; }
    /// In requests and replies, the correlation number.
    qint64 consumerId() const;

    std::optional<QByteArrayView> item(Item which) const;
    QString text(Item which) const;
    qint64 number(Item which) const;
    /// Where the message was sent. A dead message still names its origin.
    DestinationKey destination() const;
    std::optional<DestinationKey> replyTo() const;

    Properties properties() const;
    /// Only these, whose names must be ASCII.
    Properties properties(std::span<const QString> names) const;
    /// `name` is in modified UTF-8.
    std::optional<PropertyValue> property(QByteArrayView name) const;
    /// As on the wire, so possibly compressed: see message/body.h.
    QByteArrayView rawBody() const;
    /// The same, holding on to the whole packet.
    QByteArray sharedBody() const;
    QByteArrayView propertyBytes() const;

    PacketDraft draft() const;

    /// Appends the packet as one consumer is to get it. A `deliveryCount` of 0 leaves that item as it is.
    void appendDelivery(QByteArray& out, qint64 consumerId, quint16 flags, qint32 deliveryCount) const;

private:
    friend struct PacketDraft;
    explicit Packet(QByteArray bytes) : m_bytes(std::move(bytes)) {}

    QByteArrayView itemBytes() const;

    QByteArray m_bytes;
};

} // namespace mqdesk
