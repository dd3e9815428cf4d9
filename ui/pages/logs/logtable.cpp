#include "ui/pages/logs/logtable.h"

#include "base/text.h"
#include "ui/pages/logs/logcolumns.h"
#include "ui/widgets/widgets.h"

#include <QHeaderView>

namespace mqdesk {

LogTable::LogTable(LogColumns* model, const QString& objectName, const QString& accessibleName)
{
    setModel(model);
    setUpTable(this, objectName, accessibleName);
    const std::initializer_list<std::pair<LogColumns::Column, QString>> widest{
        {LogColumns::Time, u"0000-00-00 00:00:00"_s},
        {LogColumns::Level, u"WARNING"_s},
        {LogColumns::Event, LogColumns::eventLabel(LogEvent::Discarded)},
        {LogColumns::Destination, u"notifications"_s},
        {LogColumns::Id, u"ID:0000-127.0…"_s},
        {LogColumns::Reason, u"Undeliverable"_s}};
    int position = 0;
    for (const auto& column : widest) {
        horizontalHeader()->moveSection(horizontalHeader()->visualIndex(column.first), position++);
        setColumnWidth(column.first, fontMetrics().horizontalAdvance(column.second) + 12);
    }
}

/// The text repeats what these columns say, so they give way until it has half the width.
void LogTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    int room = width() / 2 - columnWidth(LogColumns::Time) - columnWidth(LogColumns::Level);
    for (const LogColumns::Column column :
         {LogColumns::Event, LogColumns::Destination, LogColumns::Reason, LogColumns::Id}) {
        showColumn(column);
        room -= columnWidth(column);
        setColumnHidden(column, room < 0);
    }
}

QModelIndex LogTable::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    if (action == MoveHome || action == MoveEnd)
        return model()->index(action == MoveHome ? 0 : model()->rowCount() - 1, 0);
    return QTableView::moveCursor(action, modifiers);
}

} // namespace mqdesk
