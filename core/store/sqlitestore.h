#pragma once

#include "broker/storage.h"
#include "sql/sqlite.h"

namespace mqdesk {

/// The broker's store: one SQLite file in WAL mode, locked while it is open. docs/broker.md describes the format.
class SqliteStore final : public Storage
{
public:
    static constexpr int FormatVersion = 1;

    /// Creates the store if the file is missing. A newer, foreign, damaged or locked file is refused and left as it is.
    static Result<std::unique_ptr<SqliteStore>> open(const QString& path);

    Result<void> write(const StoreBatch& batch, bool sync) override;
    Result<Packet> read(EntryKey key) override;
    Result<StoreBatch> loadCatalog() override;
    Result<void> loadMessages(const std::function<void(const StoredMessage&)>& visit) override;

private:
    SqliteStore(std::unique_ptr<SqliteDatabase> database, QString path)
        : m_database(std::move(database)), m_path(std::move(path))
    {
    }

    Result<void> writeMessages(const StoreBatch& batch);
    Result<void> writeCatalog(const StoreBatch& batch);
    Error damaged(const QString& cause) const;

    std::unique_ptr<SqliteDatabase> m_database;
    QString m_path;
    bool m_syncs = false;
};

} // namespace mqdesk
