#pragma once

#include <QTableView>

namespace mqdesk {

class LogColumns;

/// A table of log records, with the record's text as its last column.
class LogTable : public QTableView
{
public:
    LogTable(LogColumns* model, const QString& objectName, const QString& accessibleName);
};

} // namespace mqdesk
