#pragma once

#include "tests/support/ledger.h"
#include "tests/support/testbroker.h"

namespace mqdesk {

/// A broker and an archive in a folder, and the story that the fault tests disturb. Each part of it ends at its first
/// error.
class FaultScene
{
public:
    static inline const QString Queue = u"orders"_s;

    /// In a new folder within `parent`.
    explicit FaultScene(const QString& parent = QDir::tempPath());

    /// Stops a running broker first.
    Result<void> start();
    void stop() { m_broker.reset(); }
    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString archivePath() const { return path(u"archive/archive.sqlite"_s); }
    const BrokerAccess& access() const { return m_access; }
    QString log() const;

    /// Sends five messages. One is consumed, three are given up and one stays.
    Result<void> trade();
    /// Exports the dead messages, resends one, discards the others and restores them.
    Result<void> triage(const BrokerAccess& through) const;

    Census census() const;
    QStringList violations() const { return ledger.balance(census()).violations; }

    ServerOptions options;
    Ledger ledger;

private:
    QTemporaryDir m_folder;
    std::optional<EmbeddedBroker> m_broker;
    BrokerAccess m_access;
};

} // namespace mqdesk
