#include "app/cmd/imq/attributes.h"

#include "app/cmd/imq/dialogue.h"
#include "app/cmd/suggestion.h"
#include "app/common/terminal.h"
#include "base/bytesize.h"
#include "schema/brokerschema.h"
#include "schema/destinationschema.h"

namespace mqdesk {

namespace {

/// The schema's, and those that imqcmd sets though the built-in broker has no use for them.
std::vector<PropertySpec> brokerAttributes()
{
    using Kind = PropertySpec::Kind;
    constexpr auto NoLimit = PropertySpec::Unlimited::MinusOneOrZero;
    const std::vector<PropertySpec> further{
        {.name = u"imq.cluster.url"_s, .label = Tr::tr("Cluster URL")},
        {.name = u"imq.log.level"_s,
         .label = Tr::tr("Log Level"),
         .kind = Kind::Choice,
         .choices = {u"NONE"_s, u"ERROR"_s, u"WARNING"_s, u"INFO"_s}},
        {.name = u"imq.log.file.rolloverbytes"_s,
         .label = Tr::tr("Log Rollover Size (bytes)"),
         .kind = Kind::Number,
         .unlimited = NoLimit},
        {.name = u"imq.log.file.rolloversecs"_s,
         .label = Tr::tr("Log Rollover Interval (seconds)"),
         .kind = Kind::Number,
         .unlimited = NoLimit},
    };
    std::vector<PropertySpec> specs = brokerSpecs();
    std::ranges::copy_if(further, std::back_inserter(specs),
                         [](const PropertySpec& spec) { return !findSpec(brokerSpecs(), spec.name); });
    return specs;
}

Error unknownAttribute(const QString& name, const std::vector<PropertySpec>& specs)
{
    QStringList valid;
    for (const PropertySpec& spec : specs)
        valid += spec.name;
    valid.sort();
    return usageError(u"A3129", Tr::tr("Invalid attribute specified: %1").arg(name)
                                    + didYouMean(name, valid).replace(0, 1, u'\n') + u'\n'
                                    + Tr::tr("The valid attributes for this operation are:") + u"\n    "_s
                                    + valid.join(u"\n    "));
}

Result<QString> checkedAttribute(const PropertySpec& spec, const QString& typed)
{
    auto value = spec.canonical(typed);
    if (value)
        return value;
    using Kind = PropertySpec::Kind;
    const QMap<Kind, QStringView> codes{{Kind::Flag, u"A3114"}, {Kind::Bytes, u"A3117"}, {Kind::Choice, u"A3160"}};
    return usageError(codes.value(spec.kind, u"A3107"),
                      Tr::tr("The value '%1' for the attribute '%2' is invalid.").arg(typed, spec.name) + u'\n'
                          + value.error().message);
}

} // namespace

std::vector<PropertySpec> attributesOf(const QString& commandName)
{
    constexpr auto Number = PropertySpec::Kind::Number;
    if (commandName == u"update bkr")
        return brokerAttributes();
    if (commandName == u"update svc")
        return {{.name = u"port"_s, .label = Tr::tr("Port Number"), .kind = Number, .maximum = 65535},
                {.name = u"minThreads"_s, .label = Tr::tr("Min Number of Threads"), .kind = Number},
                {.name = u"maxThreads"_s, .label = Tr::tr("Max Number of Threads"), .kind = Number}};
    if (commandName == u"changemaster cls")
        return {{.name = u"imq.cluster.masterbroker"_s, .label = Tr::tr("Cluster Master Broker")}};
    if (commandName == u"migratestore bkr")
        return {{.name = u"partition"_s, .label = Tr::tr("The one partition to hand over")}};
    if (commandName != u"create dst" && commandName != u"update dst")
        return {};
    std::vector<PropertySpec> specs = destinationSpecs();
    if (commandName == u"update dst")
        std::erase_if(specs, [](const PropertySpec& spec) { return spec.timing == PropertySpec::Timing::Creation; });
    return specs;
}

std::vector<std::pair<QString, QString>> destinationLabels()
{
    namespace Name = DestinationProperty;
    return {{Name::MaxMessages, Tr::tr("Max Number of Messages")},
            {Name::MaxTotalBytes, Tr::tr("Max Total Message Bytes")},
            {Name::MaxMessageBytes, Tr::tr("Max Bytes per Message")},
            {Name::MaxProducers, Tr::tr("Max Number of Producers")},
            {Name::MaxActiveConsumers, Tr::tr("Max Number of Active Consumers")},
            {Name::MaxBackupConsumers, Tr::tr("Max Number of Backup Consumers")},
            {Name::LimitBehavior, Tr::tr("Limit Behavior")},
            {Name::ConsumerFlowLimit, Tr::tr("Consumer Flow Limit")},
            {Name::LocalOnly, Tr::tr("Is Local Destination")},
            {Name::LocalDeliveryPreferred, Tr::tr("Local Delivery is Preferred")},
            {Name::UseDmq, Tr::tr("Use Dead Message Queue")},
            {Name::ValidateXml, Tr::tr("XML schema validation enabled")},
            {Name::XmlSchemas, Tr::tr("XML schema URI List")},
            {Name::ReloadXmlSchemas, Tr::tr("Reload XML schema on failure")}};
}

TextTable Attributes::table() const
{
    TextTable table;
    for (const auto& [name, value] : typed.asKeyValueRange())
        table.rows.push_back({name, value});
    return table;
}

Result<Attributes> givenAttributes(const Invocation& call, AttributeRule rule, std::optional<DestinationType> type)
{
    std::vector<PropertySpec> specs = attributesOf(call.name());
    std::erase_if(specs, [&](const PropertySpec& spec) { return type && !spec.appliesTo(*type); });
    Attributes given;
    QStringList zeroes;
    for (const QString& pair : call.values(u"o"_s)) {
        const QString name = pair.section(u'=', 0, 0).trimmed();
        const QString typed = pair.section(u'=', 1);
        if (!pair.contains(u'=') || name.isEmpty())
            return usageError(u"A3005", Tr::tr("-o takes name=value, not “%1”.").arg(pair));
        const PropertySpec* spec = findSpec(specs, name);
        const PropertySpec* fixed = type && !spec ? findSpec(destinationSpecs(), name) : nullptr;
        if (fixed && fixed->timing == PropertySpec::Timing::Creation)
            return usageError(u"A3168", Tr::tr("Attribute specified is for use at creation time only: %1").arg(name));
        if (!spec && rule != AttributeRule::RequiredOfAnyName)
            return unknownAttribute(name, specs);
        MQ_LET(value, spec ? checkedAttribute(*spec, typed) : typed);
        const bool isOldUnlimited =
            spec && spec->unlimited == PropertySpec::Unlimited::MinusOneOrZero && parseByteSize(typed) == 0;
        if (isOldUnlimited)
            zeroes += name;
        given.typed.insert(name, isOldUnlimited ? u"-1"_s : typed);
        given.canonical.insert(name, value);
    }
    if (given.typed.isEmpty() && rule != AttributeRule::Optional)
        return usageError(u"A3104", Tr::tr("The target attributes need to be specified with the -o option."));
    if (!zeroes.isEmpty())
        printProblem(Tr::tr("Warning [A2011]: 0 means unlimited, so -1 is set for: %1").arg(zeroes.join(u", ")));
    std::ranges::for_each(lossWarnings(specs, given.canonical), printWarning);
    return given;
}

} // namespace mqdesk
