#include "triage/workspace.h"

#include <QDir>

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
    if (source.kind == SourceRef::Kind::Archive) {
        MQ_LET(kept, archive());
        return kept->ids();
    }
    MQ_LET(exported, file(source.name));
    return exported->ids();
}

Result<Packet> Workspace::read(const SourceRef& source, const MessageId& id)
{
    if (source.kind == SourceRef::Kind::Archive) {
        MQ_LET(kept, archive());
        return kept->read(id);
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
    if (source.isQueue() && !ids.empty()) {
        MQ_LET(client, messages());
        return client->fetch(ids, [&](const Packet& message) { return visit(message.id(), message); });
    }
    for (const MessageId& id : ids) {
        MQ_TRY(m_abort.check());
        MQ_LET(message, read(source, id));
        if (!message.isNull())
            MQ_TRY(visit(id, message));
    }
    return {};
}

Result<qint64> Workspace::beginHistory(const QString& action, const QString& subject, const std::vector<MessageId>& ids)
{
    if (m_access)
        MQ_TRY(m_access->checkWritable());
    return beginEvent(action, subject, ids);
}

Result<qint64> Workspace::beginEvent(const QString& action, const QString& subject, const std::vector<MessageId>& ids)
{
    MQ_LET(kept, archive());
    QString who = qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME", QDir::home().dirName()));
    if (m_access) {
        const QString account = m_access->hasAdminAccount() ? m_access->user : m_access->messagingUser;
        who = who.isEmpty() ? account : u"%1 as %2"_s.arg(who, account);
    }
    QStringList details;
    for (const MessageId& id : ids)
        details += id.text();
    return kept->beginHistory({0, SystemClock().now(), who, brokerName(), action, subject, std::ssize(ids)}, details);
}

void Workspace::finishHistory(qint64 entry, const JobReport& report)
{
    QStringList details;
    for (const MessageResult& result : report.results)
        details += result.line();
    (void)m_archive->finishHistory(entry, report.summary(), details);
}

Result<void> Workspace::administer(const QString& action, const QString& subject,
                                   const std::function<Result<void>(AdminClient&)>& change)
{
    MQ_LET(client, admin());
    MQ_LET(entry, beginHistory(action, subject));
    const Result<void> outcome = change(*client);
    // If this fails the entry reads as interrupted, and the caller still learns the true outcome.
    (void)m_archive->finishHistory(entry, outcome ? Tr::tr("Done.") : outcome.error().message, {});
    return outcome;
}

} // namespace mqdesk
