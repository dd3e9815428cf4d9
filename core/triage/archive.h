#pragma once

#include "message/packet.h"
#include "sql/sqlite.h"

#include <QSet>

namespace mqdesk {

/// Where an archived message came from.
struct ArchiveOrigin
{
    QString broker;
    QString queue;
    bool operator==(const ArchiveOrigin&) const = default;
};

/// One change that was made through mqdesk.
struct HistoryEntry
{
    qint64 number = 0;
    EpochMs time = 0;
    QString who;
    QString broker;
    QString action; ///< A stable word, such as `resend` or `update dst`.
    QString subject;
    qint64 messageCount = 0;
    QString result; ///< Empty while it runs, and for good if it was interrupted.

    bool operator==(const HistoryEntry&) const = default;
    QString shownResult() const { return result.isEmpty() ? Tr::tr("Still running, or interrupted.") : result; }
};

/// The local SQLite file that holds discarded messages, the journal of sends from outside a broker, and the history.
/// Every change is synced before it returns. Several threads and programs may each have it open.
class Archive
{
public:
    static constexpr int FormatVersion = 1;
    enum class Kind { Discarded = 1, Followed = 2 };

    static QString defaultPath();
    /// Creates it if it is missing, and drops what is older than the retention.
    static Result<std::unique_ptr<Archive>> open(const QString& path);

    /// A message that is there already is not doubled; another with the same id is kept under an id of its own.
    Result<void> keep(const ArchiveOrigin& origin, Kind kind, const std::vector<Packet>& messages);
    Result<void> remove(const std::vector<MessageId>& ids);
    /// Removes the copies of messages that have left their queue in good order.
    Result<void> removeCopies(const QString& queue, const std::vector<MessageId>& ids);
    Result<std::vector<MessageId>> ids();

    /// Null if it is gone.
    Result<Packet> read(const MessageId& id);
    Result<QHash<MessageId, ArchiveOrigin>> origins();

    /// 0 keeps messages for ever.
    Result<qint64> retentionDays();
    Result<void> setRetentionDays(qint64 days);

    /// Notes, before a commit, which messages of `scope` are being sent under which fresh ids.
    Result<void> noteSends(const QString& scope, const std::vector<std::pair<MessageId, MessageId>>& sends);
    Result<void> clearSends(const QString& scope, const std::vector<MessageId>& ids);
    Result<QSet<MessageId>> notedSends(const QString& scope);
    /// The scope of Restore. `remove` clears it too, in the same step.
    static inline const QString RestoreScope = u"archive"_s;

    Result<qint64> beginHistory(const HistoryEntry& entry, const QStringList& details);
    Result<void> finishHistory(qint64 number, const QString& result, const QStringList& details);
    /// Newest first.
    Result<std::vector<HistoryEntry>> history();
    /// One line for each message: its id, and what became of it.
    Result<QStringList> historyDetails(qint64 number);

private:
    explicit Archive(std::unique_ptr<SqliteDatabase> database) : m_database(std::move(database)) {}
    Result<void> forEachId(const std::vector<MessageId>& ids,
                           const std::function<Result<void>(QByteArrayView)>& change);
    Result<void> applyRetention();

    std::unique_ptr<SqliteDatabase> m_database;
};

} // namespace mqdesk
