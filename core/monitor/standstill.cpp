#include "monitor/standstill.h"

#include "monitor/forecast.h"

namespace mqdesk {

std::optional<BrokerPause> pauseOf(const std::vector<ServiceStatus>& services)
{
    QMap<int, QStringList> names;
    for (const ServiceStatus& service : services) {
        if (!service.isAdmin)
            names[service.state] += service.name;
    }
    if (names.contains(ServiceStatus::Quiesced))
        return BrokerPause{Tr::tr("The broker is quiesced: it takes no new connections from applications.")};
    if (!names.contains(ServiceStatus::Paused))
        return {};
    if (!names.contains(ServiceStatus::Running))
        return BrokerPause{Tr::tr("The broker is paused: no application can send or receive."), true};
    return BrokerPause{
        Tr::tr("The broker is partly paused: applications wait on %1.").arg(names[ServiceStatus::Paused].join(u", "))};
}

QString pausedText(const DestinationKey& key)
{
    return Tr::tr("%1 is paused.").arg(subjectName(key));
}

Result<std::vector<DurableStatus>> idleSubscriptionsOf(AdminClient& admin, const DestinationStatus& status)
{
    if (status.key.isQueue() || status.messages == 0)
        return std::vector<DurableStatus>();
    // Asking for the subscriptions at once could make the broker log an error: see `durables`.
    MQ_LET(consumers, admin.consumers(status.key));
    if (std::ranges::all_of(consumers, [](const ConsumerStatus& consumer) {
            return consumer.durableName.isEmpty() || consumer.isDurableActive;
        }))
        return std::vector<DurableStatus>();
    MQ_LET(durables, admin.durables(status.key.name));
    std::erase_if(durables, [](const DurableStatus& durable) { return durable.isActive || durable.backlog == 0; });
    return durables;
}

std::optional<Unconsumed> unconsumedIn(const DestinationStatus& status, const IdleSubscriptions& idle)
{
    const qint64 waiting = status.messages - status.uncommitted - status.delayed;
    if (waiting <= 0 || status.key.isDeadMessageQueue())
        return {};
    if (status.key.isQueue() && status.consumers == 0) {
        return Unconsumed{
            waiting,
            Tr::tr("%1 holds %Ln message(s) and has no consumer.", nullptr, int(waiting)).arg(subjectName(status.key))};
    }
    const auto found = idle.find(status.key);
    if (found == idle.end() || found->second.empty())
        return {};
    const DurableStatus& longest = *std::ranges::max_element(found->second, std::less(), &DurableStatus::backlog);
    const qint64 count = longest.backlog.value_or(waiting);
    const QString text =
        longest.backlog
            ? Tr::tr("The subscription %1 of %2 holds %Ln message(s) and has no consumer.", nullptr, int(count))
            : Tr::tr("The subscription %1 of %2 has no consumer, and the topic holds %Ln message(s).", nullptr,
                     int(count));
    return Unconsumed{count, text.arg(oneLine(longest.name, 100), subjectName(status.key))};
}

} // namespace mqdesk
