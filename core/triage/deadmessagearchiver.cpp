#include "triage/deadmessagearchiver.h"

#include "base/limits.h"

namespace mqdesk {

Result<DeadMessageArchiver::Round> DeadMessageArchiver::poll(Workspace& workspace)
{
    constexpr qint64 BatchBytes = 16 * limits::MiB;
    const SourceRef source = SourceRef::queue(DeadMessageQueueName);
    MQ_LET(archive, workspace.archive());
    MQ_LET(admin, workspace.admin());
    MQ_LET(arrivalsBefore, admin->arrivals(source.key()));
    MQ_LET(ids, workspace.ids(source));
    MQ_LET(arrivalsAfter, admin->arrivals(source.key()));
    MQ_LET(status, admin->destination(source.key()));

    m_copied.intersect({ids.begin(), ids.end()});
    std::erase_if(ids, [this](const MessageId& id) { return m_copied.contains(id); });
    Round round;
    std::vector<Packet> batch;
    qint64 bytes = 0;
    const auto keepBatch = [&]() -> Result<void> {
        if (!batch.empty())
            MQ_TRY(archive->keep({workspace.brokerName(), source.name}, Archive::Kind::Followed, batch));
        for (const Packet& message : std::exchange(batch, {})) {
            m_copied.insert(message.id());
            ++round.copied;
            if (m_accountedFor)
                ++*m_accountedFor;
        }
        bytes = 0;
        return {};
    };
    MQ_TRY(workspace.read(source, ids, [&](const MessageId&, const Packet& message) {
        batch.push_back(message);
        return (bytes += message.size()) < BatchBytes ? Result<void>() : keepBatch();
    }));
    MQ_TRY(keepBatch());
    if (const auto gap = findGap(arrivalsBefore, arrivalsAfter, status.fullness().value_or(0) >= 1)) {
        round.gap = gap->text();
        MQ_LET(entry, workspace.beginEvent(u"gap"_s, DeadMessageQueueName));
        MQ_TRY(archive->finishHistory(entry, *gap, {}));
    }
    return round;
}

/// What had arrived before the look and is not accounted for has come and gone unseen.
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
