#include "broker/broker.h"
#include "message/wildcard.h"

namespace mqdesk {

void DestinationCounters::countArrival(qint64 size, qint64 heldMessages, qint64 heldBytes)
{
    ++messagesIn;
    bytesIn += size;
    largestMessage = std::max(largestMessage, size);
    peakMessages = std::max(peakMessages, heldMessages);
    peakBytes = std::max(peakBytes, heldBytes);
    averageMessages += (double(heldMessages) - averageMessages) / double(messagesIn);
    averageBytes += (double(heldBytes) - averageBytes) / double(messagesIn);
}

Result<Destination*> Destinations::require(const DestinationKey& key)
{
    if (Destination* destination = find(key))
        return destination;
    return Error{ErrorCode::NotFound,
                 u"There is no %1 named %2."_s.arg(key.isQueue() ? u"queue"_s : u"topic"_s, key.name)};
}

Destination& Destinations::put(const DestinationKey& key, const Settings& settings, bool autoCreated)
{
    if (Destination* existing = find(key)) {
        apply(*existing, settings);
        return *existing;
    }
    return insert({.key = key, .isDmq = key.isDeadMessageQueue(), .autoCreated = autoCreated}, settings);
}

Destination& Destinations::insert(Destination destination, const Settings& settings)
{
    const DestinationKey key = destination.key;
    destination.settings = destinationDefaults(key);
    Destination& added = m_destinations[key] = std::move(destination);
    if (added.isDmq)
        m_deadMessageQueue = &added;
    m_broker.feeds().attach(added);
    apply(added, settings);
    return added;
}

void Destinations::apply(Destination& destination, const Settings& changes)
{
    namespace Name = DestinationProperty;
    Settings& settings = destination.settings;
    settings.insert(changes);
    destination.maxMessages = settingNumber(settings, Name::MaxMessages);
    destination.maxBytes = settingNumber(settings, Name::MaxTotalBytes);
    destination.maxMessageBytes = settingNumber(settings, Name::MaxMessageBytes);
    destination.maxActiveConsumers = destination.key.isQueue() ? settingNumber(settings, Name::MaxActiveConsumers) : -1;
    destination.limitBehavior = limitBehaviorOf(settings);
    destination.usesDmq = settingFlag(settings, Name::UseDmq);
    if (destination.isStored())
        m_broker.journal().touchDestination(destination.key);
    setPause(destination, destination.pause);
}

Result<void> Destinations::create(const DestinationKey& key, const Settings& typed)
{
    if (find(key))
        return Error{ErrorCode::Conflict, u"[B4063]: The destination %1 exists already."_s.arg(key.uid())};
    MQ_TRY(checkDestinationName(key.name));
    MQ_LET(settings, checkDestinationSettings(key, typed, DestinationChange::Create));
    put(key, settings, false);
    return {};
}

bool Destinations::canAutoCreate(const DestinationKey& key) const
{
    return !key.isTemporary()
           && m_broker.config().flag(key.isQueue() ? BrokerProperty::AutoCreateQueues
                                                   : BrokerProperty::AutoCreateTopics);
}

Result<Destination*> Destinations::ensure(const DestinationKey& key)
{
    if (Destination* existing = find(key)) {
        existing->unusedSince = 0;
        return existing;
    }
    if (key.isWildcard())
        return Error{ErrorCode::WrongDestinationType,
                     u"Only topics take wildcards, and %1 is a queue."_s.arg(key.name)};
    if (!key.isQueue() && (key.name.startsWith(u"mq.metrics.") || key.name == u"mq.log.broker"))
        return &insert({.key = key, .autoCreated = true, .internal = true}, {});
    if (key.name.startsWith(u"mq."))
        return Error{ErrorCode::Failed, u"Names that start with mq. belong to the broker: %1."_s.arg(key.name)};
    if (!canAutoCreate(key)) {
        const QString why = key.isTemporary() ? u"its connection has closed"_s : u"auto-creation is off"_s;
        return Error{ErrorCode::Forbidden, u"The destination %1 does not exist, and %2."_s.arg(key.uid(), why)};
    }
    return &put(key, autoCreatedSettings(key, m_broker.config().all()), true);
}

Result<void> Destinations::createTemporary(const DestinationKey& key, ConnectionId owner)
{
    if (find(key))
        return {};
    if (!key.isTemporary())
        return Error{ErrorCode::Invalid, u"The name of a temporary destination starts with %1."_s.arg(TemporaryPrefix)};
    const bool isAdmin = m_broker.connections().find(owner)->isAdmin;
    insert({.key = key, .autoCreated = true, .internal = isAdmin, .owner = owner},
           isAdmin ? Settings() : autoCreatedSettings(key, m_broker.config().all()));
    return {};
}

Result<void> Destinations::update(const DestinationKey& key, const Settings& typed)
{
    MQ_LET(destination, require(key));
    MQ_LET(changes, checkDestinationSettings(key, typed, DestinationChange::Update));
    apply(*destination, changes);
    return {};
}

void Destinations::setPause(Destination& destination, PauseState state)
{
    destination.pause = state;
    m_broker.producers().holdIfBlocked(destination);
    m_broker.producers().recheck(destination.key);
    for (const FeedId feed : destination.feeds)
        m_broker.dispatcher().wake(feed);
}

void Destinations::purge(const DestinationKey& key, std::function<void(qint64)> done)
{
    m_broker.backgroundTasks().start([this, key, done = std::move(done), walk = EntryCursor(m_broker.nextId<qint64>()),
                                      purged = qint64()]() mutable {
        if (Destination* destination = find(key)) {
            for (Entry* entry : walk.step(destination->messages, BackgroundTasks::MessagesPerStep)) {
                if (entry->isFree()) {
                    m_broker.trace().note(Trace::Kind::Purged, *entry, {});
                    m_broker.messages().remove(*entry, Removal::Purged);
                    ++purged;
                }
            }
            if (!walk.isDone())
                return true;
        }
        done(purged);
        return false;
    });
}

Result<void> Destinations::checkDestroyable(const DestinationKey& key)
{
    MQ_LET(destination, require(key));
    if (destination->isDmq)
        return Error{ErrorCode::Forbidden, u"[B4193]: The dead message queue cannot be destroyed. Purge it instead."_s};
    for (const auto& [order, entry] : destination->messages) {
        if (m_broker.transactions().pins(*entry))
            return Error{
                ErrorCode::Conflict,
                u"A prepared transaction has messages of %1. Commit it or roll it back first."_s.arg(key.uid())};
    }
    return {};
}

Result<void> Destinations::destroy(const DestinationKey& key)
{
    MQ_TRY(checkDestroyable(key));
    erase(*find(key));
    return {};
}

void Destinations::erase(Destination& destination)
{
    const DestinationKey key = destination.key;
    while (!destination.messages.empty()) {
        Entry& entry = *destination.messages.begin()->second;
        m_broker.trace().note(Trace::Kind::Dropped, entry,
                              {.detail = isSet(destination.owner) ? u"its temporary destination ended"_s
                                                                  : u"its destination was destroyed"_s});
        m_broker.messages().remove(entry, Removal::Other);
    }
    m_broker.feeds().detach(destination);
    if (destination.isStored())
        m_broker.journal().touchDestination(key);
    m_destinations.erase(key);
    m_broker.producers().recheck(key);
}

void Destinations::destroyOwnedBy(ConnectionId owner)
{
    for (auto next = m_destinations.begin(); next != m_destinations.end();) {
        Destination& destination = (next++)->second;
        if (destination.owner == owner)
            erase(destination);
    }
}

void Destinations::reapUnused()
{
    const EpochMs now = m_broker.now();
    const qint64 reapAfterMs = m_broker.config().number(BrokerProperty::ReapTime) * 1000;
    for (auto next = m_destinations.begin(); next != m_destinations.end();) {
        Destination& destination = (next++)->second;
        const bool isUnused = destination.autoCreated && !destination.isDmq && !isSet(destination.owner)
                              && destination.messages.empty() && m_broker.producers().countOn(destination.key) == 0
                              && m_broker.feeds().consumerCount(destination) == 0;
        if (!isUnused)
            destination.unusedSince = 0;
        else if (destination.unusedSince == 0)
            destination.unusedSince = now;
        else if (now - destination.unusedSince >= reapAfterMs)
            erase(destination);
    }
}

DestinationStatus Destinations::status(const Destination& destination) const
{
    const Amount uncommitted = m_broker.transactions().uncommittedIn(destination);
    DestinationStatus status{.key = destination.key,
                             .settings = destination.settings,
                             .pause = destination.pause,
                             .autoCreated = destination.autoCreated,
                             .temporary = isSet(destination.owner),
                             .internal = destination.internal && !isSet(destination.owner),
                             .messages = destination.count(),
                             .uncommitted = uncommitted.messages,
                             .delayed = destination.delayed.messages,
                             .bytes = destination.bytes,
                             .uncommittedBytes = uncommitted.bytes,
                             .delayedBytes = destination.delayed.bytes,
                             .consumers = m_broker.feeds().consumerCount(destination)};
    status.producerWildcards = m_broker.producers().wildcardsOver(destination.key);
    status.producers = std::accumulate(status.producerWildcards.cbegin(), status.producerWildcards.cend(),
                                       m_broker.producers().countOn(destination.key));
    for (const FeedId id : destination.feeds) {
        const Feed& feed = *m_broker.feeds().find(id);
        status.activeConsumers += std::ssize(feed.consumers);
        // A wildcard subscription's messages are not told apart by topic, so this is an upper bound.
        status.unacknowledged =
            std::min(status.messages, std::max(status.unacknowledged, feed.backlog - std::ssize(feed.ready)));
        if (feed.terms.destination.isWildcard())
            ++status.consumerWildcards[feed.terms.destination.name];
    }
    if (destination.maxActiveConsumers > 0 && status.activeConsumers > destination.maxActiveConsumers) {
        status.backupConsumers = status.activeConsumers - destination.maxActiveConsumers;
        status.activeConsumers = destination.maxActiveConsumers;
    }
    return status;
}

} // namespace mqdesk
