#pragma once

#include "tests/support/cuttingproxy.h"
#include "tests/support/ledger.h"

#include <QProcess>
#include <QRandomGenerator>

namespace mqdesk {

/// The soak's applications: our own client, a STOMP client and Open MQ's Java client. Each sends and consumes through a
/// relay that breaks its connection at random, and connects again. They make messages die in each way.
class SoakClients
{
public:
    static inline const QString WorkQueue = u"work"_s; ///< The only one with consumers.

    /// Creates the queues, and starts.
    SoakClients(AdminContext& context, quint16 stompPort, Ledger& ledger, quint32 seed);
    ~SoakClients() { stop(); }
    Q_DISABLE_COPY_MOVE(SoakClients)

    /// From now on the broker closes connections at random, those of the window too.
    void startClosingConnections();
    /// Whether the Java client ended in good order.
    bool stop();

    int relayFaults() const { return m_jmsRelay.faultCount() + m_stompRelay.faultCount(); }
    int closedConnections() const { return m_closed; }

private:
    using Life = Result<void> (SoakClients::*)(QRandomGenerator&);

    /// In a thread of its own, and anew after each failure.
    void keepAlive(Life life);
    Result<void> ownClient(QRandomGenerator& random);
    Result<void> stompClient(QRandomGenerator& random);
    Result<void> closeConnections(QRandomGenerator& random);
    void startJavaClient();

    BrokerAccess m_access;
    Ledger& m_ledger;
    quint32 m_seed;
    CuttingProxy m_jmsRelay;
    CuttingProxy m_stompRelay;
    CancelFlag m_ended;
    std::atomic<int> m_closed = 0;
    std::vector<std::unique_ptr<QThread>> m_threads;
    QProcess m_java;
};

} // namespace mqdesk
