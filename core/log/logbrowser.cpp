#include "log/logbrowser.h"

#include "base/encoding.h"
#include "base/text.h"

#include <algorithm>

namespace mqdesk {

LogBrowser::LogBrowser(const QString& path, const LogOptions& options, bool includesRotated)
    : m_timeline(path, options, includesRotated)
{
}

void LogBrowser::setFilter(const LogFilter& filter, qint64 marked)
{
    m_filter = filter;
    // A log writes a message id without its prefix.
    const QByteArray text = filter.text.mid(filter.text.startsWith(u"ID:") ? 3 : 0).toUtf8();
    m_asciiText = isAscii(text) ? std::optional(QByteArrayMatcher(text.toLower())) : std::nullopt;
    restart();
    m_marked = marked;
}

void LogBrowser::restart()
{
    m_examined = 0;
    m_rows.clear();
    m_marked = -1;
    m_status.histogram = {};
    m_status.hasMore = true;
    ++m_status.layout;
}

void LogBrowser::retractLast()
{
    if (m_examined == 0)
        return;
    --m_examined;
    if (!m_rows.empty() && m_rows.back() == m_examined) {
        m_rows.pop_back();
        m_status.histogram.add(m_lastSelected.time, LogEvent(m_lastSelected.event) != LogEvent::Other, -1);
    }
}

const LogStatus& LogBrowser::advance()
{
    constexpr int PiecesPerStep = 32;
    const bool hasExaminedAll = m_examined == m_timeline.size();
    const bool hasChanged = hasExaminedAll && m_timeline.advance(m_status.revision == 0 ? 1 : PiecesPerStep);
    if (hasExaminedAll && !hasChanged && !m_status.hasMore)
        return m_status;
    if (std::exchange(m_numbering, m_timeline.numbering()) != m_timeline.numbering())
        restart();
    else if (hasChanged)
        retractLast();

    Result<void> selected = select();
    if (!selected) {
        // Most likely the log has just been rotated.
        m_timeline.distrust();
        m_timeline.advance(1);
        if (std::exchange(m_numbering, m_timeline.numbering()) != m_timeline.numbering())
            restart();
        selected = select();
    }
    describe();
    if (!selected) {
        m_status.problems += selected.error().message;
        m_status.hasMore = !m_timeline.isRead();
    }
    return m_status;
}

Result<void> LogBrowser::select()
{
    // Reading a record's text costs about as much as looking at twenty entries.
    qint64 budget = m_filter.text.isEmpty() ? 400'000 : 20'000;
    while (budget > 0 && m_examined < m_timeline.size()) {
        const LogTimeline::Place place = m_timeline.find(m_examined);
        const std::deque<LogEntry>& entries = place.index->entries();
        for (auto entry = entries.begin() + qsizetype(place.entry); entry != entries.end() && budget > 0;
             ++entry, --budget) {
            MQ_LET(isAccepted, accepts(*place.index, *entry));
            if (isAccepted) {
                m_rows.push_back(quint32(m_examined));
                m_lastSelected = *entry;
                m_status.histogram.add(entry->time, LogEvent(entry->event) != LogEvent::Other);
            }
            ++m_examined;
        }
    }
    return {};
}

Result<bool> LogBrowser::accepts(LogIndex& index, const LogEntry& entry) const
{
    if (!m_filter.accepts(LogEvent(entry.event), LogLevel(entry.severity), entry.time))
        return false;
    const bool needsDestination = !m_filter.destination.isEmpty() && entry.destination == 0;
    if (needsDestination
            ? LogEvent(entry.event) == LogEvent::Other
            : !m_filter.destination.isEmpty() && index.destinations()[entry.destination] != m_filter.destination)
        return false;
    if (m_filter.text.isEmpty() && !needsDestination)
        return true;
    // Most records are ruled out before they are decoded.
    MQ_LET(bytes, index.bytesOf(entry));
    if (isVerbatimLog(bytes)
        && (m_asciiText ? m_asciiText->indexIn(QByteArrayView(bytes).toByteArray().toLower()) < 0 : isAscii(bytes)))
        return false;
    MQ_LET(record, index.recordOf(entry));
    return m_filter.accepts(record);
}

void LogBrowser::describe()
{
    constexpr qsizetype MostDestinations = 1000;
    LogStatus status{.revision = m_status.revision + 1,
                     .layout = m_status.layout,
                     .numbering = m_numbering,
                     .rows = int(m_rows.size()),
                     .records = m_timeline.size(),
                     .hasMore = !m_timeline.isRead() || m_examined < m_timeline.size(),
                     .vanished = m_timeline.vanished(),
                     .histogram = m_status.histogram};
    qint64 bytes = 0;
    qint64 bytesRead = 0;
    for (const LogTimeline::Part& part : m_timeline.parts()) {
        bytes += std::max(part.size, part.index->file().bytesRead());
        bytesRead += part.index->file().bytesRead();
        status.files += part.index->file().path();
        status.encodings += QString::fromLatin1(part.index->encoding());
        status.destinations += part.index->destinations().mid(1, MostDestinations);
        if (!part.problem.isEmpty())
            status.problems += part.problem;
        for (const LogZone& zone : part.index->zones()) {
            if (std::ranges::find(status.zones, zone) == status.zones.end())
                status.zones.push_back(zone);
        }
    }
    status.encodings.removeDuplicates();
    status.destinations.removeDuplicates();
    status.destinations = status.destinations.mid(0, MostDestinations);
    if (status.records > 0)
        status.percent = int(100.0 * double(bytesRead) / double(bytes) * double(m_examined) / double(status.records));
    if (const auto marked = std::ranges::lower_bound(m_rows, m_marked); marked != m_rows.end() && *marked == m_marked)
        status.markedRow = int(marked - m_rows.begin());
    m_status = std::move(status);
}

Result<LogRow> LogBrowser::rowOf(qint64 number)
{
    const LogTimeline::Place place = m_timeline.find(number);
    auto record = place.index->recordOf(place.index->entries()[place.entry]);
    if (record)
        return LogRow{number, place.index->file().path(), std::move(*record)};
    m_timeline.distrust();
    return record.error();
}

Result<std::vector<LogRow>> LogBrowser::rows(int layout, int first, int count)
{
    if (layout != m_status.layout)
        return Error{ErrorCode::Gone, Tr::tr("The log has changed meanwhile.")};
    std::vector<LogRow> found;
    for (int row = first; row < first + count && row < std::ssize(m_rows); ++row) {
        MQ_LET(one, rowOf(m_rows[row]));
        found.push_back(std::move(one));
    }
    return found;
}

Result<std::vector<LogRow>> LogBrowser::around(qint64 number, int reach)
{
    std::vector<LogRow> found;
    for (qint64 other = std::max<qint64>(0, number - reach); other <= number + reach && other < m_timeline.size();
         ++other) {
        MQ_LET(one, rowOf(other));
        found.push_back(std::move(one));
    }
    return found;
}

} // namespace mqdesk
