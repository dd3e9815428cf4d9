#include "source/arrivalfinder.h"

namespace mqdesk {

Result<std::vector<MessageId>> ArrivalFinder::next(MessageSource& source)
{
    // On a copy, so that after a failure the next call finds the same messages.
    ChangeTracker tracker = m_tracker;
    std::vector<QueueChanges> pages;
    for (qint64 goal = 0; pages.empty() || pages.back().hasOlder() || pages.back().cursor.newest < goal;) {
        MQ_LET(page, source.changes(tracker));
        if (page.startsOver)
            pages.clear();
        if (pages.empty())
            goal = page.latest;
        pages.push_back(std::move(page));
    }
    m_tracker = tracker;

    const QSet<size_t> before = pages.front().startsOver ? std::exchange(m_known, {}) : QSet<size_t>();
    std::vector<std::pair<qint64, MessageId>> arrivals;
    for (const QueueChanges& page : pages) {
        for (const MessageId& id : page.departures)
            m_known.remove(qHash(id));
        for (size_t index = 0; index < page.arrivals.size(); ++index) {
            const size_t hash = qHash(page.arrivals[index]);
            if (!before.contains(hash) && !m_known.contains(hash))
                arrivals.emplace_back(page.positions.empty() ? qint64(index) : page.positions[index],
                                      page.arrivals[index]);
            m_known.insert(hash);
        }
    }
    std::ranges::sort(arrivals, {}, [](const auto& arrival) { return arrival.first; });
    std::vector<MessageId> ids;
    ids.reserve(arrivals.size());
    for (const auto& [position, id] : arrivals)
        ids.push_back(id);
    return ids;
}

void ArrivalFinder::forget(const MessageId& id)
{
    m_known.remove(qHash(id));
    m_tracker.listedAt.reset();
}

} // namespace mqdesk
