#include "ui/pages/messages/messagetable.h"

#include "base/settingsfile.h"
#include "content/csvrow.h"
#include "index/explanation.h"
#include "ui/pages/messages/messageselection.h"
#include "ui/widgets/columnfit.h"
#include "ui/widgets/widgets.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QThreadPool>

namespace mqdesk {

namespace {

constexpr int CellMargins = 10;

/// As the settings know a column that is no field.
QString storedColumnName(int column)
{
    static const QStringList names = u"time broker place origin reason priority type size preview"_s.split(u' ');
    return names[column];
}

} // namespace

MessageTable::MessageTable(QWidget* parent)
    : QTableView(parent), m_model(new MessageModel(this)), m_selection(new MessageSelection(m_model)),
      m_columnMenu(new QMenu(tr("Co&lumns"), this))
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
        widenColumn(*this, column, fontMetrics().horizontalAdvance(sample) + CellMargins);
    };
    fit(MessageQuery::Time, u"00:00:00"_s);
    fit(MessageQuery::Broker, u"mq.example.com:7676"_s);
    fit(MessageQuery::Place, u"store.01.orders.in"_s);
    fit(MessageQuery::Origin, u"notifications"_s);
    fit(MessageQuery::Reason, u"IllegalArgumentException"_s);
    fit(MessageQuery::Priority, tr("Priority"));
    fit(MessageQuery::Type, u"Stream"_s);
    fit(MessageQuery::Size, u"999.9 KiB"_s);
    fit(MessageQuery::Preview, u"{\"order\":100084"_s);
}

void MessageTable::restart(bool showsDeaths, bool showsBrokers, bool showsPlaces)
{
    const QSignalBlocker quiet(this);
    m_columns.clear();
    m_chosen.clear();
    m_origin.clear();
    m_meaningless = showsDeaths ? QSet<int>() : QSet<int>{MessageQuery::Origin, MessageQuery::Reason};
    if (!showsBrokers)
        m_meaningless += MessageQuery::Broker;
    if (!showsPlaces)
        m_meaningless += MessageQuery::Place;
    m_model->setTitle(MessageQuery::Place, {});
    m_model->setTitle(MessageQuery::Origin, {});
    m_showsDestinations = false;
    m_model->setTitle(MessageQuery::Time, showsPlaces ? tr("Time") : showsDeaths ? tr("Died") : tr("Sent"));
    display({});
    // A living queue is shown in the order of delivery.
    horizontalHeader()->setSortIndicator(showsDeaths ? MessageQuery::Time : MessageQuery::SourceOrder,
                                         showsDeaths ? Qt::DescendingOrder : Qt::AscendingOrder);
}

void MessageTable::showStandings(const QString& title, bool withDestinations)
{
    m_meaningless -= MessageQuery::Place;
    m_model->setTitle(MessageQuery::Place, title);
    widenColumn(*this, MessageQuery::Place, 42 * fontMetrics().averageCharWidth());
    if ((m_showsDestinations = withDestinations)) {
        m_meaningless -= MessageQuery::Origin;
        m_model->setTitle(MessageQuery::Origin, tr("Destination"));
    }
}

void MessageTable::describe(MessageQuery& query) const
{
    query.columns = m_columns;
    query.sortColumn = horizontalHeader()->sortIndicatorSection();
    query.descending = horizontalHeader()->sortIndicatorOrder() == Qt::DescendingOrder;
}

void MessageTable::useColumnsOf(QSettings& settings, const QString& origin)
{
    if (std::exchange(m_origin, origin) == origin)
        return;
    m_settings = &settings;
    m_chosen = settings.value("columns").toMap().value(origin).toMap();
    hideColumns();
    if (const QStringList fields = m_chosen.value(u"fields"_s).toStringList();
        std::exchange(m_columns, fields) != fields)
        emit queryChanged();
}

