#include "ui/pages/messages/messagetable.h"

#include "content/csvrow.h"
#include "index/explanation.h"
#include "ui/pages/messages/messageselection.h"
#include "ui/widgets/widgets.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QThreadPool>

namespace mqdesk {

MessageTable::MessageTable(QWidget* parent)
    : QTableView(parent), m_model(new MessageModel(this)), m_selection(new MessageSelection(m_model)),
      m_columnMenu(new QMenu(tr("Property Co&lumns"), this))
{
    setModel(m_model);
    setSelectionModel(m_selection);
    setUpTable(this, u"messageTable"_s, tr("Messages"));
    // The common Copy would see only the part of the selection that Qt knows of.
    const QAction* copy = actions().constFirst();
    disconnect(copy, &QAction::triggered, this, nullptr);
    connect(copy, &QAction::triggered, this, &MessageTable::copySelection);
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
    connect(m_selection, &MessageSelection::chosenChanged, this, announce);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, announce);

    const auto fit = [this](int column, const QString& sample) {
        setColumnWidth(column, fontMetrics().horizontalAdvance(sample) + 18);
    };
    fit(MessageQuery::Time, u"00:00:00"_s);
    fit(MessageQuery::Broker, u"mq.example.com:7676"_s);
    fit(MessageQuery::Origin, u"notifications"_s);
    fit(MessageQuery::Reason, reasonLabel(DeathReason::Undeliverable));
    fit(MessageQuery::Priority, tr("Priority"));
    fit(MessageQuery::Type, u"Stream"_s);
    fit(MessageQuery::Size, u"999.9 KiB"_s);
}

void MessageTable::restart(bool showsDeaths, bool showsBrokers)
{
    const QSignalBlocker quiet(this);
    m_columns.clear();
    m_model->setShowsDeaths(showsDeaths);
    display({});
    setColumnHidden(MessageQuery::Broker, !showsBrokers);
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

void MessageTable::display(const CompactListing& listing)
{
    m_propertyNames = listing.propertyNames;
    {
        const QScopedValueRollback refreshing(m_isRefreshing, true);
        const MessageRows before = rows();
        const int cursor = currentIndex().row();
        // At the very top, new rows are welcome to push the others down.
        const int top = verticalScrollBar()->value() > 0 ? rowAt(0) : -1;
        setAutoScroll(false);
        m_selection->keepThrough([&] { m_model->setRows(listing.rows, listing.columns); });

        // Other columns reset the model, which forgets the cursor.
        if (const int row = cursor >= 0 && !currentIndex().isValid() ? rows().rowOf(before, cursor) : -1; row >= 0)
            m_selection->setCurrentIndex(m_model->index(row, 0), QItemSelectionModel::NoUpdate);
        setAutoScroll(true);
        updateGeometries();
        if (const int row = top >= 0 ? rows().rowOf(before, top) : -1; row >= 0)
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
    if (rows().size() == 0)
        return;
    const int needed = std::max(fontMetrics().horizontalAdvance(shortTime(rows().span().first)),
                                fontMetrics().horizontalAdvance(shortTime(rows().span().second)))
                       + 18;
    setColumnWidth(MessageQuery::Time, std::max(needed, columnWidth(MessageQuery::Time)));
}

void MessageTable::updateGeometries()
{
    QTableView::updateGeometries();
    noteRowsOnShow();
}

void MessageTable::scrollContentsBy(int dx, int dy)
{
    QTableView::scrollContentsBy(dx, dy);
    noteRowsOnShow();
}

void MessageTable::noteRowsOnShow()
{
    const int first = std::max(0, rowAt(0));
    m_selection->setRowsOnShow(first, first + viewport()->height() / verticalHeader()->defaultSectionSize() + 1);
}

Summaries MessageTable::selected() const
{
    return rows().briefSummaries(m_selection->chosen());
}

qsizetype MessageTable::selectedCount() const
{
    return m_selection->count();
}

SummaryPtr MessageTable::current() const
{
    const int row = currentIndex().row();
    return row >= 0 && rows().isIn(m_selection->chosen(), row) ? rows().at(row) : nullptr;
}

void MessageTable::copySelection()
{
    constexpr qsizetype MostAtOnce = 1000;
    QList<int> columns;
    for (int column = 0; column < m_model->columnCount(); ++column) {
        if (!isColumnHidden(column))
            columns += column;
    }
    const auto copy = [columns, listed = rows(), chosen = m_selection->chosen()] {
        QStringList lines;
        for (int row = 0; row < listed.size(); ++row) {
            if (!listed.isIn(chosen, row))
                continue;
            const SummaryPtr message = listed.at(row);
            QStringList cells;
            for (const int column : columns)
                cells += MessageModel::text(*message, column).trimmed();
            lines += tabbedRecord(cells);
        }
        QMetaObject::invokeMethod(qApp, [text = lines.join(u'\n')] { QGuiApplication::clipboard()->setText(text); });
    };
    if (selectedCount() <= MostAtOnce)
        copy();
    else
        QThreadPool::globalInstance()->start(copy);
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
