#include "message/death.h"

namespace mqdesk {

namespace {
const QStringList& reasonNames()
{
    static const QStringList names{u"EXPIRED"_s, u"OLDEST"_s, u"LOW_PRIORITY"_s, u"UNDELIVERABLE"_s, u"ERROR"_s};
    return names;
}
} // namespace

QString deathReasonName(DeathReason reason)
{
    return reasonNames()[int(reason)];
}

std::optional<Death> Death::of(const Properties& properties)
{
    if (!properties.contains(DmqProperty::Reason))
        return {};
    const qsizetype known = reasonNames().indexOf(properties.text(DmqProperty::Reason));
    const PropertyValue* exception = properties.find(DmqProperty::Exception);
    return Death{known < 0 ? DeathReason::Error : DeathReason(known),
                 properties.number(DmqProperty::Timestamp),
                 properties.text(DmqProperty::Comment),
                 exception ? propertyText(*exception) : QString(),
                 properties.number(DmqProperty::DeliveryCount),
                 properties.flag(DmqProperty::BodyTruncated)};
}

} // namespace mqdesk
