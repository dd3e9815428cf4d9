#include "tests/support/cuttingproxy.h"

#include "tests/support/testbroker.h"
#include "wire/packetreader.h"
#include "wire/portmapper.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <sys/socket.h>

namespace mqdesk {

namespace {

quint16 portOf(const Endpoint& endpoint, const QString& service)
{
    QTcpSocket socket;
    socket.connectToHost(endpoint.host, endpoint.port);
    socket.write("101\n");
    for (QByteArray received; socket.waitForReadyRead(10'000);) {
        if (const auto map = must(PortMap::parse(received += socket.readAll())))
            return map->find(service)->port;
    }
    throw std::runtime_error("the port mapper did not answer");
}

/// Passes the bytes of one connection on until its fault strikes. It owns both sockets.
class ByteRelay : public QObject
{
public:
    ByteRelay(QTcpSocket* client, QTcpSocket* broker, NetworkFault fault, std::atomic<int>& faults)
        : QObject(broker->parent()), m_fault(fault), m_faults(faults)
    {
        client->setParent(this);
        broker->setParent(this);
        if (broker->state() != QAbstractSocket::ConnectedState)
            deleteLater();
        join(client, broker, fault.towardsBroker);
        join(broker, client, !fault.towardsBroker);
    }
    ~ByteRelay() override
    {
        for (QObject* socket : children())
            socket->disconnect(this);
    }

private:
    void join(QTcpSocket* from, QTcpSocket* to, bool isFaulty)
    {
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

CuttingProxy::CuttingProxy(const BrokerAccess& broker, int packet, Cut cut, ServiceKind service) : m_access(broker)
{
    start(portOf(broker.endpoint, serviceName(broker, service)),
          [=, this](QTcpSocket* client, QTcpSocket* server) { relayPackets(client, server, packet, cut); });
    (service == ServiceKind::Jms ? m_access.jmsPort : m_access.adminPort) = m_port;
}

CuttingProxy::CuttingProxy(quint16 brokerPort, const std::function<NetworkFault()>& plan)
{
    start(brokerPort,
          [this, plan](QTcpSocket* client, QTcpSocket* broker) { new ByteRelay(client, broker, plan(), m_faults); });
}

std::vector<Packet> CuttingProxy::takePackets()
{
    const QMutexLocker lock(&m_mutex);
    return std::exchange(m_packets, {});
}

void CuttingProxy::holdBack(quint16 type, int nth)
{
    m_heldCountdown = nth;
    m_heldType = type;
}

CuttingProxy::~CuttingProxy()
{
    m_thread.requestInterruption();
    release();
    m_thread.quit();
    m_thread.wait();
}

void CuttingProxy::start(quint16 brokerPort, const Relay& relay)
{
    auto* listener = new QTcpServer;
    listener->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, listener, &QObject::deleteLater);
    QObject::connect(listener, &QTcpServer::newConnection, listener, [=] {
        QTcpSocket* client = listener->nextPendingConnection();
        auto* broker = new QTcpSocket(listener);
        broker->connectToHost(QHostAddress::LocalHost, brokerPort);
        broker->waitForConnected();
        for (QTcpSocket* socket : {client, broker})
            socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        relay(client, broker);
    });
    m_thread.start();
    const auto listen = [listener] {
        listener->listen(QHostAddress::LocalHost);
        return listener->serverPort();
    };
    QMetaObject::invokeMethod(listener, listen, Qt::BlockingQueuedConnection, &m_port);
}

void CuttingProxy::relayPackets(QTcpSocket* client, QTcpSocket* broker, int packet, Cut cut)
{
    QObject::connect(broker, &QTcpSocket::readyRead, client, [=] { client->write(broker->readAll()); });
    QObject::connect(client, &QTcpSocket::disconnected, broker, &QTcpSocket::disconnectFromHost);
    QObject::connect(client, &QTcpSocket::readyRead, client, [=, this, reader = std::make_shared<PacketReader>()] {
        reader->feed(client->readAll());
        while (const auto next = must(reader->next(std::numeric_limits<qint32>::max()))) {
            {
                const QMutexLocker lock(&m_mutex);
                m_packets.push_back(next->packet);
            }
            if (next->packet.type() == m_heldType && --m_heldCountdown == 0) {
                m_isHolding = true;
                m_released.acquire();
                if (m_thread.isInterruptionRequested())
                    return;
            }
            const bool cutsHere = ++m_packetCount == packet;
            if (!cutsHere || cut == Cut::BeforeItsReply)
                broker->write(next->packet.bytes());
            if (!cutsHere)
                continue;
            broker->flush();
            // The broker has carried the request out by the time it answers; the client never hears of it.
            QObject::disconnect(broker, &QTcpSocket::readyRead, client, nullptr);
            if (cut == Cut::BeforeItsReply && next->packet.has(PacketFlag::WantsReply))
                broker->waitForReadyRead(10'000);
            ++m_faults;
            broker->abort();
            return client->abort();
        }
    });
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
