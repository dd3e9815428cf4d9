#include "monitor/deathreader.h"

#include "base/limits.h"

#include <QElapsedTimer>

namespace mqdesk {

Result<Summaries> DeathReader::readNew(Workspace& workspace)
{
    // A message is stamped a moment before it shows in the queue.
    constexpr EpochMs OverlapMs = 3000;
    constexpr qint64 MostBytes = 32 * limits::MiB;
    MQ_LET(client, workspace.messages());
    const QString recent = fillIn(u"%1 >= %2"_s, DmqProperty::Timestamp, m_lastRound - OverlapMs);
    MQ_LET(ids, client->browse(DestinationKey::deadMessageQueue(), m_hasBaseline ? recent : QString()));
    // Of a long queue, only the end can be recent enough to be listed again.
    const qsizetype remembered =
        m_hasBaseline ? std::ssize(ids) : std::min<qsizetype>(std::ssize(ids), 50 * MostPerRound);
    const QSet<MessageId> seen = std::exchange(m_seen, {ids.end() - remembered, ids.end()});
    std::erase_if(ids, [&](const MessageId& id) { return seen.contains(id); });
    ids.erase(ids.begin(), ids.end() - std::min<qsizetype>(std::ssize(ids), MostPerRound));

    Summaries summaries;
    qint64 bytes = 0;
    const auto fetched =
        workspace.read(SourceRef::queue(DeadMessageQueueName), ids, [&](const MessageId&, const Packet& message) {
            summaries.push_back(std::make_shared<const MessageSummary>(
                MessageSummary::of(message.id(), message, message.properties())));
            return (bytes += message.size()) < MostBytes ? Result<void>() : Error{ErrorCode::TooLarge};
        });
    if (bytes < MostBytes)
        MQ_TRY(fetched);
    return summaries;
}

DeathRound DeathReader::read(Workspace& workspace, const CounterRound& counters,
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
    const Result<Summaries> summaries = compares || (queue && queue->messages > 0) ? readNew(workspace) : Summaries();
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
    m_lastRound = counters.brokerTime;
    round.unread = std::max<qint64>(m_balance, 0);
    m_balance -= round.unread;
    return round;
}

} // namespace mqdesk
