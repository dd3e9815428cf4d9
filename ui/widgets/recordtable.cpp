#include "ui/widgets/recordtable.h"

#include "base/text.h"
#include "base/textforms.h"
#include "ui/widgets/columnfit.h"
#include "ui/widgets/widgets.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSet>
#include <QStyledItemDelegate>

#include <algorithm>

namespace mqdesk {

namespace {

/// Keeps a figure at a column's right edge apart from the text in the next.
const QString NumberColumnGap = u"\u00a0\u00a0\u00a0"_s;

class NumberGapDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (option->displayAlignment.testFlag(Qt::AlignRight))
            option->text += NumberColumnGap;
    }
};

} // namespace

class RecordTable::Model : public QAbstractTableModel
{
public:
    Model(std::vector<TableColumn> columns, QObject* parent)
        : QAbstractTableModel(parent), m_columns(std::move(columns))
    {
    }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(m_shown.size()); }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_columns.size());
    }
    const TableRow& at(int row) const { return *m_shown[row]; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid())
            return {};
        const TableCell& cell = at(index.row()).cell(index.column());
        const bool hasWarning = !cell.warning.isEmpty();
        switch (role) {
        case Qt::DisplayRole:
            return oneLine(cell.text, 70'000);
        case Qt::ToolTipRole:
            return plainToolTip(hasWarning ? cell.warning : cell.text);
        case Qt::AccessibleDescriptionRole:
            return cell.warning;
        case Qt::DecorationRole:
            return hasWarning ? m_warning : QVariant();
        case Qt::ForegroundRole:
            return isStale || hasWarning ? toneColor(isStale ? Tone::Quiet : Tone::Warning, QGuiApplication::palette())
                                         : QVariant();
        case Qt::TextAlignmentRole:
            return alignmentOf(index.column());
        default:
            return {};
        }
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
            return {};
        if (role == Qt::DisplayRole)
            return m_columns[section].title + (m_columns[section].isNumeric ? NumberColumnGap : QString());
        if (role == Qt::ToolTipRole)
            return plainToolTip(m_columns[section].help);
        return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
    }

    /// Rows come and go at the end and the others change in place, which costs the same however many have moved.
    void arrange(int sortColumn, Qt::SortOrder order)
    {
        std::vector<const TableRow*> wanted;
        for (const TableRow& row : *rows) {
            if (std::ranges::all_of(words, [&](const QString& word) { return row.searchText.contains(word); }))
                wanted.push_back(&row);
        }
        if (sortColumn >= 0) {
            std::ranges::stable_sort(wanted, [&](const TableRow* one, const TableRow* other) {
                const TableCell& first = (order == Qt::AscendingOrder ? one : other)->cell(sortColumn);
                const TableCell& second = (order == Qt::AscendingOrder ? other : one)->cell(sortColumn);
                return first.sortValue || second.sortValue ? first.sortValue < second.sortValue
                                                           : first.text.compare(second.text, Qt::CaseInsensitive) < 0;
            });
        }
        const int before = rowCount();
        const int after = int(wanted.size());
        if (after < before) {
            beginRemoveRows({}, after, before - 1);
            m_shown.resize(after);
            endRemoveRows();
        } else if (after > before) {
            beginInsertRows({}, before, after - 1);
            m_shown.insert(m_shown.end(), wanted.begin() + before, wanted.end());
            endInsertRows();
        }
        m_shown = std::move(wanted);
        if (after > 0)
            emit dataChanged(index(0, 0), index(after - 1, columnCount() - 1));
    }

    std::shared_ptr<const TableRows> rows = std::make_shared<const TableRows>();
    QStringList words;
    bool isStale = false;

