// The archive's file: its format and its retention.

#include "triage/archive.h"

#include "base/folders.h"

#include <QFileInfo>

namespace mqdesk {

namespace {

constexpr qint64 ArchiveApplicationId = 0x4d514441; // "MQDA"

constexpr const char* ArchiveFormat1 = R"(
    CREATE TABLE messages (
        number INTEGER PRIMARY KEY, id BLOB NOT NULL UNIQUE, broker TEXT NOT NULL, queue TEXT NOT NULL,
        kind INTEGER NOT NULL, archived INTEGER NOT NULL, packet BLOB NOT NULL);
    CREATE TABLE sends (scope TEXT NOT NULL, id BLOB NOT NULL, fresh_id BLOB NOT NULL, PRIMARY KEY (scope, id));
    CREATE TABLE history (
        number INTEGER PRIMARY KEY, time INTEGER NOT NULL, who TEXT NOT NULL, broker TEXT NOT NULL,
        action TEXT NOT NULL, subject TEXT NOT NULL, message_count INTEGER NOT NULL, result TEXT NOT NULL,
        details TEXT NOT NULL);
    CREATE TABLE settings (name TEXT PRIMARY KEY, value INTEGER NOT NULL);
    PRAGMA application_id = 0x4d514441;
    PRAGMA user_version = 1;
)";

// An original's position is the number of bytes kept up to its end, so the size limit needs no sum over the table.
// A checksum of -1 is yet to be computed.
// Format 1 does not tell confirmed sends from others, so all of its sends become claims.
constexpr const char* ArchiveFormat1To2 = R"(
    ALTER TABLE messages ADD COLUMN checksum INTEGER NOT NULL DEFAULT -1;
    INSERT INTO settings SELECT 'checksums_pending', 1 FROM messages LIMIT 1;
    ALTER TABLE sends ADD COLUMN state INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE sends ADD COLUMN finished INTEGER;
    CREATE INDEX finished_sends ON sends (finished) WHERE finished IS NOT NULL;
    CREATE TABLE originals (
        position INTEGER PRIMARY KEY, entry INTEGER NOT NULL, id BLOB NOT NULL, broker TEXT NOT NULL,
        queue TEXT NOT NULL, kept INTEGER NOT NULL, checksum INTEGER NOT NULL, packet BLOB NOT NULL, UNIQUE (id, entry));
    CREATE INDEX originals_by_entry ON originals (entry);
    CREATE INDEX originals_by_age ON originals (kept);
    PRAGMA user_version = 2;
)";

const std::pair<QString, qint64 Retention::*> RetentionSettings[]{{u"retention_days"_s, &Retention::archiveDays},
                                                                  {u"originals_days"_s, &Retention::originalsDays},
                                                                  {u"originals_bytes"_s, &Retention::originalsBytes}};

} // namespace

QString Archive::defaultPath()
{
    return dataFolder() + u"/archive/archive.sqlite"_s;
}

MessageId Archive::idIn(const SqlRow& row, int column)
{
    return MessageId(row.blob(column).toByteArray().leftJustified(MessageId::Size, '\0'));
}

Result<std::unique_ptr<Archive>> Archive::open(const QString& path)
{
    MQ_TRY(makePrivateFolder(QFileInfo(path).path()));
    MQ_LET(database, SqliteDatabase::open(path));
    database->setDamageAdvice(Tr::tr("Rename the file, and mqdesk starts a new archive. The command .recover of "
                                     "sqlite3 may save what it holds."));
    // Deleting the journal is the commit. Only EXTRA syncs that; with FULL a power failure can undo it.
    MQ_TRY(database->script("PRAGMA busy_timeout = 20000; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON"));
    // Each of the window's workers has a connection, and the system caches the file for all of them.
    MQ_TRY(database->script("PRAGMA cache_size = -256"));
    // What is deleted is production data, and must not linger in free pages.
    MQ_TRY(database->script("PRAGMA secure_delete = ON"));
    std::unique_ptr<Archive> archive(new Archive(std::move(database), path));
    // In one transaction, because another program may be creating or upgrading the file at this moment.
    MQ_TRY(archive->m_database->transaction([&] { return archive->upgrade(); }));
    // Earlier versions created it readable by all.
    QFile::setPermissions(path, QFile::permissions(path) & (QFile::ReadOwner | QFile::WriteOwner));
    // Without room for this the archive still opens, and the next one to open it tries again.
    (void)archive->addChecksums();
    // One damaged row must not lock the user out of the others.
    const Result<void> trimmed = archive->m_database->transaction([&] { return archive->applyRetention(); });
    if (!trimmed && trimmed.error().code != ErrorCode::Malformed)
        return trimmed.error();
    return archive;
}

Result<void> Archive::upgrade()
{
    MQ_LET(isNew, m_database->needsSchema(
                      {.applicationId = ArchiveApplicationId,
                       .version = FormatVersion,
                       .takesAnyEmptyFile = true,
                       .foreignText = Tr::tr("%1 is not an archive of mqdesk.").arg(m_path),
                       .newerText = [&](qint64) { return Tr::tr("%1 was written by a newer mqdesk.").arg(m_path); }}));
    if (isNew)
        MQ_TRY(m_database->script(ArchiveFormat1));
    MQ_LET(version, m_database->number("PRAGMA user_version"));
    if (version == FormatVersion)
        return {};
    MQ_TRY(m_database->script(ArchiveFormat1To2));

    return convertHistory();
}

Result<Retention> Archive::retention()
{
    Retention retention;
    for (const auto& setting : RetentionSettings) {
        MQ_TRY(m_database->run("SELECT value FROM settings WHERE name = ?", {setting.first},
                               [&](const SqlRow& row) { retention.*setting.second = row.number(0); }));
    }
    return retention;
}

Result<void> Archive::setRetention(const Retention& retention)
{
    return m_database->transaction([&]() -> Result<void> {
        for (const auto& [name, field] : RetentionSettings)
            MQ_TRY(m_database->run("REPLACE INTO settings VALUES (?, ?)", {name, retention.*field}));
        return applyRetention();
    });
}

Result<void> Archive::applyRetention()
{
    // For this long, importing a file a second time gets a warning.
    constexpr qint64 FinishedSendDays = 90;
    const auto daysAgo = [now = SystemClock().now()](qint64 days) { return now - days * 24 * 3600 * 1000; };
    MQ_LET(limits, retention());
    if (limits.archiveDays > 0)
        MQ_TRY(m_database->run("DELETE FROM messages WHERE archived < ?", {daysAgo(limits.archiveDays)}));
    MQ_TRY(m_database->run("DELETE FROM sends WHERE finished < ?", {daysAgo(FinishedSendDays)}));
    if (!limits.keepsOriginals())
        return m_database->run("DELETE FROM originals WHERE position > 0");
    MQ_TRY(m_database->run("DELETE FROM originals WHERE kept < ?", {daysAgo(limits.originalsDays)}));
    return trimOriginals(limits.originalsBytes, std::numeric_limits<qint64>::max());
}

} // namespace mqdesk
