#pragma once

#include "source/brokeraccess.h"

#include <QObject>

namespace mqdesk {

struct BuiltInConfig
{
    static constexpr quint16 DefaultPort = Endpoint::WindowPort;

    quint16 port = DefaultPort; ///< 0 picks a free one.
    QString dataFolder;
    bool inMemory = false;
    quint16 stompPort = 0;   ///< 0 offers no STOMP.
    QString certificateFile; ///< PEM, with its key. Without one there is no TLS.
};

/// The window's handle on the broker in its own process. All else goes through the wire protocol.
class BuiltInBroker : public QObject
{
    Q_OBJECT

public:
    /// Stops a running broker first. Ends in `started` or `failed`.
    virtual void start(const BuiltInConfig& config) = 0;
    virtual void stop() = 0;

signals:
    void started(const mqdesk::BrokerAccess& access, const QString& logFile);
    void failed(const mqdesk::Error& error);
    void stopped();
};

} // namespace mqdesk
