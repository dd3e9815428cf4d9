#include "monitor/alertrules.h"

#include "base/bytesize.h"
#include "base/text.h"

namespace mqdesk {

QStringList alertKindNames()
{
    return {u"dead-messages"_s, u"new-cause"_s, u"nearly-full"_s, u"no-consumers"_s,
            u"unreachable"_s,   u"paused"_s,    u"rule"_s,        u"redelivery-loop"_s};
}

QString alertKindName(AlertKind kind)
{
    return alertKindNames().at(int(kind));
}

QString alertKindLabel(AlertKind kind)
{
    return QStringList{Tr::tr("New dead messages"),         Tr::tr("New cause"),          Tr::tr("Nearly full"),
                       Tr::tr("Waiting without consumers"), Tr::tr("Broker unreachable"), Tr::tr("Paused"),
                       Tr::tr("A rule needs attention"),    Tr::tr("Redelivery loop")}
        .at(int(kind));
}

std::vector<AlertRules::Threshold> AlertRules::thresholds()
{
    constexpr int Day = 24 * 60 * 60;
    return {
        {u"dead-count"_s, AlertKind::DeadMessages, &AlertRules::deadCount, 1, 1'000'000,
         Tr::tr("Minimum number of dead messages")},
        {u"quiet-seconds"_s, AlertKind::DeadMessages, &AlertRules::quietSeconds, 1, Day,
         Tr::tr("End the alert after this many quiet seconds")},
        {u"full-percent"_s, AlertKind::NearlyFull, &AlertRules::fullPercent, 1, 100, Tr::tr("Percent of the limit")},
        {u"full-minutes"_s, AlertKind::NearlyFull, &AlertRules::fullWithinMinutes, 0, Day / 60,
         Tr::tr("Or full within this many minutes")},
        {u"unconsumed-seconds"_s, AlertKind::NoConsumers, &AlertRules::unconsumedSeconds, 0, Day,
         Tr::tr("Waiting time in seconds")},
        {u"unreachable-seconds"_s, AlertKind::Unreachable, &AlertRules::unreachableSeconds, 0, Day,
         Tr::tr("Seconds without an answer")},
    };
}

Settings AlertRules::toSettings() const
{
    QStringList names;
    for (const AlertKind kind : ignored)
        names += alertKindName(kind);
    Settings settings{
        {u"version"_s, u"1"_s}, {u"ignore"_s, names.join(u' ')}, {u"notify"_s, notifies ? u"true"_s : u"false"_s}};
    for (const Threshold& threshold : thresholds())
        settings.insert(threshold.name, QString::number(this->*threshold.value));
    return settings;
}

AlertRules AlertRules::fromSettings(const Settings& settings)
{
    AlertRules rules;
    rules.notifies = settings.value(u"notify"_s) != u"false";
    for (const QString& name : settings.value(u"ignore"_s).split(u' ')) {
        if (const qsizetype index = alertKindNames().indexOf(name); index >= 0)
            rules.ignored.insert(AlertKind(index));
    }
    for (const Threshold& threshold : thresholds()) {
        const auto number = parseWholeNumber(settings.value(threshold.name));
        if (number && *number >= threshold.minimum && *number <= threshold.maximum)
            rules.*threshold.value = int(*number);
    }
    return rules;
}

} // namespace mqdesk
