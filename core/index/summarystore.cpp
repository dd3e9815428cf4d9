#include "index/summarystore.h"

#include <atomic>

namespace mqdesk {

namespace {

auto kindFields(const MessageSummary& summary)
{
    return std::tie(summary.origin, summary.reason, summary.exception, summary.priority, summary.bodyType,
                    summary.bodyTruncated, summary.isDamaged, summary.isRevived, summary.resendCount, summary.broker,
                    summary.place, summary.match, summary.bean, summary.location);
}

quint64 nextStoreIdentity()
{
    static std::atomic<quint64> last = 0;
    return ++last;
}

} // namespace

SummaryStore::SummaryStore() : m_identity(nextStoreIdentity()) {}

quint32 SummaryStore::kindFor(const MessageSummary& summary)
{
    // A sender chooses its timestamps, so the arithmetic has to wrap.
    const auto sentOffset = EpochMs(quint64(summary.sent) - quint64(summary.id.timestamp()));
    const size_t hash = qHashMulti(0, summary.origin, summary.exception, summary.priority, summary.resendCount,
                                   sentOffset, summary.place);
    for (auto [next, end] = std::as_const(m_kindsByHash).equal_range(hash); next != end; ++next) {
        const MessageSummary& kind = m_kinds.at(*next);
        if (kind.sent == sentOffset && kindFields(kind) == kindFields(summary))
            return *next;
    }
    MessageSummary& kind = m_kinds.emplace_back(summary);
    kind.sent = sentOffset;
    kind.preview = QString();
    kind.columns = QStringList();
    return *m_kindsByHash.insert(hash, quint32(m_kinds.size() - 1));
}

Slot SummaryStore::add(const MessageSummary& summary, quint64 position)
{
    if (m_slotCount % PageLength == 0) {
        m_pages.emplace_back().reserve(PageLength);
        m_retired.append(0);
    }
    m_pages.last().append({summary.id, summary.died, position, qint32(summary.size), kindFor(summary)});
    m_previews.set(m_slotCount, summary.preview);
    return m_slotCount++;
}

void SummaryStore::setException(Slot slot, const ExceptionMatch& found)
{
    MessageSummary summary = summaryWithoutTexts(slot);
    const LoggedException exception = found.exception() ? *found.exception() : LoggedException();
    summary.match = found.match;
    summary.exception = exception.masked;
    summary.bean = exception.bean;
    summary.location = exception.location;
    m_pages[slot / PageLength][slot % PageLength].kind = kindFor(summary);
}

void SummaryStore::setPlace(Slot slot, const QString& place)
{
    MessageSummary summary = summaryWithoutTexts(slot);
    summary.place = place;
    m_pages[slot / PageLength][slot % PageLength].kind = kindFor(summary);
}

void SummaryStore::retire(Slot slot)
{
    if (++m_retired[slot / PageLength] == PageLength)
        m_emptyPages.append(slot / PageLength);
}

void SummaryStore::trim()
{
    for (const qsizetype page : std::exchange(m_emptyPages, {})) {
        m_pages[page] = {};
        m_previews.dropPage(page);
        for (TextColumn& column : m_cells)
            column.dropPage(page);
    }
}

void SummaryStore::resetCells(qsizetype columnCount)
{
    m_cells = QList<TextColumn>(columnCount);
}

void SummaryStore::setCells(Slot slot, const QStringList& cells)
{
    for (qsizetype column = 0; column < m_cells.size(); ++column)
        m_cells[column].set(slot, cells.value(column));
}

QByteArrayView SummaryStore::cell(Slot slot, qsizetype column) const
{
    return column < m_cells.size() ? m_cells[column].at(slot) : QByteArrayView();
}

EpochMs SummaryStore::sentOf(const Row& row) const
{
    return EpochMs(quint64(row.id.timestamp()) + quint64(kindOf(row).sent));
}

MessageSummary SummaryStore::summaryWithoutTexts(Slot slot) const
{
    const Row& stored = row(slot);
    MessageSummary summary = kindOf(stored);
    summary.id = stored.id;
    summary.sent = sentOf(stored);
    summary.died = stored.died;
    summary.size = stored.size;
    return summary;
}

MessageSummary SummaryStore::summary(Slot slot) const
{
    MessageSummary summary = summaryWithoutTexts(slot);
    summary.preview = QString::fromUtf8(preview(slot));
    for (const TextColumn& column : m_cells)
        summary.columns += QString::fromUtf8(column.at(slot));
    return summary;
}

} // namespace mqdesk
