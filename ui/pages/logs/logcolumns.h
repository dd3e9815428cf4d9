#pragma once

#include "log/logrecord.h"

#include <QAbstractTableModel>

namespace mqdesk {

/// The time zone in which a log's times are shown.
enum class LogTimeStyle { Local, Utc, AsWritten };
QDateTime shownLogTime(EpochMs time, int writtenOffset, LogTimeStyle style);

/// The columns of a table of log records, wherever its records are kept.
class LogColumns : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Time, Event, Destination, Reason, Text, Level, Id, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    static QString eventLabel(LogEvent event);
    void setTimeStyle(LogTimeStyle style);

    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QString cellText(const LogRecord& record, int column) const;

protected:
    QVariant cell(const LogRecord& record, int column, int role) const;
    void announceRows(int first, int last);

private:
    LogTimeStyle m_timeStyle = LogTimeStyle::Local;
};

} // namespace mqdesk
