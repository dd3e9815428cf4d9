#pragma once

#include "source/messagebroker.h"
#include "triage/archive.h"

#include <QFile>

namespace mqdesk {

/// What jobs run in: a broker, the archive, and the sources made of them. Each is opened on first use. For one thread.
class JobContext : public Sources
{
public:
    /// Without `access` there is no broker. `abort` ends every wait.
    JobContext(std::optional<BrokerAccess> access, QString archivePath, CancelFlag abort)
        : m_access(std::move(access)), m_archivePath(std::move(archivePath)), m_abort(std::move(abort))
    {
    }

    const std::optional<BrokerAccess>& access() const { return m_access; }
    /// Empty without a broker.
    QString brokerName() const { return m_access ? m_access->endpoint.text() : QString(); }
    const CancelFlag& abort() const { return m_abort; }
    Result<MessageBroker*> broker();
    /// Creates it if there is none.
    Result<Archive*> archive();
    const QString& archivePath() const { return m_archivePath; }
    bool hasArchive() const { return QFile::exists(m_archivePath); }

    Result<std::shared_ptr<MessageSource>> open(const SourceRef& source) override;
    bool hasSeenDead(const Packet& message) override;
    /// Closes all that is open.
    virtual void disconnect();

    /// Gets what the user should know of a change that went ahead all the same.
    std::function<void(const QString&)> warn;

protected:
    virtual MessageBroker& brokerAt(const BrokerAccess& access) = 0;

private:
    std::shared_ptr<MessageSource> everywhere(const SourceRef::Members& members);

    std::optional<BrokerAccess> m_access;
    QString m_archivePath;
    CancelFlag m_abort;
    std::unique_ptr<Archive> m_archive;
    bool m_isArchiveUnreadable = false;
    /// The last export or cluster, which knows where each of its messages is.
    std::pair<SourceRef, std::shared_ptr<MessageSource>> m_kept;
};

} // namespace mqdesk
