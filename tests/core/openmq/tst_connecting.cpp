// The client's way into a broker. Runs beside `with-broker --tls`.
#include "admin/testmessage.h"
#include "base/limits.h"
#include "openmq/connectiontest.h"
#include "openmq/savedconnections.h"
#include "tests/support/cuttingproxy.h"
#include "tests/support/testbroker.h"
#include "triage/discard.h"
#include "triage/resend.h"
#include "wire/admin.h"
#include "wire/portmapper.h"
#include "wire/protocol.h"

#include <QDeadlineTimer>
#include <QScopeGuard>
#include <QSslConfiguration>
#include <QTcpServer>
#include <QTest>

#include <future>

using namespace mqdesk;
using namespace std::chrono_literals;

namespace {

/// Answers each connection with the same bytes.
class Answerer : public QTcpServer
{
public:
    explicit Answerer(const QByteArray& answer)
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this, answer] {
            QTcpSocket* socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, this, [this, socket] { heard += socket->readAll(); });
            socket->write(answer);
        });
    }
    QByteArray heard;
};

/// Carries a login to `port`, and swallows what follows: 3 MB a second for `slowFor`, then faster. Returns how much it
/// took before the client gave up, or `enough`.
qint64 swallowSlowly(QTcpServer& server, quint16 port, std::chrono::milliseconds slowFor, qint64 enough)
{
    constexpr qint64 Slice = 32 * limits::KiB;
    if (!server.waitForNewConnection(60'000))
        return 0;
    const std::unique_ptr<QTcpSocket> client(server.nextPendingConnection());
    client->setSocketOption(QAbstractSocket::ReceiveBufferSizeSocketOption, int(4 * Slice));
    client->setReadBufferSize(Slice);
    QTcpSocket broker;
    broker.connectToHost(QHostAddress::LocalHost, port);
    broker.waitForConnected();
    QDeadlineTimer slow;
    qint64 taken = 0;
    while (client->state() == QAbstractSocket::ConnectedState && taken < enough) {
        client->waitForReadyRead(1);
        const QByteArray bytes = client->readAll();
        if ((taken += bytes.size()) < Slice) {
            broker.write(bytes);
            slow.setRemainingTime(slowFor);
        }
        broker.waitForReadyRead(slow.hasExpired() ? 0 : 10);
        client->write(broker.readAll());
        if (broker.state() != QAbstractSocket::ConnectedState)
            client->disconnectFromHost();
    }
    return std::min(taken, enough);
}

quint16 closedPort()
{
    return Answerer({}).serverPort();
}

/// `step: message` of the first failure, or `works`.
QString verdict(const BrokerAccess& access)
{
    for (const ServiceTest& test : testConnection(access, {})) {
        if (test.failure)
            return connectStepName(test.trace.steps.back()) + ": " + test.failure->message;
    }
    return "works";
}

/// As a line for each packet that could change a broker. Written apart from the client's own list, as its check.
QStringList changes(const std::vector<Packet>& packets)
{
    const QList<qint64> questions{16, 18, 20, 22, 26, 28, 52, 54, 60, 78, 86};
    QStringList found;
    for (const Packet& packet : packets) {
        const Properties properties = packet.properties();
        const bool isAboutReplies = properties.text(u"JMQDestination").startsWith("temporary_destination://");
        if (packet.type() <= quint16(BodyType::Object)) {
            if (packet.destination().name != AdminQueueName
                || !questions.contains(properties.number(u"JMQMessageType")))
                found += "message to " + packet.destination().name;
        } else if (QList<quint16>{PacketType::AddConsumer, PacketType::CreateDestination}.contains(packet.type())) {
            if (!isAboutReplies)
                found += "consumer or destination";
        } else if (QList<quint16>{PacketType::AddProducer, PacketType::StartTransaction, PacketType::CommitTransaction,
                                  PacketType::DestroyDestination}
                       .contains(packet.type())) {
            found += QString::number(packet.type());
        }
    }
    return found;
}

} // namespace

#define COMPARE_START(actual, start) QCOMPARE(QString(actual).left(QString(start).size()), QString(start))
#define VERIFY_PART(actual, part) QVERIFY2(QString(actual).contains(part), qPrintable(actual))

class ConnectingTest : public QObject
{
    Q_OBJECT

    TestBroker m_broker;
    const QSslCertificate m_certificate = QSslCertificate::fromPath(qEnvironmentVariable("MQ_CERTIFICATE")).value(0);

    QString fingerprint() const { return m_certificate.digest(QCryptographicHash::Sha256).toHex(':').toUpper(); }
    BrokerAccess accessBy(quint16 portMapper) const
    {
        BrokerAccess access = m_broker.access();
        access.endpoint.port = portMapper;
        return access;
    }
    BrokerAccess byTls(const QString& pin) const
    {
        BrokerAccess access = m_broker.access();
        access.usesTls = true;
        access.pinnedFingerprint = pin;
        return access;
    }

private slots:
    void initTestCase() { QVERIFY2(!m_certificate.isNull(), "run this beside tests/stock/with-broker --tls"); }

    void passesEachStep()
    {
        const std::vector<ServiceTest> tests = testConnection(byTls(fingerprint()), {});
        QCOMPARE(tests.size(), 2u);
        for (const ServiceTest& test : tests) {
            QCOMPARE(test.failure ? test.failure->message : "", "");
            QCOMPARE(test.trace.steps.size(), 7u);
        }
        QCOMPARE(tests[0].service + tests[1].service, "ssladminssljms");
        QCOMPARE(verdict(m_broker.access()), "works");
    }

    void namesAFailedNameLookup()
    {
        // Malformed, so that no name server is asked.
        COMPARE_START(verdict({{"no..name"}, "admin", "admin"}), "Name lookup: Cannot look up the name “no..name”");
    }

    void namesAPortMapperThatIsNone()
    {
        COMPARE_START(verdict(accessBy(closedPort())), "Port mapper: Cannot reach");
        const Answerer web("HTTP/1.1 400 Bad Request\r\n\r\n");
        COMPARE_START(verdict(accessBy(web.serverPort())), "Port mapper: ");
        const Answerer silent({});
        BrokerAccess impatient = accessBy(silent.serverPort());
        impatient.timeout = 300ms;
        COMPARE_START(verdict(impatient), "Port mapper: ");
    }

    void namesAMissingService()
    {
        const Answerer mapper(PortMap{"test", {{"jms", "tcp", "NORMAL", closedPort()}}}.encode());
        const QString said = verdict(accessBy(mapper.serverPort()));
        COMPARE_START(said, "Service: ");
        VERIFY_PART(said, "does not run the admin service. Its property imq.service.activelist");
    }

    void namesAPausedService()
    {
        TestClient client(m_broker.access());
        must(client.admin().setServicePaused("jms", true));
        const auto resume = qScopeGuard([&] { must(client.admin().setServicePaused("jms", false)); });
        const QString said = verdict(m_broker.access());
        COMPARE_START(said, "Service");
        VERIFY_PART(said, "paused");
    }

    void namesAnUnreachableServicePortAndTakesADirectOne()
    {
        const quint16 walled = closedPort();
        const Answerer mapper(PortMap{"test", {{"admin", "tcp", "ADMIN", walled}}}.encode());
        BrokerAccess access = accessBy(mapper.serverPort());
        const QString said = verdict(access);
        COMPARE_START(said, "Service port: ");
        VERIFY_PART(said, QString("names port %1 for the admin service").arg(walled));
        VERIFY_PART(said, "imq.admin.tcp.port");

        const CuttingProxy adminTunnel(m_broker.access(), ServiceKind::Admin);
        const CuttingProxy jmsTunnel(m_broker.access(), ServiceKind::Jms);
        access.adminPort = adminTunnel.access().adminPort;
        access.jmsPort = jmsTunnel.access().jmsPort;
        QCOMPARE(verdict(access), "works");
    }

    void givesUpOnASilentService_data()
    {
        QTest::addColumn<bool>("usesTls");
        QTest::newRow("plain") << false;
        QTest::newRow("TLS") << true;
    }

    void givesUpOnASilentService()
    {
        QFETCH(bool, usesTls);
        const Answerer silent({});
        BrokerAccess access = m_broker.access();
        access.usesTls = usesTls;
        access.adminPort = silent.serverPort();
        access.timeout = 1s;
        COMPARE_START(verdict(access), usesTls ? "TLS: " : "Login: ");
    }

    void namesARefusedLoginAndMissingRights()
    {
        BrokerAccess access = m_broker.access();
        access.password = "wrong";
        COMPARE_START(verdict(access), "Login: ");
        access.user = access.password = "guest";
        COMPARE_START(verdict(access), "Rights: ");
    }

    void trustsACertificateByItsFingerprintOrAnAuthority()
    {
        const QString unknown = verdict(byTls({}));
        COMPARE_START(unknown, "TLS: ");
        VERIFY_PART(unknown, "is not trusted");
        VERIFY_PART(unknown, fingerprint());
        QCOMPARE(verdict(byTls(fingerprint().remove(':').toLower())), "works");

        const QSslConfiguration usual = QSslConfiguration::defaultConfiguration();
        const auto restore = qScopeGuard([&] { QSslConfiguration::setDefaultConfiguration(usual); });
        QSslConfiguration trusting = usual;
        trusting.setCaCertificates({m_certificate});
        QSslConfiguration::setDefaultConfiguration(trusting);
        QCOMPARE(verdict(byTls({})), "works");
        // No authority outweighs the pin.
        VERIFY_PART(verdict(byTls(QString(64, 'A'))), "has changed, so no password was sent");
    }

    void neverFallsBackToPlainText()
    {
        Answerer plain("not TLS at all\n");
        const Answerer mapper(PortMap{"test", {{"admin", "tcp", "ADMIN", plain.serverPort()}}}.encode());
        BrokerAccess access = byTls(fingerprint());
        access.endpoint.port = mapper.serverPort();
        VERIFY_PART(verdict(access), "does not run the ssladmin service");
        QCOMPARE(plain.heard, QByteArray());

        access.adminPort = plain.serverPort();
        COMPARE_START(verdict(access), "TLS: ");
        QTRY_VERIFY(!plain.heard.isEmpty());
        QCOMPARE(plain.heard.at(0), '\x16'); // a TLS handshake record
        QVERIFY(!plain.heard.contains("JMQ"));
    }

    void takesASlowUploadThroughTlsForProgress()
    {
        constexpr qint64 Size = 40 * limits::MiB;
        TestClient client(m_broker.access());
        const QString queue = client.createQueue();
        const std::vector<ServiceStatus> services = must(client.admin().services());
        const auto port = quint16(std::ranges::find(services, "ssljms", &ServiceStatus::name)->port);
        std::promise<quint16> relayPort;
        qint64 arrived = 0;
        const std::unique_ptr<QThread> relay(QThread::create([&] {
            QTcpServer server;
            server.listen(QHostAddress::LocalHost);
            relayPort.set_value(server.serverPort());
            // Open MQ 4.5 ends the first connection, so that the client comes again at its protocol level.
            for (int connection = 0; connection < 2 && arrived < limits::MiB; ++connection)
                arrived = swallowSlowly(server, port, 7s, Size);
        }));
        relay->start();
        const auto joined = qScopeGuard([&] { relay->wait(); });
        BrokerAccess access = byTls(fingerprint());
        access.timeout = 5s;
        access.jmsPort = relayPort.get_future().get();

        const auto sender = must(MessageClient::open(access, {}));
        (void)sender->send(
            {PacketDraft::message(BodyType::Bytes, DestinationKey::queue(queue), QByteArray(Size, 'x'))});
        relay->wait();
        QCOMPARE(arrived, Size);
    }

    void browsesWithAMessagingAccountAlone()
    {
        TestClient client(m_broker.access());
        const QString queue = client.createQueue();
        client.send(queue, {"one", "two"});
        TestClient guest(
            {.endpoint = m_broker.access().endpoint, .messagingUser = "guest", .messagingPassword = "guest"});
        QCOMPARE(verdict(guest.access()), "works");
        QCOMPARE(guest.texts(queue), QStringList({"one", "two"}));
        QVERIFY(!guest.context().admin());
    }

    void sendsNoChangeWhenReadOnly()
    {
        TestClient client(m_broker.access());
        const DestinationKey queue = DestinationKey::queue(client.createQueue());
        client.send(queue.name, numbered("order", 4));
        CuttingProxy admin(m_broker.access(), ServiceKind::Admin);
        CuttingProxy jms(admin.access(), ServiceKind::Jms);
        BrokerAccess access = jms.access();
        access.isReadOnly = true;
        TestClient looker(access);
        AdminClient& reader = looker.admin();
        MessageClient& messages = *must(looker.context().messages());
        const SourceRef source = SourceRef::queue(queue.name);
        const Summaries held = looker.list(source);
        QCOMPARE(held.size(), 4u);

        QStringList passed;
#define REFUSED(call)                                                                                                  \
    if (const auto outcome = (call); outcome || outcome.error().code != ErrorCode::ReadOnly)                           \
    passed += #call
        REFUSED(reader.create(DestinationKey::queue("fresh"), {}));
        REFUSED(reader.update(queue, {{"maxNumMsgs", "1"}}));
        REFUSED(reader.setPause(queue, PauseState::All));
        REFUSED(reader.setPause(queue, PauseState::Running));
        REFUSED(reader.purge(queue));
        REFUSED(reader.destroy(queue));
        REFUSED(reader.updateBroker({{"imq.destination.logDeadMsgs", "true"}}));
        REFUSED(reader.setQuiesced(true));
        REFUSED(reader.setQuiesced(false));
        REFUSED(reader.setServicePaused("jms", true));
        REFUSED(reader.setServicePaused({}, false));
        REFUSED(reader.updateService("jms", {.minThreads = 3}));
        REFUSED(reader.closeConnection(1));
        REFUSED(reader.purgeDurable("audit", "shop"));
        REFUSED(reader.destroyDurable("audit", "shop"));
        REFUSED(reader.commitTransaction(1));
        REFUSED(reader.rollBackTransaction(1));
        REFUSED(reader.restart());
        REFUSED(reader.shutDown());
        for (const qint32 type :
             {AdminType::CompactDestination, AdminType::ResetBroker, AdminType::DeleteMessage, AdminType::Checkpoint})
            REFUSED(reader.tell(type));
        REFUSED(messages.begin());
        REFUSED(messages.commit(1));
        REFUSED(messages.rollBack(1));
        REFUSED(messages.openReceiver(queue, {}, 1));
        REFUSED(messages.acknowledge({1, 1}, {held[0]->id}));
        REFUSED(messages.giveUp({1, 1}, held[0]->id, {}, 1));
        REFUSED(sendTestMessages(looker.context(), {.to = queue}));
#undef REFUSED
        QCOMPARE(passed.join("; "), "");
        const auto sent = messages.send({PacketDraft::message(BodyType::Text, queue, "more")});
        QVERIFY(!sent || !sent->front());
        for (const JobReport& report :
             {discard(looker.context(), queue.name, held),
              must(sendAgain(
                  looker.context(),
                  {.source = source, .messages = held, .target = DestinationKey::queue(client.createQueue())}))})
            QVERIFY(report.interruption && report.interruption->code == ErrorCode::ReadOnly);

        // Looking goes on, and its replies show that the proxies have seen all that went before.
        must(reader.destinations());
        must(reader.brokerProperties());
        must(reader.services());
        must(reader.connections());
        must(reader.consumers(queue));
        must(reader.durables());
        must(reader.transactions());
        must(reader.clusterMembers());
        must(reader.metrics(queue));
        QCOMPARE(looker.texts(queue.name), numbered("order", 4));
        QCOMPARE(changes(admin.takePackets()), QStringList());
        const std::vector<Packet> onJms = jms.takePackets();
        QCOMPARE(changes(onJms), QStringList());
        QCOMPARE(std::ranges::count(onJms, quint16(PacketType::Acknowledge), &Packet::type), 0);

        TestClient changer(jms.access());
        changer.send(queue.name, {"more"});
        must(changer.admin().purge(queue));
        QVERIFY(changes(jms.takePackets()).contains("message to " + queue.name));
        QCOMPARE(changes(admin.takePackets()), QStringList("message to " + AdminQueueName));
    }

    void savesConnectionsWithoutPasswords()
    {
        const QTemporaryDir folder;
        const SavedConnections saved(folder.filePath("mqdesk.ini"));
        SavedConnection production{.name = "本番", .colour = "#d93f35", .logPath = "/var/log/mq 1/log.txt"};
        QVERIFY(production.access.isReadOnly);
        production.access = {{"::1", 7677}, "root", "sesame", 1, 2, "app", "sesame", true, true, "AB:CD"};
        must(saved.save(production));
        QFile file(folder.filePath("mqdesk.ini"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(!file.readAll().contains("sesame"));
        production.access.password = production.access.messagingPassword = {};
        QVERIFY(saved.find("本番") == production);

        QCOMPARE(saved.save(production).error().code, ErrorCode::Duplicate);
        QCOMPARE(saved.save({.name = "Built-In"}).error().code, ErrorCode::Duplicate);
        must(saved.save({.name = "staging"}, "本番"));
        QCOMPARE(saved.all().at(0).name, "staging");
        must(saved.remove("STAGING"));
        QVERIFY(saved.all().empty());
    }
};

QTEST_GUILESS_MAIN(ConnectingTest)
#include "tst_connecting.moc"