void MessageTable::storeColumns()
{
    m_chosen.insert(u"fields"_s, m_columns);
    if (!m_settings)
        return;
    QVariantMap all = m_settings->value("columns").toMap();
    all.insert(m_origin, m_chosen);
    storeSetting(*m_settings, u"columns"_s, all);
}

void MessageTable::addColumn(const QString& field)
{
    if (m_columns.contains(field))
        return;
    m_columns += field;
    storeColumns();
    emit queryChanged();
}

void MessageTable::hideColumns()
{
    for (int column = 0; column < MessageQuery::FirstProperty; ++column) {
        const bool isWanted = m_chosen.value(storedColumnName(column), !m_constant.contains(column)).toBool();
        setColumnHidden(column, !isWanted || m_meaningless.contains(column));
    }
}

QList<int> MessageTable::fixedColumns() const
{
    QList<int> shown;
    for (int column = 0; column < MessageQuery::FirstProperty; ++column) {
        if (!isColumnHidden(column))
            shown += column;
    }
    return shown;
}

QString MessageTable::fieldOf(int column) const
{
    static const QMap<int, QString> fixed{{MessageQuery::Origin, u"JMSDestination"_s},
                                          {MessageQuery::Reason, u"dead.reason"_s},
                                          {MessageQuery::Priority, u"JMSPriority"_s},
                                          {MessageQuery::Type, u"message.type"_s}};
    return column < MessageQuery::FirstProperty
               ? fixed.value(column)
               : m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
}

void MessageTable::fillColumnMenu()
{
    constexpr qsizetype MostFields = 60;
    m_columnMenu->clear();
    const auto offer = [this](const QString& title, bool isShown, const std::function<void(bool)>& toggle) {
        QAction* action = m_columnMenu->addAction(buttonText(oneLine(title, 80)));
        action->setCheckable(true);
        action->setChecked(isShown);
        connect(action, &QAction::triggered, this, toggle);
    };
    for (int column = MessageQuery::Time + 1; column < MessageQuery::FirstProperty; ++column) {
        if (m_meaningless.contains(column))
            continue;
        offer(m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString(), !isColumnHidden(column),
              [this, column](bool shows) {
                  m_chosen.insert(storedColumnName(column), shows);
                  storeColumns();
                  hideColumns();
                  fitColumns();
              });
    }
    m_columnMenu->addSeparator();
    // The application's own come first.
    QStringList names = m_fieldNames;
    std::stable_partition(names.begin(), names.end(), [](const QString& name) { return !name.startsWith(u"JMS"); });
    names = m_columns + names.mid(0, MostFields);
    names.removeDuplicates();
    for (const QString& name : std::as_const(names)) {
        offer(name, m_columns.contains(name), [this, name](bool shows) {
            if (shows)
                return addColumn(name);
            m_columns.removeAll(name);
            storeColumns();
            emit queryChanged();
        });
    }
}

void MessageTable::display(const CompactListing& listing)
{
    m_fieldNames = listing.fieldNames;
    m_constant = listing.constantColumns;
    // Where a message is takes their room.
    if (!m_meaningless.contains(MessageQuery::Place))
        m_constant += QSet<int>{MessageQuery::Origin, MessageQuery::Priority, MessageQuery::Type, MessageQuery::Size};
    if (m_showsDestinations)
        m_constant -= MessageQuery::Origin;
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
        hideColumns();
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
    for (int column = MessageQuery::FirstProperty; column < header->count(); ++column)
        widenColumn(*this, column, header->defaultSectionSize());
    const auto widthOf = [this](EpochMs time) {
        return fontMetrics().horizontalAdvance(shortTime(time)) + CellMargins;
    };
    const auto [first, last] = rows().span();
    widenColumn(*this, MessageQuery::Time, rows().size() == 0 ? 0 : std::max(widthOf(first), widthOf(last)));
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

ChosenRows MessageTable::selected() const
{
    return {rows(), m_selection->chosen()};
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
