#pragma once

#include "broker/entry.h"
#include "broker/events.h"
#include "broker/sortedentries.h"
#include "broker/storage.h"
#include "message/selector.h"

#include <map>

namespace mqdesk {

class Broker;

/// The messages that a group of consumers shares: a queue has one, and a topic one for each subscription.
struct Feed
{
    FeedId id{};
    SubscriptionTerms terms;
    Selector selector;
    ConnectionId connection{}; ///< Whose own messages an anonymous no-local subscription skips.
    const Destination* queue = nullptr;
    SortedEntries ready;               ///< Those that wait for a consumer.
    qint64 backlog = 0;                ///< Ready messages and unacknowledged ones.
    std::vector<ConsumerId> consumers; ///< Open ones, oldest first; on a queue the first are the active ones.
    size_t nextConsumer = 0;
};

/// Routes messages to feeds, and keeps subscriptions.
class Feeds
{
public:
    explicit Feeds(Broker& broker) : m_broker(broker) {}

    Feed* find(FeedId id) { return findIn(m_feeds, id); }
    const std::map<FeedId, Feed>& all() const { return m_feeds; }
    /// Consumers of a queue; of a topic, also its inactive durable subscriptions.
    qint64 consumerCount(const Destination& destination);

    /// Connects a new destination to its own feed, or to the wildcard subscriptions that match it.
    void attach(Destination& destination);
    void detach(Destination& destination);

    /// Finds or makes the feed for a new consumer. Other terms under a known name replace an inactive subscription.
    Result<Feed*> subscribe(const SubscriptionTerms& terms, ConnectionId connection);
    Feed& restore(const StoredSubscription& stored);
    Result<Feed*> requireDurable(const QString& clientId, const QString& name);
    Result<void> unsubscribe(const QString& clientId, const QString& name);
    /// Drops the messages that wait in a subscription. It runs as a background task.
    void purge(FeedId id, std::function<void()> done);
    /// Removes a non-durable subscription that has no consumer left.
    void dropIfAbandoned(Feed& feed);

    /// Gives a hold to each feed that wants the message, without offering it to consumers yet.
    void route(Entry& entry);
    /// Offers a routed message, or removes it if no feed wants it.
    void offer(Entry& entry);
    /// Both, if the message is neither uncommitted nor delayed.
    void publish(Entry& entry);
    Hold& addHold(Entry& entry, Feed& feed);
    /// Takes all holds away.
    void withdraw(Entry& entry);
    /// Ends one feed's hold. The message goes with its last hold.
    void dropHold(Entry& entry, FeedId feed, Removal why);
    /// Makes a message ready again for any consumer of the feed.
    void giveBack(Entry& entry, Hold& hold, bool markRedelivered);

private:
    Feed* findNamed(const QString& clientId, const QString& name, bool durable);
    Feed& insert(FeedId id, const SubscriptionTerms& terms, Selector selector);
    Result<void> checkRemovable(const Feed& feed);
    void erase(Feed& feed);
    std::vector<Destination*> topicsOf(const Feed& feed);
    bool wants(const Feed& feed, const Entry& entry);
    void makeReady(Feed& feed, Entry& entry);

    Broker& m_broker;
    std::map<FeedId, Feed> m_feeds;
};

} // namespace mqdesk
