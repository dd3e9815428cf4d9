#pragma once

#include "base/limits.h"
#include "message/packet.h"
#include "sql/sqlite.h"
#include "triage/history.h"

#include <QHash>

class QLockFile;

namespace mqdesk {

/// Where an archived message came from.
struct ArchiveOrigin
{
    QString broker;
    QString queue;
    bool operator==(const ArchiveOrigin&) const = default;
};

/// For how long the archive keeps what.
struct Retention
{
    static constexpr int MostDays = 36'500;

    qint64 archiveDays = 0; ///< 0 is for ever.
    qint64 originalsDays = 7;
    qint64 originalsBytes = limits::GiB;

    bool keepsOriginals() const { return originalsDays > 0 && originalsBytes > 0; }
    bool operator==(const Retention&) const = default;
};

/// A send that shares no transaction with the place that it came from.
struct NotedSend
{
    /// Stored as these numbers.
    enum class State {
        Claimed = 0, ///< The broker has not confirmed it.
        Confirmed = 1,
        Finished = 2, ///< So has the rest of its job, and a further job means to send it again.
    };

    MessageId freshId;
    State state = State::Claimed;
    bool operator==(const NotedSend&) const = default;
};
using NotedSends = QHash<MessageId, NotedSend>;

/// The local SQLite file that holds discarded messages, the history with the originals of what its jobs took, and the
/// journal of sends. Every change is synced before it returns. Several threads and programs may each have it open.
class Archive
{
public:
    static constexpr int FormatVersion = 2;
    enum class Kind { Discarded = 1, Followed = 2 };

    static QString defaultPath();
    /// Creates it if it is missing, brings an older format up to date, and drops what is past the retention.
    static Result<std::unique_ptr<Archive>> open(const QString& path);

    Result<Retention> retention();
    Result<void> setRetention(const Retention& retention);

    // Messages: archivemessages.cpp. With an `entry` of the history they are that job's originals.

    /// A message that is there already is not doubled; another with the same id is kept under an id of its own.
    Result<void> keep(const ArchiveOrigin& origin, Kind kind, const std::vector<Packet>& messages);
    /// Each under its id in the job's source. The oldest originals make way beyond the size limit.
    Result<void> keepOriginals(qint64 entry, const ArchiveOrigin& origin,
                               const std::vector<std::pair<MessageId, Packet>>& messages);
    Result<void> remove(const std::vector<MessageId>& ids, qint64 entry = 0);
    /// Removes the copies of messages that have left their queue in good order.
    Result<void> removeCopies(const std::vector<Packet>& messages);
    Result<std::vector<MessageId>> ids(qint64 entry = 0);
    /// Null if it is gone. One that fails its checksum comes with the property `DamagedProperty`.
    Result<Packet> read(const MessageId& id, qint64 entry = 0);
    /// Whether this message is here, archived or as an original, with a death that it no longer has.
    bool hasSeenDead(const Packet& message);
    /// Empty if it is gone or damaged.
    Result<ArchiveOrigin> origin(const MessageId& id, qint64 entry = 0);

    // The journal: archivejournal.cpp. A scope names one source and where it is sent.

    /// The scope of messages that leave the archive. Removing a message clears its send in the same step.
    static inline const QString RestoreScope = u"archive"_s;
    /// Waits until no other job, in any program, is between looking at the scope and confirming its sends.
    Result<std::shared_ptr<QLockFile>> lockSends(const QString& scope, const CancelFlag& cancel = {});
    /// Notes, before a commit, which messages are being sent under which fresh ids.
    Result<void> claimSends(const QString& scope, const std::vector<std::pair<MessageId, MessageId>>& sends);
    Result<void> markSends(const QString& scope, const std::vector<MessageId>& ids, NotedSend::State state);
    Result<NotedSends> notedSends(const QString& scope, const std::vector<MessageId>& ids);

    // The history: archivehistory.cpp.

    Result<qint64> beginHistory(const HistoryEntry& entry, const QStringList& details);
    Result<void> finishHistory(qint64 number, const HistoryResult& result, const QStringList& details);
    /// Newest first.
    Result<std::vector<HistoryEntry>> history();
    /// One line for each message: its id, and what became of it.
    Result<QStringList> historyDetails(qint64 number);
    /// The numbers of the entries whose lines hold this text, with each such line as it is stored. Oldest first.
    Result<std::vector<std::pair<qint64, QString>>> historyLinesWith(const QString& text, qint64 entry = 0);

private:
    Archive(std::unique_ptr<SqliteDatabase> database, QString path)
        : m_database(std::move(database)), m_path(std::move(path))
    {
    }
    static MessageId idIn(const SqlRow& row, int column);
    /// Makes a change for each item, all in one transaction.
    template <typename Items, typename Change>
    Result<void> changeEach(const Items& items, Change change)
    {
        return m_database->transaction([&]() -> Result<void> {
            for (const auto& item : items)
                MQ_TRY(change(item));
            return {};
        });
    }

    Result<void> upgrade();
    Result<void> addChecksums();
    Result<void> convertHistory();
    Result<void> applyRetention();
    /// Drops the oldest originals beyond `bytes`, but none that ends after the position `spared`.
    Result<void> trimOriginals(qint64 bytes, qint64 spared);
    Result<void> removeOne(const MessageId& id);

    std::unique_ptr<SqliteDatabase> m_database;
    QString m_path;
};

} // namespace mqdesk
