#include "ui/messages/messagetable.h"

#include "triage/explanation.h"
#include "ui/common/widgets.h"

#include <QHeaderView>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace mqdesk {

MessageTable::MessageTable(QWidget* parent)
    : QTableView(parent), m_model(new MessageModel(this)), m_columnMenu(new QMenu(tr("Property Co&lumns"), this))
{
    setModel(m_model);
    setUpTable(this, u"messageTable"_s, tr("Messages"));
    setDragDropMode(QAbstractItemView::DragOnly);
    QHeaderView* header = horizontalHeader();
    header->setTextElideMode(Qt::ElideRight);
    header->setSectionsClickable(true);
    header->setSortIndicatorShown(true);
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    // A click on a heading sorts, and must not also select the column.
    disconnect(header, &QHeaderView::sectionPressed, this, nullptr);
    disconnect(header, &QHeaderView::sectionEntered, this, nullptr);
    connect(header, &QHeaderView::sortIndicatorChanged, this, &MessageTable::queryChanged);
    connect(header, &QWidget::customContextMenuRequested, this,
            [this, header](const QPoint& at) { m_columnMenu->popup(header->mapToGlobal(at)); });
    connect(m_columnMenu, &QMenu::aboutToShow, this, &MessageTable::fillColumnMenu);

    const auto announce = [this] {
        if (!m_isRefreshing)
            emit picked();
    };
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, announce);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, announce);

    const auto fit = [this](int column, const QString& sample) {
        setColumnWidth(column, fontMetrics().horizontalAdvance(sample) + 18);
    };
    fit(MessageQuery::Time, u"00:00:00"_s);
    fit(MessageQuery::Origin, u"notifications"_s);
    fit(MessageQuery::Reason, reasonLabel(DeathReason::Undeliverable));
    fit(MessageQuery::Priority, tr("Priority"));
    fit(MessageQuery::Type, u"Stream"_s);
    fit(MessageQuery::Size, u"999.9 KiB"_s);
}

void MessageTable::restart(bool showsDeaths)
{
    const QSignalBlocker quiet(this);
    m_columns.clear();
    m_model->setShowsDeaths(showsDeaths);
    display({});
    setColumnHidden(MessageQuery::Origin, !showsDeaths);
    setColumnHidden(MessageQuery::Reason, !showsDeaths);
    // A living queue is shown in the order of delivery.
    horizontalHeader()->setSortIndicator(showsDeaths ? MessageQuery::Time : MessageQuery::SourceOrder,
                                         showsDeaths ? Qt::DescendingOrder : Qt::AscendingOrder);
}

void MessageTable::describe(MessageQuery& query) const
{
    query.columns = m_columns;
    query.sortColumn = horizontalHeader()->sortIndicatorSection();
    query.descending = horizontalHeader()->sortIndicatorOrder() == Qt::DescendingOrder;
}

void MessageTable::fillColumnMenu()
{
    m_columnMenu->clear();
    // The application's own come first.
    std::stable_partition(m_propertyNames.begin(), m_propertyNames.end(),
                          [](const QString& name) { return !name.startsWith(u"JMS"); });
    if (m_propertyNames.isEmpty())
        m_columnMenu->addAction(tr("These messages have no properties"))->setEnabled(false);
    for (const QString& name : std::as_const(m_propertyNames)) {
        QAction* action = m_columnMenu->addAction(buttonText(oneLine(name, 80)));
        action->setCheckable(true);
        action->setChecked(m_columns.contains(name));
        connect(action, &QAction::triggered, this, [this, name] {
            if (m_columns.removeAll(name) == 0)
                m_columns += name;
            emit queryChanged();
        });
    }
}

void MessageTable::display(const Listing& listing)
{
    m_propertyNames = listing.propertyNames;
    if (listing.rows == rows() && MessageQuery::FirstProperty + listing.columns.size() == m_model->columnCount()
        && listing.columns == m_columns && !rows().empty())
        return;
    {
        const QScopedValueRollback refreshing(m_isRefreshing, true);
        const Summaries wasSelected = selected();
        const SummaryPtr cursor = current();
        // At the very top, new rows are welcome to push the others down.
        const SummaryPtr top = verticalScrollBar()->value() > 0 && rowAt(0) >= 0 ? rows()[rowAt(0)] : nullptr;

        // Qt would hand the selection on to a neighbour of a row that goes, and then commands would act on that.
        selectionModel()->clear();
        m_model->setRows(listing.rows, listing.columns);
        reselect(wasSelected, cursor);
        if (const int row = top ? m_model->rowOf(top->id) : -1; row >= 0)
            scrollTo(m_model->index(row, columnAt(0)), PositionAtTop);
        fitColumns();
    }
    emit picked();
}

void MessageTable::fitColumns()
{
    // The preview stays last, where it takes the room that is left.
    QHeaderView* header = horizontalHeader();
    for (int column = MessageQuery::Preview, visual = MessageQuery::Preview; ++column < header->count(); ++visual)
        header->moveSection(header->visualIndex(column), visual);
    if (rows().empty())
        return;
    const auto [first, last] = std::ranges::minmax(rows(), {}, &MessageSummary::time);
    const int needed = std::max(fontMetrics().horizontalAdvance(shortTime(first->time())),
                                fontMetrics().horizontalAdvance(shortTime(last->time())))
                       + 18;
    setColumnWidth(MessageQuery::Time, std::max(needed, columnWidth(MessageQuery::Time)));
}

void MessageTable::reselect(const Summaries& wanted, const SummaryPtr& cursor)
{
    if (wanted.empty())
        return;
    const std::vector<MessageId> listed = idsOf(wanted);
    const QSet<MessageId> ids(listed.begin(), listed.end());
    QItemSelection selection;
    for (int row = 0, start = -1; row <= m_model->rowCount(); ++row) {
        const bool isWanted = row < m_model->rowCount() && ids.contains(rows()[row]->id);
        if (isWanted && start < 0)
            start = row;
        if (!isWanted && start >= 0)
            selection.select(m_model->index(std::exchange(start, -1), 0),
                             m_model->index(row - 1, m_model->columnCount() - 1));
    }
    setAutoScroll(false);
    if (const int row = cursor ? m_model->rowOf(cursor->id) : -1; row >= 0)
        selectionModel()->setCurrentIndex(m_model->index(row, 0), QItemSelectionModel::NoUpdate);
    setAutoScroll(true);
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

Summaries MessageTable::selected() const
{
    QItemSelection ranges = selectionModel()->selection();
    std::ranges::sort(ranges, {}, &QItemSelectionRange::top);
    Summaries messages;
    int next = 0;
    for (const QItemSelectionRange& range : std::as_const(ranges)) {
        for (next = std::max(next, range.top()); next <= range.bottom(); ++next)
            messages.push_back(rows()[next]);
    }
    return messages;
}

qsizetype MessageTable::selectedCount() const
{
    qsizetype count = 0;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        count += range.left() == 0 ? range.height() : 0;
    return count;
}

SummaryPtr MessageTable::current() const
{
    return currentIndex().isValid() && selectionModel()->isSelected(currentIndex()) ? rows()[currentIndex().row()]
                                                                                    : nullptr;
}

bool MessageTable::select(const MessageId& id)
{
    const int row = m_model->rowOf(id);
    if (row < 0)
        return false;
    selectionModel()->setCurrentIndex(m_model->index(row, 0),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    scrollTo(currentIndex(), PositionAtCenter);
    setFocus();
    return true;
}

} // namespace mqdesk
