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
        {LogColumns::Event, LogColumns::eventLabel(LogEvent::Dropped)},
        {LogColumns::Destination, u"notifications"_s},
        {LogColumns::Id, u"ID:0000-127.0…"_s},
        {LogColumns::Reason, u"Undeliverable"_s}};
    int position = 0;
    for (const auto& column : widest) {
        horizontalHeader()->moveSection(horizontalHeader()->visualIndex(column.first), position++);
        setColumnWidth(column.first, fontMetrics().horizontalAdvance(column.second) + 12);
    }
}

QModelIndex LogTable::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    if (action == MoveHome || action == MoveEnd)
        return model()->index(action == MoveHome ? 0 : model()->rowCount() - 1, 0);
    return QTableView::moveCursor(action, modifiers);
}

} // namespace mqdesk
