// The archive's history of changes.

#include "triage/archive.h"

#include <QRegularExpression>

namespace mqdesk {

namespace {

/// Format 1 stored a sentence, whose numbers were wrong in Japanese. The lines of a job's messages have the right ones.
HistoryResult resultOfFormat1(const QString& sentence, const QString& details)
{
    static const QRegularExpression countsSentence(uR"(^.*?(\.(?= |$)|。) ?)"_s);
    OutcomeCounts counts;
    for (const QStringView line : qTokenize(details, u'\n', Qt::SkipEmptyParts)) {
        const auto outcome = line.startsWith(u"ID:") ? outcomeNamed(line.split(u"  ").value(1)) : std::nullopt;
        if (!outcome)
            return {.error = sentence};
        ++counts[*outcome];
    }
    if (counts.empty())
        return {.error = sentence};
    return {.counts = counts, .error = QString(sentence).remove(countsSentence)};
}

} // namespace

Result<void> Archive::convertHistory()
{
    std::vector<std::pair<qint64, QString>> results;
    MQ_TRY(
        m_database->run("SELECT number, result, details FROM history WHERE result <> ''", {}, [&](const SqlRow& row) {
            results.emplace_back(row.number(0), resultOfFormat1(row.text(1), row.text(2)).toJson());
        }));
    for (const auto& [number, result] : results)
        MQ_TRY(m_database->run("UPDATE history SET result = ? WHERE number = ?", {result, number}));
    return {};
}

Result<qint64> Archive::beginHistory(const HistoryEntry& entry, const QStringList& details)
{
    MQ_TRY(m_database->run(
        "INSERT INTO history VALUES (NULL, ?, ?, ?, ?, ?, ?, '', ?)",
        {entry.time, entry.who, entry.broker, entry.action, entry.subject, entry.count, details.join(u'\n')}));
    return m_database->number("SELECT last_insert_rowid()");
}

Result<void> Archive::finishHistory(qint64 number, const HistoryResult& result, const QStringList& details)
{
    return m_database->run("UPDATE history SET result = ?, details = ? WHERE number = ?",
                           {result.toJson(), details.join(u'\n'), number});
}

Result<std::vector<HistoryEntry>> Archive::history()
{
    std::vector<HistoryEntry> entries;
    MQ_TRY(m_database->run("SELECT number, time, who, broker, action, subject, message_count, result, "
                           "(SELECT count(*) FROM originals WHERE entry = number) FROM history ORDER BY number DESC",
                           {}, [&](const SqlRow& row) {
                               const QByteArrayView result = row.blob(7);
                               entries.push_back({row.number(0), row.number(1), row.text(2), row.text(3), row.text(4),
                                                  row.text(5), row.number(6),
                                                  result.isEmpty() ? QString() : HistoryResult::fromJson(result).text(),
                                                  row.number(8)});
                           }));
    return entries;
}

Result<std::vector<std::pair<qint64, QString>>> Archive::historyLinesWith(const QString& text, qint64 entry)
{
    std::vector<std::pair<qint64, QString>> lines;
    MQ_TRY(m_database->run(
        "SELECT number, details FROM history WHERE ?2 IN (0, number) AND instr(details, ?1) ORDER BY number",
        {text, entry}, [&](const SqlRow& row) {
            for (const QString& line : row.text(1).split(u'\n').filter(text))
                lines.emplace_back(row.number(0), line);
        }));
    return lines;
}

Result<QStringList> Archive::historyDetails(qint64 number)
{
    QStringList details;
    MQ_TRY(m_database->run("SELECT details FROM history WHERE number = ?", {number},
                           [&](const SqlRow& row) { details = row.text(0).split(u'\n', Qt::SkipEmptyParts); }));
    std::ranges::transform(details, details.begin(), shownLine);
    return details;
}

} // namespace mqdesk
