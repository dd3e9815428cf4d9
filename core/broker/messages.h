#pragma once

#include "broker/entry.h"
#include "broker/events.h"

#include <QHash>

#include <set>
#include <unordered_map>

namespace mqdesk {

class Broker;
class Selector;
struct StoredMessage;

/// Every message that the broker holds, with the indexes over them. Entries keep their address until removed.
class Messages
{
public:
    explicit Messages(Broker& broker) : m_broker(broker) {}

    /// Enters a message that no feed holds yet.
    Entry& add(Destination& destination, const Packet& message);
    Entry& restore(Destination& destination, const StoredMessage& stored);
    /// Gives an entry new bytes and a new place, keeping its key, so that the store changes in one step.
    void move(Entry& entry, Destination& destination, const Packet& message);
    void remove(Entry& entry, Removal why);

    Entry* find(EntryKey key) { return findIn(m_entries, key); }
    /// The oldest entry with this id in `destination`.
    Entry* find(const MessageId& id, const Destination& destination);
    /// The oldest entry with this id for which `accepts` is true.
    Entry* findIf(const MessageId& id, const std::function<bool(const Entry&)>& accepts);
    /// If the selector demands certain ids, the queue's entries that have them, in order. No others can match.
    std::optional<std::vector<Entry*>> namedBy(const Selector& selector, const Destination& queue);
    /// Reads from the store if need be.
    Result<Packet> bytesOf(const Entry& entry);
    /// Called once the store has an entry's bytes: lets go of them if memory is short.
    void releaseBytes(Entry& entry);

    /// Publishes delayed messages that are due.
    void releaseDelayed();
    /// Lets expired messages die, except those that a consumer or a transaction has. It runs as a background task.
    void sweepExpired();
    /// Makes every message that much older, and at once releases and expires those that are then due.
    void age(qint64 ms);
    EpochMs nextDeliveryTime() const { return m_delayed.empty() ? 0 : m_delayed.begin()->first; }

    qint64 count() const { return std::ssize(m_entries); }
    qint64 bytes() const { return m_bytes; }
    qint64 residentBytes() const { return m_residentBytes; }

private:
    void fill(Entry& entry, Destination& destination, const Packet& message);
    Entry& create(EntryKey key, const MessageId& id);
    void link(Entry& entry);
    void unlink(Entry& entry);

    Broker& m_broker;
    std::unordered_map<EntryKey, Entry> m_entries;
    /// Chains of entries by the hash of their id, which takes less memory than a second copy of the id.
    QHash<size_t, Entry*> m_byIdHash;
    std::set<std::pair<EpochMs, EntryKey>> m_expiring;
    std::set<std::pair<EpochMs, EntryKey>> m_delayed;
    bool m_isSweeping = false;
    qint64 m_bytes = 0;
    qint64 m_residentBytes = 0;
};

} // namespace mqdesk