private:
    QVariant alignmentOf(int column) const
    {
        return int((m_columns[column].isNumeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    }

    std::vector<TableColumn> m_columns;
    std::vector<const TableRow*> m_shown;
    QIcon m_warning = appIcon(u"warning"_s);
};

RecordTable::RecordTable(std::vector<TableColumn> columns, const QString& name, const QString& accessibleName)
    : m_model(new Model(std::move(columns), this))
{
    QTableView::setModel(m_model);
    setUpTable(this, name, accessibleName);
    setVerticalScrollMode(ScrollPerItem);
    setItemDelegate(new NumberGapDelegate(this));
    QHeaderView* heading = horizontalHeader();
    heading->setResizeContentsPrecision(0);
    heading->setSortIndicator(-1, Qt::AscendingOrder);
    heading->setSortIndicatorShown(true);
    widenColumnsToContents(*this);
    connect(heading, &QHeaderView::sortIndicatorChanged, this, [this] {
        rearrange([] {});
        verticalScrollBar()->setValue(0);
    });
}

void RecordTable::setRows(const std::shared_ptr<const TableRows>& rows)
{
    // The view reads the old rows until the new ones are arranged.
    const auto old = m_model->rows;
    rearrange([&] { m_model->rows = rows ? rows : std::make_shared<const TableRows>(); });
}

void RecordTable::setFilter(const QString& text)
{
    rearrange([&] { m_model->words = foldedText(text).split(u' ', Qt::SkipEmptyParts); });
}

void RecordTable::setStale(bool stale)
{
    if (std::exchange(m_model->isStale, stale) != stale)
        viewport()->update();
}

int RecordTable::totalCount() const
{
    return int(m_model->rows->size());
}

int RecordTable::selectedCount() const
{
    return int(selectedRows().size());
}

std::vector<const TableRow*> RecordTable::selectedRows() const
{
    std::vector<bool> isSelected(m_model->rowCount());
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        if (range.isValid())
            std::fill_n(isSelected.begin() + range.top(), range.height(), true);
    }
    std::vector<const TableRow*> rows;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (isSelected[row])
            rows.push_back(&m_model->at(row));
    }
    return rows;
}

void RecordTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTableView::selectionChanged(selected, deselected);
    if (!m_isRearranging)
        emit selectionEdited();
}

void RecordTable::rearrange(const std::function<void()>& change)
{
    QSet<QString> selectedKeys;
    for (const TableRow* row : selectedRows())
        selectedKeys.insert(row->key);
    const QString currentKey = currentIndex().isValid() ? m_model->at(currentIndex().row()).key : QString();
    const int currentColumn = currentIndex().column();
    const int top = verticalScrollBar()->value();
    QHash<QString, int> visibleRows;
    for (int row = top; top > 0 && row < std::min(m_model->rowCount(), top + verticalScrollBar()->pageStep()); ++row)
        visibleRows.insert(m_model->at(row).key, row);

    {
        const QScopedValueRollback rearranging(m_isRearranging, true);
        setAutoScroll(false);
        change();
        m_model->arrange(horizontalHeader()->sortIndicatorSection(), horizontalHeader()->sortIndicatorOrder());

        QItemSelection selection;
        QModelIndex current;
        std::vector<int> shifts;
        for (int row = 0, runStart = -1; row <= m_model->rowCount(); ++row) {
            const QString* key = row < m_model->rowCount() ? &m_model->at(row).key : nullptr;
            if (key && selectedKeys.contains(*key))
                runStart = runStart < 0 ? row : runStart;
            else if (runStart >= 0)
                selection.select(m_model->index(std::exchange(runStart, -1), 0),
                                 m_model->index(row - 1, m_model->columnCount() - 1));
            if (key && *key == currentKey)
                current = m_model->index(row, currentColumn);
            if (key && visibleRows.contains(*key))
                shifts.push_back(row - visibleRows.value(*key));
        }
        if (selection != selectionModel()->selection()) {
            // Comparing the old ranges with the new ones, as ClearAndSelect does, takes quadratic time.
            selectionModel()->clearSelection();
            selectionModel()->select(selection, QItemSelectionModel::Select);
        }
        selectionModel()->setCurrentIndex(current, QItemSelectionModel::NoUpdate);
        // The median, so that one row that leaps in a sorted column does not drag the view along.
        std::ranges::sort(shifts);
        if (!shifts.empty()) {
            updateGeometries();
            verticalScrollBar()->setValue(top + shifts[shifts.size() / 2]);
        }
        setAutoScroll(true);
    }
    widenColumnsToContents(*this);
    if (selectedCount() != selectedKeys.size())
        emit selectionEdited();
}

} // namespace mqdesk
