#pragma once

#include "server/serveroptions.h"

#include <QThread>

namespace mqdesk {

class Server;

/// A broker in a worker thread of its own. Only values cross: options in, and the signals' arguments out.
class EmbeddedBroker : public QObject
{
    Q_OBJECT

public:
    explicit EmbeddedBroker(QObject* parent = nullptr);
    /// Waits until the broker has stopped cleanly.
    ~EmbeddedBroker() override;

    /// Stops a running broker first. Ends in `started` or `failed`.
    void start(const ServerOptions& options);
    void stop();

signals:
    void started(const mqdesk::ServerAddress& address);
    void failed(const mqdesk::Error& error);
    void stopped();

private:
    QThread m_thread;
    Server* m_server;
};

} // namespace mqdesk
