#pragma once

#include "log/logfilter.h"
#include "ui/pages/logs/logcolumns.h"

#include <deque>

namespace mqdesk {

/// Log records in memory, of which it shows those that a filter accepts.
class LogModel : public LogColumns
{
    Q_OBJECT

public:
    static constexpr qsizetype Capacity = 100'000;

    using LogColumns::LogColumns;

    void append(const std::vector<LogRecord>& records);
    void clear();
    void setFilter(const LogFilter& filter);
    const LogRecord& record(int row) const { return *m_shown[row]; }
    qsizetype total() const { return std::ssize(m_records); }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(m_shown.size()); }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void dropOldest(qsizetype count);

    std::deque<LogRecord> m_records; ///< A deque keeps its elements' addresses as it grows and shrinks at the ends.
    std::deque<const LogRecord*> m_shown;
    LogFilter m_filter;
};

} // namespace mqdesk
