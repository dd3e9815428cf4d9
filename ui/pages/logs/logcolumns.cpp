#include "ui/pages/logs/logcolumns.h"

#include "base/fixedoffset.h"
#include "base/text.h"
#include "index/explanation.h"
#include "ui/widgets/widgets.h"

#include <QDateTime>
#include <QPalette>

namespace mqdesk {

namespace {

QString reasonOfLogRecord(const LogRecord& record)
{
    const QString& code = record.reasonCode;
    if (record.event == LogEvent::LimitReached)
        return record.code == u"B0054" ? QString() : LogColumns::tr("Refused");
    if (record.event == LogEvent::Other)
        return {};
    if (QStringList{u"B0053"_s, u"B0065"_s, u"B0089"_s, u"B1385"_s}.contains(code))
        return reasonLabel(DeathReason::Expired);
    if (code == u"B0055" || code == u"B2260")
        return reasonLabel(DeathReason::Undeliverable);
    if (code == u"B0056")
        return reasonLabel(DeathReason::Error);
    return code == u"B0054" ? reasonLabel(DeathReason::Oldest) : code;
}

} // namespace

QDateTime shownLogTime(EpochMs time, int writtenOffset, LogTimeStyle style)
{
    if (style == LogTimeStyle::Local)
        return QDateTime::fromMSecsSinceEpoch(time);
    return dateTimeAtOffset(time, style == LogTimeStyle::Utc ? 0 : writtenOffset);
}

QString LogColumns::eventLabel(LogEvent event)
{
    switch (event) {
    case LogEvent::Moved:
        return tr("Died", "an event");
    case LogEvent::Discarded:
        return tr("Died, not kept");
    case LogEvent::Dropped:
        return tr("Lost");
    case LogEvent::LimitReached:
        return tr("Limit reached");
    default:
        return {};
    }
}

void LogColumns::setTimeStyle(LogTimeStyle style)
{
    m_timeStyle = style;
    emit headerDataChanged(Qt::Horizontal, Time, Time);
    announceRows(0, rowCount() - 1);
}

void LogColumns::announceRows(int first, int last)
{
    if (first <= last)
        emit dataChanged(index(first, 0), index(last, ColumnCount - 1));
}

QString LogColumns::cellText(const LogRecord& record, int column) const
{
    switch (column) {
    case Time:
        return record.time == 0
                   ? QString()
                   : shownLogTime(record.time, record.utcOffset, m_timeStyle).toString(u"yyyy-MM-dd HH:mm:ss");
    case Level:
        return oneLine(record.level, 20);
    case Event:
        return record.event == LogEvent::Other ? record.code : eventLabel(record.event);
    case Destination:
        return oneLine(record.destination.mid(2), 300);
    case Id:
        return record.messageId;
    case Reason:
        return reasonOfLogRecord(record);
    default:
        return record.isCut ? tr("%1 (incomplete)").arg(oneLine(record.text, 1000)) : oneLine(record.text, 1000);
    }
}

QVariant LogColumns::cell(const LogRecord& record, int column, int role) const
{
    if (role == Qt::DisplayRole)
        return cellText(record, column);
    if (role == Qt::ToolTipRole && column == Time && record.time != 0)
        return shownLogTime(record.time, record.utcOffset, LogTimeStyle::AsWritten).toString(Qt::ISODateWithMs);
    if (role == Qt::ToolTipRole)
        return plainToolTip(column == Id ? record.messageId : record.text.left(2000));
    if (role == Qt::ForegroundRole && column == Event
        && (record.event == LogEvent::Discarded || record.event == LogEvent::Dropped))
        return toneColor(Tone::Error, {});
    if (role == Qt::ForegroundRole && column == Level && record.severity != LogLevel::Info)
        return toneColor(record.severity == LogLevel::Error ? Tone::Error : Tone::Warning, {});
    return {};
}

QVariant LogColumns::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    const QString zone =
        m_timeStyle == LogTimeStyle::Utc ? u"UTC"_s : QDateTime::currentDateTime().timeZoneAbbreviation();
    //: %1 is a time zone
    const QString time = m_timeStyle == LogTimeStyle::AsWritten ? tr("Time as written") : tr("Time (%1)").arg(zone);
    return QStringList{time, tr("Event"), tr("Destination"), tr("Reason"), tr("Record"), tr("Level"), tr("Message id")}
        .value(section);
}

} // namespace mqdesk
