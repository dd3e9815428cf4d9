#pragma once

#include "index/causes.h"
#include "index/messagequery.h"
#include "index/messagerows.h"

#include <functional>
#include <map>

namespace mqdesk {

/// Keeps the messages of a store sorted and grouped as a query asks. A few changes cost a few steps, whatever the
/// number of messages; after many, or another query, it arranges them all anew.
class Arrangement
{
public:
    /// Whether a message is there and passes the search. The time range and the causes are applied here.
    using Filter = std::function<bool(Slot)>;

    /// What the filter says of this slot, or of any, may have changed.
    void reconsider(Slot slot) { m_changed.push_back(slot); }
    void reconsiderAll() { m_startsOver = true; }
    /// Slots that left the filter have to be readable until here.
    void update(const SummaryStore& store, const MessageQuery& query, const Filter& passes);

    MessageRows rows(const SummaryStore& store) const
    {
        return {store, m_order, m_listed, m_query.descending, {m_earliest, m_latest}};
    }
    /// Whichever causes are chosen.
    std::vector<Cause> causes() const;
    qint64 matching() const { return m_matching; }

    /// How often a message has been looked at or compared.
    qint64 steps() const { return m_steps; }

private:
    struct Group
    {
        CauseKey key;
        QString id;
        bool isChosen = false;
        BlockList<EpochMs> times; ///< Ascending.
        QString bean;
        QString location;
    };

    void rebuild(const SummaryStore& store, const Filter& passes);
    void adjust(const SummaryStore& store, Slot slot, const Filter& passes);
    bool matches(const SummaryStore& store, Slot slot, const Filter& passes);
    void count(Slot slot, EpochMs time, bool matches);
    /// Null for a message that is not dead.
    Group* groupOf(const SummaryStore& store, const SummaryStore::Row& row);
    bool isChosen(const Group* group) const { return m_query.causes.isEmpty() || (group && group->isChosen); }

    MessageQuery m_query;
    bool m_startsOver = true;
    std::vector<Slot> m_changed;

    std::vector<bool> m_counted;
    qint64 m_matching = 0;
    EpochMs m_earliest = 0; ///< No matching message is from before this, or from after the next.
    EpochMs m_latest = 0;
    std::map<std::tuple<DestinationKey, DeathReason, QString>, Group> m_groups;
    std::vector<Group*> m_groupOfKind;
    QBitArray m_listed;
    BlockList<Slot> m_order;
    qint64 m_steps = 0;
};

} // namespace mqdesk
