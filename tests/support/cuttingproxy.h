#pragma once

#include "client/brokeraccess.h"

#include <QThread>

#include <atomic>

namespace mqdesk {

/// Stands between a client and a broker's jms service, and breaks the connection at one of the client's packets.
class CuttingProxy
{
public:
    enum class Cut { BeforeItArrives, BeforeItsReply };

    /// Packets are counted from 1.
    CuttingProxy(const BrokerAccess& broker, int packet, Cut cut);
    ~CuttingProxy();
    Q_DISABLE_COPY_MOVE(CuttingProxy)

    /// The broker's, with the jms service leading through here.
    const BrokerAccess& access() const { return m_access; }
    bool hasCut() const { return m_hasCut; }

private:
    void serve(quint16 servicePort, int packet, Cut cut);

    BrokerAccess m_access;
    std::atomic<bool> m_hasCut = false;
    QThread m_thread;
    QObject* m_inThread;
};

} // namespace mqdesk
