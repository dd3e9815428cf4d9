#include "tests/ui/twomembers.h"

#include "javaobject/javacollections.h"
#include "javaobject/javastream.h"
#include "wire/admin.h"

#include <QProcess>
#include <QTest>

namespace mqdesk {

namespace {

QByteArray withMembers(const Packet& packet, const QStringList& addresses)
{
    if (packet.properties().number(u"JMQMessageType") != AdminType::GetCluster + 1)
        return packet.bytes();
    std::vector<JavaValue> members;
    for (const QString& address : addresses)
        members.emplace_back(javaHashtable({{"Address", address}, {"State", qint32(ClusterMember::Operating)}}));
    PacketDraft reply = packet.draft();
    reply.body = writeJavaStream({javaVector(members)});
    return reply.encode().bytes();
}

void awaitCluster(const char* what, const std::function<bool()>& condition)
{
    if (!QTest::qWaitFor(condition, 120'000))
        throw std::runtime_error(std::string("waited in vain for ") + what);
}

} // namespace

TwoMembers::TwoMembers() : m_addresses(qEnvironmentVariable("MQ_CLUSTER").split(',', Qt::SkipEmptyParts))
{
    while (m_addresses.size() < 2) {
        m_brokers.push_back(std::make_unique<TestBroker>());
        m_addresses += "127.0.0.1:" + QString::number(m_brokers.back()->access().endpoint.port);
    }
    for (const QString& address : std::as_const(m_addresses))
        m_hands.push_back(std::make_unique<TestClient>(BrokerAccess{must(Endpoint::parse(address)), "admin", "admin"}));
    if (isReal()) {
        for (const auto& member : m_hands) {
            awaitCluster("the members to meet", [&] {
                return std::ranges::count(must(member->admin().clusterMembers()), 0, &ClusterMember::state) == 2;
            });
            must(member->admin().purge(DestinationKey::deadMessageQueue()));
        }
        return;
    }
    ConnectTrace trace;
    const quint16 servicePort = must(dial(client(0).access(), ServiceKind::Admin, {}, trace))->peerPort();
    m_proxy.listen(QHostAddress::LocalHost);
    QObject::connect(&m_proxy, &QTcpServer::newConnection, &m_proxy, [this, servicePort] {
        while (QTcpSocket* client = m_proxy.nextPendingConnection())
            relay(client, servicePort);
    });
}

void TwoMembers::relay(QTcpSocket* client, quint16 servicePort)
{
    auto* broker = new QTcpSocket(client);
    broker->connectToHost(QHostAddress::LocalHost, servicePort);
    QObject::connect(client, &QTcpSocket::readyRead, broker, [=] { broker->write(client->readAll()); });
    QObject::connect(client, &QTcpSocket::disconnected, client, &QObject::deleteLater);
    QObject::connect(broker, &QTcpSocket::readyRead, client,
                     [=, addresses = m_addresses, reader = std::make_shared<PacketReader>()] {
                         reader->feed(broker->readAll());
                         while (const auto arrival = must(reader->next(1 << 24)))
                             client->write(withMembers(arrival->packet, addresses));
                     });
}

QString TwoMembers::createQueue()
{
    QString queue = client(0).createQueue();
    if (!isReal())
        must(client(1).admin().create(DestinationKey::queue(queue), {}));
    awaitCluster("the queue", [&] { return client(1).admin().destination(DestinationKey::queue(queue)).ok(); });
    return queue;
}

void TwoMembers::stopSecond()
{
    if (!isReal())
        m_brokers.pop_back();
    else if (QProcess::execute("sh", {"-c", "kill \"$BROKER_PID\""}) != 0)
        throw std::runtime_error("the second member could not be stopped");
}

} // namespace mqdesk
