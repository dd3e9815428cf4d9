// `run rules` looks after a broker on which messages keep dying, while the broker restarts and the runner is killed.
// TEST_BROKER picks the broker, and RUN_SECONDS the length of the run.

#include "tests/support/brokerprocess.h"
#include "tests/support/files.h"
#include "tests/system/operator.h"

#include <QElapsedTimer>

using namespace mqdesk;

class UnattendedTest : public QObject
{
    Q_OBJECT

    QStringList issue(const QString& sender, int count)
    {
        QStringList tokens;
        while (tokens.size() < count) {
            tokens += m_ledger.issue(sender);
            m_ledger.note(Ledger::Sent, tokens.last());
        }
        return tokens;
    }

    void produce()
    {
        m_user.post("billing", issue("invoice", 2));
        m_user.expire("quotes", issue("quote", 2));
        m_user.post("narrow", issue("evicted", 1));
    }

    /// An invoice passes at its first, second or third delivery, and the poison message never.
    void consume()
    {
        MessageClient& client = m_user.messages();
        const auto receiver = must(client.openReceiver(DestinationKey::queue("billing"), {}, 1000));
        for (Packet message; !(message = must(client.receive(receiver, std::chrono::milliseconds(100)))).isNull();) {
            const QString body = bodyOf(message);
            if (m_givenUp.contains(message.id()) && m_broker.hasTransactionLog()) {
                ++m_revived;
                must(client.acknowledge(receiver, {message.id()}));
            } else if (body.startsWith("poison")
                       || message.properties().number(ResendProperty::Count) < body.section('-', 1).toInt() % 3) {
                m_poisonDeliveries += body.startsWith("poison") ? 1 : 0;
                m_givenUp += message.id();
                must(client.giveUp(receiver, message.id(), {}, 1));
            } else {
                must(consumeNoted(client, m_ledger, receiver, message));
            }
        }
        must(client.closeReceiver(receiver));
    }

    void startRunner() { m_runner = m_user.start("run rules --file night.rules --prometheus-file mq.prom"); }

    void readRunner()
    {
        QCoreApplication::processEvents();
        while (m_runner->canReadLine()) {
            if (const QByteArray line = m_runner->readLine();
                line.contains(R"("kind":"rule")") || line.contains(R"("event":"dropped")"))
                m_complaints += line;
        }
    }

    qint64 runnersKiB() const
    {
        const QString status = contentOf(QString("/proc/%1/status").arg(m_runner->processId()));
        return status.section("RssAnon:", 1).section("kB", 0, 0).trimmed().toLongLong();
    }

    qint64 droppedFromDeadQueue()
    {
        return must(m_user.admin().metrics(DestinationKey::deadMessageQueue())).value("numDiscardedMsgs");
    }

    BrokerProcess m_broker;
    Operator m_user{m_broker.access()};
    Ledger m_ledger;
    std::unique_ptr<CmdProcess> m_runner;
    QSet<MessageId> m_givenUp;
    QStringList m_complaints;
    int m_revived = 0;
    int m_poisonDeliveries = 0;

private slots:
    void losesAndDoublesNothing()
    {
        const qint64 lengthMs = 1000 * qEnvironmentVariable("RUN_SECONDS", "16").toLongLong();
        for (const char* queue : {"billing", "quotes", "parked", "poison"})
            must(m_user.admin().create(DestinationKey::queue(queue), {}));
        must(m_user.admin().create(DestinationKey::queue("narrow"),
                                   {{"maxNumMsgs", "3"}, {"limitBehavior", "REMOVE_OLDEST"}}));
        m_user.limitDead(1000);
        m_user.write(
            "night.rules",
            "mqdesk.rules=1\n"
            "[rule retry]\nwhere=dead.origin = 'billing'\naction=resend\nafter=1s,1s,2s\nthen=move\nto=poison\n"
            "[rule stale]\nwhere=dead.reason = 'EXPIRED'\naction=discard\n"
            "[rule evicted]\nwhere=dead.origin = 'narrow'\naction=move\nto=parked\n");
        m_user.post("billing", issue("poison", 1));
        startRunner();

        const auto killRunner = [this] {
            QVERIFY(m_runner->isRunning());
            m_runner->sendSignal(SIGKILL);
            m_runner->finish();
            startRunner();
        };
        qint64 dropped = 0;
        qint64 settledKiB = 0;
        const auto restartBroker = [&] {
            dropped += droppedFromDeadQueue();
            m_broker.restart();
            m_user.context().disconnect();
        };
        std::map<int, std::function<void()>> atPercent{
            {10, killRunner}, {20, killRunner}, {30, killRunner}, {40, restartBroker}, {60, [&] {
                                                                                            settledKiB = runnersKiB();
                                                                                        }}};
        QElapsedTimer step;
        for (qint64 passedMs = 0; passedMs < lengthMs;) {
            step.start();
            produce();
            consume();
            readRunner();
            passedMs += step.elapsed();
            while (!atPercent.empty() && 100 * passedMs >= atPercent.begin()->first * lengthMs)
                atPercent.extract(atPercent.begin()).mapped()();
        }
        const qint64 finalKiB = runnersKiB();
        const auto isDrained = [this] {
            consume();
            readRunner();
            return m_user.depth(DeadMessageQueueName) == 0 && m_user.depth("poison") == 1
                   && m_user.depth("billing") == 0;
        };
        QVERIFY2(QTest::qWaitFor(isDrained, 120'000),
                 qPrintable(m_complaints.join("") + m_user.texts(DeadMessageQueueName).join(' ')));
        m_runner->sendSignal(SIGTERM);
        QCOMPARE(m_runner->finish().status, 0);

        const Ledger::Balance balance = m_ledger.balance(Census::take(m_user.context()));
        qInfo().nospace() << balance.confirmed << " messages, " << m_givenUp.size() << " given up, " << m_revived
                          << " revived by the broker; " << settledKiB << " KiB, then " << finalKiB;
        QCOMPARE(balance.violations, QStringList());
        QCOMPARE(dropped + droppedFromDeadQueue(), 0);
        QCOMPARE(m_poisonDeliveries, 4);
        QVERIFY(balance.consumed > m_ledger.count(Ledger::Sent, "invoice") * 3 / 4);
        if (!m_broker.hasTransactionLog())
            QCOMPARE(m_complaints, QStringList());
#ifndef MQDESK_SANITIZED // which keeps freed memory
        QVERIFY(settledKiB > 0 && finalKiB < settledKiB + 4096);
#endif
    }
};

QTEST_GUILESS_MAIN(UnattendedTest)
#include "tst_unattended.moc"
