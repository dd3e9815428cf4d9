#include "tests/system/soakclients.h"

#include "tests/support/stompclient.h"
#include "tests/support/testbroker.h"

#include <QTest>

namespace mqdesk {

namespace {

/// Sets the load. The Java client has the same.
constexpr int RoundMs = 100;

std::function<NetworkFault()> randomFaults(quint32 seed)
{
    return [random = std::make_shared<QRandomGenerator>(seed)] {
        return NetworkFault{random->bounded(2) == 0 ? NetworkFault::Cut : NetworkFault::HalfClose,
                            random->bounded(2) == 0, random->bounded(60'000)};
    };
}

QString paddedBody(const QString& token, QRandomGenerator& random)
{
    return token + " {\"note\":\"" + QString(random.bounded(600), 'x') + "\"}";
}

} // namespace

SoakClients::SoakClients(AdminContext& context, quint16 stompPort, Ledger& ledger, quint32 seed)
    : m_access(context.access().value()), m_ledger(ledger), m_seed(seed),
      m_jmsRelay(jmsPortOf(*must(context.admin())), randomFaults(seed)), m_stompRelay(stompPort, randomFaults(~seed))
{
    AdminClient& admin = *must(context.admin());
    // At its limits it would drop the oldest, as it is meant to.
    must(admin.update(DestinationKey::deadMessageQueue(), {{"maxNumMsgs", "-1"}, {"maxTotalMsgBytes", "-1"}}));
    must(admin.updateBroker({{"imq.destination.logDeadMsgs", "true"}}));
    must(admin.create(DestinationKey::queue(WorkQueue), {}));
    must(admin.create(DestinationKey::queue("quotes"), {}));
    must(admin.create(DestinationKey::queue("orders"), {{"maxNumMsgs", "3"}, {"limitBehavior", "REMOVE_OLDEST"}}));
    must(
        admin.create(DestinationKey::queue("alerts"), {{"maxNumMsgs", "3"}, {"limitBehavior", "REMOVE_LOW_PRIORITY"}}));
    keepAlive(&SoakClients::ownClient);
    keepAlive(&SoakClients::stompClient);
    startJavaClient();
}

void SoakClients::startClosingConnections()
{
    keepAlive(&SoakClients::closeConnections);
}

bool SoakClients::stop()
{
    m_ended.cancel();
    m_java.closeWriteChannel();
    for (const auto& thread : m_threads)
        thread->wait();
    m_java.waitForFinished(60'000);
    return m_java.state() == QProcess::NotRunning && m_java.exitStatus() == QProcess::NormalExit
           && m_java.exitCode() == 0;
}

void SoakClients::keepAlive(Life life)
{
    m_threads.emplace_back(QThread::create([this, life, seed = ++m_seed] {
        QRandomGenerator random(seed);
        while (!m_ended.isCancelled()) {
            (void)(this->*life)(random);
            QThread::msleep(RoundMs);
        }
    }));
    m_threads.back()->start();
}

Result<void> SoakClients::ownClient(QRandomGenerator& random)
{
    BrokerAccess relayed = m_access;
    relayed.jmsPort = m_jmsRelay.port();
    MQ_LET(client, MessageClient::open(relayed, {}));
    for (; !m_ended.isCancelled(); QThread::msleep(RoundMs)) {
        std::vector<PacketDraft> drafts;
        for (int left = random.bounded(1, 4); left > 0; --left) {
            const QString queue = QStringList{WorkQueue, "quotes", "orders", "alerts"}[random.bounded(4)];
            PacketDraft& draft = drafts.emplace_back(
                textMessage(*client, queue, paddedBody(m_ledger.issue("own"), random), random.bounded(2) == 0));
            draft.priority = quint8(random.bounded(10));
            draft.expiration = queue == "quotes" ? draft.id.timestamp() + 1000 : 0;
        }
        MQ_TRY(sendNoted(*client, m_ledger, drafts));

        MQ_LET(receiver, client->openReceiver(DestinationKey::queue(WorkQueue), {}, 2));
        MQ_LET(message, client->receive(receiver, std::chrono::milliseconds(RoundMs)));
        if (!message.isNull())
            MQ_TRY(random.bounded(2) == 0 ? client->giveUp(receiver, message.id(), {}, 1)
                                          : consumeNoted(*client, m_ledger, receiver, message));
        MQ_TRY(client->closeReceiver(receiver));
    }
    return {};
}

Result<void> SoakClients::stompClient(QRandomGenerator& random)
{
    const QString queue = "/queue/" + WorkQueue;
    StompClient client;
    MQ_TRY(client.open(m_stompRelay.port()));
    MQ_TRY(client.ask({"SUBSCRIBE", {{"destination", queue}, {"id", "s"}, {"ack", "client-individual"}}}));
    for (; !m_ended.isCancelled(); QThread::msleep(RoundMs)) {
        const QString body = paddedBody(m_ledger.issue("stomp"), random);
        MQ_TRY(client.ask({"SEND", {{"destination", queue}, {"persistent", "true"}}, body.toUtf8()}));
        m_ledger.note(Ledger::Sent, body);
        while (const auto message = client.takeMessage()) {
            m_ledger.note(Ledger::Consuming, message->body);
            MQ_TRY(client.ask({"ACK", {{"id", message->header(u"ack").value()}}}));
            m_ledger.note(Ledger::Consumed, message->body);
        }
    }
    return {};
}

Result<void> SoakClients::closeConnections(QRandomGenerator& random)
{
    MQ_LET(admin, AdminClient::open(m_access, {}));
    for (; !m_ended.isCancelled(); QThread::msleep(random.bounded(2000))) {
        MQ_LET(connections, admin->connections());
        if (!connections.empty() && admin->closeConnection(connections[random.bounded(int(connections.size()))].id))
            ++m_closed;
    }
    return {};
}

void SoakClients::startJavaClient()
{
    QObject::connect(&m_java, &QProcess::readyReadStandardOutput, &m_java, [this] {
        while (m_java.canReadLine()) {
            const QString line = m_java.readLine().trimmed();
            if (line.size() > 2 && line[0] >= '0' && line[0] <= '3' && line[1] == ' ')
                m_ledger.note(Ledger::Step(line[0].digitValue()), line.mid(2));
        }
    });
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("EXTRA_SOURCES", MQDESK_SOURCE_DIR "/tests/system/java");
    m_java.setProcessEnvironment(environment);
    m_java.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_java.start(MQDESK_SOURCE_DIR "/tests/stock/support/stock-java",
                 {"SoakClient", QString::number(m_jmsRelay.port())});
}

} // namespace mqdesk
