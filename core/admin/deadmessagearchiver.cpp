#include "admin/deadmessagearchiver.h"

#include "base/limits.h"
#include "triage/historyrecord.h"

namespace mqdesk {

Result<DeadMessageArchiver::Round> DeadMessageArchiver::poll(AdminContext& context)
{
    constexpr qint64 BatchBytes = 16 * limits::MiB;
    const SourceRef source = SourceRef::queue(DeadMessageQueueName);
    MQ_LET(archive, context.archive());
    MQ_LET(admin, context.admin());
    MQ_LET(arrivalsBefore, admin->arrivals(source.key()));
    MQ_LET(queue, context.open(source));
    MQ_LET(arrived, m_finder.next(*queue));
    m_toCopy.insert(m_toCopy.end(), arrived.begin(), arrived.end());
    // Listing may have replaced a connection that had broken.
    MQ_LET(current, context.admin());
    MQ_LET(arrivalsAfter, current->arrivals(source.key()));
    MQ_LET(status, current->destination(source.key()));

    Round round;
    std::vector<Packet> batch;
    qint64 bytes = 0;
    const auto keepBatch = [&]() -> Result<void> {
        if (!batch.empty())
            MQ_TRY(archive->keep({context.brokerName(), source.name}, Archive::Kind::Followed, batch));
        round.copied += std::ssize(batch);
        if (m_accountedFor)
            *m_accountedFor += std::ssize(batch);
        QSet<MessageId> copied;
        for (const Packet& message : batch)
            copied += message.id();
        std::erase_if(m_toCopy, [&](const MessageId& id) { return copied.contains(id); });
        batch.clear();
        bytes = 0;
        return {};
    };
    MQ_TRY(queue->read(std::vector(m_toCopy), [&](const MessageId&, const Packet& message) {
        batch.push_back(message);
        return (bytes += message.size()) < BatchBytes ? Result<void>() : keepBatch();
    }));
    MQ_TRY(keepBatch());
    // For a moment while a message dies, a real broker lists it and cannot find it.
    for (const MessageId& id : std::exchange(m_toCopy, {}))
        m_finder.forget(id);
    if (const auto gap = findGap(arrivalsBefore, arrivalsAfter, status.fullness().value_or(0) >= 1)) {
        round.gap = gap->text();
        MQ_LET(entry, HistoryRecord::beginEvent(context, u"gap"_s, DeadMessageQueueName));
        entry.finish(*gap);
    }
    return round;
}

/// What had arrived before the listing and is not accounted for has come and gone unseen.
std::optional<HistoryResult> DeadMessageArchiver::findGap(qint64 arrivalsBefore, qint64 arrivalsAfter, bool isFull)
{
    const bool hasRestarted = arrivalsBefore < std::exchange(m_lastArrivals, arrivalsAfter);
    if (!m_accountedFor || hasRestarted) {
        m_accountedFor = arrivalsAfter;
        if (hasRestarted)
            return HistoryResult{.reason = Reason::BrokerRestarted};
        return isFull ? std::optional(HistoryResult{.reason = Reason::WasFull}) : std::nullopt;
    }
    const qint64 missed = arrivalsBefore - *m_accountedFor;
    if (missed <= 0)
        return {};
    m_accountedFor = arrivalsBefore;
    return HistoryResult{.reason = Reason::Missed, .reasonCount = missed};
}

} // namespace mqdesk
