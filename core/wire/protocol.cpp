#include "wire/protocol.h"

#include "base/bytes.h"

#include <array>

namespace mqdesk {

namespace {
constexpr std::array<std::pair<ErrorCode, qint32>, 16> Statuses{{
    {ErrorCode::Duplicate, 304},
    {ErrorCode::Invalid, 400},
    {ErrorCode::Forbidden, 403},
    {ErrorCode::NotFound, 404},
    {ErrorCode::BadWildcard, 406},
    {ErrorCode::Timeout, 408},
    {ErrorCode::Conflict, 409},
    {ErrorCode::Gone, 410},
    {ErrorCode::Precondition, 412},
    {ErrorCode::BadLogin, 413},
    {ErrorCode::Full, 414},
    {ErrorCode::WrongDestinationType, 415},
    {ErrorCode::RollbackLimit, 417},
    {ErrorCode::TooLarge, 423},
    {ErrorCode::NotSupported, 501},
    {ErrorCode::Unavailable, 503},
}};
} // namespace

qint32 statusOf(ErrorCode code)
{
    const auto* found = std::ranges::find_if(Statuses, [&](const auto& pair) { return pair.first == code; });
    return found == Statuses.end() ? Status::Error : found->second;
}

Result<void> checkStatus(const Properties& answer, QStringView reasonProperty)
{
    const qint64 status = answer.number(u"JMQStatus");
    if (status == Status::Ok)
        return {};
    const QString reason = answer.text(reasonProperty);
    const auto* known = std::ranges::find_if(Statuses, [&](const auto& pair) { return pair.second == status; });
    return Error{known == Statuses.end() ? ErrorCode::Failed : known->first,
                 reason.isEmpty() ? Tr::tr("The broker refused, with status %1.").arg(status) : reason};
}

PacketDraft controlPacket(quint16 type, Properties properties, QByteArray body)
{
    return {.type = type, .priority = 5, .properties = std::move(properties), .body = std::move(body)};
}

quint16 replyTypeOf(const Packet& request)
{
    return request.isMessage() ? quint16(PacketType::SendReply) : quint16(request.type() + 1);
}

PacketDraft replyPacket(const Packet& request, const Result<Properties>& outcome)
{
    PacketDraft reply =
        controlPacket(replyTypeOf(request), outcome ? *outcome : Properties{{u"JMQReason"_s, outcome.error().message}});
    reply.consumerId = request.consumerId();
    reply.properties.set(u"JMQStatus"_s, outcome ? qint32(Status::Ok) : statusOf(outcome.error().code));
    return reply;
}

Properties destinationProperties(const DestinationKey& key)
{
    return {{u"JMQDestination"_s, key.name},
            {u"JMQDestType"_s, qint32(key.type) | (key.isTemporary() ? qint32(DestinationBit::Temporary) : 0)}};
}

DestinationKey destinationOf(const Properties& properties)
{
    const bool isTopic = (properties.number(u"JMQDestType") & DestinationBit::Topic) != 0;
    return {isTopic ? DestinationType::Topic : DestinationType::Queue, properties.text(u"JMQDestination")};
}

QByteArray encodeAckEntries(const std::vector<AckEntry>& entries)
{
    QByteArray body;
    for (const AckEntry& entry : entries) {
        appendBigEndian(body, entry.consumer);
        body.append(entry.message.bytes());
    }
    return body;
}

Result<std::vector<AckEntry>> decodeAckEntries(QByteArrayView body)
{
    return parseBytes(body, [](ByteReader& in) {
        std::vector<AckEntry> entries;
        do {
            entries.push_back({in.read<qint64>(), MessageId(in.take(MessageId::Size))});
        } while (!in.atEnd());
        return entries;
    });
}

QByteArray encodeMessageIds(const std::vector<MessageId>& ids)
{
    QByteArray body;
    body.reserve(std::ssize(ids) * MessageId::Size);
    for (const MessageId& id : ids)
        body.append(id.bytes());
    return body;
}

Result<std::vector<MessageId>> decodeMessageIds(QByteArrayView body)
{
    return parseBytes(body, [](ByteReader& in) {
        std::vector<MessageId> ids;
        ids.reserve(in.remaining() / MessageId::Size);
        while (!in.atEnd())
            ids.emplace_back(in.take(MessageId::Size));
        return ids;
    });
}

} // namespace mqdesk
