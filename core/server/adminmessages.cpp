// Admin requests about single messages: imqcmd's list msg, query msg and destroy msg, and the built-in broker's
// additions.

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

JavaEntries messageEntries(const Packet& message, bool withBody)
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
    return entries;
}

/// On a topic, the state in the subscription that has had most trouble with it.
JavaEntries stateEntries(Broker& broker, const Entry& entry)
{
    const Hold hold = entry.holds.empty() ? Hold() : std::ranges::max(entry.holds, {}, &Hold::deliveries);
    const Transaction* transaction =
        broker.transactions().find(isSet(entry.sentIn) ? entry.sentIn : hold.acknowledgedIn);
    const Consumer* consumer = broker.consumers().find(hold.consumer);
    const Connection* connection = broker.connections().find(transaction ? transaction->connection
                                                             : consumer  ? consumer->connection
                                                                         : ConnectionId());
    QStringList holders;
    if (connection || transaction)
        holders += connection ? connection->name() : transaction->clientId;
    else
        for (const Hold& waiting : entry.holds)
            holders += broker.feeds().find(waiting.feed)->terms.name;
    holders.removeAll(QString());
    using enum MessageState;
    const MessageState state = isSet(entry.sentIn)              ? Uncommitted
                               : entry.deliveryTime != 0        ? Delayed
                               : transaction                    ? AcknowledgedUncommitted
                               : consumer                       ? Delivered
                               : entry.hasExpired(broker.now()) ? Expired
                                                                : Waiting;
    return {{AdminExtension::State, qint32(state)},
            {AdminExtension::Holder, holders.join(u", ")},
            {AdminExtension::Deliveries, hold.deliveries()},
            {AdminExtension::DeliveryTime, entry.deliveryTime}};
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
        JavaEntries entries{{u"MessageID"_s, entry->id.text()}};
        if (request.given.flag(AdminExtension::WantsHeaders, true)) {
            MQ_LET(message, request.broker.messages().bytesOf(*entry));
            entries = messageEntries(message, request.given.flag(u"JMQGetMessageBody"));
        }
        if (request.given.flag(AdminExtension::WantsStates))
            std::ranges::move(stateEntries(request.broker, *entry), std::back_inserter(entries));
        records.push_back(javaHashMap(entries));
    }
    return AdminReply{javaVector(std::move(records))};
}

Result<AdminReply> deleteMessage(AdminRequest& request)
{
    MQ_LET(destination, request.destination());
    MQ_LET(entry, requestedMessage(request, *destination));
    if (!entry->isFree())
        return Error{ErrorCode::Conflict, u"A consumer or a transaction has this message."_s};
    request.broker.trace().note(Trace::Kind::Purged, *entry, {});
    request.broker.messages().remove(*entry, Removal::Purged);
    return AdminReply::stored();
}

/// Works like an eviction, so also on a message that a consumer has.
Result<AdminReply> killMessage(AdminRequest& request)
{
    MQ_LET(destination, request.destination());
    MQ_LET(entry, requestedMessage(request, *destination));
    if (isSet(entry->sentIn) || request.broker.transactions().pins(*entry))
        return Error{ErrorCode::Conflict, u"This message is uncommitted, or belongs to a prepared transaction."_s};
    MQ_LET(message, request.broker.messages().bytesOf(*entry));
    if (!request.broker.deadMessages().wouldKeep(*entry, message))
        return Error{
            ErrorCode::Precondition,
            u"The dead message queue would not keep this message whole: it is full, bodies are truncated, or useDMQ is off."_s};
    qint32 deliveries = 0;
    for (const Hold& hold : entry->holds)
        deliveries = std::max(deliveries, hold.deliveries());
    const QString comment = u"[B0055]: an administrator moved it out of %1"_s.arg(destination->key.uid());
    if (!request.broker.deadMessages().kill(*entry, {DeathCause::Undeliverable, comment, {}, deliveries}))
        return Error{ErrorCode::Io, u"The message cannot be read from the store."_s};
    return AdminReply::stored();
}

} // namespace

AdminHandlers messageAdminHandlers()
{
    return {{AdminType::GetMessages, listMessages},
            {AdminType::DeleteMessage, deleteMessage},
            {AdminType::KillMessage, killMessage}};
}

} // namespace mqdesk
