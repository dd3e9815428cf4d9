#include "monitor/deathreader.h"

#include "base/limits.h"

#include <QElapsedTimer>

namespace mqdesk {

Result<Summaries> DeathReader::readNew(AdminContext& context, const std::vector<ServiceStatus>& services)
{
    constexpr qint64 MostBytes = 32 * limits::MiB;
    // A paused service keeps its connections waiting, which would hold up the alerts.
    const QString used = serviceName(context.access().value_or(BrokerAccess()), ServiceKind::Jms);
    if (const auto service = std::ranges::find(services, used, &ServiceStatus::name);
        service != services.end() && service->state == ServiceStatus::Paused)
        return Error{ErrorCode::Unavailable};
    MQ_LET(queue, context.open(SourceRef::queue(DeadMessageQueueName)));
    MQ_LET(ids, m_finder.next(*queue));
    ids.erase(ids.begin(), ids.end() - std::min<qsizetype>(std::ssize(ids), MostPerRound));

    Summaries summaries;
    qint64 bytes = 0;
    const auto fetched = queue->read(ids, [&](const MessageId&, const Packet& message) {
        summaries.push_back(std::make_shared<const MessageSummary>(MessageSummary::of(message.id(), message)));
        return (bytes += message.size()) < MostBytes ? Result<void>() : Error{ErrorCode::TooLarge};
    });
    if (bytes < MostBytes)
        MQ_TRY(fetched);
    return summaries;
}

DeathRound DeathReader::read(AdminContext& context, const CounterRound& counters,
                             const std::vector<DestinationStatus>& destinations)
{
    const auto found = counters.destinations.find(DestinationKey::deadMessageQueue());
    if (found == counters.destinations.end() || isResting())
        return {};
    const qint64 arrivals = found->second.in;
    if (arrivals == m_arrivals)
        return {};
    const bool compares = m_arrivals && arrivals > *m_arrivals;
    m_balance = compares ? m_balance + arrivals - *m_arrivals : 0;
    m_arrivals = arrivals;

    QElapsedTimer took;
    took.start();
    const DestinationStatus* queue = statusIn(destinations, found->first);
    const Result<Summaries> summaries =
        compares || (queue && queue->messages > 0) ? readNew(context, counters.services) : Summaries();
    // A long queue makes browsing dear, and the broker has other work.
    if (took.elapsed() > 500)
        m_rest.setRemainingTime(std::min<qint64>(5 * took.elapsed(), 60'000));

    DeathRound round;
    if (summaries) {
        round.fetched = std::ssize(*summaries);
        Summaries fresh;
        Summaries old;
        for (const SummaryPtr& message : *summaries) {
            const bool isNews = m_hasBaseline || message->died > counters.brokerTime;
            (isNews ? fresh : old).push_back(message);
            // Without a counter to compare with, only what came after this one was read is still to be counted.
            m_balance -= isNews && (compares || message->died > counters.brokerTime) ? 1 : 0;
        }
        round.causes = groupByCause(fresh);
        round.before = groupByCause(old);
        m_hasBaseline = true;
    }

    round.unread = std::max<qint64>(m_balance, 0);
    m_balance -= round.unread;
    return round;
}

} // namespace mqdesk
