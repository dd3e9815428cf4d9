#include "index/knownmessages.h"

#include "base/limits.h"

namespace mqdesk {

Result<void> KnownMessages::adopt(const MessageQuery& query)
{
    MQ_LET(selector, Selector::parse(query.selector));
    if (query.hidden != m_query.hidden)
        hide(query.hidden);
    const MessageQuery before = std::exchange(m_query, query);
    if (query.text == before.text && selector.text() == m_selector.text() && query.columns == before.columns)
        return {};
    if (query.columns != before.columns)
        m_store.resetCells(query.columns.size());
    m_search = SearchQuery(query.text);
    m_selector = selector;
    m_quoteCheck = QuoteCheck(selector);

    const bool takesAll = m_search.isEmpty() && m_selector.selectsAll();
    m_staleCount = 0;
    for (Slot slot = 0; slot < slotCount(); ++slot) {
        if (isThere(slot))
            m_states[slot] = takesAll && m_store.hasCells(slot) ? State::Matched : State::Stale;
        m_staleCount += isStale(slot) ? 1 : 0;
    }
    m_arrangement.reconsiderAll();
    return {};
}

void KnownMessages::hide(const QSet<MessageId>& ids)
{
    for (const Slot slot : std::exchange(m_hidden, {}))
        m_arrangement.reconsider(slot);
    for (const MessageId& id : ids) {
        if (const auto slot = find(id)) {
            m_hidden.insert(*slot);
            m_arrangement.reconsider(*slot);
        }
    }
}

void KnownMessages::add(const MessageId& id, const Packet& message, quint64 position, const Past& past)
{
    constexpr size_t MostPropertyNames = 500;
    // Nothing makes way for a newcomer: each search goes through all messages, and would empty such a cache for
    // nothing.
    constexpr qint64 CacheBytes = 12 * limits::MiB; // holds a dead message queue of the default size

    const Properties properties = message.properties();
    MessageSummary summary = MessageSummary::of(id, message, properties, m_query.columns);
    summary.broker = past.broker;
    summary.isRevived = past.isRevived;
    const Slot slot = m_store.add(summary, position);
    m_store.setCells(slot, summary.columns);
    m_lookup.insert(m_store, slot);
    m_states.push_back(State::Unmatched);
    if (m_query.hidden.contains(id))
        m_hidden.insert(slot);
    for (const auto& [name, value] : properties) {
        if (m_propertyNames.size() < MostPropertyNames)
            m_propertyNames.insert(name);
    }
    if (m_packetBytes + message.size() <= CacheBytes) {
        m_packets.emplace(slot, message);
        m_packetBytes += message.size();
    }
    judge(slot, message);
}

void KnownMessages::remove(Slot slot)
{
    m_lookup.remove(m_store, slot);
    m_store.retire(slot);
    m_hidden.remove(slot);
    if (const auto packet = m_packets.extract(slot))
        m_packetBytes -= packet.mapped().size();
    setState(slot, State::Gone);
}

void KnownMessages::examine(Slot slot, const Packet& message)
{
    if (!m_store.hasCells(slot))
        m_store.setCells(slot, propertyCells(message.properties(), m_query.columns));
    judge(slot, message);
}

void KnownMessages::judge(Slot slot, const Packet& message)
{
    const bool matches = m_selector.matches(message) && m_search.matches(message);
    m_quoteCheck.examine(message, matches);
    setState(slot, matches ? State::Matched : State::Unmatched);
}

void KnownMessages::setState(Slot slot, State state)
{
    const State before = std::exchange(m_states[slot], state);
    m_staleCount -= before == State::Stale ? 1 : 0;
    if (before == State::Matched || state == State::Matched)
        m_arrangement.reconsider(slot);
}

Packet KnownMessages::cached(Slot slot) const
{
    const auto found = m_packets.find(slot);
    return found == m_packets.end() ? Packet() : found->second;
}

CompactListing KnownMessages::listing(qint64 notAdded)
{
    m_arrangement.update(m_store, m_query,
                         [this](Slot slot) { return m_states[slot] == State::Matched && !m_hidden.contains(slot); });
    m_store.trim();
    return {.rows = m_arrangement.rows(m_store),
            .causes = m_arrangement.causes(),
            .matching = m_arrangement.matching(),
            .total = count() - m_hidden.size() + notAdded,
            .unread = m_staleCount + notAdded,
            .columns = m_query.columns,
            .propertyNames = {m_propertyNames.begin(), m_propertyNames.end()},
            .selectorProblem = m_quoteCheck.problem()};
}

} // namespace mqdesk
