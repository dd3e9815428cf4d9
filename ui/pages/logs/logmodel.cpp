#include "ui/pages/logs/logmodel.h"

namespace mqdesk {

void LogModel::append(const std::vector<LogRecord>& records)
{
    std::vector<const LogRecord*> accepted;
    for (const LogRecord& record : records) {
        m_records.push_back(record);
        if (m_filter.accepts(record))
            accepted.push_back(&m_records.back());
    }
    if (!accepted.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + int(accepted.size()) - 1);
        m_shown.insert(m_shown.end(), accepted.begin(), accepted.end());
        endInsertRows();
    }
    if (total() > Capacity)
        dropOldest(total() - Capacity);
}

void LogModel::dropOldest(qsizetype count)
{
    int rows = 0;
    for (qsizetype index = 0; index < count && rows < rowCount(); ++index)
        rows += m_shown[rows] == &m_records[index] ? 1 : 0;
    if (rows > 0) {
        beginRemoveRows({}, 0, rows - 1);
        m_shown.erase(m_shown.begin(), m_shown.begin() + rows);
        endRemoveRows();
    }
    m_records.erase(m_records.begin(), m_records.begin() + count);
}

void LogModel::clear()
{
    dropOldest(total());
}

void LogModel::setFilter(const LogFilter& filter)
{
    beginResetModel();
    m_filter = filter;
    m_shown.clear();
    for (const LogRecord& record : m_records) {
        if (filter.accepts(record))
            m_shown.push_back(&record);
    }
    endResetModel();
}

QVariant LogModel::data(const QModelIndex& index, int role) const
{
    return index.isValid() ? cell(record(index.row()), index.column(), role) : QVariant();
}

} // namespace mqdesk
