// Adding and closing consumers. acknowledgements.cpp handles their acknowledgements.

#include "broker/broker.h"
#include "message/wildcard.h"

namespace mqdesk {

Result<FeedId> Consumers::feedFor(ConnectionId connection, const ConsumerRequest& request)
{
    const DestinationKey& key = request.destination;
    const QString clientId = m_broker.connections().find(connection)->clientId;
    if (key.isQueue() && (request.noLocal || !request.subscriptionName.isEmpty()))
        return Error{ErrorCode::Failed, u"Only topics have no-local, durable and shared subscriptions."_s};
    if (request.durable && !request.shared && clientId.isEmpty())
        return Error{ErrorCode::Precondition, u"A durable subscription needs a client id."_s};
    if (request.durable && key.isTemporary())
        return Error{ErrorCode::Invalid, u"A temporary topic cannot have durable subscriptions."_s};

    if (key.isWildcard()) {
        MQ_TRY(checkWildcard(key));
    } else {
        MQ_LET(destination, m_broker.destinations().ensure(key));
        if (isSet(destination->owner) && destination->owner != connection)
            return Error{ErrorCode::Forbidden,
                         u"Only the connection that made %1 may consume from it."_s.arg(key.name)};
        const qint64 present = m_broker.feeds().consumerCount(*destination);
        const qint64 backups = settingNumber(destination->settings, DestinationProperty::MaxBackupConsumers);
        if (destination->maxActiveConsumers > 0 && backups >= 0 && present >= destination->maxActiveConsumers + backups)
            return Error{ErrorCode::Conflict, u"%1 has its limit of %2 active and backup consumers."_s.arg(
                                                  key.uid(), QString::number(present))};
        destination->counters.peakConsumers = std::max(destination->counters.peakConsumers, present + 1);
        if (key.isQueue())
            return destination->feeds.front();
    }
    MQ_LET(feed, m_broker.feeds().subscribe({key, request.selector, request.noLocal, clientId, request.subscriptionName,
                                             request.durable, request.shared},
                                            connection));
    return feed->id;
}

Result<Consumer*> Consumers::add(ConnectionId connection, const ConsumerRequest& request)
{
    const Result<Consumer*> added = admit(connection, request);
    if (!added)
        m_broker.events().log(
            Severity::Warning,
            u"Refused a consumer of %1 for %2: %3"_s.arg(
                request.destination.uid(), m_broker.connections().find(connection)->name(), added.error().message));
    return added;
}

Result<Consumer*> Consumers::admit(ConnectionId connection, const ConsumerRequest& request)
{
    constexpr qint64 SharedPrefetch = 5;
    if (isSet(request.session))
        MQ_TRY(m_broker.connections().requireSession(connection, request.session));
    MQ_LET(selector, Selector::parseFromClient(request.selector));
    MQ_LET(feed, feedFor(connection, request));

    const Destination* destination = m_broker.destinations().find(request.destination);
    const qint64 ceiling = request.shared ? SharedPrefetch
                           : destination  ? settingNumber(destination->settings, DestinationProperty::ConsumerFlowLimit)
                                          : -1;
    const qint64 requested = request.prefetch > 0 ? request.prefetch : -1;
    const qint64 prefetch = ceiling > 0 && (requested < 0 || requested > ceiling) ? ceiling : requested;

    const auto id = m_broker.nextId<ConsumerId>();
    m_broker.connections().find(connection)->consumers.insert(id);
    m_broker.feeds().find(feed)->consumers.push_back(id);
    m_broker.dispatcher().wake(feed);
    Consumer& consumer = m_consumers[id] = {.id = id,
                                            .connection = connection,
                                            .session = request.session,
                                            .feed = feed,
                                            .request = request,
                                            .selector = request.destination.isQueue() ? selector : Selector(),
                                            .prefetch = prefetch,
                                            .allowance = prefetch};
    // A selector that lists message ids finds the waiting ones by lookup, so the queue is not scanned.
    if (const auto named = destination ? m_broker.messages().namedBy(consumer.selector, *destination) : std::nullopt) {
        for (const Entry* entry : *named)
            consumer.toRevisit.insert(entry->order);
        for (int priority = 0; priority < order::Bands; ++priority) {
            const quint64 present = order::of(priority, qint64(id));
            consumer.searchFrom[order::band(present)] = present;
        }
    }
    return &consumer;
}

Result<Consumer*> Consumers::require(ConnectionId owner, ConsumerId id)
{
    if (Consumer* consumer = find(id); consumer && consumer->connection == owner)
        return consumer;
    return Error{ErrorCode::NotFound, u"This connection has no consumer %1."_s.arg(qint64(id))};
}

void Consumers::allow(Consumer& consumer, qint64 messages)
{
    consumer.allowance = messages > 0 ? messages : -1;
    m_broker.dispatcher().wake(consumer.feed);
}

void Consumers::close(Consumer& consumer, const ReadSoFar& read)
{
    qint64 lastKept = read.extent == ReadSoFar::Extent::Everything ? consumer.deliveries : 0;
    if (const auto last = consumer.unacknowledged.find(read.last);
        read.extent == ReadSoFar::Extent::UpToLast && last != consumer.unacknowledged.end())
        lastKept = last->second.number;
    // Unacknowledged messages return when their session ends, and this consumer has no session.
    if (!isSet(consumer.session) && read.extent == ReadSoFar::Extent::Everything)
        giveBackAfter(consumer, 0, true);
    else
        giveBackAfter(consumer, lastKept, false);
    leaveFeed(consumer);
    eraseIfDone(consumer);
}

void Consumers::release(Consumer& consumer)
{
    giveBackAfter(consumer, 0, true);
    leaveFeed(consumer);
    consumer.unacknowledged.clear();
    eraseIfDone(consumer);
}

void Consumers::leaveFeed(Consumer& consumer)
{
    if (std::exchange(consumer.closed, true))
        return;
    if (Feed* feed = m_broker.feeds().find(consumer.feed)) {
        std::erase(feed->consumers, consumer.id);
        m_broker.dispatcher().wake(feed->id);
        m_broker.feeds().dropIfAbandoned(*feed);
    }
}

void Consumers::eraseIfDone(Consumer& consumer)
{
    if (consumer.closed && consumer.unacknowledged.empty()) {
        const ConsumerId id = consumer.id;
        m_broker.connections().find(consumer.connection)->consumers.erase(id);
        m_consumers.erase(id);
    }
}

void Consumers::giveBackAfter(Consumer& consumer, qint64 lastKept, bool markRedelivered)
{
    for (const EntryKey key : std::exchange(consumer.toRedeliver, {})) {
        Entry* entry = m_broker.messages().find(key);
        if (Hold* hold = holdOf(consumer, entry))
            m_broker.feeds().giveBack(*entry, *hold, false);
    }
    std::vector<EntryKey> returning;
    std::erase_if(consumer.unacknowledged, [&](const auto& listed) {
        const Hold* hold = holdOf(consumer, m_broker.messages().find(listed.second.key));
        const bool returns = listed.second.number > lastKept && !(hold && isSet(hold->acknowledgedIn));
        if (returns)
            returning.push_back(listed.second.key);
        return returns;
    });
    std::ranges::sort(returning);
    for (const EntryKey key : returning) {
        Entry* entry = m_broker.messages().find(key);
        if (Hold* hold = holdOf(consumer, entry))
            giveBackOne(consumer, *entry, *hold, markRedelivered);
    }
}

void Consumers::traceReturn(const Consumer& consumer, const Entry& entry, const Hold& hold, bool markRedelivered,
                            TransactionId undone)
{
    m_broker.trace().note(Trace::Kind::RolledBack, entry,
                          {consumer.connection, undone, hold.feed, hold.redeliveries + 1,
                           markRedelivered || hold.seen ? QString() : u"it was prefetched, and never read"_s});
}

void Consumers::giveBackOne(const Consumer& consumer, Entry& entry, Hold& hold, bool markRedelivered,
                            TransactionId undone)
{
    traceReturn(consumer, entry, hold, markRedelivered, undone);
    const qint32 attempts = hold.redeliveries + 1;
    const qint64 maxAttempts = consumer.request.maxAttempts;
    if (markRedelivered && maxAttempts > 0 && attempts >= maxAttempts && !entry.destination->isDmq) {
        const QString comment =
            u"[B0055]: %1 deliveries from %2 failed"_s.arg(QString::number(attempts), entry.destination->key.uid());
        if (m_broker.deadMessages().giveUp(entry, hold.feed, {DeathCause::Undeliverable, comment, {}, attempts}))
            return;
    }
    m_broker.feeds().giveBack(entry, hold, markRedelivered);
}

} // namespace mqdesk
