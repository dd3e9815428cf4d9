#pragma once

#include "index/arrangement.h"
#include "index/messageindex.h"
#include "index/quotecheck.h"
#include "index/slotlookup.h"

#include <set>
#include <unordered_map>

namespace mqdesk {

/// What an index knows of its messages, and which of them match its query. It reads from no source.
class KnownMessages
{
public:
    /// What the archive knows of a message.
    struct Past
    {
        QString broker;
        bool isRevived = false;
    };

    /// Marks as stale the messages that have to be examined again for this query.
    Result<void> adopt(const MessageQuery& query);

    std::optional<Slot> find(const MessageId& id) const { return m_lookup.find(m_store, id); }
    const MessageId& idOf(Slot slot) const { return m_store.row(slot).id; }
    qint64 count() const { return m_lookup.size(); }
    Slot slotCount() const { return m_store.slotCount(); }
    bool isThere(Slot slot) const { return m_states[slot] != State::Gone; }

    /// For an unknown id, and only while no message is stale.
    void add(const MessageId& id, const Packet& message, quint64 position, const Past& past);
    void remove(Slot slot);

    bool hasStale() const { return m_staleCount > 0; }
    bool isStale(Slot slot) const { return m_states[slot] == State::Stale; }
    /// For stale messages, in the order of their slots.
    void examine(Slot slot, const Packet& message);
    /// Null unless the cache has it.
    Packet cached(Slot slot) const;

    /// `notAdded` more messages are in the source.
    CompactListing listing(qint64 notAdded);
    qint64 steps() const { return m_arrangement.steps(); }

private:
    enum class State : quint8 { Gone, Stale, Unmatched, Matched };

    void judge(Slot slot, const Packet& message);
    void setState(Slot slot, State state);
    void hide(const QSet<MessageId>& ids);

    MessageQuery m_query;
    SearchQuery m_search;
    Selector m_selector;
    QuoteCheck m_quoteCheck;

    SummaryStore m_store;
    SlotLookup m_lookup;
    std::vector<State> m_states;
    qint64 m_staleCount = 0;
    QSet<Slot> m_hidden;
    Arrangement m_arrangement;
    std::set<QString> m_propertyNames;
    std::unordered_map<Slot, Packet> m_packets;
    qint64 m_packetBytes = 0;
};

} // namespace mqdesk
