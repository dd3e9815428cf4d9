#include "triage/archive.h"

#include "base/folders.h"

#include <QFileInfo>

namespace mqdesk {

namespace {

constexpr qint64 ArchiveApplicationId = 0x4d514441; // "MQDA"

constexpr const char* ArchiveSchema = R"(
    CREATE TABLE IF NOT EXISTS messages (
        number INTEGER PRIMARY KEY, id BLOB NOT NULL UNIQUE, broker TEXT NOT NULL, queue TEXT NOT NULL,
        kind INTEGER NOT NULL, archived INTEGER NOT NULL, packet BLOB NOT NULL);
    CREATE TABLE IF NOT EXISTS sends (scope TEXT NOT NULL, id BLOB NOT NULL, fresh_id BLOB NOT NULL, PRIMARY KEY (scope, id));
    CREATE TABLE IF NOT EXISTS history (
        number INTEGER PRIMARY KEY, time INTEGER NOT NULL, who TEXT NOT NULL, broker TEXT NOT NULL,
        action TEXT NOT NULL, subject TEXT NOT NULL, message_count INTEGER NOT NULL, result TEXT NOT NULL,
        details TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value INTEGER NOT NULL);
    PRAGMA application_id = 0x4d514441;
    PRAGMA user_version = 1;
)";

MessageId idInColumn(const SqlRow& row, int column)
{
    return MessageId(row.blob(column).toByteArray().leftJustified(MessageId::Size, '\0'));
}

/// A browsed and a delivered copy differ in flags and items, so only the content counts.
bool hasSameContent(const Packet& one, const Packet& other)
{
    return one.id() == other.id() && one.type() == other.type() && one.rawBody() == other.rawBody()
           && one.destination() == other.destination() && one.properties().encode() == other.properties().encode();
}

} // namespace

QString Archive::defaultPath()
{
    return dataFolder() + u"/archive/archive.sqlite"_s;
}

Result<std::unique_ptr<Archive>> Archive::open(const QString& path)
{
    MQ_TRY(makePrivateFolder(QFileInfo(path).path()));
    MQ_LET(database, SqliteDatabase::open(path));
    // Deleting the journal is the commit. Only EXTRA syncs that; with FULL a power failure can undo it.
    MQ_TRY(database->script("PRAGMA busy_timeout = 20000; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON"));
    // Each of the window's workers has a connection, and the system caches the file for all of them.
    MQ_TRY(database->script("PRAGMA cache_size = -256"));
    const SqlFormat format{.applicationId = ArchiveApplicationId,
                           .version = FormatVersion,
                           .takesAnyEmptyFile = true,
                           .foreignText = Tr::tr("%1 is not an archive of mqdesk.").arg(path),
                           .newerText = [&](qint64) { return Tr::tr("%1 was written by a newer mqdesk.").arg(path); }};
    // In one transaction, because another program may be creating the file at this moment.
    MQ_TRY(database->transaction([&]() -> Result<void> {
        MQ_LET(isNew, database->needsSchema(format));
        return isNew ? database->script(ArchiveSchema) : Result<void>();
    }));
    // Earlier versions created it readable by all.
    QFile::setPermissions(path, QFile::permissions(path) & (QFile::ReadOwner | QFile::WriteOwner));
    std::unique_ptr<Archive> archive(new Archive(std::move(database)));
    MQ_TRY(archive->applyRetention());
    return archive;
}

Result<void> Archive::applyRetention()
{
    constexpr qint64 DayMs = 24 * 3600 * 1000;
    MQ_LET(days, retentionDays());
    return days > 0 ? m_database->run("DELETE FROM messages WHERE archived < ?", {SystemClock().now() - days * DayMs})
                    : Result<void>();
}

Result<qint64> Archive::retentionDays()
{
    return m_database->number("SELECT value FROM settings WHERE name = 'retention_days'");
}

Result<void> Archive::setRetentionDays(qint64 days)
{
    MQ_TRY(m_database->run("REPLACE INTO settings VALUES ('retention_days', ?)", {days}));
    return applyRetention();
}

Result<void> Archive::keep(const ArchiveOrigin& origin, Kind kind, const std::vector<Packet>& messages)
{

    const EpochMs now = SystemClock().now();
    const auto keepOne = [&](const Packet& message) -> Result<void> {
        for (MessageId id = message.id();; id = id.withTimestamp(id.timestamp() + 1)) {
            MQ_LET(existing, read(id));
            if (existing.isNull()) {

                return m_database->run(
                    "INSERT INTO messages VALUES (NULL, ?, ?, ?, ?, ?, ?)",
                    {id.bytes(), origin.broker, origin.queue, qint64(kind), now, QByteArrayView(message.bytes())});
            }
            // The retention counts from the discard, even if the message was followed long before.
            if (hasSameContent(existing, message))
                return kind == Kind::Discarded ? m_database->run(
                           "UPDATE messages SET kind = ?, archived = ? WHERE id = ?", {qint64(kind), now, id.bytes()})
                                               : Result<void>();
        }
    };
    return m_database->transaction([&]() -> Result<void> {
        for (const Packet& message : messages)
            MQ_TRY(keepOne(message));
        return {};
    });
}

