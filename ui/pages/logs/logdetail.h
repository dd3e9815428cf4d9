#pragma once

#include <QTabWidget>

class QPlainTextEdit;

namespace mqdesk {

class LogModel;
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
    LogModel& neighbours() { return *m_neighbours; }

private:
    void fetchNeighbours();

    PagedLogModel& m_source;
    qint64 m_number = -1;
    QString m_shown;
    QPlainTextEdit* m_text;
    LogModel* m_neighbours;
    LogTable* m_table;
};

} // namespace mqdesk
