#include "ui/logs/logmodel.h"

#include "base/text.h"
#include "triage/explanation.h"
#include "ui/common/widgets.h"

#include <QPalette>

namespace mqdesk {

namespace {

QString reasonOfCode(const QString& code)
{
    if (QStringList{u"B0053"_s, u"B0065"_s, u"B0089"_s, u"B1385"_s}.contains(code))
        return reasonLabel(DeathReason::Expired);
    if (code == u"B0055" || code == u"B2260")
        return reasonLabel(DeathReason::Undeliverable);
    return code == u"B0054" ? reasonLabel(DeathReason::Oldest) : QString();
}

} // namespace

QString LogModel::eventLabel(LogEvent event)
{
    switch (event) {
    case LogEvent::Moved:
        return tr("Died");
    case LogEvent::Discarded:
        return tr("Died, not kept");
    case LogEvent::Dropped:
        return tr("Dropped for good");
    case LogEvent::LimitReached:
        return tr("Limit reached");
    default:
        return {};
    }
}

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
    if (!index.isValid())
        return {};
    const LogRecord& shown = record(index.row());
    if (role == Qt::ToolTipRole)
        return plainToolTip(shown.text);
    if (role == Qt::ForegroundRole && index.column() == Event
        && (shown.event == LogEvent::Discarded || shown.event == LogEvent::Dropped))
        return toneColor(Tone::Error, {});
    if (role != Qt::DisplayRole)
        return {};
    switch (index.column()) {
    case Time:
        return shown.time == 0 ? QString() : shortTime(shown.time);
    case Event:
        return shown.event == LogEvent::Other ? shown.level : eventLabel(shown.event);
    case Destination:
        return shown.destination.mid(2);
    case Reason:
        return reasonOfCode(shown.reasonCode);
    default:
        return oneLine(shown.text, 1000);
    }
}

QVariant LogModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Time"), tr("Event"), tr("Destination"), tr("Reason"), tr("Record")}.value(section);
}

} // namespace mqdesk
