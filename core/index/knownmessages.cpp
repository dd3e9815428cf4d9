#include "index/knownmessages.h"

#include "base/limits.h"

namespace mqdesk {

Result<void> KnownMessages::adopt(const MessageQuery& query)
{
    MQ_LET(selector, Selector::parse(query.selector));
    MQ_LET(where, FieldQuery::parse(query.where));
    if (query.serverLogs != m_query.serverLogs)
        m_logs = ServerLogs(query.serverLogs);
    if (query.hidden != m_query.hidden)
        hide(query.hidden);
    m_fieldCache.choose(where.searchesWords() ? std::vector<Field>() : where.fields());
    const MessageQuery before = std::exchange(m_query, query);
    if (query.text == before.text && selector.text() == m_selector.text() && where.text() == m_where.text()
        && query.columns == before.columns)
        return {};
    if (query.columns != before.columns)
        m_store.resetCells(query.columns.size());
    m_search = SearchQuery(query.text);
    m_selector = selector;
    m_quoteCheck = QuoteCheck(selector);
    m_where = where;
    m_hints = QueryHints(where);
    m_unparsed.clear();
    m_columns.resize(query.columns.size());
    std::ranges::transform(query.columns, m_columns.begin(), Field::lenient);
    const bool takesAll = m_search.isEmpty() && m_selector.selectsAll() && m_where.matchesAll();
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
    // Nothing makes way for a newcomer: each search goes through all messages, and would empty such a cache for
    // nothing.
    constexpr qint64 CacheBytes = 12 * limits::MiB; // holds a dead message queue of the default size

    MessageFields fields(message);
    MessageSummary summary = MessageSummary::of(id, message);
    summary.place = past.place;
    summary.broker = past.broker;
    summary.isRevived = past.isRevived;
    const Slot slot = m_store.add(summary, position);

    m_lookup.insert(m_store, slot);
    m_states.push_back(State::Unmatched);
    if (m_query.hidden.contains(id))
        m_hidden.insert(slot);
    if (m_packetBytes + message.size() <= CacheBytes) {
        m_packets.emplace(slot, message);
        m_packetBytes += message.size();
    }
    judge(slot, fields);
    noteFieldNames(slot, fields);
    if (auto death = m_query.serverLogs.isEmpty() ? std::nullopt : UnexplainedDeath::of(fields)) {
        m_unexplained.emplace(slot, std::move(*death));
        m_needsPairing = true;
    }
}

void KnownMessages::noteFieldNames(Slot slot, MessageFields& message)
{
    // Parsing every body would slow the first reading down.
    constexpr int FirstOfAKind = 100;
    constexpr int ThenEvery = 64;
    const auto note = [this](const QString& name) {
        if (std::ssize(m_fieldNames) < limits::FieldNames)
            m_fieldNames.insert(name);
    };
    if ((m_sampled[m_store.row(slot).kind]++ < FirstOfAKind || slot % ThenEvery == 0)
        && message.message().size() < limits::MiB)
        message.forEach([&](const QString& path, const FieldValue& value) {
            value.type == FieldType::Object || value.type == FieldType::List ? void() : note(path);
        });
}

void KnownMessages::remove(Slot slot)
{
    // Its death stays among the unexplained, as the partner of a failure that others could be mistaken for.
    m_lookup.remove(m_store, slot);
    m_store.retire(slot);
    m_hidden.remove(slot);
    m_unparsed.remove(slot);
    m_exceptions.remove(idOf(slot));
    if (const auto packet = m_packets.extract(slot))
        m_packetBytes -= packet.mapped().size();
    setState(slot, State::Gone);
}

void KnownMessages::setPlace(Slot slot, const QString& place)
{
    if (m_store.kindOf(m_store.row(slot)).place == place)
        return;
    m_store.setPlace(slot, place);
    m_arrangement.reconsider(slot);
}

MessageFields KnownMessages::fieldsOf(Slot slot, const Packet& message) const
{
    return MessageFields(message, m_exceptions.isEmpty() ? QString() : m_exceptions.value(idOf(slot)).root());
}

void KnownMessages::examine(Slot slot, const Packet& message)
{
    MessageFields fields = fieldsOf(slot, message);
    judge(slot, fields);
    m_fieldCache.keep(slot, fields);
}

bool KnownMessages::examineKeptFields(Slot slot)
{
    MessageFields fields;
    if (!m_search.isEmpty() || !m_selector.selectsAll() || !m_store.hasCells(slot) || !m_fieldCache.find(slot, fields))
        return false;
    judge(slot, fields);
    return true;
}

void KnownMessages::judge(Slot slot, MessageFields& fields)
{
    const Packet& message = fields.message();
    const bool matches =
        m_selector.matches(message) && m_where.matches(fields) && m_search.matches(message, fields.loggedException());
    if (!m_selector.selectsAll())
        m_quoteCheck.examine(message, matches);
    m_hints.examine(fields);
    if (fields.hasUnparsedBody() && !matches)
        m_unparsed.insert(slot);
    setState(slot, matches ? State::Matched : State::Unmatched);
    if (m_store.hasCells(slot))
        return;
    QStringList cells;
    for (const Field& column : m_columns)
        cells += fields.cell(column);
    m_store.setCells(slot, cells);
}

Result<void> KnownMessages::findExceptions(const CancelFlag& cancel)
{
    MQ_LET(hasNewFailures, m_logs.readOn(cancel));
    if (!std::exchange(m_needsPairing, false) && !hasNewFailures)
        return {};
    std::vector<const UnexplainedDeath*> deaths;
    deaths.reserve(m_unexplained.size());
    for (const auto& [slot, death] : m_unexplained)
        deaths.push_back(&death);
    const std::vector<ExceptionMatch> matches = pairWithFailures(deaths, m_logs.servers());

    const bool isAskedFor = !m_search.isEmpty() || !m_where.matchesAll();
    bool hasChanged = false;
    auto match = matches.begin();
    for (auto next = m_unexplained.begin(); next != m_unexplained.end(); ++next, ++match) {
        const Slot slot = next->first;
        if (!isThere(slot) || m_exceptions.value(idOf(slot)) == *match)
            continue;
        m_exceptions.insert(idOf(slot), *match);
        m_store.setException(slot, *match);
        hasChanged = true;
        if (isAskedFor)
            setState(slot, State::Stale);
    }
    if (!hasChanged)
        return {};
    m_fieldCache.clear();
    m_arrangement.reconsiderAll();
    // Cells can only be written in the order of the slots.
    if (m_query.columns.contains(u"dead.exception")) {
        m_store.resetCells(m_query.columns.size());
        for (Slot slot = 0; slot < slotCount(); ++slot)
            setState(slot, isThere(slot) ? State::Stale : State::Gone);
    }
    return {};
}

std::vector<MessageId> KnownMessages::idsFromOrigin(const CauseKey& cause, bool areOfIt) const
{
    std::vector<MessageId> ids;
    for (Slot slot = 0; slot < slotCount(); ++slot) {
        const auto key = isThere(slot) ? m_store.kindOf(m_store.row(slot)).cause() : std::nullopt;
        if (key && key->origin == cause.origin && (key == cause) == areOfIt)
            ids.push_back(idOf(slot));
    }
    return ids;
}

QSet<int> KnownMessages::constantColumns(const std::vector<Cause>& causes) const
{
    const auto chosen =
        m_query.causes.size() == 1 ? std::ranges::find(causes, m_query.causes.first(), &Cause::id) : causes.end();
    QSet<int> priorities;
    QSet<int> types;
    for (const MessageSummary& kind : m_store.kinds()) {
        if (chosen == causes.end() || kind.cause() == chosen->key) {
            priorities.insert(kind.priority);
            types.insert(int(kind.bodyType));
        }
    }
    QSet<int> constant = chosen == causes.end() ? QSet<int>() : QSet<int>{MessageQuery::Origin, MessageQuery::Reason};
    if (priorities.size() < 2)
        constant.insert(MessageQuery::Priority);
    if (types.size() < 2)
        constant.insert(MessageQuery::Type);
    return constant;
}

void KnownMessages::setState(Slot slot, State state)
{
    const State before = std::exchange(m_states[slot], state);
    m_staleCount += int(state == State::Stale) - int(before == State::Stale);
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
    CompactListing listing{{.causes = m_arrangement.causes(),
                            .matching = m_arrangement.matching(),
                            .total = count() - m_hidden.size() + notAdded,
                            .unread = m_staleCount + notAdded,
                            .columns = m_query.columns,
                            .fieldNames = {m_fieldNames.begin(), m_fieldNames.end()},
                            .selectorProblem = m_quoteCheck.problem(),
                            .logProblem = m_logs.problems().join(u'\n'),
                            .exceptions = m_exceptions},
                           m_arrangement.rows(m_store)};
    listing.constantColumns = constantColumns(listing.causes);
    if (listing.unread == 0)
        listing.hints = m_hints.texts(listing.fieldNames);
    QHash<quint32, int> unparsedOfKind;
    for (const Slot slot : std::as_const(m_unparsed))
        ++unparsedOfKind[m_store.row(slot).kind];
    int unparsed = 0;
    for (const auto& [kind, count] : unparsedOfKind.asKeyValueRange()) {
        const auto cause = m_store.kinds()[kind].cause();
        unparsed += m_query.causes.isEmpty() || (cause && m_query.causes.contains(cause->id())) ? count : 0;
    }
    if (unparsed > 0 && !m_where.text().contains(u"message.error"))
        listing.hints += Tr::tr("The body of %Ln message(s) does not parse or is too large, and so has no fields.",
                                nullptr, unparsed);
    return listing;
}

} // namespace mqdesk
