#include "log/logtimeline.h"

#include "base/limits.h"
#include "base/text.h"
#include "log/logstream.h"
#include "log/rotatedset.h"

#include <QFileInfo>

#include <algorithm>

namespace mqdesk {

namespace {

std::vector<const LogIndex*> filledIndexes(const std::vector<LogTimeline::Part>& parts)
{
    std::vector<const LogIndex*> indexes;
    for (const LogTimeline::Part& part : parts) {
        if (!part.index->entries().empty())
            indexes.push_back(part.index.get());
    }
    return indexes;
}

} // namespace

LogTimeline::LogTimeline(QString path, LogOptions options, bool includesRotated)
    : m_path(std::move(path)), m_options(std::move(options)), m_includesRotated(includesRotated)
{
}

QList<qint64> LogTimeline::signature() const
{
    QStringList paths{QFileInfo(m_path).path(), m_path};
    for (const Part& part : m_parts)
        paths += part.index->file().path();
    QList<qint64> facts;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        facts << file.size() << file.fileTime(QFile::FileMetadataChangeTime).toMSecsSinceEpoch()
              << file.lastModified().toMSecsSinceEpoch();
    }
    return facts;
}

EpochMs LogTimeline::startOf(const QString& path) const
{
    constexpr int MostLines = 1000;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return 0;
    LogStream stream(file, m_options);
    for (int line = 0; line < MostLines && file.pos() <= limits::LogRecordBytes; ++line, stream.pop()) {
        const auto record = stream.peek();
        if (!record || !*record)
            break;
        if ((*record)->time != 0)
            return (*record)->time;
    }
    return 0;
}

void LogTimeline::reconcile()
{
    const std::vector<const LogIndex*> before = filledIndexes(m_parts);
    std::vector<Part> former = std::exchange(m_parts, {});
    for (const QString& path : m_includesRotated ? rotatedSet(m_path) : QStringList{m_path}) {
        const QFileInfo file(path);
        if (!file.isFile())
            continue;
        const auto known =
            std::ranges::find_if(former, [&](Part& part) { return part.index && part.index->file().findAt(path); });
        Part part = known == former.end() ? Part{std::make_unique<LogIndex>(path, m_options)} : std::move(*known);
        part.isRead = part.isRead && part.problem.isEmpty() && part.size == file.size();
        part.size = file.size();
        if (part.start == 0)
            part.start = startOf(path);
        m_parts.push_back(std::move(part));
    }
    // Names can mislead, so times decide where all files have them.
    if (!m_parts.empty()) {
        const auto end = m_parts.end() - (m_parts.back().start == 0 ? 1 : 0);
        std::ranges::stable_sort(m_parts.begin(), end, std::less(), &Part::start);
    }
    for (const Part& part : former) {
        // A file that was packed meanwhile is back under its start.
        if (part.index && std::ranges::find(m_parts, part.start, &Part::start) == m_parts.end())
            m_vanished += std::ssize(part.index->entries());
    }
    if (filledIndexes(m_parts) != before)
        ++m_numbering;
}

bool LogTimeline::advance(int pieces)
{
    if (isRead()) {
        QList<qint64> now = signature();
        if (now == m_signature)
            return false;
        m_signature = std::move(now);
        reconcile();
    }
    for (auto part = m_parts.begin(); part != m_parts.end() && pieces > 0;) {
        if (part->isRead) {
            ++part;
            continue;
        }
        --pieces;
        const Result<bool> hasRead =
            size() < limits::IndexedLogRecords
                ? part->index->readOn()
                : Error{ErrorCode::TooLarge, Tr::tr("The window shows no more than %L1 records. Leave out the rotated "
                                                    "files, or use mqdesk-cmd list log.")
                                                 .arg(limits::IndexedLogRecords)};
        part->isRead = !hasRead || !*hasRead;
        part->problem.clear();
        if (!hasRead && hasRead.error().code == ErrorCode::Gone)
            distrust();
        else if (!hasRead)
            part->problem = unreadableLog(part->index->file().path(), hasRead.error().message).message;
        const auto hasEntries = [](const Part& later) { return !later.index->entries().empty(); };
        if (!part->isRead && std::any_of(part + 1, m_parts.end(), hasEntries))
            ++m_numbering;
    }
    return true;
}

bool LogTimeline::isRead() const
{
    return std::ranges::all_of(m_parts, &Part::isRead);
}

qint64 LogTimeline::size() const
{
    qint64 records = 0;
    for (const Part& part : m_parts)
        records += std::ssize(part.index->entries());
    return records;
}

LogTimeline::Place LogTimeline::find(qint64 number) const
{
    auto part = m_parts.begin();
    for (; number >= std::ssize(part->index->entries()); ++part)
        number -= std::ssize(part->index->entries());
    return {part->index.get(), size_t(number)};
}

} // namespace mqdesk
