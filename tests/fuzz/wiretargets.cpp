// What a client or a broker reads from a socket, short of acting on it.

#include "javaobject/javacollections.h"
#include "javaobject/javastream.h"
#include "tests/fuzz/targets.h"
#include "tests/support/must.h"
#include "wire/adminrecords.h"
#include "wire/destinationinfo.h"
#include "wire/packetreader.h"
#include "wire/portmapper.h"
#include "wire/protocol.h"
#include "wire/stompframe.h"

namespace mqdesk::fuzz {

namespace {

/// Small enough for short inputs to exceed.
constexpr qint64 LargestUnit = 3000;

/// Feeds a reader in pieces, and returns what `take` gave for each unit. Absent after an error.
template <typename Reader, typename Take>
std::optional<QByteArrayList> readInPieces(const QByteArray& input, qsizetype pieceSize, const Take& take)
{
    Reader reader;
    QByteArrayList units;
    for (qsizetype at = 0; at < input.size(); at += pieceSize) {
        reader.feed(input.mid(at, pieceSize));
        for (;;) {
            const Result<QByteArray> unit = take(reader);
            if (!unit)
                return {};
            if (unit->isEmpty())
                break;
            units += *unit;
        }
    }
    return units;
}

/// The same, with the promise that it does not matter how the network cuts the bytes.
template <typename Reader, typename Take>
QByteArrayList readUnits(const QByteArray& input, const Take& take)
{
    const auto whole = readInPieces<Reader>(input, input.size(), take);
    PROMISE(whole == readInPieces<Reader>(input, 1 + input.size() % 13, take));
    return whole.value_or(QByteArrayList());
}

void checkPacket(const Packet& packet)
{
    const Packet again = must(Packet::parse(packet.draft().encode().bytes()));
    PROMISE(again.id() == packet.id() && again.rawBody() == packet.rawBody());
    PROMISE(again.destination() == packet.destination() && again.replyTo() == packet.replyTo());
    PROMISE(again.properties().size() == packet.properties().size());
    PROMISE(MessageId::fromText(packet.id().text()) == packet.id());

    QByteArray delivery;
    packet.appendDelivery(delivery, 7, packet.flags(), 2);
    const Packet delivered = must(Packet::parse(delivery));
    PROMISE(delivered.number(Item::DeliveryCount) == 2 && delivered.rawBody() == packet.rawBody());

    (void)checkStatus(packet.properties(), u"JMQReason");
    if (const auto entries = decodeAckEntries(packet.rawBody()))
        PROMISE(QByteArrayView(encodeAckEntries(*entries)) == packet.rawBody());
    if (const auto ids = decodeMessageIds(packet.rawBody()))
        PROMISE(QByteArrayView(encodeMessageIds(*ids)) == packet.rawBody());
}

bool packets(const QByteArray& input)
{
    const QByteArrayList units = readUnits<PacketReader>(input, [](PacketReader& reader) -> Result<QByteArray> {
        MQ_LET(arrival, reader.next(LargestUnit));
        return arrival ? arrival->packet.bytes() : QByteArray();
    });
    for (const QByteArray& bytes : units)
        checkPacket(must(Packet::parse(bytes)));
    return !units.isEmpty();
}

bool stompFrames(const QByteArray& input)
{
    bool accepted = true;
    for (const StompVersion version : {StompVersion::V10, StompVersion::V11, StompVersion::V12}) {
        const auto take = [&](StompReader& reader) -> Result<QByteArray> {
            MQ_LET(frame, reader.next(version, LargestUnit));
            return frame ? frame->encode(version) : QByteArray();
        };
        accepted = !readUnits<StompReader>(input, take).isEmpty() && accepted;
    }
    return accepted;
}

bool portMap(const QByteArray& input)
{
    const auto map = PortMap::parse(input);
    if (!map || !map->has_value())
        return false;
    (void)map->value().find(u"jms");
    const auto again = PortMap::parse(map->value().encode());
    PROMISE(!again || (again->has_value() && again->value().services.size() == map->value().services.size()));
    return true;
}

/// Each reply is read as every kind of record, since a broker can answer any request with anything.
bool adminReply(const QByteArray& input)
{
    const auto reply = readJavaValue(input);
    if (!reply)
        return false;
    std::vector<JavaValue> records = vectorElements(*reply);
    records.push_back(*reply);
    for (const JavaValue& record : records) {
        ServiceStatus::from(record);
        ConnectionStatus::from(record);
        ConsumerStatus::from(record);
        DurableStatus::from(record);
        TransactionStatus::from(record);
        ClusterMember::from(record);
        readFigures(record);
        mapSettings(record);
        for (const InfoFields which : {InfoFields::All, InfoFields::Masked}) {
            if (const auto status = decodeDestinationInfo(record, which))
                PROMISE(must(decodeDestinationInfo(encodeDestinationInfo(*status), which)).key == status->key);
        }
    }
    return true;
}

} // namespace

Targets wireTargets()
{
    return {{"adminreply", adminReply}, {"packet", packets}, {"portmapper", portMap}, {"stomp", stompFrames}};
}

} // namespace mqdesk::fuzz
