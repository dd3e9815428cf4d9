#include "wire/adminrecords.h"

#include "base/text.h"
#include "javaobject/javacollections.h"

namespace mqdesk {

namespace {

/// A map whose values change type between versions: an id is a Long in one and a String in another.
class LooseRecord
{
public:
    explicit LooseRecord(const JavaValue& record) : m_entries(mapEntries(record).value_or(JavaEntries())) {}

    QString text(QStringView key) const { return asString(entryValue(m_entries, key)); }
    qint64 number(QStringView key) const
    {
        const JavaValue value = entryValue(m_entries, key);
        return std::holds_alternative<QString>(value) ? asString(value).toLongLong() : asNumber(value);
    }

private:
    JavaEntries m_entries;
};

JavaValue fieldOf(const JavaValue& record, QStringView name)
{
    const JavaObject* object = asObject(record);
    return object ? object->field(name) : JavaValue();
}

} // namespace

ServiceStatus ServiceStatus::from(const JavaValue& record)
{
    const auto number = [&](QStringView name) { return asNumber(fieldOf(record, name)); };
    return {.name = asString(fieldOf(record, u"name")),
            .protocol = asString(fieldOf(record, u"protocol")),
            .isAdmin = number(u"type") == 1,
            .state = int(number(u"state")),
            .port = int(number(u"port")),
            .hasDynamicPort = number(u"dynamicPort") != 0,
            .connections = number(u"nConnections"),
            .threads = number(u"currentThreads"),
            .minThreads = number(u"minThreads"),
            .maxThreads = number(u"maxThreads")};
}

ConnectionStatus ConnectionStatus::from(const JavaValue& record)
{
    const LooseRecord given(record);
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
    const LooseRecord given(record);
    const bool isTopic = given.number(u"DestinationType") == qint64(DestinationType::Topic);
    return {.id = given.text(u"ConsumerID"),
            .connection = given.number(u"ConnectionID"),
            .destination = {isTopic ? DestinationType::Topic : DestinationType::Queue, given.text(u"DestinationName")},
            .selector = given.text(u"Selector"),
            .durableName = given.text(u"DurableName"),
            .clientId = given.text(u"ClientID"),
            .isDurableActive = given.number(u"DurableActive") != 0,
            .isFlowPaused = given.number(u"FlowPaused") != 0,
            .delivered = given.number(u"NumMsgs"),
            .unacknowledged = given.number(u"NumMsgsPendingAcks"),
            .lastAcknowledged = given.number(u"LastAckTime")};
}

DurableStatus DurableStatus::from(const JavaValue& record)
{
    const auto number = [&](QStringView name) { return asNumber(fieldOf(record, name)); };
    const JavaValue consumer = fieldOf(record, u"consumer");
    return {.name = asString(fieldOf(record, u"name")),
            .clientId = asString(fieldOf(record, u"clientID")),
            .topic = asString(fieldOf(consumer, u"destination")),
            .selector = asString(fieldOf(consumer, u"selector")),
            .isActive = number(u"isActive") != 0,
            // 4.5 has no such field, and no other kind of subscription.
            .isDurable = fieldOf(record, u"isDurable") != JavaValue(false),
            .isShared = number(u"isShared") != 0,
            .isJmsShared = number(u"isJMSShared") != 0,
            .activeConsumers = number(u"activeCount"),
            .backlog = number(u"nMessages")};
}

TransactionStatus TransactionStatus::from(const JavaValue& record)
{
    const LooseRecord given(record);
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
    const LooseRecord given(record);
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
