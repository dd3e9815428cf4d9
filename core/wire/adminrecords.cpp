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
            .lastAcknowledged = given.number(u"LastAckTime")};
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
