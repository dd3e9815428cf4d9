#pragma once

#include "fields/fieldquery.h"
#include "index/arrangement.h"
#include "index/fieldcache.h"
#include "index/messageindex.h"
#include "index/quotecheck.h"
#include "index/slotlookup.h"
#include "serverlog/serverlogs.h"

#include <set>
#include <unordered_map>

namespace mqdesk {

/// What an index knows of its messages, and which of them match its query. It reads from no source.
class KnownMessages
{
public:
    /// What its source and the archive know of a message.
    struct Past
    {
        QString broker;
        QString place;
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
    void setPlace(Slot slot, const QString& place);

    bool hasStale() const { return m_staleCount > 0; }
    bool isStale(Slot slot) const { return m_states[slot] == State::Stale; }
    /// For stale messages, in the order of their slots.
    void examine(Slot slot, const Packet& message);
    /// The same without the message. False unless the query needs only fields whose values are kept.
    bool examineKeptFields(Slot slot);
    /// Others may choose fields in it between two queries.
    FieldCache& fieldCache() { return m_fieldCache; }
    /// Pairs the undeliverable messages with what the logs hold by now. Those that the query may see differently after
    /// that become stale.
    Result<void> findExceptions(const CancelFlag& cancel);
    MessageFields fieldsOf(Slot slot, const Packet& message) const;
    /// The dead from a cause's origin: those of that cause, or all the others. The query does not matter.
    std::vector<MessageId> idsFromOrigin(const CauseKey& cause, bool areOfIt) const;
    /// Null unless the cache has it.
    Packet cached(Slot slot) const;

    /// `notAdded` more messages are in the source.
    CompactListing listing(qint64 notAdded);
    qint64 steps() const { return m_arrangement.steps(); }

private:
    enum class State : quint8 { Gone, Stale, Unmatched, Matched };

    void judge(Slot slot, MessageFields& message);
    void noteFieldNames(Slot slot, MessageFields& message);
    QSet<int> constantColumns(const std::vector<Cause>& causes) const;
    void setState(Slot slot, State state);
    void hide(const QSet<MessageId>& ids);

    MessageQuery m_query;
    SearchQuery m_search;
    Selector m_selector;
    QuoteCheck m_quoteCheck;
    FieldQuery m_where;
    QueryHints m_hints;
    FieldCache m_fieldCache;
    QSet<Slot> m_unparsed;
    std::vector<Field> m_columns;

    SummaryStore m_store;
    SlotLookup m_lookup;
    std::vector<State> m_states;
    qint64 m_staleCount = 0;
    QSet<Slot> m_hidden;
    Arrangement m_arrangement;
    std::set<QString> m_fieldNames;
    QHash<quint32, int> m_sampled; ///< How many of each kind have given their names.

    ServerLogs m_logs;
    std::map<Slot, UnexplainedDeath> m_unexplained;
    QHash<MessageId, ExceptionMatch> m_exceptions;
    bool m_needsPairing = false;

    std::unordered_map<Slot, Packet> m_packets;
    qint64 m_packetBytes = 0;
};

} // namespace mqdesk
