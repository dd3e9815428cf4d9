#pragma once

#include "message/packet.h"
#include "openmq/dialer.h"

#include <QMutex>
#include <QSemaphore>
#include <QThread>

#include <atomic>
#include <functional>

class QTcpSocket;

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

/// Stands between clients and a broker on loopback, and breaks their connections: at a given packet of Open MQ's
/// protocol, or after a given number of bytes of any protocol. Destroying it closes all connections.
class CuttingProxy
{
public:
    enum class Cut { BeforeItArrives, BeforeItsReply };

    /// Packets are counted from 1.
    CuttingProxy(const BrokerAccess& broker, int packet, Cut cut, ServiceKind service = ServiceKind::Jms);
    /// One that never cuts.
    CuttingProxy(const BrokerAccess& broker, ServiceKind service) : CuttingProxy(broker, 0, {}, service) {}
    /// One that counts bytes, not packets. `plan` is asked for each new connection, in the proxy's thread.
    CuttingProxy(quint16 brokerPort, const std::function<NetworkFault()>& plan);
    ~CuttingProxy();
    Q_DISABLE_COPY_MOVE(CuttingProxy)

    /// The broker's, with the service leading through here.
    const BrokerAccess& access() const { return m_access; }
    quint16 port() const { return m_port; }
    int faultCount() const { return m_faults; }
    bool hasCut() const { return m_faults > 0; }

    /// Stalls at the clients' `nth` packet of a type, until `release`. If the proxy ends first, the packet never
    /// arrives.
    void holdBack(quint16 type, int nth = 1);
    bool isHolding() const { return m_isHolding; }
    void release() { m_released.release(); }

    /// What clients have sent since the last call.
    std::vector<Packet> takePackets();

private:
    using Relay = std::function<void(QTcpSocket* client, QTcpSocket* broker)>;

    /// Listens in the proxy's thread, and hands both sockets of each new connection to `relay`.
    void start(quint16 brokerPort, const Relay& relay);
    void relayPackets(QTcpSocket* client, QTcpSocket* broker, int packet, Cut cut);

    BrokerAccess m_access;
    quint16 m_port = 0;
    int m_packetCount = 0;
    std::atomic<int> m_faults = 0;
    std::atomic<bool> m_isHolding = false;
    std::atomic<quint16> m_heldType = 0;
    std::atomic<int> m_heldCountdown = 0;
    QSemaphore m_released;
    QMutex m_mutex;
    std::vector<Packet> m_packets;
    QThread m_thread;
};

quint16 jmsPortOf(AdminClient& admin);
/// A port that was free a moment ago.
quint16 freePort();

} // namespace mqdesk
