#include "schema/destinationschema.h"

#include <QRegularExpression>

namespace mqdesk {

QStringList limitBehaviorNames()
{
    return {u"FLOW_CONTROL"_s, u"REMOVE_OLDEST"_s, u"REJECT_NEWEST"_s, u"REMOVE_LOW_PRIORITY"_s};
}

QString choiceLabel(const QString& constant)
{
    const QStringList labels{Tr::tr("Make producers wait"), Tr::tr("Evict the oldest"), Tr::tr("Refuse new messages"),
                             Tr::tr("Evict the lowest priority")};
    const qsizetype index = limitBehaviorNames().indexOf(constant);
    return index < 0 ? constant : u"%1 (%2)"_s.arg(labels[index], constant);
}

LimitBehavior limitBehaviorOf(const Settings& settings)
{
    const qsizetype index = limitBehaviorNames().indexOf(settings.value(DestinationProperty::LimitBehavior));
    return index < 0 ? LimitBehavior::RejectNewest : LimitBehavior(index);
}

const std::vector<PropertySpec>& destinationSpecs()
{
    namespace Name = DestinationProperty;
    using enum PropertySpec::Kind;
    using enum PropertySpec::Unlimited;
    using enum PropertySpec::Applies;
    static const QString limits = Tr::tr("Limits and dead messages");
    static const QString clients = Tr::tr("Producers and consumers");
    static const QString cluster = Tr::tr("Cluster");
    static const QString xml = Tr::tr("XML validation");
    static const std::vector<PropertySpec> specs{
        {.name = Name::MaxMessages,
         .group = limits,
         .label = Tr::tr("Maximum messages"),
         .help = Tr::tr("How many messages it holds before it counts as full."),
         .kind = Number,
         .defaultValue = u"-1"_s,
         .unlimited = MinusOneOrZero,
         .dmq = {.defaultValue = u"1000"_s}},
        {.name = Name::MaxTotalBytes,
         .group = limits,
         .label = Tr::tr("Maximum total size"),
         .help = Tr::tr("How many bytes it holds, headers included, before it counts as full."),
         .kind = Bytes,
         .defaultValue = u"-1"_s,
         .unlimited = MinusOneOrZero,
         .dmq = {.defaultValue = u"10m"_s}},
        {.name = Name::MaxMessageBytes,
         .group = limits,
         .label = Tr::tr("Maximum message size"),
         .help = Tr::tr("Larger messages are refused. Enforced only under REJECT_NEWEST."),
         .kind = Bytes,
         .defaultValue = u"-1"_s,
         .unlimited = MinusOneOrZero},
        {.name = Name::LimitBehavior,
         .group = limits,
         .label = Tr::tr("When full"),
         .help = Tr::tr("What happens to a new message when a limit is reached."),
         .kind = Choice,
         .defaultValue = u"REJECT_NEWEST"_s,
         .choices = limitBehaviorNames(),
         .dmq = {.defaultValue = u"REMOVE_OLDEST"_s,
                 .refusedValue = u"FLOW_CONTROL"_s,
                 .code = u"B4191"_s,
                 .why = Tr::tr("The dead message queue cannot use FLOW_CONTROL: it has no producers to slow down.")}},
        {.name = Name::UseDmq,
         .group = limits,
         .label = Tr::tr("Keep dead messages"),
         .help = Tr::tr("Move expired, evicted and undeliverable messages to the dead message queue."),
         .kind = Flag,
         .defaultValue = u"true"_s,
         .dmq = {.defaultValue = u"false"_s,
                 .locked = true,
                 .code = u"B4189"_s,
                 .why = Tr::tr("The dead message queue cannot pass its messages on to itself.")},
         .warning = {u"false"_s,
                     Tr::tr("Messages that expire, are evicted or cannot be delivered will be lost for good.")}},
        {.name = Name::MaxProducers,
         .group = clients,
         .label = Tr::tr("Maximum producers"),
         .help = Tr::tr("Further producers are refused."),
         .kind = Number,
         .defaultValue = u"100"_s,
         .unlimited = MinusOne,
         .dmq = {.defaultValue = u"0"_s,
                 .locked = true,
                 .code = u"B4192"_s,
                 .why = Tr::tr("Nobody can send to the dead message queue, so it has no producers.")}},
        {.name = Name::MaxActiveConsumers,
         .group = clients,
         .label = Tr::tr("Maximum active consumers"),
         .help = Tr::tr("How many consumers share the queue's messages."),
         .kind = Number,
         .defaultValue = u"-1"_s,
         .unlimited = MinusOne,
         .minimum = 1,
         .applies = Queues},
        {.name = Name::MaxBackupConsumers,
         .group = clients,
         .label = Tr::tr("Maximum backup consumers"),
         .help = Tr::tr("How many more may wait to take over from an active consumer."),
         .kind = Number,
         .defaultValue = u"0"_s,
         .unlimited = MinusOne,
         .applies = Queues},
        {.name = Name::ConsumerFlowLimit,
         .group = clients,
         .label = Tr::tr("Prefetch"),
         .help = Tr::tr("How many messages a consumer gets ahead of what it has read."),
         .kind = Number,
         .defaultValue = u"1000"_s,
         .unlimited = MinusOneOrZero},
        {.name = Name::LocalOnly,
         .group = cluster,
         .label = Tr::tr("Local only"),
         .help = Tr::tr("Deliver only to consumers of this broker."),
         .kind = Flag,
         .defaultValue = u"false"_s,
         .timing = PropertySpec::Timing::Creation,
         .dmq = {.defaultValue = u"true"_s}},
        {.name = Name::LocalDeliveryPreferred,
         .group = cluster,
         .label = Tr::tr("Prefer local consumers"),
         .help = Tr::tr("Deliver to other brokers only when this one has no consumers."),
         .kind = Flag,
         .defaultValue = u"false"_s,
         .applies = Queues},
        {.name = Name::ValidateXml,
         .group = xml,
         .label = Tr::tr("Validate XML"),
         .help = Tr::tr("Producers check text bodies against a schema before they send."),
         .kind = Flag,
         .defaultValue = u"false"_s},
        {.name = Name::XmlSchemas,
         .group = xml,
         .label = Tr::tr("Schemas"),
         .help = Tr::tr("Addresses of XML schemas, separated by blanks."),
         .kind = Text},
        {.name = Name::ReloadXmlSchemas,
         .group = xml,
         .label = Tr::tr("Reload on failure"),
         .help = Tr::tr("Read the schemas again when a message fails the check."),
         .kind = Flag,
         .defaultValue = u"false"_s},
    };
    return specs;
}

Settings destinationDefaults(const DestinationKey& key)
{
    Settings defaults;
    for (const PropertySpec& spec : destinationSpecs()) {
        const bool differs = key.isDeadMessageQueue() && !spec.dmq.defaultValue.isEmpty();
        if (spec.appliesTo(key.type))
            defaults.insert(spec.name, differs ? spec.dmq.defaultValue : spec.defaultValue);
    }
    return defaults;
}

Result<QString> checkDestinationValue(const DestinationKey& key, const PropertySpec& spec, const QString& typed)
{
    if (!spec.appliesTo(key.type))
        return Error{ErrorCode::Invalid, Tr::tr("Only queues have this property.")};
    MQ_LET(value, spec.canonical(typed));
    const PropertySpec::DmqRule& rule = spec.dmq;
    const bool refused =
        rule.locked ? value != rule.defaultValue : !rule.refusedValue.isEmpty() && value == rule.refusedValue;
    if (key.isDeadMessageQueue() && refused)
        return Error{ErrorCode::Invalid, u"[%1]: %2"_s.arg(rule.code, rule.why)};
    return value;
}

Result<Settings> checkDestinationSettings(const DestinationKey& key, const Settings& typed, DestinationChange change)
{
    Settings checked;
    for (const auto& [name, text] : typed.asKeyValueRange()) {
        const PropertySpec* spec = findSpec(destinationSpecs(), name);
        if (!spec)
            return Error{ErrorCode::Invalid, Tr::tr("Destinations have no property “%1”.").arg(name)};
        if (spec->timing == PropertySpec::Timing::Creation && change == DestinationChange::Update)
            return Error{ErrorCode::Invalid, Tr::tr("%1 can be set only when a destination is created.").arg(name)};
        const auto value = checkDestinationValue(key, *spec, text);
        if (!value)
            return Error{ErrorCode::Invalid, u"%1 (%2)"_s.arg(value.error().message, name)};
        checked.insert(name, *value);
    }
    return checked;
}

Result<void> checkDestinationName(const QString& name)
{
    static const QRegularExpression identifier(uR"(\A[\p{L}\p{Sc}_][\p{L}\p{N}\p{M}\p{Sc}_.]*\z)"_s);
    if (name.startsWith(u"mq."))
        return Error{ErrorCode::Invalid, Tr::tr("Names that start with “mq.” belong to the broker.")};
    if (!identifier.match(name).hasMatch()) {
        return Error{ErrorCode::Invalid, Tr::tr("A name starts with a letter, _ or $, and goes on with those, digits "
                                                "and dots. Hyphens and blanks are not allowed.")};
    }
    return {};
}

bool DestinationStatus::evicts() const
{
    const LimitBehavior behavior = limitBehaviorOf(settings);
    return behavior == LimitBehavior::RemoveOldest || behavior == LimitBehavior::RemoveLowPriority;
}

std::optional<double> DestinationStatus::fullness() const
{
    std::optional<double> share;
    for (const auto& [held, limitName] :
         {std::pair{messages, DestinationProperty::MaxMessages}, {bytes, DestinationProperty::MaxTotalBytes}}) {
        if (const qint64 limit = settingNumber(settings, limitName); limit > 0)
            share = std::max(share.value_or(0), double(held) / double(limit));
    }
    return share;
}

QString evictionWarning(const DestinationStatus& before, const Settings& changes)
{
    const auto evictsExcess = [](const DestinationStatus& status) { return status.evicts() && status.fullness() > 1; };
    DestinationStatus after = before;
    after.settings.insert(changes);
    if (!evictsExcess(after) || (evictsExcess(before) && after.fullness() <= before.fullness()))
        return {};
    const auto excess = int(std::max<qint64>(1, qRound64(double(after.messages) * (1 - 1 / after.fullness().value()))));
    return (settingFlag(after.settings, DestinationProperty::UseDmq)
                ? Tr::tr("%1 holds more than that. With the next message, about %Ln message(s) will go to the dead "
                         "message queue, which has limits of its own.",
                         nullptr, excess)
                : Tr::tr("%1 holds more than that. With the next message, about %Ln message(s) will be lost for good.",
                         nullptr, excess))
        .arg(after.key.name);
}

QStringList changeEffects(const DestinationStatus& before, const Settings& changes)
{
    namespace Name = DestinationProperty;
    DestinationStatus after = before;
    after.settings.insert(changes);
    const auto changed = [&](const QString& name) { return after.settings.value(name) != before.settings.value(name); };
    const auto held = int(before.messages);
    const QString eviction = evictionWarning(before, changes);
    const bool evicts = !eviction.isEmpty();
    const bool movesLimit = changed(Name::MaxMessages) || changed(Name::MaxTotalBytes) || changed(Name::LimitBehavior);
    QStringList effects{evicts      ? eviction
                        : held == 0 ? Tr::tr("It holds no messages now.")
                                    : Tr::tr("This change keeps its %Ln message(s).", nullptr, held)};
    if (!evicts && movesLimit && after.fullness() >= 1) {
        effects += after.evicts() ? Tr::tr("It will be full, so each new message evicts one.")
                   : after.key.isDeadMessageQueue()
                       ? Tr::tr("It will be full, so messages that die will be lost for good.")
                   : limitBehaviorOf(after.settings) == LimitBehavior::FlowControl
                       ? Tr::tr("It will be full, so producers wait until some are consumed.")
                       : Tr::tr("It will be full, so new messages are refused until some are consumed.");
    } else if (movesLimit && before.fullness() >= 1 && !(after.fullness() >= 1)) {
        effects += Tr::tr("It will no longer be full.");
    }
    if (held > 0 && changed(Name::UseDmq) && !settingFlag(after.settings, Name::UseDmq))
        effects += Tr::tr("Any of them that expires or is evicted later is lost for good.");
    if (held > 0 && (changed(Name::MaxMessageBytes) || changed(Name::ValidateXml)))
        effects += Tr::tr("Only new messages are checked.");
    return effects;
}

} // namespace mqdesk
