#pragma once

#include "ui/pages/logs/logcolumns.h"

#include <QTabWidget>

class QPlainTextEdit;

namespace mqdesk {

class LogTable;
class PagedLogModel;
struct LogRow;

/// One record in full, and the records around it, which a filter may hide.
class LogDetail : public QTabWidget
{
    Q_OBJECT

public:
    explicit LogDetail(PagedLogModel& source);
    /// Null for none.
    void display(const LogRow* row);
    void setTimeStyle(LogTimeStyle style);

private:
    class Neighbours;

    void fetchNeighbours();

    PagedLogModel& m_source;
    qint64 m_number = -1;
    QString m_shown;
    QPlainTextEdit* m_text;
    Neighbours* m_neighbours;
    LogTable* m_table;
};

} // namespace mqdesk
