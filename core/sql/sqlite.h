#pragma once

#include "base/result.h"

#include <QByteArray>

#include <functional>
#include <map>
#include <memory>

struct sqlite3;
struct sqlite3_stmt;

namespace mqdesk {

using SqlValue = std::variant<qint64, QString, QByteArrayView>;

/// The current row of a query; valid only inside its visitor.
class SqlRow
{
public:
    explicit SqlRow(sqlite3_stmt* statement) : m_statement(statement) {}

    qint64 number(int column) const;
    QString text(int column) const;
    QByteArrayView blob(int column) const;

private:
    sqlite3_stmt* m_statement;
};

/// One kind of file that mqdesk keeps in SQLite, and the error texts for files of another kind or version.
struct SqlFormat
{
    qint64 applicationId = 0;
    qint64 version = 0;
    /// Whether a file without tables will do even if it bears another program's id.
    bool takesAnyEmptyFile = false;
    QString foreignText;
    std::function<QString(qint64 foundVersion)> newerText;
};

/// One SQLite connection, for one thread. Errors name the file and the cause.
class SqliteDatabase
{
public:
    using Visitor = std::function<void(const SqlRow&)>;

    /// Creates the file if it is missing, for its owner alone.
    static Result<std::unique_ptr<SqliteDatabase>> open(const QString& path);
    ~SqliteDatabase();
    Q_DISABLE_COPY_MOVE(SqliteDatabase)

    /// Runs one statement. It is prepared once and kept under its address, so `sql` must be a literal.
    Result<void> run(const char* sql, std::initializer_list<SqlValue> values = {}, const Visitor& visit = {});
    /// The first column of the first row, or 0.
    Result<qint64> number(const char* sql);
    /// Runs several statements without parameters.
    Result<void> script(const char* sql);
    /// Commits if `work` succeeds, and otherwise rolls back.
    Result<void> transaction(const std::function<Result<void>()>& work);
    /// True if the file has no tables yet. A foreign or newer file is an error. Writes nothing.
    Result<bool> needsSchema(const SqlFormat& format);
    /// Whether closing may fold the write-ahead log into the file. Off until the file is known to be ours.
    void allowCheckpointOnClose(bool allowed);
    /// What the user can do about a damaged file. It ends each such error.
    void setDamageAdvice(const QString& advice) { m_damageAdvice = u' ' + advice; }

private:
    SqliteDatabase(sqlite3* handle, QString path) : m_handle(handle), m_path(std::move(path)) {}
    Error lastError() const;

    sqlite3* m_handle;
    QString m_path;
    QString m_damageAdvice;
    std::map<const char*, sqlite3_stmt*> m_statements;
};

} // namespace mqdesk
