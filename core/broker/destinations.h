#pragma once

#include "broker/departures.h"
#include "broker/entry.h"
#include "broker/sortedentries.h"
#include "schema/destinationschema.h"

#include <functional>
#include <map>

namespace mqdesk {

class Broker;

struct Amount
{
    qint64 messages = 0;
    qint64 bytes = 0;

    void add(qint64 moreMessages, qint64 moreBytes)
    {
        messages += moreMessages;
        bytes += moreBytes;
    }
};

/// Running totals since the start or the last reset.
struct DestinationCounters
{
    qint64 messagesIn = 0;
    qint64 messagesOut = 0;
    qint64 bytesIn = 0;
    qint64 bytesOut = 0;
    qint64 acknowledged = 0;
    qint64 expired = 0;
    qint64 purged = 0;
    qint64 evicted = 0;
    qint64 rejected = 0;
    qint64 rolledBack = 0;
    qint64 peakMessages = 0;
    qint64 peakBytes = 0;
    qint64 peakConsumers = 0;
    qint64 largestMessage = 0;
    double averageMessages = 0; ///< Sampled at each arrival, as is the next.
    double averageBytes = 0;

    void countArrival(qint64 size, qint64 heldMessages, qint64 heldBytes);
};

struct Destination
{
    DestinationKey key;
    Settings settings;
    bool isDmq = false;
    bool autoCreated = false;
    bool internal = false; ///< Admin replies and metrics: not limited, not stored, and without dead messages.
    ConnectionId owner{};  ///< Of a temporary destination.
    PauseState pause = PauseState::Running;

    // `settings` in the form that each send needs; -1 is unlimited.
    qint64 maxMessages = -1;
    qint64 maxBytes = -1;
    qint64 maxMessageBytes = -1;
    qint64 maxActiveConsumers = -1;
    LimitBehavior limitBehavior = LimitBehavior::RejectNewest;
    bool usesDmq = true;

    SortedEntries messages;
    qint64 bytes = 0;
    Amount delayed;
    std::vector<FeedId> feeds; ///< A queue's one, or a topic's subscriptions.
    DestinationCounters counters;
    EpochMs unusedSince = 0;
    std::optional<Departures> departures; ///< Once a reader has asked for changes.

    qint64 count() const { return std::ssize(messages); }
    bool isFull() const { return (maxMessages > 0 && count() >= maxMessages) || (maxBytes > 0 && bytes >= maxBytes); }
    bool isStored() const { return !internal && !isSet(owner); }
    bool pauses(PauseState flow) const { return pausesFlow(pause, flow); }
};

/// The queues and topics, and what administrators do to them. A destination keeps its address until destroyed.
class Destinations
{
public:
    explicit Destinations(Broker& broker) : m_broker(broker) {}

    Destination* find(const DestinationKey& key) { return findIn(m_destinations, key); }
    Result<Destination*> require(const DestinationKey& key);
    Destination& deadMessageQueue() { return *m_deadMessageQueue; }
    std::map<DestinationKey, Destination>& all() { return m_destinations; }

    /// Adds a destination without any check, or gives an existing one these settings.
    Destination& put(const DestinationKey& key, const Settings& settings, bool autoCreated);
    Result<void> create(const DestinationKey& key, const Settings& typed);
    /// Finds a destination that a client names, or creates it if auto-creation allows.
    Result<Destination*> ensure(const DestinationKey& key);
    bool canAutoCreate(const DestinationKey& key) const;
    Result<void> createTemporary(const DestinationKey& key, ConnectionId owner);

    /// Changes all or nothing. A lowered limit evicts nothing before the next send.
    Result<void> update(const DestinationKey& key, const Settings& typed);
    void setPause(Destination& destination, PauseState state);
    /// Leaves the messages that a consumer or a transaction has, as Open MQ does. It runs as a background task,
    /// and messages that arrive meanwhile stay.
    void purge(const DestinationKey& key, std::function<void(qint64 purged)> done);
    Result<void> checkDestroyable(const DestinationKey& key);
    Result<void> destroy(const DestinationKey& key);
    void destroyOwnedBy(ConnectionId owner);
    void reapUnused();

    DestinationStatus status(const Destination& destination) const;

private:
    Destination& insert(Destination destination, const Settings& settings);
    void apply(Destination& destination, const Settings& changes);
    void erase(Destination& destination);

    Broker& m_broker;
    std::map<DestinationKey, Destination> m_destinations;
    Destination* m_deadMessageQueue = nullptr;
};

} // namespace mqdesk
