// The built-in broker's trace as a MessageSource: each message once, standing as its last event left it.

#include "openmq/openmqbroker.h"
#include "source/standing.h"

namespace mqdesk {

namespace {

class TraceSource final : public MessageSource
{
public:
    explicit TraceSource(OpenMqBroker& broker) : m_broker(broker) {}

    Result<std::vector<MessageId>> ids() override
    {
        ChangeTracker tracker;
        std::vector<MessageId> all;
        for (std::optional<qint64> goal; !goal || tracker.request.cursor.newest < *goal;) {
            MQ_LET(page, changes(tracker));
            goal = std::min(page.latest, goal.value_or(page.latest));
            all.insert(all.end(), page.arrivals.begin(), page.arrivals.end());
        }
        std::erase_if(all, [&](const MessageId& id) { return !tracker.standings.remove(id); });
        return all;
    }

    Result<QueueChanges> changes(ChangeTracker& tracker) override
    {
        ChangeCursor& cursor = tracker.request.cursor;
        MQ_LET(admin, m_broker.admin());
        MQ_LET(page, admin->trace(cursor.run, cursor.newest));
        m_dropped = page.dropped;
        QueueChanges changes{.startsOver = cursor.run != page.run, .latest = page.latest};
        if (changes.startsOver)
            tracker.standings.clear();
        QSet<MessageId> arrived;
        for (const TraceEvent& event : page.events) {
            const bool saysWhy = event.kind == TraceEvent::Kind::Dropped;
            tracker.standings.insert(
                event.id,
                {saysWhy ? u"%1: %2"_s.arg(traceHeadline(event), event.detail) : traceHeadline(event), event.number});
            if (!arrived.contains(event.id))
                changes.arrivals.push_back(*arrived.insert(event.id));
        }
        for (auto next = tracker.standings.begin();
             cursor.departures != page.dropped && next != tracker.standings.end();) {
            const bool isGone = next->since <= page.dropped;
            if (isGone)
                changes.departures.push_back(next.key());
            next = isGone ? tracker.standings.erase(next) : std::next(next);
        }
        cursor = {.run = page.run,
                  .newest = page.events.empty() ? page.latest : page.events.back().number,
                  .departures = page.dropped};
        changes.cursor = cursor;
        changes.total = tracker.standings.size();
        return changes;
    }

    Result<void> read(const std::vector<MessageId>& ids, const Visitor& visit) override
    {
        constexpr qsizetype MostAsked = 2000;
        for (auto next = ids.begin(); next != ids.end();) {
            MQ_LET(admin, m_broker.admin());
            MQ_LET(messages, admin->tracedMessages({next, next + std::min<qsizetype>(MostAsked, ids.end() - next)}));
            for (const Packet& message : messages) {
                if (const MessageId& id = *next++; !message.isNull())
                    MQ_TRY(visit(id, message));
            }
        }
        return {};
    }

    QString problem() const override { return droppedEventsText(m_dropped); }

private:
    OpenMqBroker& m_broker;
    qint64 m_dropped = 0;
};

} // namespace

std::shared_ptr<MessageSource> OpenMqBroker::trace()
{
    return std::make_shared<TraceSource>(*this);
}

Result<TracePage> OpenMqBroker::traceOf(const MessageId& id)
{
    MQ_LET(client, admin());
    return client->trace(0, 0, id);
}

} // namespace mqdesk
