#include "triage/workspace.h"

#include "message/death.h"

#include <QDir>
#include <QThread>

namespace mqdesk {

QString settingsText(const Settings& settings)
{
    QStringList pairs;
    for (const auto& [name, value] : settings.asKeyValueRange())
        pairs += name + u'=' + value;
    return pairs.join(u' ');
}

Workspace::Workspace(std::optional<BrokerAccess> access, QString archivePath, CancelFlag abort)
    : m_access(std::move(access)), m_archivePath(std::move(archivePath)), m_abort(std::move(abort))
{
}

template <typename Client>
Result<Client*> Workspace::connected(std::unique_ptr<Client>& client)
{
    if (!m_access)
        return Error{ErrorCode::Unavailable, Tr::tr("No broker is connected.")};
    if (!client || client->isBroken()) {
        client.reset();
        MQ_LET(opened, Client::open(*m_access, m_abort));
        client = std::move(opened);
    }
    return client.get();
}

Result<AdminClient*> Workspace::admin()
{
    return connected(m_admin);
}

Result<MessageClient*> Workspace::messages()
{
    return connected(m_messages);
}

Result<Archive*> Workspace::archive()
{
    if (!m_archive) {
        MQ_LET(opened, Archive::open(m_archivePath));
        m_archive = std::move(opened);
    }
    return m_archive.get();
}

bool Workspace::hasArchive() const
{
    return m_archive || QFile::exists(m_archivePath);
}

void Workspace::disconnect()
{
    m_admin.reset();
    m_messages.reset();
    m_archive.reset();
    m_file.reset();
}

Result<ExportFile*> Workspace::file(const QString& path)
{
    if (!m_file || m_filePath != path) {
        MQ_LET(opened, ExportFile::open(path));
        m_file = std::move(opened);
        m_filePath = path;
    }
    return m_file.get();
}

Result<std::vector<MessageId>> Workspace::ids(const SourceRef& source)
{
    if (source.isQueue()) {
        MQ_LET(client, messages());
        return client->browse(source.key());
    }
    if (source.isInArchiveFile()) {
        MQ_LET(kept, archive());
        return kept->ids(source.entry);
    }
    MQ_LET(exported, file(source.name));
    return exported->ids();
}

Result<Packet> Workspace::read(const SourceRef& source, const MessageId& id)
{
    if (source.isInArchiveFile()) {
        MQ_LET(kept, archive());
        return kept->read(id, source.entry);
    }
    if (source.kind == SourceRef::Kind::File) {
        MQ_LET(exported, file(source.name));
        return exported->read(id);
    }
    Packet found;
    MQ_TRY(read(source, {id}, [&](const MessageId&, const Packet& message) {
        found = message;
        return Result<void>();
    }));
    return found;
}

Result<void> Workspace::read(const SourceRef& source, const std::vector<MessageId>& ids, const Visitor& visit)
{
    if (source.isQueue() && !ids.empty())
        return readQueue(source, ids, visit);
    for (const MessageId& id : ids) {
        MQ_TRY(m_abort.check());
        MQ_LET(message, read(source, id));
        if (!message.isNull())
            MQ_TRY(visit(id, message));
    }
    return {};
}

/// Open MQ enters a message in the dead message queue before it removes it from its own, and until then answers for its
/// id with the living one, which has no reason of death. So that one is read again.
Result<void> Workspace::readQueue(const SourceRef& queue, std::vector<MessageId> ids, const Visitor& visit)
{
    // After a crash a broker can hold both for good.
    constexpr int MostWaits = 100;
    constexpr int WaitMs = 10;
    const QByteArray reason = DmqProperty::Reason.toLatin1();
    const bool expectsDeaths = queue.isDeadMessageQueue();
    MQ_LET(client, messages());
    for (int waits = 0;; ++waits) {
        std::optional<MessageId> dying;
        const Result<void> outcome = client->fetch(ids, [&](const Packet& message) -> Result<void> {
            if (!expectsDeaths || waits == MostWaits || message.property(reason))
                return visit(message.id(), message);
            dying = message.id();
            return Error{ErrorCode::Cancelled};
        });
        if (!dying)
            return outcome;
        ids.erase(ids.begin(), std::ranges::find(ids, *dying));
        QThread::msleep(WaitMs);
    }
}

Result<qint64> Workspace::beginHistory(const QString& action, const QString& subject, const std::vector<MessageId>& ids)
{
    if (m_access)
        MQ_TRY(m_access->checkWritable());
    QStringList details;
    for (const MessageId& id : ids)
        details += id.text();
    return beginEvent(action, subject, details.size(), details);
}

Result<qint64> Workspace::beginChange(const QString& action, const QString& subject, qint64 count)
{
    if (m_access)
        MQ_TRY(m_access->checkWritable());
    const Result<qint64> entry = beginEvent(action, subject, count);
    if (entry || entry.error().code != ErrorCode::Malformed || !m_warn)
        return entry;
    m_warn(Tr::tr("This change is not entered in the history. %1").arg(entry.error().message));
    return 0;
}

Result<qint64> Workspace::beginEvent(const QString& action, const QString& subject, qint64 count,
                                     const QStringList& details)
{
    MQ_LET(kept, archive());
    QString who = qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME", QDir::home().dirName()));
    if (m_access) {
        const QString account = m_access->hasAdminAccount() ? m_access->user : m_access->messagingUser;
        who = who.isEmpty() ? account : u"%1 as %2"_s.arg(who, account);
    }
    return kept->beginHistory({0, SystemClock().now(), who, brokerName(), action, subject, count}, details);
}

void Workspace::finishHistory(qint64 entry, const HistoryResult& result, const QStringList& details)
{
    if (entry != 0)
        (void)m_archive->finishHistory(entry, result, details);
}

void Workspace::finishHistory(qint64 entry, const JobReport& report)
{
    QStringList details;
    for (const MessageResult& result : report.results)
        details += result.storedLine();
    finishHistory(entry, HistoryResult::of(report), details);
}

Result<void> Workspace::administer(const QString& action, const QString& subject,
                                   const std::function<Result<void>(AdminClient&)>& change)
{
    MQ_LET(client, admin());
    MQ_LET(entry, beginChange(action, subject));
    const Result<void> outcome = change(*client);
    finishHistory(entry, HistoryResult::of(outcome));
    return outcome;
}

} // namespace mqdesk
