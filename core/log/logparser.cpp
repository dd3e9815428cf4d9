#include "log/logparser.h"

#include "base/limits.h"
#include "base/text.h"

namespace mqdesk {

namespace {

constexpr QByteArrayView RecordStart = "[#|";
constexpr QByteArrayView RecordEnd = "|#]";

LogRecord parsedRecord(const QString& inside)
{
    // time|level|version|logger|thread|text
    constexpr int TextField = 5;
    const QDateTime time = QDateTime::fromString(inside.section(u'|', 0, 0), Qt::ISODateWithMs);
    if (!time.isValid() || inside.count(u'|') < TextField)
        return {.text = inside};
    return {time.toMSecsSinceEpoch(), inside.section(u'|', 1, 1), inside.section(u'|', TextField).trimmed()};
}

} // namespace

std::vector<LogRecord> LogParser::feed(const QByteArray& bytes)
{
    m_pending += bytes;
    std::vector<LogRecord> records;
    qsizetype done = 0;
    for (;;) {
        const QByteArrayView rest = QByteArrayView(m_pending).sliced(done);
        const QByteArrayView window = rest.first(std::min<qint64>(rest.size(), limits::LogRecordBytes));
        const bool isOverlong = window.size() == limits::LogRecordBytes;
        LogRecord record;
        if (rest.startsWith(RecordStart)) {
            const qsizetype end = window.indexOf(RecordEnd, RecordStart.size());
            // A crash can cut a record off; the next one then starts before any end mark.
            const qsizetype cut = (end < 0 ? window : window.first(end)).indexOf("\n[#|");
            if (end < 0 && cut < 0 && !isOverlong)
                break;
            const qsizetype size = cut >= 0 ? cut : end >= 0 ? end : window.size();
            record = parsedRecord(QString::fromUtf8(window.first(size).sliced(RecordStart.size())));
            done += size + (size == end ? RecordEnd.size() : 0);
        } else {
            const qsizetype end = window.indexOf('\n');
            if (end < 0 && !isOverlong)
                break;
            const QByteArrayView line = end < 0 ? window : window.first(end + 1);
            record.text = QString::fromUtf8(line).trimmed();
            done += line.size();
        }
        if (record.time != 0 || !record.text.isEmpty()) {
            record.recogniseEvent();
            records.push_back(std::move(record));
        }
    }
    m_pending.remove(0, done);
    return records;
}

} // namespace mqdesk
