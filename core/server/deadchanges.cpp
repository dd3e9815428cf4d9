#include "server/deadchanges.h"

#include "broker/broker.h"

namespace mqdesk {

namespace {

using PlacedIds = std::vector<std::pair<qint64, MessageId>>;

/// The `limit` entries that arrived first after a position.
PlacedIds arrivalsAfter(const Destination& queue, qint64 position, size_t limit)
{
    PlacedIds found;
    for (int band = 0; band < order::Bands; ++band) {
        auto next = queue.messages.upper_bound(order::bandStart(band) + position);
        for (size_t taken = 0; taken < limit && next != queue.messages.end() && order::band(next->first) == band;
             ++taken, ++next)
            found.emplace_back(order::sequence(next->first), next->second->id);
    }
    std::ranges::sort(found, std::less(), &PlacedIds::value_type::first);
    found.resize(std::min(found.size(), limit));
    return found;
}

/// The `limit` entries that arrived last before a position, the latest first.
PlacedIds arrivalsBefore(const Destination& queue, qint64 position, size_t limit)
{
    PlacedIds found;
    for (int band = 0; band < order::Bands; ++band) {
        auto next = queue.messages.lower_bound(order::bandStart(band) + position);
        for (size_t taken = 0; taken < limit && next != queue.messages.begin() && order::band((--next)->first) == band;
             ++taken)
            found.emplace_back(order::sequence(next->first), next->second->id);
    }
    std::ranges::sort(found, std::greater(), &PlacedIds::value_type::first);
    found.resize(std::min(found.size(), limit));
    return found;
}

} // namespace

QueueChanges deadChanges(Broker& broker, const ChangeRequest& request)
{
    constexpr qint64 LongestPage = 20'000;
    const auto limit = size_t(std::clamp<qint64>(request.limit, 1, LongestPage));
    Destination& queue = broker.destinations().deadMessageQueue();
    const Departures& log =
        queue.departures ? *queue.departures : queue.departures.emplace(Departures{broker.nextId<qint64>()});

    QueueChanges changes{.total = queue.count(), .latest = broker.nextId<qint64>(), .cursor = request.cursor};
    ChangeCursor& cursor = changes.cursor;
    changes.startsOver = cursor.run != log.run || !log.knowsAllAfter(cursor.departures) || cursor.oldest < 0
                         || cursor.oldest > cursor.newest || cursor.newest > changes.latest;
    if (changes.startsOver)
        cursor = {log.run, changes.latest, changes.latest, log.count};
    const auto list = [&](const PlacedIds& entries) {
        for (const auto& [position, id] : entries) {
            changes.positions.push_back(position);
            changes.arrivals.push_back(id);
        }
    };

    changes.departures.assign(log.latest.end() - (log.count - cursor.departures), log.latest.end());
    cursor.departures = log.count;
    // Another message may have the id of one that left.
    for (const MessageId& id : changes.departures) {
        if (const Entry* sameId = broker.messages().find(id, queue))
            list({{order::sequence(sameId->order), id}});
    }

    const PlacedIds newer = arrivalsAfter(queue, cursor.newest, limit);
    cursor.newest = newer.size() < limit ? changes.latest : newer.back().first;
    list(newer);
    const PlacedIds older = arrivalsBefore(queue, cursor.oldest, limit);
    cursor.oldest = older.size() < limit ? 0 : older.back().first;
    list(older);
    return changes;
}

} // namespace mqdesk
