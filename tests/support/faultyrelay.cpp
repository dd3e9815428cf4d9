#include "tests/support/faultyrelay.h"

#include "tests/support/testbroker.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <sys/socket.h>

namespace mqdesk {

namespace {

/// Both sockets of one connection.
class Passage : public QObject
{
public:
    Passage(QTcpServer& listener, quint16 brokerPort, NetworkFault fault, std::atomic<int>& faults)
        : QObject(&listener), m_fault(fault), m_faults(faults)
    {
        QTcpSocket* client = listener.nextPendingConnection();
        client->setParent(this);
        auto* broker = new QTcpSocket(this);
        broker->connectToHost(QHostAddress::LocalHost, brokerPort);
        if (!broker->waitForConnected())
            deleteLater();
        join(client, broker, fault.towardsBroker);
        join(broker, client, !fault.towardsBroker);
    }
    ~Passage() override
    {
        for (QObject* socket : children())
            socket->disconnect(this);
    }

private:
    void join(QTcpSocket* from, QTcpSocket* to, bool isFaulty)
    {
        from->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        connect(from, &QTcpSocket::readyRead, this, [=, this] { pass(from->readAll(), *to, isFaulty); });
        connect(from, &QTcpSocket::disconnected, this, [this] {
            if (!isStalled())
                deleteLater();
        });
    }

    bool isStalled() const { return m_hasStruck && m_fault.kind == NetworkFault::Stall; }

    void pass(const QByteArray& bytes, QTcpSocket& to, bool isFaulty)
    {
        if (m_hasStruck && (isFaulty || m_fault.kind != NetworkFault::HalfClose))
            return;
        to.write(isFaulty ? bytes.left(m_fault.afterBytes) : bytes);
        to.flush();
        if (!isFaulty || (m_fault.afterBytes -= bytes.size()) >= 0)
            return;
        m_hasStruck = true;
        ++m_faults;
        if (m_fault.kind == NetworkFault::Cut)
            deleteLater();
        else if (m_fault.kind == NetworkFault::HalfClose)
            ::shutdown(int(to.socketDescriptor()), SHUT_WR);
    }

    NetworkFault m_fault;
    std::atomic<int>& m_faults;
    bool m_hasStruck = false;
};

} // namespace

FaultyRelay::FaultyRelay(quint16 brokerPort, const std::function<NetworkFault()>& plan) : m_inThread(new QObject)
{
    m_inThread->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_inThread, &QObject::deleteLater);
    m_thread.start();
    QMetaObject::invokeMethod(
        m_inThread, [&] { return serve(brokerPort, plan); }, Qt::BlockingQueuedConnection, &m_port);
}

FaultyRelay::~FaultyRelay()
{
    m_thread.quit();
    m_thread.wait();
}

quint16 FaultyRelay::serve(quint16 brokerPort, const std::function<NetworkFault()>& plan)
{
    auto* listener = new QTcpServer(m_inThread);
    listener->listen(QHostAddress::LocalHost);
    QObject::connect(listener, &QTcpServer::newConnection, listener,
                     [=, this] { new Passage(*listener, brokerPort, plan(), m_faults); });
    return listener->serverPort();
}

quint16 jmsPortOf(AdminClient& admin)
{
    for (const ServiceStatus& service : must(admin.services())) {
        if (service.name == "jms")
            return quint16(service.port);
    }
    throw std::runtime_error("the broker has no jms service");
}

quint16 freePort()
{
    QTcpServer probe;
    probe.listen(QHostAddress::LocalHost);
    return probe.serverPort();
}

} // namespace mqdesk
