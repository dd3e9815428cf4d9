// Failing disks, networks and clocks. Each fault must end in a clear message, with every message accounted for.

#include "base/englishplurals.h"
#include "content/messagefile.h"
#include "schema/brokerschema.h"
#include "tests/support/cuttingproxy.h"
#include "tests/support/fakeclock.h"
#include "tests/support/faultscene.h"
#include "tests/support/faultydisk.h"
#include "tests/support/windowuser.h"
#include "triage/sendcheck.h"
#include "ui/shell/shell.h"

#include <QAbstractButton>
#include <QScopeGuard>
#include <QSpinBox>

#include <sys/stat.h>

using namespace mqdesk;
using namespace std::chrono_literals;

Q_DECLARE_METATYPE(FaultyDisk::Fault)
Q_DECLARE_METATYPE(NetworkFault)

class FaultsTest : public QObject
{
    Q_OBJECT

    /// These throw, which ends a sweep at its first finding.
    static void require(bool condition, const QString& finding)
    {
        if (!condition)
            throw std::runtime_error(finding.toStdString());
    }
    static void requireNamed(const Result<void>& outcome, const QString& cause, qint64 step = 0)
    {
        if (!outcome)
            require(outcome.error().message.contains(cause),
                    QString("%1: '%2' lacks '%3'").arg(QString::number(step), outcome.error().message, cause));
    }
    static void requireBalanced(const FaultScene& scene, qint64 step = 0)
    {
        const QStringList violations = scene.violations();
        require(violations.isEmpty(), QString("%1: %2").arg(QString::number(step), violations.join(", ")));
    }
    /// Running it again finishes the work, but for what a restore may have sent already.
    static void requireRecovery(const FaultScene& scene, qint64 step)
    {
        requireBalanced(scene, step);
        requireNamed(scene.triage(scene.access()), hazardText(Hazard::InDoubt), step);
        requireBalanced(scene, step);
        const Census census = scene.census();
        require(census.dead.isEmpty() && census.archived.isEmpty(), QString("%1: work is left").arg(step));
    }

    static void addDiskRows()
    {
        QTest::addColumn<FaultyDisk::Fault>("fault");
        QTest::newRow("passing") << FaultyDisk::Fault::Passing;
        QTest::newRow("lasting") << FaultyDisk::Fault::Lasting;
    }

    static WindowOptions windowIn(const QTemporaryDir& folder, std::chrono::milliseconds undoGrace = 0ms)
    {
        return {folder.filePath("settings/mqdesk.ini"),
                folder.filePath("archive/archive.sqlite"),
                {0, folder.filePath("data")},
                undoGrace};
    }

    /// Persistent ones, since the others end with their broker once they are back in a queue.
    static void evict(WindowUser& user, Ledger& ledger, int count)
    {
        must(user.client().admin().create(DestinationKey::queue("orders"),
                                          {{"maxNumMsgs", "1"}, {"limitBehavior", "REMOVE_OLDEST"}}));
        MessageClient& client = *must(user.client().context().messages());
        for (int sent = 0; sent <= count; ++sent)
            must(sendNoted(client, ledger, {textMessage(client, "orders", ledger.issue("order"))}));
        must(user.client().admin().update(DestinationKey::queue("orders"), {{"maxNumMsgs", "-1"}}));
        user.awaitText("messageCount", QString("%1 messages").arg(count));
    }

    static Census censusOf(WindowUser& user)
    {
        AdminContext context(user.client().access(), user.shell().archivePath());
        return Census::take(context);
    }

private slots:
    void initTestCase() { installEnglishPlurals(); }

    void anyWriteOfTheStoreMayFail_data() { addDiskRows(); }
    void anyWriteOfTheStoreMayFail()
    {
        QFETCH(FaultyDisk::Fault, fault);
        int refusals = 0;
        for (int nth = 1;; ++nth) {
            FaultScene scene;
            scene.options.properties.insert(BrokerProperty::SyncStore, "true");
            std::optional<FaultyDisk> disk(std::in_place, "store.sqlite", nth, fault);
            Result<void> outcome = scene.start();
            if (outcome) {
                outcome = scene.trade();
                outcome = outcome ? scene.triage(scene.access()) : outcome;
                requireBalanced(scene, nth);
            }
            requireNamed(outcome, "store.sqlite", nth);
            refusals += !outcome;
            // While a lasting fault lets nothing be written, this is as good as a crash.
            scene.stop();
            if (!disk->hasFailed()) {
                QVERIFY(outcome && nth > 50 && refusals > 0);
                qInfo() << nth - 1 << "faults," << refusals << "of them seen by the user";
                break;
            }
            disk.reset();
            must(scene.start());
            requireRecovery(scene, nth);
        }
    }

