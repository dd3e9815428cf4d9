#pragma once

#include <QThread>

#include <atomic>
#include <functional>

namespace mqdesk {

class AdminClient;

/// What happens to one connection, once so many bytes have passed in one direction.
struct NetworkFault
{
    enum Kind {
        Cut,
        Stall,    ///< Nothing more passes either way, not even a close.
        HalfClose ///< The receiver sees the end of the stream, and can still send.
    };

    Kind kind = Cut;
    bool towardsBroker = true;
    qint64 afterBytes = 0;
};

/// Stands before a port on loopback, and passes on bytes whatever their protocol. Its end closes all connections.
class FaultyRelay
{
public:
    /// `plan` is asked for each new connection, in the relay's thread.
    FaultyRelay(quint16 brokerPort, const std::function<NetworkFault()>& plan);
    ~FaultyRelay();
    Q_DISABLE_COPY_MOVE(FaultyRelay)

    quint16 port() const { return m_port; }
    int faultCount() const { return m_faults; }

private:
    quint16 serve(quint16 brokerPort, const std::function<NetworkFault()>& plan);

    quint16 m_port = 0;
    std::atomic<int> m_faults = 0;
    QThread m_thread;
    QObject* m_inThread;
};

quint16 jmsPortOf(AdminClient& admin);
/// One that was free a moment ago.
quint16 freePort();

} // namespace mqdesk
