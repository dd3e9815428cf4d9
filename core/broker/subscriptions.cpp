// Creating and removing feeds. routing.cpp routes messages to them.

#include "broker/broker.h"
#include "message/wildcard.h"

namespace mqdesk {

qint64 Feeds::consumerCount(const Destination& destination)
{
    qint64 count = 0;
    for (const FeedId id : destination.feeds) {
        const Feed& feed = *find(id);
        count += std::max<qint64>(std::ssize(feed.consumers), feed.queue ? 0 : 1);
    }
    return count;
}

void Feeds::attach(Destination& destination)
{
    if (destination.key.isQueue()) {
        const auto id = m_broker.nextId<FeedId>();
        m_feeds[id] = {.id = id, .terms = {destination.key}, .queue = &destination};
        destination.feeds.push_back(id);
        return;
    }
    for (const auto& [id, feed] : m_feeds) {
        if (feed.terms.destination.isWildcard() && matchesWildcard(feed.terms.destination, destination.key))
            destination.feeds.push_back(id);
    }
}

void Feeds::detach(Destination& destination)
{
    for (const FeedId id : std::vector(destination.feeds)) {
        if (Feed& feed = *find(id); feed.terms.destination == destination.key)
            erase(feed);
    }
}

std::vector<Destination*> Feeds::topicsOf(const Feed& feed)
{
    const DestinationKey& wanted = feed.terms.destination;
    std::vector<Destination*> topics;
    if (wanted.isWildcard()) {
        for (auto& [key, destination] : m_broker.destinations().all()) {
            if (matchesWildcard(wanted, key))
                topics.push_back(&destination);
        }
    } else if (Destination* topic = m_broker.destinations().find(wanted)) {
        topics.push_back(topic);
    }
    return topics;
}

Feed& Feeds::insert(FeedId id, const SubscriptionTerms& terms, Selector selector)
{
    Feed& feed = m_feeds[id] = {.id = id, .terms = terms, .selector = std::move(selector)};
    for (Destination* topic : topicsOf(feed))
        topic->feeds.push_back(id);
    return feed;
}

Feed& Feeds::restore(const StoredSubscription& stored)
{
    // A selector that no longer parses selects everything, which loses nothing.
    const auto selector = Selector::parse(stored.terms.selector);
    return insert(stored.id, stored.terms, selector ? *selector : Selector());
}

Feed* Feeds::findNamed(const QString& clientId, const QString& name, bool durable)
{
    for (auto& [id, feed] : m_feeds) {
        if (!name.isEmpty() && feed.terms.name == name && feed.terms.clientId == clientId
            && feed.terms.durable == durable)
            return &feed;
    }
    return nullptr;
}

Result<Feed*> Feeds::subscribe(const SubscriptionTerms& terms, ConnectionId connection)
{
    MQ_LET(selector, Selector::parse(terms.selector));
    if (Feed* existing = findNamed(terms.clientId, terms.name, terms.durable)) {
        if (existing->terms == terms && (terms.shared || existing->consumers.empty()))
            return existing;
        if (existing->terms.shared != terms.shared)
            return Error{ErrorCode::Conflict, u"The subscription %1 exists, and is %2shared."_s.arg(
                                                  terms.name, terms.shared ? u"not "_s : QString())};
        MQ_TRY(checkRemovable(*existing));
        erase(*existing);
    }
    Feed& feed = insert(m_broker.nextId<FeedId>(), terms, std::move(selector));
    feed.connection = connection;
    if (terms.durable)
        m_broker.journal().touchSubscription(feed.id);
    return &feed;
}

Result<Feed*> Feeds::requireDurable(const QString& clientId, const QString& name)
{
    if (Feed* feed = findNamed(clientId, name, true))
        return feed;
    return Error{ErrorCode::NotFound,
                 u"There is no durable subscription %1 with the client id '%2'."_s.arg(name, clientId)};
}

Result<void> Feeds::checkRemovable(const Feed& feed)
{
    if (!feed.consumers.empty())
        return Error{ErrorCode::Conflict, u"The subscription %1 has an active consumer."_s.arg(feed.terms.name)};
    if (m_broker.transactions().pins(feed.id))
        return Error{ErrorCode::Conflict,
                     u"A prepared transaction has messages of the subscription %1."_s.arg(feed.terms.name)};
    return {};
}

Result<void> Feeds::unsubscribe(const QString& clientId, const QString& name)
{
    MQ_LET(feed, requireDurable(clientId, name));
    MQ_TRY(checkRemovable(*feed));
    erase(*feed);
    return {};
}

void Feeds::purge(FeedId id, std::function<void()> done)
{
    m_broker.backgroundTasks().start(
        [this, id, done = std::move(done), walk = EntryCursor(m_broker.nextId<qint64>())]() mutable {
            if (const Feed* feed = find(id)) {
                for (Entry* entry : walk.step(feed->ready, BackgroundTasks::MessagesPerStep)) {
                    m_broker.trace().note(Trace::Kind::Purged, *entry, {.feed = id});
                    dropHold(*entry, id, Removal::Purged);
                }
                if (!walk.isDone())
                    return true;
            }
            done();
            return false;
        });
}

void Feeds::dropIfAbandoned(Feed& feed)
{
    if (!feed.queue && !feed.terms.durable && feed.consumers.empty())
        erase(feed);
}

void Feeds::erase(Feed& feed)
{
    const FeedId id = feed.id;
    const auto drop = [&](Entry& entry) {
        m_broker.trace().note(Trace::Kind::Dropped, entry, {.feed = id, .detail = u"its subscription ended"_s});
        dropHold(entry, id, Removal::Other);
    };
    while (!feed.ready.empty())
        drop(*feed.ready.begin()->second);
    for (Destination* topic : topicsOf(feed)) {
        std::erase(topic->feeds, id);
        // The remaining messages have been delivered, so they are near the front and the scan ends early.
        for (EntryCursor walk(m_broker.nextId<qint64>()); feed.backlog > 0 && !walk.isDone();) {
            for (Entry* entry : walk.step(topic->messages, BackgroundTasks::MessagesPerStep)) {
                if (entry->holdOf(id))
                    drop(*entry);
            }
        }
    }
    if (feed.terms.durable)
        m_broker.journal().touchSubscription(id);
    m_feeds.erase(id);
}

} // namespace mqdesk
