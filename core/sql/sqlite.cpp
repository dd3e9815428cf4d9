#include "sql/sqlite.h"

#include "base/text.h"

#include <QFile>
#include <QScopeGuard>
#include <QStringDecoder>

#include <sqlite3.h>

namespace mqdesk {

namespace {

int bindValue(sqlite3_stmt* statement, int index, const SqlValue& value)
{
    if (const auto* number = std::get_if<qint64>(&value))
        return sqlite3_bind_int64(statement, index, *number);
    if (const auto* text = std::get_if<QString>(&value)) {
        // From UTF-16, SQLite would drop a leading U+FEFF, which a client id that Java read from a file can have.
        const QByteArray bytes = text->toUtf8();
        return sqlite3_bind_text64(statement, index, bytes.constData(), bytes.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
    }
    const auto blob = std::get<QByteArrayView>(value);
    // A null pointer would bind NULL.
    return sqlite3_bind_blob64(statement, index, blob.isEmpty() ? "" : blob.data(), blob.size(), SQLITE_STATIC);
}

} // namespace

qint64 SqlRow::number(int column) const
{
    return sqlite3_column_int64(m_statement, column);
}

QString SqlRow::text(int column) const
{
    return QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom)(blob(column));
}

QByteArrayView SqlRow::blob(int column) const
{
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(m_statement, column));
    return {bytes, sqlite3_column_bytes(m_statement, column)};
}

Result<std::unique_ptr<SqliteDatabase>> SqliteDatabase::open(const QString& path)
{
    // Debian's SQLite reads "file:…" as a URI without being asked to, and ":memory:" would keep nothing.
    const QString file = path.startsWith(u"file:") || path.startsWith(u':') ? u"./"_s + path : path;
    // SQLite would let everybody read a new file, and gives its log the permissions of the file.
    (void)QFile(file).open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner);
    sqlite3* handle = nullptr;
    const int status = sqlite3_open_v2(file.toUtf8().constData(), &handle,
                                       SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
    std::unique_ptr<SqliteDatabase> database(new SqliteDatabase(handle, path));
    if (status != SQLITE_OK)
        return database->lastError();
    database->allowCheckpointOnClose(false);
    return database;
}

SqliteDatabase::~SqliteDatabase()
{
    for (const auto& [sql, statement] : m_statements)
        sqlite3_finalize(statement);
    sqlite3_close(m_handle);
}

void SqliteDatabase::allowCheckpointOnClose(bool allowed)
{
    sqlite3_db_config(m_handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, allowed ? 0 : 1, nullptr);
}

Error SqliteDatabase::lastError() const
{
    // A write-protected file is opened for reading, and the lock that then fails would be blamed on the disk.
    const bool isProtected =
        sqlite3_extended_errcode(m_handle) == SQLITE_IOERR_LOCK && sqlite3_db_readonly(m_handle, "main") == 1;
    const QString cause = QString::fromUtf8(isProtected ? sqlite3_errstr(SQLITE_READONLY) : sqlite3_errmsg(m_handle));
    switch (sqlite3_errcode(m_handle)) {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        return {ErrorCode::Conflict, Tr::tr("%1 is in use by another program.").arg(m_path)};
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return {ErrorCode::Malformed, Tr::tr("%1 is damaged: %2.").arg(m_path, cause) + m_damageAdvice};
    default:
        return {ErrorCode::Io, Tr::tr("Cannot use %1: %2.").arg(m_path, cause)};
    }
}

Result<void> SqliteDatabase::run(const char* sql, std::initializer_list<SqlValue> values, const Visitor& visit)
{
    sqlite3_stmt*& statement = m_statements[sql];
    if (!statement
        && sqlite3_prepare_v3(m_handle, sql, -1, SQLITE_PREPARE_PERSISTENT, &statement, nullptr) != SQLITE_OK)
        return lastError();
    const auto reset = qScopeGuard([statement] { sqlite3_reset(statement); });
    int index = 0;
    for (const SqlValue& value : values) {
        if (bindValue(statement, ++index, value) != SQLITE_OK)
            return lastError();
    }
    int status = sqlite3_step(statement);
    for (; status == SQLITE_ROW; status = sqlite3_step(statement)) {
        if (visit)
            visit(SqlRow(statement));
    }
    return status == SQLITE_DONE ? Result<void>() : lastError();
}

Result<qint64> SqliteDatabase::number(const char* sql)
{
    qint64 value = 0;
    MQ_TRY(run(sql, {}, [&](const SqlRow& row) { value = row.number(0); }));
    return value;
}

Result<void> SqliteDatabase::script(const char* sql)
{
    return sqlite3_exec(m_handle, sql, nullptr, nullptr, nullptr) == SQLITE_OK ? Result<void>() : lastError();
}

Result<void> SqliteDatabase::transaction(const std::function<Result<void>()>& work)
{
    MQ_TRY(run("BEGIN IMMEDIATE"));
    Result<void> outcome = work();
    if (outcome)
        outcome = run("COMMIT");
    // After some errors SQLite has rolled back by itself.
    if (!outcome && sqlite3_get_autocommit(m_handle) == 0)
        (void)run("ROLLBACK");
    return outcome;
}

Result<bool> SqliteDatabase::needsSchema(const SqlFormat& format)
{
    MQ_LET(application, number("PRAGMA application_id"));
    MQ_LET(version, number("PRAGMA user_version"));
    MQ_LET(tables, number("SELECT count(*) FROM sqlite_master"));
    const bool isUnclaimed = tables == 0 && (application == 0 || format.takesAnyEmptyFile);
    if (!isUnclaimed && application != format.applicationId)
        return Error{ErrorCode::Malformed, format.foreignText};
    if (version > format.version)
        return Error{ErrorCode::NotSupported, format.newerText(version)};
    return tables == 0;
}

} // namespace mqdesk
