#include "wire/adminrecords.h"

#include "base/text.h"
#include "javaobject/javacollections.h"

namespace mqdesk {

ServiceStatus ServiceStatus::from(const JavaValue& record)
{
    const JavaRecord given(record);
    return {.name = given.text(u"name"),
            .protocol = given.text(u"protocol"),
            .isAdmin = given.number(u"type") == 1,
            .state = int(given.number(u"state")),
            .port = int(given.number(u"port")),
            .hasDynamicPort = given.flag(u"dynamicPort"),
            .connections = given.number(u"nConnections"),
            .threads = given.number(u"currentThreads"),
            .minThreads = given.number(u"minThreads"),
            .maxThreads = given.number(u"maxThreads")};
}

ConnectionStatus ConnectionStatus::from(const JavaValue& record)
{
    const JavaRecord given(record);
    return {.id = given.number(u"cxnid"),
            .user = given.text(u"user"),
            .service = given.text(u"service"),
            .host = given.text(u"host"),
            .port = int(given.number(u"port")),
            .clientId = given.text(u"clientid"),
            .platform = given.text(u"clientplatform"),
            .producers = given.number(u"nproducers"),
            .consumers = given.number(u"nconsumers")};
}

ConsumerStatus ConsumerStatus::from(const JavaValue& record)
{
    const JavaRecord given(record);
    const bool isOwn = !given.text(AdminExtension::Peer).isEmpty();
    const bool isTopic = given.number(u"DestinationType") == qint64(DestinationType::Topic);
    return {.id = given.text(u"ConsumerID"),
            .connection = given.number(u"ConnectionID"),
            .destination = {isTopic ? DestinationType::Topic : DestinationType::Queue, given.text(u"DestinationName")},
            .selector = given.text(u"Selector"),
            .durableName = given.text(u"DurableName"),
            .clientId = given.text(u"ClientID"),
            .isDurableActive = given.flag(u"DurableActive"),
            .isFlowPaused = given.flag(u"FlowPaused"),
            .delivered = given.number(u"NumMsgs"),
            .unacknowledged = given.number(u"NumMsgsPendingAcks"),
            .lastAcknowledged = given.number(u"LastAckTime"),
            .peer = isOwn                           ? given.text(AdminExtension::Peer)
                    : given.text(u"Host").isEmpty() ? QString()
                                                    : given.text(u"User") + u'@' + given.text(u"Host"),
            .isStarted = isOwn ? std::optional(given.flag(AdminExtension::Started)) : std::nullopt,
            .prefetch = isOwn ? std::optional(given.number(AdminExtension::Prefetch)) : std::nullopt};
}

ProducerStatus ProducerStatus::from(const JavaValue& record)
{
    const JavaRecord given(record);
    return {given.number(u"ProducerID"), given.text(u"ClientID"), given.text(AdminExtension::Peer),
            given.flag(u"FlowPaused")};
}

MessageStatus MessageStatus::from(const JavaValue& record)
{
    const JavaRecord given(record);
    MessageStatus status{.id = MessageId::fromText(given.text(u"MessageID")).value_or(MessageId()),
                         .state = MessageState(given.number(AdminExtension::State)),
                         .holder = given.text(AdminExtension::Holder),
                         .deliveries = given.number(AdminExtension::Deliveries),
                         .deliveryTime = given.number(AdminExtension::DeliveryTime)};
    if (given.text(u"DestinationName").isEmpty())
        return status;
    PacketDraft draft = PacketDraft::message(BodyType::None, DestinationKey::queue(given.text(u"DestinationName")));
    draft.id = status.id;
    draft.expiration = given.number(u"Expiration");
    draft.priority = quint8(given.number(u"Priority"));
    draft.setFlag(PacketFlag::Persistent, given.number(u"DeliveryMode") == 2);
    draft.setText(Item::Type, given.text(u"Type"));
    draft.setText(Item::CorrelationId, given.text(u"CorrelationID"));
    for (const auto& entry : mapEntries(given.value(u"MessageProperties")).value_or(JavaEntries())) {
        const auto keep = [&]<typename T>(const T& value) {
            if constexpr (std::is_same_v<T, QString> || (std::is_arithmetic_v<T> && !std::is_same_v<T, char16_t>))
                draft.properties.set(entry.first, value);
        };
        std::visit(keep, entry.second);
    }
    status.headers = draft.encode();
    return status;
}

DurableStatus DurableStatus::from(const JavaValue& record)
{
    const JavaRecord given(record);
    const JavaRecord consumer(given.value(u"consumer"));
    return {.name = given.text(u"name"),
            .clientId = given.text(u"clientID"),
            .topic = consumer.text(u"destination"),
            .selector = consumer.text(u"selector"),
            .isActive = given.flag(u"isActive"),
            // 4.5 has no such field, and no other kind of subscription.
            .isDurable = given.value(u"isDurable") != JavaValue(false),
            .isShared = given.flag(u"isShared"),
            .isJmsShared = given.flag(u"isJMSShared"),
            .activeConsumers = given.number(u"activeCount"),
            .backlog = given.number(u"nMessages")};
}

TransactionStatus TransactionStatus::from(const JavaValue& record)
{
    const JavaRecord given(record);
    return {.id = given.number(u"txnid"),
            .state = int(given.number(u"state")),
            .scope = int(given.number(u"type")),
            .sends = given.number(u"nmsgs"),
            .acknowledgements = given.number(u"nacks"),
            .began = given.number(u"timestamp"),
            .connection = given.number(u"connectionid"),
            .connectionText = given.text(u"connection"),
            .user = given.text(u"user"),
            .clientId = given.text(u"clientid"),
            .xid = given.text(u"xid"),
            .homeBroker = given.text(u"homebroker")};
}

ClusterMember ClusterMember::from(const JavaValue& record)
{
    const JavaRecord given(record);
    return {given.text(u"ID"), given.text(u"Address"), given.text(u"Version"), int(given.number(u"State"))};
}

Figures readFigures(const JavaValue& record)
{
    Figures figures;
    const JavaObject* object = asObject(record);
    if (!object || object->slices.empty())
        return figures;
    for (const auto& [name, value] : mapEntries(record).value_or(JavaEntries()))
        figures.insert(name, asNumber(value));
    const JavaObject::Slice& own = object->slices.back();
    for (size_t index = 0; index < own.fields.size(); ++index)
        figures.insert(own.type->fields[index].name, asNumber(own.fields[index]));
    return figures;
}

} // namespace mqdesk
