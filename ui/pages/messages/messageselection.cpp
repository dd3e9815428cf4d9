#include "ui/pages/messages/messageselection.h"

#include <QScopedValueRollback>

namespace mqdesk {

MessageSelection::MessageSelection(MessageModel* model) : QItemSelectionModel(model, model), m_model(model) {}

void MessageSelection::select(const QItemSelection& selection, QItemSelectionModel::SelectionFlags command)
{
    // Qt would hand the selection on to a neighbour of a row that goes, and then commands would act on that.
    if (m_isChanging || command == NoUpdate)
        return;
    const MessageRows& rows = m_model->rows();
    const QBitArray before = m_chosen;
    if (command.testFlag(Clear))
        m_chosen = m_settled = rows.none();
    if (!command.testFlag(Current))
        m_settled = m_chosen;
    if (command.testAnyFlags(Select | Deselect | Toggle)) {
        QBitArray named = rows.none();
        // With moved columns the same rows come once for each column.
        std::pair<int, int> last{-1, -1};
        for (const QItemSelectionRange& range : selection) {
            if (range.isValid()
                && std::exchange(last, {range.top(), range.bottom()}) != std::pair(range.top(), range.bottom()))
                rows.addRows(named, range.top(), range.bottom());
        }
        m_chosen = command.testFlag(Toggle)   ? m_settled ^ named
                   : command.testFlag(Select) ? m_settled | named
                                              : m_settled & ~named;
    }
    mirror();
    if (m_chosen != before)
        emit chosenChanged();
}

void MessageSelection::keepThrough(const std::function<void()>& change)
{
    const MessageRows before = m_model->rows();
    {
        const QScopedValueRollback changing(m_isChanging, true);
        QItemSelectionModel::select(QItemSelection(), Clear);
        change();
    }
    m_chosen = m_model->rows().carried(before, m_chosen);
    m_settled = m_model->rows().carried(before, m_settled);
    mirror();
}

void MessageSelection::setRowsOnShow(int first, int last)
{
    constexpr int Margin = 50;
    if (first >= m_firstMirrored && last <= m_lastMirrored)
        return;
    m_firstMirrored = std::max(0, first - Margin);
    m_lastMirrored = last + Margin;
    if (!m_isChanging)
        mirror();
}

void MessageSelection::mirror()
{
    const MessageRows& rows = m_model->rows();
    m_count = m_chosen.count(true);
    QItemSelection ranges;
    const auto addRange = [&](int first, int last) {
        ranges.select(m_model->index(first, 0), m_model->index(last, m_model->columnCount() - 1));
    };
    const int end = std::min(m_lastMirrored + 1, rows.size());
    for (int row = m_firstMirrored, start = -1; m_count > 0 && row <= end; ++row) {
        const bool isChosen = row < end && rows.isIn(m_chosen, row);
        if (isChosen && start < 0)
            start = row;
        if (!isChosen && start >= 0)
            addRange(std::exchange(start, -1), row - 1);
    }
    // Qt clears only a selection that it knows of.
    if (m_count > 0 && ranges.isEmpty()) {
        const int row = rows.anyRowIn(m_chosen);
        addRange(row, row);
    }
    QItemSelectionModel::select(ranges, ClearAndSelect);
}

} // namespace mqdesk
