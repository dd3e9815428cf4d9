#pragma once

#include "log/logfilter.h"

#include <QAbstractTableModel>

#include <deque>

namespace mqdesk {

/// The latest records of a log, of which it shows those that a filter accepts.
class LogModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Time, Event, Destination, Reason, Text, ColumnCount };
    static constexpr qsizetype Capacity = 100'000;

    using QAbstractTableModel::QAbstractTableModel;

    void append(const std::vector<LogRecord>& records);
    void clear();
    void setFilter(const LogFilter& filter);
    const LogRecord& record(int row) const { return *m_shown[row]; }
    qsizetype total() const { return std::ssize(m_records); }
    static QString eventLabel(LogEvent event);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(m_shown.size()); }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void dropOldest(qsizetype count);

    std::deque<LogRecord> m_records; ///< A deque keeps its elements' addresses as it grows and shrinks at the ends.
    std::deque<const LogRecord*> m_shown;
    LogFilter m_filter;
};

} // namespace mqdesk
