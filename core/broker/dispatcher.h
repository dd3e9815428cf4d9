#pragma once

#include "broker/entry.h"

#include <set>

namespace mqdesk {

class Broker;
struct Consumer;
struct Feed;

/// Hands ready messages to consumers, round robin. It acts only in `dispatch`, so that replies and store writes go
/// first.
class Dispatcher
{
public:
    explicit Dispatcher(Broker& broker) : m_broker(broker) {}

    /// Has the next `dispatch` look at this feed.
    void wake(FeedId feed) { m_awake.insert(feed); }
    /// The same, because the message at `order` has become ready.
    void offer(const Feed& feed, quint64 order);
    void dispatch();
    /// A selector's search was cut short, and the next `dispatch` goes on with it.
    bool hasPostponed() const { return !m_postponed.empty(); }
    /// Offers again the messages that the store could not read.
    void retryUnreadable();

private:
    void serve(Feed& feed);
    bool canTake(const Consumer& consumer) const;
    Entry* nextFor(Consumer& consumer, const Feed& feed);
    Entry* nextMatching(Consumer& consumer, const Feed& feed);
    bool selects(const Consumer& consumer, const Entry& entry);
    bool handOver(Consumer& consumer, Feed& feed, Entry& entry);

    void setAside(Consumer& consumer, Feed& feed, Entry& entry);

    Broker& m_broker;
    std::set<EntryKey> m_unreadable;
    std::set<FeedId> m_awake;
    std::set<FeedId> m_postponed;
    size_t m_searchBudget = 0; ///< How many more messages the selectors on one feed may pass over in this turn.
};

} // namespace mqdesk
