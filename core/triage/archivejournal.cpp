// The archive's journal of sends. The archive and a broker share no transaction, so a send is claimed here before its
// commit and confirmed after it.

#include "triage/archive.h"

#include <QCryptographicHash>
#include <QLockFile>

namespace mqdesk {

Result<std::shared_ptr<QLockFile>> Archive::lockSends(const QString& scope, const CancelFlag& cancel)
{
    const QByteArray name = QCryptographicHash::hash(scope.toUtf8(), QCryptographicHash::Sha256).left(6).toHex();
    auto lock = std::make_shared<QLockFile>(m_path + u'-' + QString::fromLatin1(name) + u".lock"_s);
    // A program that is killed as it takes the lock leaves an empty file, which only its age shows to be stale. A
    // living holder also has the system's lock on the file, and keeps it however long it takes.
    lock->setStaleLockTime(5000);
    while (!lock->tryLock(CancelFlag::CheckInterval)) {
        if (lock->error() != QLockFile::LockFailedError)
            return Error{
                ErrorCode::Io,
                Tr::tr("Cannot create %1. The disk is full, or the folder is write-protected.").arg(lock->fileName())};
        MQ_TRY(cancel.check());
    }
    return lock;
}

Result<void> Archive::claimSends(const QString& scope, const std::vector<std::pair<MessageId, MessageId>>& sends)
{
    return changeEach(sends, [&](const auto& send) {
        // Restore's journal is about archived messages only, though a resend from a queue reports to it too.
        return m_database->run("REPLACE INTO sends (scope, id, fresh_id) SELECT ?1, ?2, ?3 "
                               "WHERE ?1 <> ?4 OR EXISTS (SELECT 1 FROM messages WHERE id = ?2)",
                               {scope, send.first.bytes(), send.second.bytes(), RestoreScope});
    });
}

Result<void> Archive::markSends(const QString& scope, const std::vector<MessageId>& ids, NotedSend::State state)
{
    const EpochMs finished = state == NotedSend::State::Finished ? SystemClock().now() : 0;
    return changeEach(ids, [&](const MessageId& id) {
        return m_database->run("UPDATE sends SET state = ?, finished = nullif(?, 0) WHERE scope = ? AND id = ?",
                               {qint64(state), finished, scope, id.bytes()});
    });
}

Result<NotedSends> Archive::notedSends(const QString& scope, const std::vector<MessageId>& ids)
{
    NotedSends noted;
    bool isUsed = false;
    MQ_TRY(
        m_database->run("SELECT 1 FROM sends WHERE scope = ? LIMIT 1", {scope}, [&](const SqlRow&) { isUsed = true; }));
    for (auto id = ids.begin(); isUsed && id != ids.end(); ++id) {
        MQ_TRY(m_database->run("SELECT fresh_id, state FROM sends WHERE scope = ? AND id = ?", {scope, id->bytes()},
                               [&](const SqlRow& row) {
                                   noted.insert(*id, {idIn(row, 0), NotedSend::State(row.number(1))});
                               }));
    }
    return noted;
}

} // namespace mqdesk
