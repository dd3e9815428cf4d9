#include "configuration/configuration.h"

#include "schema/brokerschema.h"

namespace mqdesk {

namespace {

Settings settableSettings(const DestinationStatus& status)
{
    Settings settable;
    for (const PropertySpec& spec : destinationSpecs()) {
        const bool isFixed =
            status.key.isDeadMessageQueue() && (spec.dmq.locked || spec.timing == PropertySpec::Timing::Creation);
        const auto value = checkDestinationValue(status.key, spec, status.settings.value(spec.name));
        if (value && !isFixed)
            settable.insert(spec.name, *value);
    }
    return settable;
}

} // namespace

bool isConfigurable(const DestinationKey& key)
{
    return key.isDeadMessageQueue() || !(key.isTemporary() || key.isWildcard() || key.name.startsWith(u"mq.metrics."));
}

Result<Configuration> readConfiguration(AdminContext& context)
{
    MQ_LET(admin, context.admin());
    MQ_LET(destinations, admin->destinations());
    MQ_LET(properties, admin->brokerProperties());
    Configuration configuration;
    for (const QString& name :
         {BrokerProperty::LogDeadMessages, BrokerProperty::TruncateBody, BrokerProperty::ExpiryInterval,
          BrokerProperty::MaxRollbacks, u"imq.autocreate.destination.useDMQ"_s}) {
        const PropertySpec& spec = *findSpec(brokerSpecs(), name);
        if (const QString value = effectiveValue(properties, spec); spec.canonical(value))
            configuration.broker.insert(name, value);
    }
    for (const DestinationStatus& status : destinations) {
        if (isConfigurable(status.key))
            configuration.destinations.emplace(status.key, settableSettings(status));
    }
    return configuration;
}

} // namespace mqdesk
