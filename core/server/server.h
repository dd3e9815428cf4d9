#pragma once

#include "server/serveroptions.h"

#include <QObject>

#include <memory>

namespace mqdesk {

class BrokerInstance;

/// Runs a broker in the current thread, which needs an event loop, and restarts it when an administrator says so.
class Server : public QObject
{
    Q_OBJECT

public:
    Server();
    ~Server() override;

    /// Stops a running broker first. Ends in `started` or `failed`.
    void start(const ServerOptions& options);
    void stop();

signals:
    /// Also after a restart.
    void started(const mqdesk::ServerAddress& address);
    void failed(const mqdesk::Error& error);
    void stopped();

private:
    void restart();

    std::unique_ptr<BrokerInstance> m_instance;
};

} // namespace mqdesk
