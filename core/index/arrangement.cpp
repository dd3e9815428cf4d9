#include "index/arrangement.h"

#include "index/sortkey.h"

namespace mqdesk {

void Arrangement::update(const SummaryStore& store, const MessageQuery& query, const Filter& passes)
{
    // A range such as "the last hour" begins later at each refresh, which only takes messages away.
    const bool beginsEarlier = m_query.from != 0 && (query.from == 0 || query.from < m_query.from);
    m_startsOver = m_startsOver || beginsEarlier || query.until != m_query.until || query.causes != m_query.causes
                   || query.sortColumn != m_query.sortColumn;
    m_query = query;
    if (!m_startsOver && m_matching > 0 && query.from != 0 && m_earliest < query.from) {
        m_earliest = m_latest;
        for (Slot slot = 0; slot < m_counted.size(); ++slot) {
            const EpochMs time = m_counted[slot] ? store.timeOf(store.row(slot)) : m_latest;
            if (time >= query.from)
                m_earliest = std::min(m_earliest, time);
            else if (m_counted[slot])
                reconsider(slot);
        }
    }

    m_counted.resize(store.slotCount());
    if (m_listed.size() != store.slotCount())
        m_listed.resize(store.slotCount());
    // Finding a place by text may inflate a block for each comparison.
    const qint64 share = query.sortColumn >= MessageQuery::Preview ? 256 : 16;
    if (m_startsOver || std::ssize(m_changed) > 1000 + m_matching / share) {
        m_changed = std::vector<Slot>();
        rebuild(store, passes);
    } else {
        for (const Slot slot : std::exchange(m_changed, {}))
            adjust(store, slot, passes);
    }
    m_startsOver = false;
}

bool Arrangement::matches(const SummaryStore& store, Slot slot, const Filter& passes)
{
    ++m_steps;
    if (!passes(slot))
        return false;
    const EpochMs time = store.timeOf(store.row(slot));
    return (m_query.from == 0 || time >= m_query.from) && (m_query.until == 0 || time <= m_query.until);
}

void Arrangement::count(Slot slot, EpochMs time, bool matches)
{
    m_counted[slot] = matches;
    m_earliest = m_matching == 0 ? time : matches ? std::min(m_earliest, time) : m_earliest;
    m_latest = m_matching == 0 ? time : std::max(m_latest, time);
    m_matching += matches ? 1 : -1;
}

Arrangement::Group* Arrangement::groupOf(const SummaryStore& store, const SummaryStore::Row& row)
{
    if (row.kind >= m_groupOfKind.size())
        m_groupOfKind.resize(row.kind + 1);
    Group*& group = m_groupOfKind[row.kind];
    if (const auto key = group ? std::nullopt : store.kindOf(row).cause()) {
        const QString id = key->id();
        group =
            &m_groups
                 .try_emplace(
                     {key->origin, key->reason, key->exception},
                     Group{
                         *key, id, m_query.causes.contains(id), {}, store.kindOf(row).bean, store.kindOf(row).location})
                 .first->second;
    }
    return group;
}

void Arrangement::rebuild(const SummaryStore& store, const Filter& passes)
{
    m_counted.assign(m_counted.size(), false);
    m_listed.fill(false);
    m_matching = 0;
    m_groups.clear();
    m_groupOfKind.clear();
    m_order = {};

    std::vector<Slot> order;
    std::map<Group*, std::vector<EpochMs>> timesOf;
    for (Slot slot = 0; slot < store.slotCount(); ++slot) {
        if (!matches(store, slot, passes))
            continue;
        const SummaryStore::Row& row = store.row(slot);
        count(slot, store.timeOf(row), true);
        Group* group = groupOf(store, row);
        if (group)
            timesOf[group].push_back(store.timeOf(row));
        if (isChosen(group)) {
            m_listed.setBit(slot);
            order.push_back(slot);
        }
    }
    for (auto& [group, times] : std::exchange(timesOf, {})) {
        std::ranges::sort(times);
        group->times = BlockList(times);
    }
    sortSlots(store, order, m_query.sortColumn);
    m_order = BlockList(order);
}

void Arrangement::adjust(const SummaryStore& store, Slot slot, const Filter& passes)
{
    const bool enters = matches(store, slot, passes);
    if (enters == m_counted[slot])
        return;
    const SummaryStore::Row& row = store.row(slot);
    const EpochMs time = store.timeOf(row);
    count(slot, time, enters);
    Group* group = groupOf(store, row);
    if (group) {
        const qsizetype index = group->times.partitionPoint([time](EpochMs other) { return other < time; });
        if (enters)
            group->times.insert(index, time);
        else
            group->times.removeAt(index);
    }
    if (!isChosen(group))
        return;

    std::string key;
    std::string otherKey;
    makeSortKey(store, slot, m_query.sortColumn, key);
    const qsizetype index = m_order.partitionPoint([&](Slot other) {
        ++m_steps;
        makeSortKey(store, other, m_query.sortColumn, otherKey);
        return otherKey < key;
    });
    m_listed.setBit(slot, enters);
    if (enters)
        return m_order.insert(index, slot);
    // Positions from two runs of a broker can be equal, and so can keys. Then the slot is further on.
    const auto isIt = [slot](Slot other) { return other == slot; };
    const qsizetype found = m_order.find(index, m_order.size(), isIt);
    m_order.removeAt(found < m_order.size() ? found : m_order.find(0, index, isIt));
}

std::vector<Cause> Arrangement::causes() const
{
    std::vector<const Group*> groups;
    EpochMs start = std::numeric_limits<EpochMs>::max();
    EpochMs end = std::numeric_limits<EpochMs>::min();
    for (const auto& [key, group] : m_groups) {
        if (group.times.size() == 0)
            continue;
        groups.push_back(&group);
        start = std::min(start, group.times.at(0));
        end = std::max(end, group.times.at(group.times.size() - 1));
    }
    std::vector<Cause> causes;
    for (const Group* group : groups) {
        const BlockList<EpochMs>& times = group->times;
        Cause& cause = causes.emplace_back(Cause{group->key,
                                                 group->id,
                                                 times.size(),
                                                 times.at(0),
                                                 times.at(times.size() - 1),
                                                 {},
                                                 group->bean,
                                                 group->location});
        for (qsizetype before = 0; before < times.size();) {
            const int bucket = timelineBucket(times.at(before), start, end);
            const qsizetype upTo =
                times.partitionPoint([&](EpochMs time) { return timelineBucket(time, start, end) <= bucket; });
            cause.timeline[bucket] = upTo - std::exchange(before, upTo);
        }
    }
    std::ranges::stable_sort(causes, std::greater(), &Cause::count);
    return causes;
}

} // namespace mqdesk
