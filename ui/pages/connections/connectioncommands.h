#pragma once

#include "openmq/savedconnections.h"

#include <QObject>

namespace mqdesk {

class BrokerSession;
class Shell;

/// The Broker menu's commands for brokers other than the built-in one. It also saves their connections.
class ConnectionCommands : public QObject
{
    Q_OBJECT

public:
    /// Lists the saved connections, and connects those whose passwords are in the keychain.
    ConnectionCommands(Shell& shell, bool isThrowAway);

    /// `address` may be a saved connection's name, or empty.
    void askToConnect(const QString& address);

private:
    void edit(const SavedConnection& connection, const QString& formerName);
    Result<void> save(const SavedConnection& connection, const QString& formerName);
    void updateKeychain(const std::optional<SavedConnection>& former, const std::optional<SavedConnection>& present);
    void recall(BrokerSession* session);
    void setReadOnly(BrokerSession* session, bool isReadOnly);
    void browseQueue(BrokerSession* session);
    SavedConnection withSavedReadOnly(SavedConnection connection) const;
    void amend(BrokerSession* session, const SavedConnection& connection);
    void forget(BrokerSession* session);
    void updateActions();

    Shell& m_shell;
    SavedConnections m_saved;
    bool m_isThrowAway;
};

} // namespace mqdesk
