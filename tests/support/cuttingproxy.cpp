#include "tests/support/cuttingproxy.h"

#include "tests/support/testbroker.h"
#include "wire/packetreader.h"
#include "wire/portmapper.h"

#include <QTcpServer>
#include <QTcpSocket>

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

} // namespace

CuttingProxy::CuttingProxy(const BrokerAccess& broker, int packet, Cut cut, ServiceKind service)
    : m_access(broker), m_inThread(new QObject)
{
    const quint16 servicePort = portOf(broker.endpoint, serviceName(broker, service));
    m_inThread->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_inThread, &QObject::deleteLater);
    m_thread.start();
    QMetaObject::invokeMethod(
        m_inThread, [=, this] { return serve(servicePort, packet, cut); }, Qt::BlockingQueuedConnection,
        service == ServiceKind::Jms ? &m_access.jmsPort : &m_access.adminPort);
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

quint16 CuttingProxy::serve(quint16 servicePort, int packet, Cut cut)
{
    auto* listener = new QTcpServer(m_inThread);
    listener->listen(QHostAddress::LocalHost);
    auto passed = std::make_shared<int>(0);
    QObject::connect(listener, &QTcpServer::newConnection, listener, [=, this] {
        QTcpSocket* client = listener->nextPendingConnection();
        auto* broker = new QTcpSocket(listener);
        broker->connectToHost(QHostAddress::LocalHost, servicePort);
        broker->waitForConnected();
        for (QTcpSocket* socket : {client, broker})
            socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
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
                const bool cutsHere = ++*passed == packet;
                if (!cutsHere || cut == Cut::BeforeItsReply)
                    broker->write(next->packet.bytes());
                if (!cutsHere)
                    continue;
                broker->flush();
                // The broker has carried the request out by the time it answers; the client never hears of it.
                QObject::disconnect(broker, &QTcpSocket::readyRead, client, nullptr);
                if (cut == Cut::BeforeItsReply && next->packet.has(PacketFlag::WantsReply))
                    broker->waitForReadyRead(10'000);
                m_hasCut = true;
                broker->abort();
                return client->abort();
            }
        });
    });
    return listener->serverPort();
}

} // namespace mqdesk
