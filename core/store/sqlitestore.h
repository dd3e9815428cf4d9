#pragma once

#include "base/limits.h"
#include "broker/storage.h"
#include "sql/sqlite.h"

namespace mqdesk {

/// The broker's store: one SQLite file in WAL mode, locked while it is open. docs/reference/broker.md describes the
/// format.
class SqliteStore final : public Storage
{
public:
    static constexpr int FormatVersion = 2;
    /// The store does not grow into this last part of the disk. Removing a message is a write too, so a store that had
    /// filled its disk could never be emptied.
    static constexpr qint64 DiskReserveBytes = 16 * limits::MiB;

    using FreeBytes = std::function<qint64(const QString& path)>;
    static qint64 freeBytesOnDisk(const QString& path);

    /// Creates the store if the file is missing. A newer, foreign, damaged or locked file is refused and left as it is.
    static Result<std::unique_ptr<SqliteStore>> open(const QString& path, FreeBytes freeBytes = freeBytesOnDisk);

    Result<void> write(const StoreBatch& batch, bool sync) override;
    Result<Packet> read(EntryKey key) override;
    Result<StoreBatch> loadCatalog() override;
    /// Also upgrades a store of format 1, so it comes before any other use of the messages.
    Result<void> loadMessages(const std::function<void(const StoredMessage&)>& visit) override;

private:
    SqliteStore(std::unique_ptr<SqliteDatabase> database, QString path, FreeBytes freeBytes)
        : m_database(std::move(database)), m_path(std::move(path)), m_freeBytes(std::move(freeBytes))
    {
    }

    Result<void> upgrade();
    Result<void> visitMessages(const std::function<void(const StoredMessage&)>& visit,
                               std::vector<EntryKey>& leftovers);
    Result<void> limitGrowthFor(const StoreBatch& batch);
    Result<void> writeMessages(const StoreBatch& batch);
    Result<void> writeCatalog(const StoreBatch& batch);
    Error damaged(const QString& cause) const;

    std::unique_ptr<SqliteDatabase> m_database;
    QString m_path;
    FreeBytes m_freeBytes;
    bool m_syncs = false;
    bool m_mayGrow = true;
    qint64 m_bytesUntilCheck = 0; ///< Of bodies that may be written before the disk is asked again.
};

} // namespace mqdesk
