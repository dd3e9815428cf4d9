// Admin requests about single messages: imqcmd's list msg, query msg and destroy msg.

#include "javaobject/javacollections.h"
#include "message/body.h"
#include "server/adminrequest.h"

namespace mqdesk {

namespace {

Result<Entry*> requestedMessage(AdminRequest& request, const Destination& destination)
{
    const QString text = request.given.text(u"JMQMessageID");
    const auto id = MessageId::fromText(text);
    if (!id)
        return Error{ErrorCode::Invalid, u"'%1' is not a message id."_s.arg(text)};
    if (Entry* entry = request.broker.messages().find(*id, destination))
        return entry;
    return Error{ErrorCode::NotFound, u"%1 holds no message %2."_s.arg(destination.key.uid(), text)};
}

/// An application's objects are left out: the administrator's Java would instantiate them.
JavaValue listedBody(const Packet& message)
{
    const auto plain = plainBody(message);
    if (!plain || message.bodyType() == BodyType::Object || message.bodyType() == BodyType::None)
        return {};
    if (message.bodyType() == BodyType::Text)
        return QString::fromUtf8(*plain);
    if (message.bodyType() != BodyType::Map)
        return *plain;
    auto entries = bodyEntries(BodyType::Map, *plain);
    if (!entries)
        return {};
    std::erase_if(*entries, [](const auto& entry) {
        return asObject(entry.second) || std::holds_alternative<JavaBlock>(entry.second);
    });
    return javaHashMap(*entries);
}

JavaValue listedProperties(const Packet& message)
{
    JavaEntries entries;
    for (const auto& [name, value] : message.properties()) {
        const auto asJava = []<typename T>(const T& held) -> JavaValue {
            if constexpr (std::is_same_v<T, SerializedObject>)
                return propertyText(held);
            else
                return held;
        };
        entries.emplace_back(name, std::visit(asJava, value));
    }
    return entries.empty() ? JavaValue() : javaHashtable(entries);
}

JavaValue messageRecord(const Packet& message, bool withBody)
{
    const auto item = [&](Item which) { return message.item(which) ? JavaValue(message.text(which)) : JavaValue(); };
    const auto correlation = message.item(Item::CorrelationId);
    JavaEntries entries{{u"MessageID"_s, message.id().text()},
                        {u"DestinationName"_s, message.destination().name},
                        {u"DestinationType"_s, qint32(message.destination().type)},
                        {u"Timestamp"_s, message.id().timestamp()},
                        {u"Expiration"_s, message.expiration()},
                        {u"Priority"_s, message.priority()},
                        {u"DeliveryMode"_s, message.has(PacketFlag::Persistent) ? 2 : 1},
                        {u"MessageBodyType"_s, qint32(message.type())},
                        {u"Redelivered"_s, message.has(PacketFlag::Redelivered)},
                        {u"Type"_s, item(Item::Type)},
                        {u"CorrelationID"_s, item(Item::CorrelationId)},
                        {u"CorrelationIDAsBytes"_s, correlation ? JavaValue(correlation->toByteArray()) : JavaValue()},
                        {u"MessageProperties"_s, listedProperties(message)}};
    if (const auto replyTo = message.replyTo()) {
        entries.emplace_back(u"ReplyToDestinationName"_s, replyTo->name);
        entries.emplace_back(u"ReplyToDestinationType"_s, qint32(replyTo->type));
    }
    if (withBody)
        entries.emplace_back(u"MessageBody"_s, listedBody(message));
    return javaHashMap(entries);
}

Result<AdminReply> listMessages(AdminRequest& request)
{
    MQ_LET(destination, request.destination());
    std::vector<const Entry*> wanted;
    if (request.given.contains(u"JMQMessageID")) {
        MQ_LET(entry, requestedMessage(request, *destination));
        wanted.push_back(entry);
    } else {
        const qint64 start = std::clamp<qint64>(request.given.number(u"JMQStartMessageIndex"), 0, destination->count());
        const qint64 most = request.given.number(u"JMQMaxNumMsgsRetrieved", destination->count());
        for (auto next = destination->messages.nth(start);
             next != destination->messages.end() && std::ssize(wanted) < most; ++next)
            wanted.push_back(next->second);
    }
    std::vector<JavaValue> records;
    for (const Entry* entry : wanted) {
        MQ_LET(message, request.broker.messages().bytesOf(*entry));
        records.push_back(messageRecord(message, request.given.flag(u"JMQGetMessageBody")));
    }
    return AdminReply{javaVector(std::move(records))};
}

Result<AdminReply> deleteMessage(AdminRequest& request)
{
    MQ_LET(destination, request.destination());
    MQ_LET(entry, requestedMessage(request, *destination));
    if (!entry->isFree())
        return Error{ErrorCode::Conflict, u"A consumer or a transaction has this message."_s};
    request.broker.messages().remove(*entry, Removal::Purged);
    return AdminReply::stored();
}

} // namespace

AdminHandlers messageAdminHandlers()
{
    return {{AdminType::GetMessages, listMessages}, {AdminType::DeleteMessage, deleteMessage}};
}

} // namespace mqdesk
