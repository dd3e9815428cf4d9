#pragma once

#include <QTableView>

namespace mqdesk {

class LogColumns;

/// A table of log records, with the record's text as its last column.
class LogTable : public QTableView
{
public:
    LogTable(LogColumns* model, const QString& objectName, const QString& accessibleName);

protected:
    void resizeEvent(QResizeEvent* event) override;
    /// Home and End go to the first and the last record, since rows are selected whole.
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
};

} // namespace mqdesk
