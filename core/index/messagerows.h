#pragma once

#include "index/blocklist.h"
#include "index/summarystore.h"

#include <QBitArray>

#include <map>

namespace mqdesk {

/// The rows of a list at one moment, sorted and filtered. A copy costs nothing and may go to another thread, however
/// many rows there are. A set of rows is one bit for each slot, so it keeps its meaning when the rows move.
class MessageRows
{
public:
    using TimeSpan = std::pair<EpochMs, EpochMs>;

    MessageRows() = default;
    MessageRows(SummaryStore store, BlockList<Slot> order, QBitArray listed, bool descending, TimeSpan span);

    int size() const { return int(m_order.size()); }
    /// Every row's time lies within it.
    const TimeSpan& span() const { return m_span; }
    SummaryPtr at(int row) const;
    Summaries summaries() const;
    /// Uses the summaries that `bySlot` has, and leaves it with those of all rows.
    Summaries summaries(Summaries& bySlot) const;
    std::map<QString, qint64> countsByBroker() const;
    /// In no order.
    std::vector<MessageId> ids() const;

    /// -1 if it is not listed.
    int rowOf(const MessageId& id) const;
    /// Where the message from a row of an earlier list is now; -1 if it is not listed.
    int rowOf(const MessageRows& earlier, int row) const;

    const QBitArray& all() const { return m_listed; }
    QBitArray none() const { return QBitArray(m_listed.size()); }
    void addRows(QBitArray& set, int first, int last) const;
    bool isIn(const QBitArray& set, int row) const { return set.testBit(slotAt(row)); }
    /// Any row of a set; -1 if it is empty.
    int anyRowIn(const QBitArray& set) const;
    /// Those of a set of an earlier list that are listed here.
    QBitArray carried(const MessageRows& earlier, QBitArray set) const;

private:
    friend class ChosenRows;

    /// From a row to its place in `m_order`, or back.
    int flipped(qsizetype index) const { return int(m_descending ? size() - 1 - index : index); }
    Slot slotAt(int row) const { return m_order.at(flipped(row)); }
    template <typename Predicate>
    int rowWhere(const Predicate& isWanted) const;

    SummaryStore m_store;
    BlockList<Slot> m_order;
    QBitArray m_listed;
    bool m_descending = false;
    TimeSpan m_span;
};

/// Some of those rows, for a job. Making, copying and counting cost next to nothing, so the GUI thread can hand a
/// million to another thread, which spells them out.
class ChosenRows
{
public:
    ChosenRows() = default;
    ChosenRows(const MessageRows& rows, QBitArray set) : m_store(rows.m_store), m_set(std::move(set)) {}

    qsizetype size() const { return m_set.count(true); }
    /// Oldest first. To save time and memory, they lack preview and property columns.
    Summaries summaries() const;
    QSet<MessageId> ids() const;
    /// A message for each that differ in more than id, time and size: enough to tell their causes and brokers.
    Summaries examples() const;
    ChosenRows on(const QString& broker) const;
    bool operator==(const ChosenRows& other) const
    {
        return m_store.identity() == other.m_store.identity() && m_set == other.m_set;
    }

private:
    SummaryStore m_store;
    QBitArray m_set;
};

} // namespace mqdesk
