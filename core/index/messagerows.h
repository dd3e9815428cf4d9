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
    /// Of a set, in no order. To save time and memory, they may lack preview and property columns.
    Summaries briefSummaries(const QBitArray& set) const;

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

} // namespace mqdesk
