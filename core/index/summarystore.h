#pragma once

#include "index/summary.h"
#include "index/textcolumn.h"

namespace mqdesk {

/// A message's number in a SummaryStore. No other message of that store ever gets it.
using Slot = quint32;

/// The summaries of many messages, in 56 bytes each and their texts. A copy costs nothing, and may go to another
/// thread.
class SummaryStore
{
public:
    struct Row
    {
        MessageId id;
        EpochMs died = 0;
        quint64 position = 0; ///< Gives the source's order.
        qint32 size = 0;
        quint32 kind = 0; ///< Messages that differ only in the fields above and in their texts share one.
    };

    SummaryStore();

    /// Two stores with the same identity mean the same message by a slot.
    quint64 identity() const { return m_identity; }
    Slot slotCount() const { return m_slotCount; }

    /// Takes all but the property columns.
    Slot add(const MessageSummary& summary, quint64 position);
    void setException(Slot slot, const ExceptionMatch& found);
    void setPlace(Slot slot, const QString& place);
    /// The slot will not be read again after the next `trim`.
    void retire(Slot slot);
    void trim();

    /// Forgets the values of all property columns.
    void resetCells(qsizetype columnCount);
    bool hasCells(Slot slot) const { return m_cells.isEmpty() || slot < m_cells.first().size(); }
    /// In the order of the slots.
    void setCells(Slot slot, const QStringList& cells);

    const Row& row(Slot slot) const { return m_pages[slot / PageLength][slot % PageLength]; }
    /// Holds the fields of a summary that `Row` lacks, apart from `sent` and the texts.
    const MessageSummary& kindOf(const Row& row) const { return m_kinds[row.kind]; }
    const QList<MessageSummary>& kinds() const { return m_kinds; }
    EpochMs timeOf(const Row& row) const { return row.died != 0 ? row.died : sentOf(row); }
    /// UTF-8, good until the next call.
    QByteArrayView preview(Slot slot) const { return m_previews.at(slot); }
    QByteArrayView cell(Slot slot, qsizetype column) const;

    MessageSummary summaryWithoutTexts(Slot slot) const;
    MessageSummary summary(Slot slot) const;

private:
    static constexpr qsizetype PageLength = TextColumn::PageLength;

    quint32 kindFor(const MessageSummary& summary);
    EpochMs sentOf(const Row& row) const;

    quint64 m_identity;
    Slot m_slotCount = 0;
    QList<QList<Row>> m_pages;
    QList<int> m_retired; ///< How many of each page.
    QList<qsizetype> m_emptyPages;
    QList<MessageSummary> m_kinds; ///< Their `sent` is the difference from the id's time, which only an archive makes.
    QMultiHash<size_t, quint32> m_kindsByHash;
    TextColumn m_previews;
    QList<TextColumn> m_cells;
};

} // namespace mqdesk
