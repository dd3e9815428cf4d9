#pragma once

#include "log/logfilter.h"
#include "log/loghistogram.h"
#include "log/logtimeline.h"

#include <QByteArrayMatcher>

namespace mqdesk {

/// What a `LogBrowser` has found so far.
struct LogStatus
{
    int revision = 0;  ///< Changes with anything below.
    int layout = 0;    ///< Until this changes, rows keep their place: only the last can change, and more can come.
    int numbering = 0; ///< Until this changes, records keep their numbers.
    int rows = 0;
    qint64 records = 0;
    bool hasMore = false; ///< Advance again at once.
    int percent = 0;
    int markedRow = -1;
    qint64 vanished = 0;
    QStringList files;
    QStringList encodings;
    QStringList destinations; ///< The first thousand.
    QStringList problems;
    std::vector<LogZone> zones;
    LogHistogram histogram;
};

struct LogRow
{
    qint64 number = -1; ///< Among all records.
    QString file;
    LogRecord record;
};

/// The records of a timeline that a filter accepts. It works in short steps, between which rows can be read, so the
/// first page of a large log is there at once. Blocks on the disk.
class LogBrowser
{
public:
    explicit LogBrowser(const QString& path, const LogOptions& options = {}, bool includesRotated = true);

    /// `LogStatus::markedRow` will say where the record with the number `marked` went.
    void setFilter(const LogFilter& filter, qint64 marked = -1);
    const LogStatus& advance();

    /// Up to `count` rows, of a status with that layout.
    Result<std::vector<LogRow>> rows(int layout, int first, int count);
    /// A record with up to `reach` before and after it, whatever the filter.
    Result<std::vector<LogRow>> around(qint64 number, int reach);

private:
    void restart();
    void retractLast();
    Result<void> select();
    Result<bool> accepts(LogIndex& index, const LogEntry& entry) const;
    Result<LogRow> rowOf(qint64 number);
    void describe();

    LogTimeline m_timeline;
    int m_numbering = 0;
    LogFilter m_filter{.events = LogFilter::Events::All};
    std::optional<QByteArrayMatcher> m_asciiText;
    qint64 m_marked = -1;
    qint64 m_examined = 0;
    std::deque<quint32> m_rows;
    LogEntry m_lastSelected{};
    LogStatus m_status;
};

} // namespace mqdesk
