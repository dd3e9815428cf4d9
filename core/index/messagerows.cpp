#include "index/messagerows.h"

#include <QSet>

namespace mqdesk {

namespace {

template <typename Visitor>
void forEachSlotIn(const QBitArray& set, const Visitor& visit)
{
    for (qsizetype slot = 0, end = set.size(); slot < end; ++slot) {
        if (set.testBit(slot))
            visit(Slot(slot));
    }
}

} // namespace

MessageRows::MessageRows(SummaryStore store, BlockList<Slot> order, QBitArray listed, bool descending, TimeSpan span)
    : m_store(std::move(store)), m_order(std::move(order)), m_listed(std::move(listed)), m_descending(descending),
      m_span(std::move(span))
{
}

SummaryPtr MessageRows::at(int row) const
{
    return std::make_shared<const MessageSummary>(m_store.summary(slotAt(row)));
}

Summaries MessageRows::summaries() const
{
    Summaries bySlot;
    return summaries(bySlot);
}

std::vector<MessageId> MessageRows::ids() const
{
    std::vector<MessageId> all;
    forEachSlotIn(m_listed, [&](Slot slot) { all.push_back(m_store.row(slot).id); });
    return all;
}

std::map<QString, qint64> MessageRows::countsByBroker() const
{
    std::map<QString, qint64> counts;
    forEachSlotIn(m_listed, [&](Slot slot) { ++counts[m_store.kindOf(m_store.row(slot)).broker]; });
    return counts;
}

Summaries MessageRows::summaries(Summaries& bySlot) const
{
    // By slot first, which is the order in which the texts are stored.
    bySlot.resize(m_listed.size());
    for (Slot slot = 0; slot < bySlot.size(); ++slot) {
        if (!m_listed.testBit(slot))
            bySlot[slot].reset();
        else if (!bySlot[slot])
            bySlot[slot] = std::make_shared<const MessageSummary>(m_store.summary(slot));
    }
    Summaries rows(size());
    for (int row = 0; row < size(); ++row)
        rows[row] = bySlot[slotAt(row)];
    return rows;
}

template <typename Predicate>
int MessageRows::rowWhere(const Predicate& isWanted) const
{
    const qsizetype index = m_order.find(0, size(), isWanted);
    return index == size() ? -1 : flipped(index);
}

int MessageRows::rowOf(const MessageId& id) const
{
    return rowWhere([&](Slot slot) { return m_store.row(slot).id == id; });
}

int MessageRows::rowOf(const MessageRows& earlier, int row) const
{
    const Slot wanted = earlier.slotAt(row);
    if (earlier.m_store.identity() != m_store.identity())
        return rowOf(earlier.m_store.row(wanted).id);
    return rowWhere([wanted](Slot slot) { return slot == wanted; });
}

void MessageRows::addRows(QBitArray& set, int first, int last) const
{
    if (last - first + 1 == size()) {
        set = m_listed;
        return;
    }
    const int from = std::min(flipped(first), flipped(last));
    m_order.find(from, from + last - first + 1, [&](Slot slot) {
        set.setBit(slot);
        return false;
    });
}

int MessageRows::anyRowIn(const QBitArray& set) const
{
    return rowWhere([&](Slot slot) { return set.testBit(slot); });
}

QBitArray MessageRows::carried(const MessageRows& earlier, QBitArray set) const
{
    if (earlier.m_store.identity() == m_store.identity()) {
        set.resize(m_listed.size());
        return set & m_listed;
    }
    QBitArray found = none();
    if (size() == 0 || set.count(true) == 0)
        return found;
    QSet<MessageId> ids;
    forEachSlotIn(set, [&](Slot slot) { ids.insert(earlier.m_store.row(slot).id); });
    forEachSlotIn(m_listed, [&](Slot slot) { found.setBit(slot, ids.contains(m_store.row(slot).id)); });
    return found;
}

Summaries ChosenRows::summaries() const
{
    Summaries rows;
    forEachSlotIn(m_set, [&](Slot slot) {
        rows.push_back(std::make_shared<const MessageSummary>(m_store.summaryWithoutTexts(slot)));
    });
    std::ranges::sort(rows, {}, [](const SummaryPtr& message) {
        return std::tuple(message->time(), message->sent, message->id.sequence());
    });
    return rows;
}

QSet<MessageId> ChosenRows::ids() const
{
    QSet<MessageId> all;
    forEachSlotIn(m_set, [&](Slot slot) { all.insert(m_store.row(slot).id); });
    return all;
}

Summaries ChosenRows::examples() const
{
    Summaries rows;
    std::vector<bool> isSeen(m_store.kinds().size());
    forEachSlotIn(m_set, [&](Slot slot) {
        if (const quint32 kind = m_store.row(slot).kind; !isSeen[kind]) {
            isSeen[kind] = true;
            rows.push_back(std::make_shared<const MessageSummary>(m_store.summaryWithoutTexts(slot)));
        }
    });
    return rows;
}

ChosenRows ChosenRows::on(const QString& broker) const
{
    ChosenRows some = *this;
    forEachSlotIn(m_set,
                  [&](Slot slot) { some.m_set.setBit(slot, m_store.kindOf(m_store.row(slot)).broker == broker); });
    return some;
}

} // namespace mqdesk
