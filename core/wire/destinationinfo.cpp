#include "wire/destinationinfo.h"

#include "javaobject/javacollections.h"
#include "wire/adminclasses.h"
#include "wire/protocol.h"

namespace mqdesk {

namespace {

struct InfoProperty
{
    QString property;
    QString field;
    qint32 maskBit = 0;
    /// The values that the field's numbers stand for, from 0. Empty where the field holds the value itself.
    QStringList numbered;
    bool unlimitedIsZero = false;
};

const std::vector<InfoProperty>& infoProperties()
{
    namespace Name = DestinationProperty;
    const QString yes = u"true"_s;
    const QString no = u"false"_s;
    static const std::vector<InfoProperty> table{
        {Name::MaxMessages, u"maxMessages"_s, 0x4, {}, true},
        {Name::MaxTotalBytes, u"maxMessageBytes"_s, 0x8, {}, true},
        {Name::MaxMessageBytes, u"maxMessageSize"_s, 0x10, {}, true},
        {Name::LocalOnly, u"destScope"_s, 0x20, {yes, no}},
        {Name::LimitBehavior, u"destLimitBehavior"_s, 0x40, limitBehaviorNames()},
        {Name::ConsumerFlowLimit, u"maxPrefetch"_s, 0x80},
        {Name::LocalDeliveryPreferred, u"destCDP"_s, 0x100, {no, yes, no}},
        {Name::MaxActiveConsumers, u"maxActiveConsumers"_s, 0x200},
        {Name::MaxBackupConsumers, u"maxFailoverConsumers"_s, 0x400},
        {Name::MaxProducers, u"maxProducers"_s, 0x800},
        {Name::UseDmq, u"useDMQ"_s, 0x4000, {no, yes}},
        {Name::ValidateXml, u"validateXMLSchemaEnabled"_s, 0x8000, {no, yes}},
        {Name::XmlSchemas, u"XMLSchemaUriList"_s, 0x10000},
        {Name::ReloadXmlSchemas, u"reloadXMLSchemaOnFailure"_s, 0x20000, {no, yes}},
    };
    return table;
}

const std::vector<std::pair<QString, qint64 DestinationStatus::*>>& infoCounts()
{
    static const std::vector<std::pair<QString, qint64 DestinationStatus::*>> table{
        {u"nMessages"_s, &DestinationStatus::messages},
        {u"nUnackMessages"_s, &DestinationStatus::unacknowledged},
        {u"nTxnMessages"_s, &DestinationStatus::uncommitted},
        {u"nInDelayMessages"_s, &DestinationStatus::delayed},
        {u"nMessageBytes"_s, &DestinationStatus::bytes},
        {u"nTxnMessageBytes"_s, &DestinationStatus::uncommittedBytes},
        {u"nInDelayMessageBytes"_s, &DestinationStatus::delayedBytes},
        {u"nProducers"_s, &DestinationStatus::producers},
        {u"nConsumers"_s, &DestinationStatus::consumers},
        {u"naConsumers"_s, &DestinationStatus::activeConsumers},
        {u"nfConsumers"_s, &DestinationStatus::backupConsumers},
    };
    return table;
}

JavaValue encodedSetting(const InfoProperty& info, const Settings& settings)
{
    const QString value = settings.value(info.property);
    if (info.property == DestinationProperty::XmlSchemas)
        return value.isEmpty() ? JavaValue() : value;
    if (!info.numbered.isEmpty())
        return qint64(info.numbered.lastIndexOf(value));
    const qint64 number = settingNumber(settings, info.property);
    return info.unlimitedIsZero ? std::max<qint64>(number, 0) : number;
}

/// A value that the schema refuses is passed on as it is, for the broker to refuse or the window to show.
QString decodedSetting(const InfoProperty& info, const PropertySpec& spec, const JavaValue& field)
{
    if (spec.kind == PropertySpec::Kind::Text)
        return asString(field);
    const qint64 number = asNumber(field);
    const QString text = info.numbered.value(number, QString::number(number));
    const auto canonical = spec.canonical(text);
    return canonical ? *canonical : text;
}

/// Thousands of destinations mostly have the same, so one that is like the last shares its map.
Settings decodedSettings(const JavaObject& object, DestinationType type, InfoFields which)
{
    using Record = std::tuple<DestinationType, InfoFields, std::vector<qint64>, QString>;
    thread_local std::pair<Record, Settings> last;
    const qint64 mask = asNumber(object.field(u"updateMask"));
    std::vector<qint64> numbers{mask};
    QString text;
    for (const InfoProperty& info : infoProperties()) {
        const JavaValue& field = object.field(info.field);
        if (info.property == DestinationProperty::XmlSchemas)
            text = asString(field);
        else
            numbers.push_back(asNumber(field));
    }
    if (Record record{type, which, std::move(numbers), text}; record != last.first) {
        last.first = std::move(record);
        last.second.clear();
        for (const InfoProperty& info : infoProperties()) {
            const PropertySpec& spec = *findSpec(destinationSpecs(), info.property);
            if (which == InfoFields::All ? spec.appliesTo(type) : (mask & info.maskBit) != 0)
                last.second.insert(info.property, decodedSetting(info, spec, object.field(info.field)));
        }
    }
    return last.second;
}

JavaValue encodedWildcards(const QMap<QString, int>& counts)
{
    JavaEntries entries;
    for (const auto& [pattern, count] : counts.asKeyValueRange())
        entries.emplace_back(pattern, count);
    return entries.empty() ? JavaValue() : javaHashtable(entries);
}

QMap<QString, int> decodedWildcards(const JavaValue& table)
{
    QMap<QString, int> counts;
    for (const auto& [pattern, count] : mapEntries(table).value_or(JavaEntries()))
        counts.insert(pattern, int(asNumber(count)));
    return counts;
}

} // namespace

qint32 destinationTypeBits(const DestinationStatus& status)
{
    const auto bit = [](bool isSet, qint32 value) { return isSet ? value : 0; };
    const bool isDmq = status.key.isDeadMessageQueue();
    return qint32(status.key.type) | bit(status.temporary, DestinationBit::Temporary)
           | bit(status.autoCreated && !isDmq && !status.temporary, DestinationBit::AutoCreated)
           | bit(status.internal, DestinationBit::Internal) | bit(isDmq, DestinationBit::Dmq);
}

JavaValue encodeDestinationInfo(const DestinationStatus& status)
{
    constexpr qint32 NameAndType = 0x3;
    const qint32 bits = destinationTypeBits(status);
    JavaEntries fields{{u"name"_s, status.key.name},
                       {u"type"_s, bits & ~(DestinationBit::AutoCreated | DestinationBit::Internal)},
                       {u"fulltype"_s, bits},
                       {u"autocreated"_s, status.autoCreated},
                       {u"destState"_s, qint32(status.pause)},
                       {u"maxNumSharedConsumers"_s, -1},
                       {u"sharedConsumerFlowLimit"_s, status.key.isQueue() ? 1000 : 5},
                       {u"producerWildcards"_s, encodedWildcards(status.producerWildcards)},
                       {u"consumerWildcards"_s, encodedWildcards(status.consumerWildcards)}};
    for (const auto& [field, member] : infoCounts())
        fields.emplace_back(field, status.*member);
    qint32 mask = NameAndType;
    for (const InfoProperty& info : infoProperties()) {
        if (status.settings.contains(info.property)) {
            mask |= info.maskBit;
            fields.emplace_back(info.field, encodedSetting(info, status.settings));
        }
    }
    fields.emplace_back(u"updateMask"_s, mask);
    return javaInstance(adminclass::destinationInfo(), fields);
}

Result<DestinationStatus> decodeDestinationInfo(const JavaValue& record, InfoFields which)
{
    const JavaObject* object = asObject(record);
    if (!object || object->type->name != adminclass::destinationInfo()->name)
        return Error{ErrorCode::Malformed,
                     Tr::tr("Expected a DestinationInfo record, not %1.").arg(javaTypeName(record))};
    const auto number = [&](QStringView field) { return asNumber(object->field(field)); };
    const qint64 bits = number(u"type") | number(u"fulltype");

    DestinationStatus status;
    status.key = {bits & DestinationBit::Topic ? DestinationType::Topic : DestinationType::Queue,
                  asString(object->field(u"name"))};
    status.pause = PauseState(std::clamp<qint64>(number(u"destState"), 0, qint64(PauseState::All)));
    status.autoCreated = number(u"autocreated") != 0;
    status.temporary = (bits & DestinationBit::Temporary) != 0;
    status.internal = (bits & DestinationBit::Internal) != 0 || status.key.name == AdminQueueName
                      || status.key.name == u"__JMQBridgeAdmin";
    status.producerWildcards = decodedWildcards(object->field(u"producerWildcards"));
    status.consumerWildcards = decodedWildcards(object->field(u"consumerWildcards"));
    for (const auto& [field, member] : infoCounts())
        status.*member = number(field);
    status.settings = decodedSettings(*object, status.key.type, which);
    return status;
}

} // namespace mqdesk
