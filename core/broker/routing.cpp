// Routing messages to feeds. subscriptions.cpp creates and removes feeds.

#include "broker/broker.h"

namespace mqdesk {

bool Feeds::wants(const Feed& feed, const Entry& entry)
{
    if (feed.terms.noLocal) {
        const Connection* sender = m_broker.connections().find(entry.sender);
        const bool goesByClientId = !feed.terms.name.isEmpty() && !feed.terms.clientId.isEmpty();
        if (goesByClientId ? sender && sender->clientId == feed.terms.clientId : entry.sender == feed.connection)
            return false;
    }
    if (feed.selector.selectsAll())
        return true;
    // A message that cannot be read just now is kept rather than lost.
    const auto message = m_broker.messages().bytesOf(entry);
    return !message || feed.selector.matches(*message);
}

Hold& Feeds::addHold(Entry& entry, Feed& feed)
{
    ++feed.backlog;
    return entry.holds.emplace_back(Hold{feed.id});
}

void Feeds::route(Entry& entry)
{
    for (const FeedId id : entry.destination->feeds) {
        if (Feed& feed = *find(id); !entry.holdOf(id) && wants(feed, entry))
            addHold(entry, feed);
    }
    m_broker.journal().touch(entry);
}

void Feeds::offer(Entry& entry)
{
    if (entry.holds.empty()) {
        m_broker.trace().note(Trace::Kind::Dropped, entry,
                              {.detail = entry.destination->feeds.empty()
                                             ? u"the topic has no subscriber"_s
                                             : u"no subscriber's selector or no-local setting takes it"_s});
        return m_broker.messages().remove(entry, Removal::Other);
    }
    for (const Hold& hold : entry.holds) {
        if (hold.isFree())
            makeReady(*find(hold.feed), entry);
    }
}

void Feeds::publish(Entry& entry)
{
    if (entry.isVisible()) {
        route(entry);
        offer(entry);
    }
}

void Feeds::makeReady(Feed& feed, Entry& entry)
{
    feed.ready.insert(entry.order, &entry);
    m_broker.dispatcher().offer(feed, entry.order);
}

void Feeds::withdraw(Entry& entry)
{
    for (const Hold& hold : entry.holds) {
        Feed& feed = *find(hold.feed);
        feed.ready.erase(entry.order);
        --feed.backlog;
    }
    entry.holds.clear();
}

void Feeds::dropHold(Entry& entry, FeedId feed, Removal why)
{
    if (entry.holds.size() == 1 && entry.isVisible())
        return m_broker.messages().remove(entry, why);
    Feed& holder = *find(feed);
    holder.ready.erase(entry.order);
    --holder.backlog;
    entry.holds.erase(entry.holdOf(feed));
    m_broker.journal().touch(entry);
}

void Feeds::giveBack(Entry& entry, Hold& hold, bool markRedelivered)
{
    hold = {.feed = hold.feed,
            .redeliveries = hold.redeliveries + (markRedelivered || hold.seen ? 1 : 0),
            .rollbacks = hold.rollbacks};
    makeReady(*find(hold.feed), entry);
    m_broker.journal().touch(entry);
}

} // namespace mqdesk
