#pragma once

#include "tests/support/testbroker.h"
#include "wire/adminrecords.h"

#include <QTcpServer>

namespace mqdesk {

/// The real cluster at `MQ_CLUSTER` if that is set. Else two built-in brokers, and in front of the first one's admin
/// service a proxy that answers the question for the members as a cluster would. It needs this thread's event loop.
class TwoMembers
{
public:
    TwoMembers();
    static bool isReal() { return qEnvironmentVariableIsSet("MQ_CLUSTER"); }

    TestClient& client(int member) { return *m_hands.at(member); }
    /// As the cluster reports it.
    const QString& address(int member) const { return m_addresses.at(member); }
    /// Of the first member's admin service; 0 where its port mapper knows best.
    quint16 adminPort() const { return m_proxy.serverPort(); }
    /// A new queue that both members have.
    QString createQueue();
    /// Does not return to the cluster.
    void stopSecond();

private:
    void relay(QTcpSocket* client, quint16 servicePort);

    std::vector<std::unique_ptr<TestBroker>> m_brokers;
    std::vector<std::unique_ptr<TestClient>> m_hands;
    QStringList m_addresses;
    QTcpServer m_proxy;
};

} // namespace mqdesk
