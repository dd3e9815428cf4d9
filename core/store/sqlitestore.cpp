#include "store/sqlitestore.h"

#include "base/bytes.h"
#include "broker/entry.h"
#include "sql/rowchecksum.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <filesystem>

namespace mqdesk {

namespace {

constexpr qint64 StoreApplicationId = 0x4d514442; // "MQDB"

// Format 1. A new store gets this, and is then upgraded as an old one is.
constexpr const char* StoreSchema = R"(
    CREATE TABLE messages (
        key INTEGER PRIMARY KEY, destination_type INTEGER NOT NULL, destination TEXT NOT NULL,
        position INTEGER NOT NULL, id BLOB NOT NULL, arrival INTEGER NOT NULL, expiration INTEGER NOT NULL,
        delivery_time INTEGER NOT NULL, size INTEGER NOT NULL, persistent INTEGER NOT NULL,
        outlives_restart INTEGER NOT NULL, sent_in INTEGER NOT NULL, holds BLOB NOT NULL,
        has_dead_copy INTEGER NOT NULL);
    CREATE TABLE bodies (key INTEGER PRIMARY KEY, packet BLOB NOT NULL);
    CREATE TABLE destinations (
        type INTEGER NOT NULL, name TEXT NOT NULL, auto_created INTEGER NOT NULL, settings TEXT NOT NULL,
        PRIMARY KEY (type, name));
    CREATE TABLE subscriptions (
        id INTEGER PRIMARY KEY, topic TEXT NOT NULL, selector TEXT NOT NULL, no_local INTEGER NOT NULL,
        client_id TEXT NOT NULL, name TEXT NOT NULL, shared INTEGER NOT NULL);
    CREATE TABLE prepared_transactions (
        id INTEGER PRIMARY KEY, xid BLOB NOT NULL, user TEXT NOT NULL, client_id TEXT NOT NULL, started INTEGER NOT NULL);
    CREATE TABLE properties (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    PRAGMA application_id = 0x4d514442;
    PRAGMA user_version = 1;
)";

constexpr const char* StoreUpgradeTo2 = R"(
    ALTER TABLE messages ADD COLUMN checksum INTEGER;
    ALTER TABLE messages ADD COLUMN packet BLOB;
    PRAGMA user_version = 2;
)";

/// A packet up to this size stays in its message's row, so that storing or removing it changes one page. A larger one
/// goes to `bodies`, where a restart does not read it and a change of state does not rewrite it.
constexpr qsizetype PacketBytesInRow = 3500;

QByteArray encodedHolds(const std::vector<StoredHold>& holds)
{
    QByteArray bytes;
    for (const StoredHold& hold : holds) {
        appendBigEndian(bytes, qint64(hold.subscription));
        appendBigEndian(bytes, hold.deliveries);
        appendBigEndian(bytes, qint64(hold.acknowledgedIn));
    }
    return bytes;
}

Result<std::vector<StoredHold>> decodedHolds(QByteArrayView bytes)
{
    return parseBytes(bytes, [](ByteReader& in) {
        std::vector<StoredHold> holds;
        while (!in.atEnd())
            holds.push_back({FeedId(in.read<qint64>()), in.read<qint32>(), TransactionId(in.read<qint64>())});
        return holds;
    });
}

QString settingsJson(const Settings& settings)
{
    QJsonObject object;
    for (const auto& [name, value] : settings.asKeyValueRange())
        object.insert(name, value);
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

/// Empty if the text is damaged; a destination always has settings.
Settings jsonSettings(QByteArrayView json)
{
    const QJsonObject object = QJsonDocument::fromJson(json.toByteArray()).object();
    Settings settings;
    for (auto member = object.begin(); member != object.end(); ++member)
        settings.insert(member.key(), member.value().toString());
    return settings;
}

DestinationKey storedKey(const SqlRow& row, int typeColumn)
{
    const bool isTopic = row.number(typeColumn) == qint64(DestinationType::Topic);
    return {isTopic ? DestinationType::Topic : DestinationType::Queue, row.text(typeColumn + 1)};
}

} // namespace

Result<std::unique_ptr<SqliteStore>> SqliteStore::open(const QString& path, FreeBytes freeBytes)
{
    MQ_LET(database, SqliteDatabase::open(path));
    // The lock is taken by the first read and never given back; the system frees it if the process dies.
    MQ_TRY(database->script("PRAGMA locking_mode = EXCLUSIVE; PRAGMA cell_size_check = ON"));
    const auto newerText = [&](qint64 version) {
        return Tr::tr("%1 was written by a newer mqdesk: it has format %2, and this version reads up to %3.")
            .arg(path, QString::number(version), QString::number(FormatVersion));
    };
    const SqlFormat format{.applicationId = StoreApplicationId,
                           .version = FormatVersion,
                           .foreignText = Tr::tr("%1 is not a store of mqdesk.").arg(path),
                           .newerText = newerText};
    MQ_LET(isNew, database->needsSchema(format));
    MQ_TRY(database->script("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = OFF;"
                            "PRAGMA journal_size_limit = 67108864; PRAGMA fullfsync = ON"));
    MQ_TRY(database->transaction([&]() -> Result<void> {
        if (!isNew)
            return {};
        MQ_TRY(database->script(StoreSchema));
        return database->script(StoreUpgradeTo2);
    }));
    return std::unique_ptr<SqliteStore>(new SqliteStore(std::move(database), path, std::move(freeBytes)));
}

Error SqliteStore::damaged(const QString& cause) const
{
    return {ErrorCode::Malformed, Tr::tr("%1 is damaged: %2.").arg(m_path, cause)};
}

qint64 SqliteStore::freeBytesOnDisk(const QString& path)
{
    std::error_code failure;
    const auto space = std::filesystem::space(path.toStdU16String(), failure);
    // Some network file systems report no size at all.
    return failure || space.capacity == 0 ? std::numeric_limits<qint64>::max() : qint64(space.available);
}

/// Near the end of the disk, new bodies may take only the pages that removed ones have left.
Result<void> SqliteStore::limitGrowthFor(const StoreBatch& batch)
{
    qint64 bodyBytes = 0;
    for (const StoredMessage& row : batch.messages)
        bodyBytes += row.bytes.size();
    constexpr qint64 CheckEveryBytes = 32 * limits::KiB;
    m_bytesUntilCheck -= bodyBytes;
    if (m_mayGrow && m_bytesUntilCheck > 0)
        return {};
    // Twice the size, because bodies are written to the write-ahead log and then to the file.
    const bool mayGrow = bodyBytes == 0 || m_freeBytes(m_path) >= DiskReserveBytes + 2 * bodyBytes;
    m_bytesUntilCheck = mayGrow && bodyBytes > 0 ? CheckEveryBytes : 0;
    if (mayGrow != m_mayGrow) {
        // SQLite raises a maximum that is too low to the present size.
        MQ_TRY(m_database->script(mayGrow ? "PRAGMA max_page_count = 4294967294" : "PRAGMA max_page_count = 1"));
        m_mayGrow = mayGrow;
    }
    return {};
}

Result<void> SqliteStore::write(const StoreBatch& batch, bool sync)
{
    MQ_TRY(limitGrowthFor(batch));
    if (sync != m_syncs) {
        MQ_TRY(m_database->script(sync ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = NORMAL"));
        m_syncs = sync;
    }
    const auto attempt = [&] {
        return m_database->transaction([&]() -> Result<void> {
            MQ_TRY(writeCatalog(batch));
            return writeMessages(batch);
        });
    };
    const Result<void> outcome = attempt();
    // On a full disk, folding the log into the file lets the log's space be used again.
    return !outcome && m_database->script("PRAGMA wal_checkpoint(RESTART)") ? attempt() : outcome;
}

Result<void> SqliteStore::writeMessages(const StoreBatch& batch)
{
    const auto removeBody = [this](EntryKey key) {
        return m_database->run("DELETE FROM bodies WHERE key = ?", {qint64(key)});
    };
    for (const EntryKey key : batch.removedMessages) {
        MQ_TRY(m_database->run("DELETE FROM messages WHERE key = ?", {qint64(key)}));
        MQ_TRY(removeBody(key));
    }
    for (const StoredMessage& row : batch.messages) {
        const QByteArray holds = encodedHolds(row.holds);
        const auto writeRow = [&](const char* sql, const auto&... more) {
            return m_database->run(sql,
                                   {qint64(row.key), qint64(row.destination.type), row.destination.name,
                                    qint64(row.order), row.id.bytes(), row.arrival, row.expiration, row.deliveryTime,
                                    row.size, qint64(row.persistent), qint64(row.outlivesRestart), qint64(row.sentIn),
                                    QByteArrayView(holds), qint64(row.hasDeadCopy), more...});
        };
        if (row.bytes.isNull()) {
            MQ_TRY(writeRow("UPDATE messages SET (destination_type, destination, position, id, arrival, expiration, "
                            "delivery_time, size, persistent, outlives_restart, sent_in, holds, has_dead_copy) = "
                            "(?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14) WHERE key = ?1"));
            continue;
        }
        const QByteArrayView packet = row.bytes.bytes();
        const bool isInRow = packet.size() <= PacketBytesInRow;
        MQ_TRY(writeRow("REPLACE INTO messages VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                        rowChecksum({packet}), isInRow ? packet : QByteArrayView()));
        // Format 1 has left small packets in `bodies` too.
        MQ_TRY(isInRow ? removeBody(row.key)
                       : m_database->run("REPLACE INTO bodies VALUES (?, ?)", {qint64(row.key), packet}));
    }
    return {};
}

Result<void> SqliteStore::writeCatalog(const StoreBatch& batch)
{
    SqliteDatabase& database = *m_database;
    for (const DestinationKey& key : batch.removedDestinations)
        MQ_TRY(database.run("DELETE FROM destinations WHERE type = ? AND name = ?", {qint64(key.type), key.name}));
    for (const auto& [key, settings, autoCreated] : batch.destinations)
        MQ_TRY(database.run("REPLACE INTO destinations VALUES (?, ?, ?, ?)",
                            {qint64(key.type), key.name, qint64(autoCreated), settingsJson(settings)}));
    for (const FeedId id : batch.removedSubscriptions)
        MQ_TRY(database.run("DELETE FROM subscriptions WHERE id = ?", {qint64(id)}));
    for (const auto& [id, terms] : batch.subscriptions) {
        MQ_TRY(database.run("REPLACE INTO subscriptions VALUES (?, ?, ?, ?, ?, ?, ?)",
                            {qint64(id), terms.destination.name, terms.selector, qint64(terms.noLocal), terms.clientId,
                             terms.name, qint64(terms.shared)}));
    }
    for (const TransactionId id : batch.removedTransactions)
        MQ_TRY(database.run("DELETE FROM prepared_transactions WHERE id = ?", {qint64(id)}));
    for (const auto& [id, xid, user, clientId, started] : batch.transactions)
        MQ_TRY(database.run("REPLACE INTO prepared_transactions VALUES (?, ?, ?, ?, ?)",
                            {qint64(id), QByteArrayView(xid), user, clientId, started}));
    if (batch.properties) {
        MQ_TRY(database.run("DELETE FROM properties"));
        for (const auto& [name, value] : batch.properties->asKeyValueRange())
            MQ_TRY(database.run("REPLACE INTO properties VALUES (?, ?)", {name, value}));
    }
    return {};
}

Result<Packet> SqliteStore::read(EntryKey key)
{
    QByteArray bytes;
    qint64 checksum = 0;
    MQ_TRY(
        m_database->run("SELECT packet, checksum FROM messages WHERE key = ?", {qint64(key)}, [&](const SqlRow& row) {
            bytes = row.blob(0).toByteArray();
            checksum = row.number(1);
        }));
    if (bytes.isEmpty())
        MQ_TRY(m_database->run("SELECT packet FROM bodies WHERE key = ?", {qint64(key)},
                               [&](const SqlRow& row) { bytes = row.blob(0).toByteArray(); }));
    if (rowChecksum({bytes}) != checksum)
        return damaged(Tr::tr("a message does not match its checksum"));
    auto packet = Packet::parse(std::move(bytes));
    if (!packet)
        return damaged(packet.error().message);
    return packet;
}

Result<StoreBatch> SqliteStore::loadCatalog()
{
    StoreBatch catalog;
    Settings properties;
    MQ_TRY(m_database->run("SELECT * FROM destinations", {}, [&](const SqlRow& row) {
        catalog.destinations.push_back({storedKey(row, 0), jsonSettings(row.blob(3)), row.number(2) != 0});
    }));
    for (const StoredDestination& destination : catalog.destinations) {
        // Falling back on the defaults would lift a limit, or drop messages at one, without a word.
        if (destination.settings.isEmpty())
            return damaged(Tr::tr("the properties of %1 cannot be read").arg(destination.key.uid()));
    }
    MQ_TRY(m_database->run("SELECT * FROM subscriptions", {}, [&](const SqlRow& row) {
        catalog.subscriptions.push_back({FeedId(row.number(0)),
                                         {DestinationKey::topic(row.text(1)), row.text(2), row.number(3) != 0,
                                          row.text(4), row.text(5), true, row.number(6) != 0}});
    }));
    MQ_TRY(m_database->run("SELECT * FROM prepared_transactions", {}, [&](const SqlRow& row) {
        catalog.transactions.push_back(
            {TransactionId(row.number(0)), row.blob(1).toByteArray(), row.text(2), row.text(3), row.number(4)});
    }));
    MQ_TRY(m_database->run("SELECT * FROM properties", {},
                           [&](const SqlRow& row) { properties.insert(row.text(0), row.text(1)); }));
    catalog.properties = properties;
    return catalog;
}

Result<void> SqliteStore::upgrade()
{
    MQ_LET(version, m_database->number("PRAGMA user_version"));
    if (version == FormatVersion)
        return {};
    MQ_TRY(m_database->script(StoreUpgradeTo2));
    Result<void> outcome;
    MQ_TRY(m_database->run("SELECT key, packet FROM bodies", {}, [&](const SqlRow& row) {
        if (outcome)
            outcome = m_database->run("UPDATE messages SET checksum = ? WHERE key = ?",
                                      {rowChecksum({row.blob(1)}), row.number(0)});
    }));
    return outcome;
}

Result<void> SqliteStore::loadMessages(const std::function<void(const StoredMessage&)>& visit)
{
    StoreBatch leftovers;
    // In one transaction, so that a store that turns out to be damaged keeps its format.
    MQ_TRY(m_database->transaction([&]() -> Result<void> {
        MQ_TRY(upgrade());
        return visitMessages(visit, leftovers.removedMessages);
    }));
    m_database->allowCheckpointOnClose(true);
    return leftovers.removedMessages.empty() ? Result<void>() : write(leftovers, m_syncs);
}

Result<void> SqliteStore::visitMessages(const std::function<void(const StoredMessage&)>& visit,
                                        std::vector<EntryKey>& leftovers)
{
    constexpr quint64 LastOrder = order::bandStart(order::Bands);
    qint64 withoutPacket = 0;
    bool isSound = true;
    MQ_TRY(m_database->run("SELECT * FROM messages ORDER BY key", {}, [&](const SqlRow& row) {
        withoutPacket += row.blob(15).isEmpty() ? 1 : 0;
        const auto key = EntryKey(row.number(0));
        auto holds = decodedHolds(row.blob(12));
        isSound = isSound && holds && row.blob(4).size() == MessageId::Size && quint64(row.number(3)) < LastOrder;
        if (row.number(10) == 0) {
            leftovers.push_back(key);
        } else if (isSound) {
            visit({key,
                   storedKey(row, 1),
                   quint64(row.number(3)),
                   MessageId(row.blob(4)),
                   row.number(5),
                   row.number(6),
                   row.number(7),
                   row.number(8),
                   row.number(9) != 0,
                   true,
                   TransactionId(row.number(11)),
                   std::move(*holds),
                   {},
                   row.number(13) != 0});
        }
    }));
    // Counting walks the pages that hold the bodies' rows, without decoding any.
    MQ_LET(bodies, m_database->number("SELECT count(*) FROM bodies"));
    if (!isSound || bodies != withoutPacket)
        return damaged(Tr::tr("its messages are incomplete"));
    return {};
}

} // namespace mqdesk
