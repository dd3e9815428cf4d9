#pragma once

#include "ui/shell/builtinbroker.h"

namespace mqdesk {

class ConnectionCommands;
class Shell;

/// The Broker menu: start, stop and configure the built-in broker, and connect to others.
class BrokerCommands : public QObject
{
    Q_OBJECT

public:
    BrokerCommands(Shell& shell, BuiltInBroker& builtIn, BuiltInConfig config, bool isThrowAway);

    void start();
    void askToConnect(const QString& address);

private:
    void configure();
    void stop();
    void updateActions();

    Shell& m_shell;
    BuiltInBroker& m_builtIn;
    BuiltInConfig m_config;
    ConnectionCommands* m_connections;
};

/// What the user last configured, with `dataFolder` where they never did.
BuiltInConfig storedBuiltInConfig(const QString& settingsFile, const QString& dataFolder);

} // namespace mqdesk
