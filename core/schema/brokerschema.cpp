#include "schema/brokerschema.h"

#include "schema/destinationschema.h"

namespace mqdesk {

namespace {

const QString AutoCreatePrefix = u"imq.autocreate."_s;

std::vector<PropertySpec> deadMessageSpecs()
{
    using enum PropertySpec::Kind;
    return {
        {.name = BrokerProperty::LogDeadMessages,
         .label = Tr::tr("Log dead messages"),
         .help = Tr::tr("Write a log record when a message dies or is discarded, and when a destination is full."),
         .kind = Flag,
         .defaultValue = u"false"_s},
        {.name = BrokerProperty::TruncateBody,
         .label = Tr::tr("Drop the bodies of dead messages"),
         .help = Tr::tr("Keep only headers and properties in the dead message queue."),
         .kind = Flag,
         .defaultValue = u"false"_s,
         .warning = {u"true"_s, Tr::tr("The body of every message that dies from now on will be lost for good, so it "
                                       "cannot be read or resent.")}},
        {.name = BrokerProperty::ExpiryInterval,
         .label = Tr::tr("Expiry check interval"),
         .help = Tr::tr("Seconds between sweeps. An expired message is never delivered, even before the sweep."),
         .kind = Seconds,
         .defaultValue = u"60"_s,
         .minimum = 1},
        {.name = BrokerProperty::MaxRollbacks,
         .label = Tr::tr("Maximum consecutive rollbacks"),
         .help = Tr::tr("A message that an application server rolls back more often than this dies. It does not end "
                        "the loop of a plain or a Spring listener."),
         .kind = Number,
         .defaultValue = u"-1"_s,
         .unlimited = PropertySpec::Unlimited::MinusOneOrZero,
         .timing = PropertySpec::Timing::OpenMqRestart},
        {.name = BrokerProperty::MaxDeliveries,
         .label = Tr::tr("Maximum delivery attempts"),
         .help = Tr::tr("A message dies when this many deliveries have failed. Open MQ has no such property."),
         .kind = Number,
         .defaultValue = u"-1"_s,
         .unlimited = PropertySpec::Unlimited::MinusOneOrZero},
    };
}

std::vector<PropertySpec> limitSpecs()
{
    using enum PropertySpec::Kind;
    using enum PropertySpec::Unlimited;
    using enum PropertySpec::Timing;
    return {
        {.name = BrokerProperty::MaxMessages,
         .label = Tr::tr("Maximum messages"),
         .help = Tr::tr("Over all destinations. Further messages are refused."),
         .kind = Number,
         .defaultValue = u"-1"_s,
         .unlimited = MinusOneOrZero},
        {.name = BrokerProperty::MaxTotalBytes,
         .label = Tr::tr("Maximum total size"),
         .help = Tr::tr("Over all destinations. Further messages are refused."),
         .kind = Bytes,
         .defaultValue = u"-1"_s,
         .unlimited = MinusOneOrZero},
        {.name = BrokerProperty::MaxMessageBytes,
         .label = Tr::tr("Maximum message size"),
         .help = Tr::tr("Larger messages are refused."),
         .kind = Bytes,
         .defaultValue = u"70m"_s,
         .unlimited = MinusOneOrZero},
        {.name = BrokerProperty::MaxTransactionSends,
         .label = Tr::tr("Maximum sends per transaction"),
         .help = Tr::tr("Further sends in the same transaction are refused."),
         .kind = Number,
         .defaultValue = u"1000"_s,
         .unlimited = MinusOneOrZero,
         .timing = OpenMqRestart},
        {.name = BrokerProperty::MaxTransactionAcks,
         .label = Tr::tr("Maximum receives per transaction"),
         .help = Tr::tr("Further acknowledgements in the same transaction are refused."),
         .kind = Number,
         .defaultValue = u"100"_s,
         .unlimited = MinusOneOrZero,
         .timing = OpenMqRestart},
    };
}

/// A destination property as the default for auto-created destinations of a `scope`: destination, queue or topic.
PropertySpec autoCreatedSpec(const QString& scope, const QString& name, const QString& defaultValue = {})
{
    PropertySpec spec = *findSpec(destinationSpecs(), name);
    spec.name = AutoCreatePrefix + scope + u'.' + name;
    spec.dmq = {};
    if (!defaultValue.isEmpty())
        spec.defaultValue = defaultValue;
    if (name == DestinationProperty::ConsumerFlowLimit) {
        spec.label = scope == u"queue" ? Tr::tr("Prefetch from queues") : Tr::tr("Prefetch from topics");
        spec.timing = PropertySpec::Timing::OpenMqRestart;
    }
    return spec;
}

std::vector<PropertySpec> autoCreationSpecs()
{
    namespace Name = DestinationProperty;
    using enum PropertySpec::Kind;
    const QString any = u"destination"_s;
    return {
        {.name = BrokerProperty::AutoCreateQueues,
         .label = Tr::tr("Create queues on first use"),
         .help = Tr::tr("Otherwise only administrators create them."),
         .kind = Flag,
         .defaultValue = u"true"_s},
        {.name = BrokerProperty::AutoCreateTopics,
         .label = Tr::tr("Create topics on first use"),
         .help = Tr::tr("Otherwise only administrators create them."),
         .kind = Flag,
         .defaultValue = u"true"_s},
        {.name = BrokerProperty::ReapTime,
         .label = Tr::tr("Remove when unused for"),
         .help = Tr::tr("Seconds that an auto-created destination may stay empty and without clients."),
         .kind = Seconds,
         .defaultValue = u"120"_s},
        autoCreatedSpec(any, Name::UseDmq),
        autoCreatedSpec(any, Name::MaxMessages, u"100000"_s),
        autoCreatedSpec(any, Name::MaxTotalBytes, u"10240m"_s),
        autoCreatedSpec(any, Name::MaxMessageBytes, u"10m"_s),
        autoCreatedSpec(any, Name::LimitBehavior),
        autoCreatedSpec(any, Name::MaxProducers),
        autoCreatedSpec(u"queue"_s, Name::MaxActiveConsumers),
        autoCreatedSpec(u"queue"_s, Name::MaxBackupConsumers),
        autoCreatedSpec(u"queue"_s, Name::ConsumerFlowLimit),
        autoCreatedSpec(u"topic"_s, Name::ConsumerFlowLimit),
    };
}

std::vector<PropertySpec> operationSpecs()
{
    using enum PropertySpec::Kind;
    using enum PropertySpec::Timing;
    return {
        {.name = BrokerProperty::SyncStore,
         .label = Tr::tr("Sync to disk"),
         .help = Tr::tr("Confirm a send only once it would survive a power failure. Slower."),
         .kind = Flag,
         .defaultValue = u"false"_s,
         .timing = OpenMqRestart},
        {.name = BrokerProperty::MetricsInterval,
         .label = Tr::tr("Metrics interval"),
         .help = Tr::tr("Seconds between messages on the mq.metrics topics."),
         .kind = Seconds,
         .defaultValue = u"60"_s,
         .minimum = 1},
        {.name = BrokerProperty::PingInterval,
         .label = Tr::tr("Ping interval"),
         .help = Tr::tr("Seconds. A client that stays silent for six intervals is dropped. 0 turns it off."),
         .kind = Seconds,
         .defaultValue = u"120"_s,
         .timing = OpenMqRestart},
        {.name = BrokerProperty::BodyMemory,
         .label = Tr::tr("Memory for bodies"),
         .help = Tr::tr("Messages beyond this are kept on disk only. Open MQ has no such property."),
         .kind = Bytes,
         .defaultValue = u"64m"_s,
         .timing = Start},
        {.name = BrokerProperty::TraceSize,
         .label = Tr::tr("Memory for the trace"),
         .help = Tr::tr("Records what happens to each message; 0 is off. Open MQ has no such property."),
         .kind = Bytes,
         .defaultValue = u"0"_s},
        {.name = BrokerProperty::LogLevel,
         .label = Tr::tr("Log level"),
         .help = Tr::tr("The least important records that are logged."),
         .kind = Choice,
         .defaultValue = u"INFO"_s,
         .choices = {u"INFO"_s, u"WARNING"_s, u"ERROR"_s, u"NONE"_s},
         .timing = Start},
        {.name = BrokerProperty::LogRolloverBytes,
         .label = Tr::tr("Maximum log file size"),
         .help = Tr::tr("Bytes. Nine older files are kept."),
         .kind = Number,
         .defaultValue = u"268435456"_s,
         .unlimited = PropertySpec::Unlimited::MinusOneOrZero,
         .timing = Start},
    };
}

std::vector<PropertySpec> networkSpecs()
{
    using enum PropertySpec::Kind;
    const auto port = [](const QString& name, const QString& label, const QString& defaultValue) {
        return PropertySpec{.name = name,
                            .label = label,
                            .help = Tr::tr("0 picks a free port."),
                            .kind = Number,
                            .defaultValue = defaultValue,
                            .maximum = 65535};
    };
    std::vector<PropertySpec> specs{
        {.name = BrokerProperty::Host,
         .label = Tr::tr("Address"),
         .help =
             Tr::tr("Where all services listen; * is every address. Other than loopback needs a new admin password."),
         .defaultValue = u"127.0.0.1"_s},
        port(BrokerProperty::Port, Tr::tr("Port mapper's port"), u"7676"_s),
        port(BrokerProperty::JmsPort, Tr::tr("Port of the jms service"), u"0"_s),
        port(BrokerProperty::AdminPort, Tr::tr("Port of the admin service"), u"0"_s),
        {.name = BrokerProperty::TlsCertificate,
         .label = Tr::tr("TLS certificate"),
         .help = Tr::tr("A PEM file. With it, ssljms and ssladmin are offered too. Open MQ uses a keystore instead.")},
        {.name = BrokerProperty::TlsKey,
         .label = Tr::tr("TLS private key"),
         .help = Tr::tr("A PEM file without a password, unless the key is in the certificate's file.")},
        port(BrokerProperty::TlsJmsPort, Tr::tr("Port of the ssljms service"), u"0"_s),
        port(BrokerProperty::TlsAdminPort, Tr::tr("Port of the ssladmin service"), u"0"_s),
        {.name = BrokerProperty::MaxConnections,
         .label = Tr::tr("Maximum connections per service"),
         .help = Tr::tr("Further ones are refused. Open MQ has no such property."),
         .kind = Number,
         .defaultValue = u"10000"_s,
         .minimum = 1},
        {.name = BrokerProperty::AuthenticationType,
         .label = Tr::tr("Login method"),
         .help = Tr::tr("basic sends the password readably."),
         .kind = Choice,
         .defaultValue = u"digest"_s,
         .choices = {u"digest"_s, u"basic"_s}},
        {.name = BrokerProperty::LoginTimeout,
         .label = Tr::tr("Login timeout"),
         .help = Tr::tr("Seconds after which a connection that has not logged in is closed."),
         .kind = Seconds,
         .defaultValue = u"180"_s,
         .minimum = 1},
        {.name = BrokerProperty::BridgeEnabled,
         .label = Tr::tr("Bridges"),
         .help = Tr::tr("Must be true for STOMP."),
         .kind = Flag,
         .defaultValue = u"false"_s},
        {.name = BrokerProperty::BridgeList,
         .label = Tr::tr("Active bridges"),
         .help = Tr::tr("Must name stomp for STOMP.")},
        port(BrokerProperty::StompPort, Tr::tr("STOMP port"), u"7672"_s),
        {.name = BrokerProperty::StompFlowLimit,
         .label = Tr::tr("STOMP prefetch"),
         .help = Tr::tr("How many unacknowledged messages a subscription may hold."),
         .kind = Number,
         .defaultValue = u"1000"_s,
         .minimum = 1},
        {.name = BrokerProperty::StompAttempts,
         .label = Tr::tr("STOMP delivery attempts"),
         .help = Tr::tr("A message dies when this many deliveries have failed. Open MQ has no such property."),
         .kind = Number,
         .defaultValue = u"5"_s,
         .unlimited = PropertySpec::Unlimited::MinusOneOrZero},
    };
    for (PropertySpec& spec : specs)
        spec.timing = PropertySpec::Timing::Start;
    return specs;
}

} // namespace

const std::vector<PropertySpec>& brokerSpecs()
{
    static const std::vector<PropertySpec> specs = [] {
        std::vector<PropertySpec> all;
        const auto addGroup = [&](const QString& title, const std::vector<PropertySpec>& members) {
            for (const PropertySpec& spec : members)
                all.emplace_back(spec).group = title;
        };
        addGroup(Tr::tr("Dead messages"), deadMessageSpecs());
        addGroup(Tr::tr("Limits of the whole broker"), limitSpecs());
        addGroup(Tr::tr("Auto-created destinations"), autoCreationSpecs());
        addGroup(Tr::tr("Operation"), operationSpecs());
        addGroup(Tr::tr("Network"), networkSpecs());
        return all;
    }();
    return specs;
}

bool isBuiltInBroker(const Settings& brokerProperties)
{
    return brokerProperties.value(BrokerProperty::Version).contains(u"mqdesk");
}

bool revivesDeadMessages(const Settings& brokerProperties)
{
    return !isBuiltInBroker(brokerProperties) && brokerProperties.value(u"imq.persist.store"_s) == u"file"
           && brokerProperties.value(BrokerProperty::TransactionLog).compare(u"false", Qt::CaseInsensitive) != 0;
}

Settings brokerDefaults()
{
    Settings defaults;
    for (const PropertySpec& spec : brokerSpecs())
        defaults.insert(spec.name, spec.defaultValue);
    return defaults;
}

Result<Settings> checkBrokerSettings(const Settings& typed)
{
    Settings checked = typed;
    for (const auto& [name, text] : typed.asKeyValueRange()) {
        if (const PropertySpec* spec = findSpec(brokerSpecs(), name)) {
            const auto value = spec->canonical(text);
            if (!value)
                return Error{ErrorCode::Invalid, u"%1 (%2)"_s.arg(value.error().message, name)};
            checked.insert(name, *value);
        }
    }
    return checked;
}

Settings autoCreatedSettings(const DestinationKey& key, const Settings& brokerSettings)
{
    Settings settings = destinationDefaults(key);
    for (const QString& scope : {u"destination."_s, key.isQueue() ? u"queue."_s : u"topic."_s}) {
        for (const QString& name : settings.keys()) {
            // Open MQ reports only some of these, unless they were set.
            if (const PropertySpec* source = findSpec(brokerSpecs(), AutoCreatePrefix + scope + name))
                settings.insert(name, effectiveValue(brokerSettings, *source));
        }
    }
    return settings;
}

} // namespace mqdesk