    void anyWriteOfTheArchiveMayFail_data() { addDiskRows(); }
    void anyWriteOfTheArchiveMayFail()
    {
        QFETCH(FaultyDisk::Fault, fault);
        int refusals = 0;
        for (int nth = 1;; ++nth) {
            FaultScene scene;
            scene.options.inMemory = true;
            must(scene.start());
            must(scene.trade());
            std::optional<FaultyDisk> disk(std::in_place, "archive.sqlite", nth, fault);
            const Result<void> outcome = scene.triage(scene.access());
            requireNamed(outcome, "archive.sqlite", nth);
            refusals += !outcome;
            if (!disk->hasFailed()) {
                QVERIFY(outcome && nth > 50 && refusals > 0);
                qInfo() << nth - 1 << "faults," << refusals << "of them seen by the user";
                break;
            }
            disk.reset();
            requireRecovery(scene, nth);
        }
    }

    void aFullDiskLosesNothing()
    {
        const QString disk = qEnvironmentVariable("SMALL_DISK");
        if (disk.isEmpty())
            QSKIP("The test full-disk runs this, through with-small-disk.");
        FaultScene scene(disk);
        must(scene.start());
        must(scene.trade());
        must(scene.triage(scene.access()));
        must(scene.trade());
        const auto exportedCount = [&] { return must(ExportFile::open(scene.path("dead.jsonl")))->ids().size(); };
        const auto sendUntilRefused = [&](qsizetype bytes) -> Result<void> {
            MQ_LET(client, MessageClient::open(scene.access(), {}));
            for (int count = 0; count < 2000; ++count) {
                const QString body = scene.ledger.issue("large") + QString(bytes, ' ');
                MQ_TRY(sendNoted(*client, scene.ledger, {textMessage(*client, "large", body)}));
            }
            return {};
        };
        const auto requireRefusal = [](const Result<void>& outcome, const QString& file, const QString& cause) {
            require(!outcome, file + " had room");
            requireNamed(outcome, file);
            requireNamed(outcome, cause);
        };

        // The broker stops short of the end by itself. Then something else takes the rest.
        requireRefusal(sendUntilRefused(100'000), "store.sqlite", "disk is full");
        QVERIFY(scene.ledger.count(Ledger::Sent, "large") > 10);
        QFile ballast(scene.path("ballast"));
        QVERIFY(ballast.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        const auto fill = [&] {
            while (ballast.write(QByteArray(4096, 'x')) > 0) {
            }
        };
        fill();
        requireRefusal(sendUntilRefused(1000), "store.sqlite", "disk is full");
        fill();
        const QStringList files = QDir(scene.path({})).entryList();
        requireRefusal(scene.triage(scene.access()), "dead.jsonl", "No space left");
        QCOMPARE(exportedCount(), 3U);
        QCOMPARE(QDir(scene.path({})).entryList(), files);
        // Room for an export, and not for the archive's journal.
        QVERIFY(QFile::remove(scene.path("dead.jsonl")));
        requireRefusal(scene.triage(scene.access()), "archive.sqlite", "disk is full");
        QCOMPARE(scene.census().dead.size(), 3);
        requireBalanced(scene);

        scene.stop();
        fill();
        must(scene.start());
        requireBalanced(scene);
        QVERIFY(ballast.remove());
        requireRecovery(scene, 0);
        must(scene.trade());
        must(scene.start());
        requireBalanced(scene);
    }

    void aJobsConnectionMayFailAnywhere_data()
    {
        // The number of bytes is the sweep's step, which is prime so that it falls inside packets of every kind.
        QTest::addColumn<NetworkFault>("step");
        QTest::newRow("request cut") << NetworkFault{NetworkFault::Cut, true, 211};
        QTest::newRow("reply cut") << NetworkFault{NetworkFault::Cut, false, 211};
        QTest::newRow("half-closed to the broker") << NetworkFault{NetworkFault::HalfClose, true, 223};
        QTest::newRow("half-closed to the client") << NetworkFault{NetworkFault::HalfClose, false, 223};
        QTest::newRow("request stalled") << NetworkFault{NetworkFault::Stall, true, 701};
        QTest::newRow("reply stalled") << NetworkFault{NetworkFault::Stall, false, 907};
    }
    void aJobsConnectionMayFailAnywhere()
    {
        QFETCH(NetworkFault, step);
        const bool stalls = step.kind == NetworkFault::Stall;
        int faults = 0;
        for (NetworkFault fault{step.kind, step.towardsBroker, 0};; fault.afterBytes += step.afterBytes) {
            FaultScene scene;
            scene.options.inMemory = true;
            must(scene.start());
            must(scene.trade());
            const auto admin = must(AdminClient::open(scene.access(), {}));
            std::optional<CuttingProxy> relay(std::in_place, jmsPortOf(*admin), [fault] { return fault; });
            BrokerAccess relayed = scene.access();
            relayed.jmsPort = relay->port();
            relayed.timeout = stalls ? 400ms : relayed.timeout;
            const Result<void> outcome = scene.triage(relayed);
            requireNamed(outcome, "broker", fault.afterBytes);
            require(outcome || outcome.error().code == (stalls ? ErrorCode::Timeout : ErrorCode::Network),
                    outcome ? QString() : outcome.error().message);
            if (outcome && relay->faultCount() == 0)
                break;
            faults += relay->faultCount();
            relay.reset();
            QTRY_VERIFY(must(admin->connections("jms")).empty());
            if (QFile::exists(scene.path("dead.jsonl")))
                QCOMPARE(must(ExportFile::open(scene.path("dead.jsonl")))->ids().size(), 3U);
            QCOMPARE(QDir(scene.path({})).entryList({"dead.jsonl?*"}), QStringList());
            requireRecovery(scene, fault.afterBytes);
        }
        QVERIFY(faults > 5);
        qInfo() << faults << "faults";
    }

    void theBrokerTakesBackWhatAStalledConsumerHas()
    {
        FaultScene scene;
        scene.options.properties.insert(BrokerProperty::PingInterval, "1");
        must(scene.start());
        const auto direct = must(MessageClient::open(scene.access(), {}));
        const QString body = scene.ledger.issue("order") + QString(20'000, ' ');
        must(sendNoted(*direct, scene.ledger, {textMessage(*direct, FaultScene::Queue, body)}));
        const CuttingProxy relay(jmsPortOf(*must(AdminClient::open(scene.access(), {}))), [] {
            return NetworkFault{NetworkFault::Stall, false, 10'000};
        });
        BrokerAccess relayed = scene.access();
        relayed.jmsPort = relay.port();
        const auto stalled = must(MessageClient::open(relayed, {}));
        must(stalled->openReceiver(DestinationKey::queue(FaultScene::Queue), {}, 1));
        QTRY_COMPARE(relay.faultCount(), 1);

        const auto receiver = must(direct->openReceiver(DestinationKey::queue(FaultScene::Queue), {}, 1));
        QCOMPARE(bodyOf(must(direct->receive(receiver, 60s))), body);
        QVERIFY(scene.log().contains("answered no ping"));
    }

    void theClockMayJump_data()
    {
        constexpr qint64 HourMs = 3'600'000;
        QTest::addColumn<qint64>("jumpMs");
        QTest::newRow("two hours ahead") << 2 * HourMs;
        QTest::newRow("two hours back") << -2 * HourMs;
        QTest::newRow("twenty years ahead") << 20 * 8766 * HourMs;
        QTest::newRow("twenty years back") << -20 * 8766 * HourMs;
    }
    void theClockMayJump()
    {
        QFETCH(qint64, jumpMs);
        FakeClock clock(FakeClock::Mode::Running);
        FaultScene scene;
        scene.options.clock = &clock;
        must(scene.start());
        must(scene.trade());
        const auto sendLiving = [&](MessageClient& client, const QString& queue, qint64 lifetimeMs) {
            PacketDraft draft = textMessage(client, queue, scene.ledger.issue(queue));
            draft.expiration = lifetimeMs == 0 ? 0 : clock.now() + lifetimeMs;
            must(sendNoted(client, scene.ledger, {draft}));
        };
        const auto client = must(MessageClient::open(scene.access(), {}));
        sendLiving(*client, "line", 0);
        sendLiving(*client, "hour", 3'600'000);

        // The connection lives on, and so does the sweep for expired messages.
        clock.setOffset(jumpMs);
        sendLiving(*client, "line", 0);
        sendLiving(*client, "moment", 500);
        QTRY_VERIFY_WITH_TIMEOUT(scene.census().dead.contains("moment-0"), 20'000);
        QCOMPARE(scene.census().dead.contains("hour-0"), jumpMs > 0);
        requireBalanced(scene);

        // Keys in the store count from the time of the start, and must not meet those of an earlier one.
        for (const qint64 offset : {jumpMs, qint64(0)}) {
            clock.setOffset(offset);
            must(scene.start());
            sendLiving(*must(MessageClient::open(scene.access(), {})), "line", 0);
            must(scene.trade());
        }
        must(scene.start());
        requireBalanced(scene);
        const auto consumer = must(MessageClient::open(scene.access(), {}));
        const auto receiver = must(consumer->openReceiver(DestinationKey::queue("line"), {}, 4));
        for (const QString& body : numbered("line-", 4))
            QCOMPARE(bodyOf(must(consumer->receive(receiver, 20s))), body);
    }

    void aSecondWindowSharesTheArchiveAndNotTheStore()
    {
        const QTemporaryDir folder;
        Ledger ledger;
        std::optional<WindowUser> first(std::in_place, windowIn(folder));
        evict(*first, ledger, 250);
        WindowUser second(windowIn(folder));
        second.awaitText("attention", "store.sqlite is in use by another program");

        second.shell().addSession(first->client().access());
        second.awaitText("messageCount", "250 messages");
        // Both have their list of messages before either starts.
        for (WindowUser* user : {&*first, &second}) {
            QTRY_VERIFY(user->shell().actions().discard->isEnabled());
            user->shell().actions().discard->trigger();
        }
        for (WindowUser* user : {&*first, &second})
            user->window().findChild<QAbstractButton*>("proceedButton")->click();
        for (WindowUser* user : {&*first, &second})
            QTRY_VERIFY_WITH_TIMEOUT(user->read("notices").contains(" done", Qt::CaseInsensitive), 20'000);
        QCOMPARE(censusOf(*first).archived.size(), 250);

        first.reset();
        second.shell().actions().startBroker->trigger();
        const Census census = censusOf(second);
        QCOMPARE(census.queued.size(), 1);
        QCOMPARE(ledger.balance(census).violations, QStringList());
    }

    void theWindowMayCloseDuringAJob()
    {
        const QTemporaryDir folder;
        Ledger ledger;
        std::optional<WindowUser> user(std::in_place, windowIn(folder, 1h));
        evict(*user, ledger, 300);
        user->pick("messageTable", "order-299");
        user->command("discard");
        user->awaitText("messageCount", "299 messages");
        user->command("resend");
        user->see("sendButton");
        QApplication::activeModalWidget()->findChild<QSpinBox*>()->setValue(5);
        user->click("sendButton");
        QTRY_VERIFY_WITH_TIMEOUT(user->client().texts("orders").size() > 2, 20'000);
        user->window().close();
        user->awaitText("confirmation", "Nothing is lost");
        QVERIFY(user->window().isVisible());
        user->click("proceedButton");
        QTRY_VERIFY(!user->window().isVisible());

        user.emplace(windowIn(folder));
        const Census census = censusOf(*user);
        QCOMPARE(ledger.balance(census).violations, QStringList());
        QVERIFY(census.dead.size() > 1 && census.dead.contains("order-299"));
        user->pick("placeTree", "History");
        user->awaitText(
            "historyTable",
            QString("%1 done, %2 not tried. Cancelled.").arg(census.queued.size() - 1).arg(census.dead.size() - 1));
    }

    void dataIsTheOwnersAlone()
    {
        const auto restore = qScopeGuard([before = umask(0)] { umask(before); });
        const auto isPrivate = [](const QString& path) {
            return QFile::exists(path) && !(QFile::permissions(path) & 0x77);
        };
        const QTemporaryDir folder;
        const WindowOptions options = windowIn(folder);
        Ledger ledger;
        {
            WindowUser user(options);
            evict(user, ledger, 2);
            user.pick("messageTable", "order-0");
            user.command("discard");
            user.awaitText("notices", "1 message to the archive: Done.");
            user.window().close();
            user.shell().settings().sync();
            for (const char* file :
                 {"settings/mqdesk.ini", "archive/archive.sqlite", "data/instances/mqdesk/store.sqlite",
                  "data/instances/mqdesk/store.sqlite-wal", "settings", "archive", "data/instances/mqdesk"})
                QVERIFY2(isPrivate(folder.filePath(file)), file);
        }
        // As an earlier version left it.
        QVERIFY(QFile::setPermissions(options.archivePath, QFile::Permissions(0x6644)));
        must(Archive::open(options.archivePath));
        QVERIFY(isPrivate(options.archivePath));
    }
};

QTEST_MAIN(FaultsTest)
#include "tst_faults.moc"
