#include "index/headers.h"

#include "base/bytesize.h"
#include "index/explanation.h"
#include "message/body.h"

namespace mqdesk {

std::vector<std::pair<QString, QString>> headerRows(const Packet& message)
{
    const auto describe = [](const DestinationKey& key) {
        return (key.isQueue() ? Tr::tr("%1 (queue)") : Tr::tr("%1 (topic)")).arg(key.name);
    };
    const auto replyTo = message.replyTo();
    const EpochMs deliveryTime = message.number(Item::DeliveryTime);
    const QString kind = bodyTypeName(message.bodyType()) + u", "_s + readableByteSize(message.rawBody().size());
    std::vector<std::pair<QString, QString>> rows{
        {u"JMSMessageID"_s, message.id().text()},
        {u"JMSDestination"_s, describe(message.destination())},
        {u"JMSTimestamp"_s, fullTime(message.id().timestamp())},
        {u"JMSExpiration"_s, message.expiration() == 0 ? Tr::tr("never") : fullTime(message.expiration())},
        {u"JMSDeliveryTime"_s, deliveryTime == 0 ? QString() : fullTime(deliveryTime)},
        {u"JMSPriority"_s, QString::number(message.priority())},
        {u"JMSDeliveryMode"_s, message.has(PacketFlag::Persistent) ? u"PERSISTENT"_s : u"NON_PERSISTENT"_s},
        {u"JMSCorrelationID"_s, message.text(Item::CorrelationId)},
        {u"JMSReplyTo"_s, replyTo ? describe(*replyTo) : QString()},
        {u"JMSType"_s, message.text(Item::Type)},
        {u"JMSRedelivered"_s, message.has(PacketFlag::Redelivered) ? u"true"_s : QString()},
        {Tr::tr("Body"), message.has(PacketFlag::Compressed) ? Tr::tr("%1, compressed").arg(kind) : kind},
    };
    std::erase_if(rows, [](const auto& row) { return row.second.isEmpty(); });
    return rows;
}

} // namespace mqdesk
