#include "broker/broker.h"

namespace mqdesk {

void Dispatcher::offer(const Feed& feed, quint64 order)
{
    for (const ConsumerId id : feed.consumers) {
        Consumer& consumer = *m_broker.consumers().find(id);
        quint64& searchFrom = consumer.searchFrom[order::band(order)];
        if (order >= searchFrom)
            continue;
        // Bounds `toRevisit` for a consumer that takes nothing: it searches again from here instead.
        if (consumer.toRevisit.size() < 10 * BackgroundTasks::MessagesPerStep)
            consumer.toRevisit.insert(order);
        else
            searchFrom = order;
    }
    if (!feed.consumers.empty())
        wake(feed.id);
}

void Dispatcher::dispatch()
{
    m_awake.merge(m_postponed);
    m_postponed.clear();
    while (!m_awake.empty()) {
        if (Feed* feed = m_broker.feeds().find(m_awake.extract(m_awake.begin()).value()))
            serve(*feed);
    }
}

void Dispatcher::retryUnreadable()
{
    for (const EntryKey key : std::exchange(m_unreadable, {})) {
        if (Entry* entry = m_broker.messages().find(key); entry && entry->isVisible())
            m_broker.feeds().offer(*entry);
    }
}

/// Skips a message that the store cannot read until `retryUnreadable`, so that it does not block the others.
void Dispatcher::setAside(Consumer& consumer, Feed& feed, Entry& entry)
{
    feed.ready.erase(entry.order);
    std::erase(consumer.toRedeliver, entry.key);
    entry.holdOf(feed.id)->consumer = {};
    m_unreadable.insert(entry.key);
}

void Dispatcher::serve(Feed& feed)
{
    size_t active = feed.consumers.size();
    if (feed.queue && feed.queue->maxActiveConsumers > 0)
        active = std::min<size_t>(active, feed.queue->maxActiveConsumers);
    m_searchBudget = BackgroundTasks::MessagesPerStep;
    // Ends after a whole round in which nobody took anything. Such a round does not change whose turn it is.
    for (size_t idle = 0; idle < active;) {
        const size_t turn = (feed.nextConsumer + idle) % active;
        Consumer& consumer = *m_broker.consumers().find(feed.consumers[turn]);
        Entry* entry = canTake(consumer) ? nextFor(consumer, feed) : nullptr;
        idle = entry && handOver(consumer, feed, *entry) ? 0 : idle + 1;
        feed.nextConsumer = idle == 0 ? turn + 1 : feed.nextConsumer;
    }
}

bool Dispatcher::canTake(const Consumer& consumer) const
{
    const Connection& connection = *m_broker.connections().find(consumer.connection);
    const Session* session = m_broker.connections().findSession(consumer.session);
    return consumer.allowance != 0 && connection.started && !connection.congested && !(session && session->paused);
}

Entry* Dispatcher::nextFor(Consumer& consumer, const Feed& feed)
{
    const auto isPaused = [](const Entry* entry) { return entry->destination->pauses(PauseState::Consumers); };
    while (!consumer.toRedeliver.empty()) {
        Entry* entry = m_broker.messages().find(consumer.toRedeliver.front());
        if (m_broker.consumers().holdOf(consumer, entry))
            return isPaused(entry) ? nullptr : entry;
        consumer.toRedeliver.pop_front();
    }
    if (feed.ready.empty())
        return nullptr;
    if (feed.terms.destination.isQueue() && !consumer.selector.selectsAll())
        return isPaused(feed.ready.begin()->second) ? nullptr : nextMatching(consumer, feed);
    for (const auto& [order, entry] : feed.ready) {
        if (!isPaused(entry))
            return entry;
        // Only a wildcard subscription can have messages of another topic further back.
        if (!feed.terms.destination.isWildcard())
            break;
    }
    return nullptr;
}

bool Dispatcher::selects(const Consumer& consumer, const Entry& entry)
{
    const auto message = m_broker.messages().bytesOf(entry);
    if (!message)
        m_unreadable.insert(entry.key);
    return message && consumer.selector.matches(*message);
}

Entry* Dispatcher::nextMatching(Consumer& consumer, const Feed& feed)
{
    std::set<quint64>& revisits = consumer.toRevisit;
    for (int band = 0; band < order::Bands; ++band) {
        quint64& searchFrom = consumer.searchFrom[band];
        for (auto note = revisits.lower_bound(order::bandStart(band));
             note != revisits.end() && order::band(*note) == band; note = revisits.erase(note)) {
            // Messages at or after `searchFrom` are left to the search below.
            if (Entry* entry = *note < searchFrom ? feed.ready.find(*note) : nullptr;
                entry && selects(consumer, *entry))
                return entry;
        }
        auto next = feed.ready.lower_bound(std::max(searchFrom, order::bandStart(band)));
        for (; next != feed.ready.end() && order::band(next->first) == band; ++next) {
            if (m_searchBudget == 0) {
                m_postponed.insert(feed.id);
                return nullptr;
            }
            if (selects(consumer, *next->second))
                return next->second;
            searchFrom = next->first + 1;
            --m_searchBudget;
        }
    }
    return nullptr;
}

bool Dispatcher::handOver(Consumer& consumer, Feed& feed, Entry& entry)
{
    if (entry.hasExpired(m_broker.now())) {
        if (!m_broker.deadMessages().giveUp(entry, feed.id, {DeathCause::ExpiredOnDelivery}))
            setAside(consumer, feed, entry);
        return true;
    }
    Hold& hold = *entry.holdOf(feed.id);
    if (const qint64 limit = hold.redeliveries > 0 ? m_broker.config().number(BrokerProperty::MaxDeliveries) : 0;
        limit > 0 && hold.redeliveries >= limit && !entry.destination->isDmq) {
        const QString comment = fillIn(u"[B0055]: %1 deliveries from %2 failed, and %3 is %4"_s, hold.redeliveries,
                                       entry.destination->key.uid(), BrokerProperty::MaxDeliveries, limit);
        if (!m_broker.deadMessages().giveUp(entry, feed.id,
                                            {DeathCause::Undeliverable, comment, {}, hold.redeliveries}))
            setAside(consumer, feed, entry);
        return true;
    }
    const auto message = m_broker.messages().bytesOf(entry);
    if (!message) {
        setAside(consumer, feed, entry);
        return true;
    }

    const Trace::Circumstances how{
        .connection = consumer.connection, .feed = feed.id, .delivery = hold.redeliveries + 1};
    m_broker.trace().note(Trace::Kind::Delivered, entry, how, *message);
    if (isSet(hold.consumer))
        consumer.toRedeliver.pop_front();
    else
        feed.ready.erase(entry.order);
    hold.consumer = consumer.id;
    ++consumer.deliveries;
    if (consumer.allowance > 0)
        --consumer.allowance;
    if (!m_broker.events().deliver(
            {consumer.connection, consumer.id, *message, hold.redeliveries + 1, consumer.allowance == 0}))
        m_broker.connections().find(consumer.connection)->congested = true;

    const Session* session = m_broker.connections().findSession(consumer.session);
    if (session && !session->acknowledges) {
        m_broker.trace().note(Trace::Kind::Acknowledged, entry, how);
        m_broker.feeds().dropHold(entry, feed.id, Removal::Consumed);
    } else {
        consumer.unacknowledged.emplace(entry.id, Consumer::Outstanding{entry.key, consumer.deliveries});
        m_broker.journal().touch(entry);
    }
    return true;
}

} // namespace mqdesk