Result<void> Archive::forEachId(const std::vector<MessageId>& ids,
                                const std::function<Result<void>(QByteArrayView)>& change)
{
    return m_database->transaction([&]() -> Result<void> {
        for (const MessageId& id : ids)
            MQ_TRY(change(id.bytes()));
        return {};
    });
}

Result<void> Archive::remove(const std::vector<MessageId>& ids)
{
    return forEachId(ids, [&](QByteArrayView id) -> Result<void> {
        MQ_TRY(m_database->run("DELETE FROM sends WHERE scope = ? AND id = ?", {RestoreScope, id}));
        return m_database->run("DELETE FROM messages WHERE id = ?", {id});
    });
}

Result<void> Archive::removeCopies(const QString& queue, const std::vector<MessageId>& ids)
{
    return forEachId(ids, [&](QByteArrayView id) -> Result<void> {
        MQ_TRY(m_database->run("DELETE FROM sends WHERE scope = ? AND id = ?", {RestoreScope, id}));
        return m_database->run("DELETE FROM messages WHERE id = ? AND queue = ?", {id, queue});
    });
}

Result<std::vector<MessageId>> Archive::ids()
{
    std::vector<MessageId> all;
    MQ_TRY(m_database->run("SELECT id FROM messages ORDER BY number", {},
                           [&](const SqlRow& row) { all.push_back(idInColumn(row, 0)); }));
    return all;
}

Result<Packet> Archive::read(const MessageId& id)
{
    Result<Packet> message = Packet();
    MQ_TRY(m_database->run("SELECT packet FROM messages WHERE id = ?", {id.bytes()},
                           [&](const SqlRow& row) { message = Packet::parse(row.blob(0).toByteArray()); }));
    return message;
}

Result<QHash<MessageId, ArchiveOrigin>> Archive::origins()
{
    QHash<MessageId, ArchiveOrigin> all;
    MQ_TRY(m_database->run("SELECT id, broker, queue FROM messages", {}, [&](const SqlRow& row) {
        all.insert(idInColumn(row, 0), {row.text(1), row.text(2)});
    }));
    return all;
}

Result<void> Archive::noteSends(const QString& scope, const std::vector<std::pair<MessageId, MessageId>>& sends)
{
    return m_database->transaction([&]() -> Result<void> {
        for (const auto& [id, freshId] : sends) {
            // Restore's journal is about archived messages only, though a resend from a queue reports to it too.
            MQ_TRY(m_database->run(
                "REPLACE INTO sends SELECT ?1, ?2, ?3 WHERE ?1 <> ?4 OR EXISTS (SELECT 1 FROM messages WHERE id = ?2)",
                {scope, id.bytes(), freshId.bytes(), RestoreScope}));
        }
        return {};
    });
}

Result<void> Archive::clearSends(const QString& scope, const std::vector<MessageId>& ids)
{
    return forEachId(ids, [&](QByteArrayView id) {
        return m_database->run("DELETE FROM sends WHERE scope = ? AND id = ?", {scope, id});
    });
}

Result<QSet<MessageId>> Archive::notedSends(const QString& scope)
{
    QSet<MessageId> noted;
    MQ_TRY(m_database->run("SELECT id FROM sends WHERE scope = ?", {scope},
                           [&](const SqlRow& row) { noted.insert(idInColumn(row, 0)); }));
    return noted;
}

Result<qint64> Archive::beginHistory(const HistoryEntry& entry, const QStringList& details)
{
    MQ_TRY(m_database->run("INSERT INTO history VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
                           {entry.time, entry.who, entry.broker, entry.action, entry.subject, entry.messageCount,
                            entry.result, details.join(u'\n')}));
    return m_database->number("SELECT last_insert_rowid()");
}

Result<void> Archive::finishHistory(qint64 number, const QString& result, const QStringList& details)
{
    return m_database->run("UPDATE history SET result = ?, details = ? WHERE number = ?",
                           {result, details.join(u'\n'), number});
}

Result<std::vector<HistoryEntry>> Archive::history()
{
    std::vector<HistoryEntry> entries;
    MQ_TRY(m_database->run(
        "SELECT number, time, who, broker, action, subject, message_count, result FROM history ORDER BY number DESC",
        {}, [&](const SqlRow& row) {
            entries.push_back({row.number(0), row.number(1), row.text(2), row.text(3), row.text(4), row.text(5),
                               row.number(6), row.text(7)});
        }));
    return entries;
}

Result<QStringList> Archive::historyDetails(qint64 number)
{
    QStringList details;
    MQ_TRY(m_database->run("SELECT details FROM history WHERE number = ?", {number},
                           [&](const SqlRow& row) { details = row.text(0).split(u'\n', Qt::SkipEmptyParts); }));
    return details;
}

} // namespace mqdesk
