#pragma once

#include "message/packet.h"
#include "openmq/dialer.h"

#include <QMutex>
#include <QSemaphore>
#include <QThread>

#include <atomic>

namespace mqdesk {

/// Stands between clients and one service of a broker, notes the clients' packets, and breaks the connection at one.
class CuttingProxy
{
public:
    enum class Cut { BeforeItArrives, BeforeItsReply };

    /// Packets are counted from 1.
    CuttingProxy(const BrokerAccess& broker, int packet, Cut cut, ServiceKind service = ServiceKind::Jms);
    /// One that never cuts.
    CuttingProxy(const BrokerAccess& broker, ServiceKind service) : CuttingProxy(broker, 0, {}, service) {}
    ~CuttingProxy();
    Q_DISABLE_COPY_MOVE(CuttingProxy)

    /// The broker's, with the service leading through here.
    const BrokerAccess& access() const { return m_access; }
    bool hasCut() const { return m_hasCut; }

    /// Stalls at the clients' `nth` packet of a type, until `release`. If the proxy ends first, the packet never
    /// arrives.
    void holdBack(quint16 type, int nth = 1);
    bool isHolding() const { return m_isHolding; }
    void release() { m_released.release(); }

    /// What clients have sent since the last call.
    std::vector<Packet> takePackets();

private:
    quint16 serve(quint16 servicePort, int packet, Cut cut);

    BrokerAccess m_access;
    std::atomic<bool> m_hasCut = false;
    std::atomic<bool> m_isHolding = false;
    std::atomic<quint16> m_heldType = 0;
    std::atomic<int> m_heldCountdown = 0;
    QSemaphore m_released;
    QMutex m_mutex;
    std::vector<Packet> m_packets;
    QThread m_thread;
    QObject* m_inThread;
};

} // namespace mqdesk
