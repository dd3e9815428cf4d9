#include "message/packet.h"

#include "base/bytes.h"
#include "base/limits.h"
#include "message/propertycount.h"

namespace mqdesk {

namespace {

// Offsets in the fixed header.
constexpr qsizetype VersionAt = 4;
constexpr qsizetype TypeAt = 6;
constexpr qsizetype SizeAt = 8;
constexpr qsizetype ExpirationAt = 12;
constexpr qsizetype IdAt = 20;
constexpr qsizetype PropertyOffsetAt = 52;
constexpr qsizetype PropertySizeAt = 56;
constexpr qsizetype PriorityAt = 60;
constexpr qsizetype FlagsAt = 62;
constexpr qsizetype ConsumerAt = 64;

template <typename T>
T fieldAt(QByteArrayView bytes, qsizetype offset)
{
    return qFromBigEndian<T>(bytes.data() + offset);
}

/// Calls `visit(item, value)` for each variable item, until it returns false.
template <typename Visitor>
void scanItems(ByteReader& in, const Visitor& visit)
{
    while (!in.atEnd()) {
        const auto type = in.read<quint16>();
        if (type == 0 || !visit(Item(type), in.take(in.read<quint16>())))
            return;
    }
}

void appendItem(QByteArray& out, Item item, const QByteArray& value)
{
    appendBigEndian(out, quint16(item));
    appendBigEndian(out, quint16(value.size()));
    out += value;
}

QString javaClassOf(const DestinationKey& key)
{
    const QString kind = key.isQueue() ? u"Queue"_s : u"Topic"_s;
    return key.isTemporary() ? u"com.sun.messaging.jmq.jmsclient.Temporary%1Impl"_s.arg(kind)
                             : u"com.sun.messaging.Basic"_s + kind;
}

} // namespace

PacketDraft PacketDraft::message(BodyType type, const DestinationKey& to, const QByteArray& body)
{
    PacketDraft draft{.type = quint16(type), .body = body};
    draft.setDestination(to);
    return draft;
}

void PacketDraft::setFlag(quint16 flag, bool on)
{
    flags = on ? flags | flag : flags & ~flag;
}

void PacketDraft::setText(Item item, const QString& text)
{
    QByteArray encoded;
    appendUtf(encoded, text, limits::ItemBytes);
    if (text.isEmpty())
        items.remove(item);
    else
        items.insert(item, encoded.sliced(2));
}

void PacketDraft::setNumber(Item item, qint64 number)
{
    QByteArray encoded;
    appendBigEndian(encoded, number);
    if (number == 0)
        items.remove(item);
    else
        items.insert(item, item == Item::DeliveryCount ? encoded.last(4) : encoded);
}

DestinationKey PacketDraft::destination() const
{
    return {flags & PacketFlag::Queue ? DestinationType::Queue : DestinationType::Topic,
            fromModifiedUtf8(items.value(Item::Destination))};
}

void PacketDraft::setDestination(const DestinationKey& to)
{
    setText(Item::Destination, to.name);
    setText(Item::DestinationClass, javaClassOf(to));
    setFlag(PacketFlag::Queue, to.isQueue());
}

void PacketDraft::setReplyTo(const DestinationKey& to)
{
    setText(Item::ReplyTo, to.name);
    setText(Item::ReplyToClass, javaClassOf(to));
}

Packet PacketDraft::encode() const
{
    QByteArray itemBytes;
    itemBytes.reserve(items.isEmpty() ? 0 : 200);
    for (const auto& [item, value] : items.asKeyValueRange())
        appendItem(itemBytes, item, value);
    if (!itemBytes.isEmpty()) {
        // The end mark, then one to four bytes of padding, as Open MQ writes them.
        itemBytes.append(2, '\0');
        itemBytes.append(4 - itemBytes.size() % 4, '\0');
    }
    const QByteArray propertyBytes = properties.encode();
    const qsizetype size = Packet::HeaderSize + itemBytes.size() + propertyBytes.size() + body.size();

    QByteArray out;
    out.reserve(size);
    appendBigEndian(out, Packet::Magic);
    appendBigEndian(out, Packet::Version);
    appendBigEndian(out, type);
    appendBigEndian(out, qint32(size));
    appendBigEndian(out, expiration);
    out.append(id.bytes());
    appendBigEndian(out, qint32(Packet::HeaderSize + itemBytes.size()));
    appendBigEndian(out, qint32(propertyBytes.size()));
    appendBigEndian(out, priority);
    appendBigEndian(out, quint8(0));
    appendBigEndian(out, flags);
    appendBigEndian(out, consumerId);
    out.append(itemBytes).append(propertyBytes).append(body);
    return Packet(std::move(out));
}

Result<qint64> Packet::sizeFromHeader(QByteArrayView header)
{
    if (header.size() < HeaderSize || fieldAt<quint32>(header, 0) != Magic)
        return Error{ErrorCode::Malformed, Tr::tr("This is not an Open MQ packet: the magic number is wrong")};
    if (const auto version = fieldAt<quint16>(header, VersionAt); version != Version)
        return Error{ErrorCode::NotSupported,
                     fillIn(Tr::tr("The packet has version %1 instead of %2"), version, Version)};
    const qint64 size = fieldAt<qint32>(header, SizeAt);
    const qint64 offset = fieldAt<qint32>(header, PropertyOffsetAt);
    const qint64 propertySize = fieldAt<qint32>(header, PropertySizeAt);
    if (offset < HeaderSize || propertySize < 0 || offset + propertySize > size) {
        return Error{ErrorCode::Malformed,
                     fillIn(Tr::tr("A packet of %1 bytes cannot hold %2 bytes of properties at byte %3"), size,
                            propertySize, offset)};
    }
    return size;
}

Result<Packet> Packet::parse(QByteArray bytes)
{
    MQ_LET(size, sizeFromHeader(bytes));
    if (size != bytes.size())
        return Error{ErrorCode::Malformed, fillIn(Tr::tr("A packet claims %1 bytes and has %2"), size, bytes.size())};
    Packet packet(std::move(bytes));
    MQ_TRY(parseBytes(packet.itemBytes(), [](ByteReader& in) { scanItems(in, [](auto...) { return true; }); }));
    MQ_TRY(Properties::check(packet.propertyBytes()));
    return packet;
}

Result<void> checkPropertyCount(const Packet& packet)
{
    const QByteArray& bytes = packet.bytes();
    if (fieldAt<qint32>(bytes, PropertySizeAt) == 0)
        return {};
    // The count follows the number of the format.
    const auto count = fieldAt<qint32>(bytes, fieldAt<qint32>(bytes, PropertyOffsetAt) + qsizetype(sizeof(qint32)));
    if (count <= limits::PropertiesPerMessage)
        return {};
    return Error{ErrorCode::TooLarge,
                 fillIn(Tr::tr("The message has %L1 properties, and the broker takes at most %L2."), count,
                        limits::PropertiesPerMessage)};
}

Packet Packet::headerOnly(QByteArrayView header)
{
    return PacketDraft{.type = fieldAt<quint16>(header, TypeAt),
                       .flags = fieldAt<quint16>(header, FlagsAt),
                       .id = MessageId(header.sliced(IdAt)),
                       .consumerId = fieldAt<qint64>(header, ConsumerAt)}
        .encode();
}

quint16 Packet::type() const
{
    return fieldAt<quint16>(m_bytes, TypeAt);
}

MessageId Packet::id() const
{
    return MessageId(QByteArrayView(m_bytes).sliced(IdAt));
}

EpochMs Packet::expiration() const
{
    return fieldAt<qint64>(m_bytes, ExpirationAt);
}

int Packet::priority() const
{
    return std::clamp<int>(fieldAt<qint8>(m_bytes, PriorityAt), 0, 9);
}

quint16 Packet::flags() const
{
    return fieldAt<quint16>(m_bytes, FlagsAt);
}

qint64 Packet::consumerId() const
{
    return fieldAt<qint64>(m_bytes, ConsumerAt);
}

QByteArrayView Packet::itemBytes() const
{
    return QByteArrayView(m_bytes).first(fieldAt<qint32>(m_bytes, PropertyOffsetAt)).sliced(HeaderSize);
}

QByteArrayView Packet::propertyBytes() const
{
    return QByteArrayView(m_bytes).sliced(fieldAt<qint32>(m_bytes, PropertyOffsetAt),
                                          fieldAt<qint32>(m_bytes, PropertySizeAt));
}

QByteArrayView Packet::rawBody() const
{
    return QByteArrayView(m_bytes).sliced(fieldAt<qint32>(m_bytes, PropertyOffsetAt) + propertyBytes().size());
}

QByteArray Packet::sharedBody() const
{
    return sharedTail(m_bytes, m_bytes.size() - rawBody().size());
}

std::optional<QByteArrayView> Packet::item(Item which) const
{
    std::optional<QByteArrayView> found;
    ByteReader in(itemBytes());
    scanItems(in, [&](Item candidate, QByteArrayView value) {
        if (candidate == which)
            found = value;
        return !found;
    });
    return found;
}

QString Packet::text(Item which) const
{
    return fromModifiedUtf8(item(which).value_or(QByteArrayView()));
}

qint64 Packet::number(Item which) const
{
    const QByteArrayView value = item(which).value_or(QByteArrayView());
    if (value.size() == 8)
        return fieldAt<qint64>(value, 0);
    return value.size() == 4 ? fieldAt<qint32>(value, 0) : 0;
}

DestinationKey Packet::destination() const
{
    return {has(PacketFlag::Queue) ? DestinationType::Queue : DestinationType::Topic, text(Item::Destination)};
}

std::optional<DestinationKey> Packet::replyTo() const
{
    const QString name = text(Item::ReplyTo);
    if (name.isEmpty())
        return {};
    const QString javaClass = text(Item::ReplyToClass);
    bool isQueue = javaClass.contains(u"Queue");
    if (javaClass.isEmpty())
        isQueue =
            name.startsWith(TemporaryPrefix) ? name.startsWith(TemporaryPrefix + u"queue"_s) : has(PacketFlag::Queue);
    return isQueue ? DestinationKey::queue(name) : DestinationKey::topic(name);
}

Properties Packet::properties() const
{
    return *Properties::decode(propertyBytes());
}

Properties Packet::properties(std::span<const QString> names) const
{
    return Properties::decodeOnly(propertyBytes(), names);
}

std::optional<PropertyValue> Packet::property(QByteArrayView name) const
{
    return Properties::lookUp(propertyBytes(), name);
}

PacketDraft Packet::draft() const
{
    PacketDraft draft{type(),       flags(), id(),         expiration(), quint8(priority()),
                      consumerId(), {},      properties(), sharedBody()};
    ByteReader in(itemBytes());
    scanItems(in, [&](Item which, QByteArrayView value) {
        if (!draft.items.contains(which))
            draft.items.insert(which, value.toByteArray());
        return true;
    });
    return draft;
}

void Packet::appendDelivery(QByteArray& out, qint64 consumerId, quint16 flags, qint32 deliveryCount) const
{
    const QByteArrayView all(m_bytes);
    const qsizetype start = out.size();
    const auto oldCount = item(Item::DeliveryCount);
    const bool overwrites = oldCount && oldCount->size() == 4;

    out.append(all.first(HeaderSize));
    if (deliveryCount > 0 && !overwrites) {
        // Eight bytes, so the padding of the items stays right.
        appendBigEndian(out, quint16(Item::DeliveryCount));
        appendBigEndian(out, quint16(4));
        appendBigEndian(out, deliveryCount);
    }
    const auto added = qint32(out.size() - start - HeaderSize);
    out.append(all.sliced(HeaderSize));

    char* header = out.data() + start;
    if (deliveryCount > 0 && overwrites)
        qToBigEndian(deliveryCount, header + (oldCount->data() - all.data()));
    qToBigEndian(qint32(size() + added), header + SizeAt);
    qToBigEndian(fieldAt<qint32>(all, PropertyOffsetAt) + added, header + PropertyOffsetAt);
    qToBigEndian(flags, header + FlagsAt);
    qToBigEndian(consumerId, header + ConsumerAt);
}

} // namespace mqdesk
