// History, forecasts and alerts on an injected clock; then reading a broker, and the commands.

#include "base/bytesize.h"
#include "base/englishplurals.h"
#include "javaobject/javacollections.h"
#include "monitor/advice.h"
#include "monitor/check.h"
#include "monitor/countersampler.h"
#include "monitor/deathreader.h"
#include "monitor/health.h"
#include "monitor/prometheus.h"
#include "openmq/connectiontest.h"
#include "schema/brokerschema.h"
#include "tests/core/monitor/monitorrig.h"
#include "tests/support/cmdrun.h"
#include "tests/support/files.h"
#include "tests/support/testbroker.h"
#include "wire/admin.h"
#include "wire/adminclasses.h"
#include "wire/protocol.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QTcpServer>
#include <QTest>

using namespace mqdesk;

/// A broker as it looks inside an application server: its one service for applications counts nothing.
class EmbeddedLook final : public AdminClient
{
public:
    explicit EmbeddedLook(AdminClient& real) : m_real(real) {}

    bool isBroken() const override { return m_real.isBroken(); }
    const QString& version() const override { return m_real.version(); }
    bool isClusterServiceOff() const override { return false; }
    Result<JavaValue> ask(qint32 type, Properties properties, const JavaValue& body) override
    {
        if (type == AdminType::GetServices) {
            return javaVector({javaInstance(adminclass::serviceInfo(AdminDialect::Version5),
                                            {{"name", QString("jmsdirect")}, {"state", qint32(3)}})});
        }
        const bool isUncounted = type == AdminType::GetMetrics && !properties.contains(u"JMQDestination");
        return isUncounted ? JavaValue() : m_real.ask(type, properties, body);
    }

private:
    AdminClient& m_real;
};

class MonitorTest : public QObject
{
    Q_OBJECT

    const DestinationKey m_dead = DestinationKey::deadMessageQueue();
    TestBroker m_broker;
    TestClient m_client{m_broker.access()};

    QStringList argumentsOf(const QString& line, const QString& address = {})
    {
        const QString passfile = line.contains("-passfile") ? "" : " -passfile right";
        return QProcess::splitCommand(line + passfile + " -b "
                                      + (address.isEmpty() ? m_client.access().endpoint.text() : address));
    }

    void start(QProcess& process, const QString& line, const QString& address = {})
    {
        process.setWorkingDirectory(m_client.folder());
        process.start(MQDESK_CMD, argumentsOf(line, address));
    }

    /// The exit status, a blank, and standard output.
    QString run(const QString& line, const QString& address = {})
    {
        const CmdRun ran = runCmd(argumentsOf(line, address), m_client.folder());
        return QString::number(ran.status) + ' ' + ran.out;
    }

    static QString closedAddress()
    {
        QTcpServer server;
        server.listen(QHostAddress::LocalHost);
        return QString("127.0.0.1:%1").arg(server.serverPort());
    }

    static QString promtoolOn(const QString& text)
    {
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(MQDESK_SOURCE_DIR "/tests/core/monitor/promtool", {"check", "metrics"});
        process.write(text.toUtf8());
        process.closeWriteChannel();
        return process.waitForFinished(300'000) && process.exitCode() == 0 ? "accepted" : "no: " + process.readAll();
    }

    static QString codesOf(const std::vector<Advice>& advice)
    {
        QStringList codes;
        for (const Advice& piece : advice)
            codes += piece.code;
        return codes.join(' ');
    }

    void limitDeadMessages(int count)
    {
        must(m_client.admin().update(m_dead, {{DestinationProperty::MaxMessages, QString::number(count)}}));
    }

    /// The texts of all but advice, a line each.
    static QString findingsOf(const MonitorRig& rig)
    {
        QStringList texts;
        for (const Finding& finding : healthOf(rig.monitor, rig.reading.destinations, {})) {
            if (finding.severity != Finding::Severity::Advice)
                texts += finding.text;
        }
        return texts.join('\n');
    }

    /// Whether `watch bkr` prints a line with all these parts, after those read so far.
    static bool prints(QProcess& process, const QStringList& parts)
    {
        bool isFound = false;
        return QTest::qWaitFor(
            [&] {
                while (!isFound && process.canReadLine()) {
                    const QString line = process.readLine();
                    isFound = std::ranges::all_of(parts, [&](const QString& part) { return line.contains(part); });
                }
                return isFound;
            },
            30'000);
    }

    static qsizetype failedLogins()
    {
        return contentOf(qEnvironmentVariable("MQ_DIRECTORY") + "/failures").count('\n');
    }

private slots:
    void initTestCase()
    {
        installEnglishPlurals();
        for (const auto& [name, password] : {std::pair("/right", "admin"), {"/wrong", "guess"}}) {
            QFile file(m_client.folder() + name);
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(QByteArray("imq.imqcmd.password=") + password);
        }
    }

    void init()
    {
        must(m_client.admin().purge(m_dead));
        limitDeadMessages(1000);
    }

    void forecastsASteadyLoad()
    {
        MonitorRig rig;
        rig.dead().messages = 480;
        rig.run(5, [&](int) { rig.dead().messages += 2; });
        QCOMPARE(rig.secondsLeft(rig.dead()), -1);
        rig.run(15, [&](int) { rig.dead().messages += 2; });
        QCOMPARE(rig.secondsLeft(rig.dead()), 240);
        QCOMPARE(rig.monitor.outlooks().at(m_dead).text(),
                 "52% full. Full in about 4 minutes at this rate; then the oldest are lost.");
        QCOMPARE(rig.news(), "+nearly-full");

        rig.run(240, [&](int) { rig.dead().messages += 2; });
        rig.run(3, [&](int) { rig.countersOf(rig.dead()).evicted += 2; });
        const Outlook& outlook = rig.monitor.outlooks().at(m_dead);
        QCOMPARE(outlook.text(), "Full. Messages are being dropped: each new one pushes the oldest out for good. "
                                 "6 messages dropped since the broker started.");
        QCOMPARE(settingsText(outlook.fix().settings), "maxNumMsgs=10000");
        QCOMPARE(rig.news(), "");
        QVERIFY(rig.monitor.alerts().all().front().isCritical);
        QCOMPARE(healthOf(rig.monitor, rig.reading.destinations, {}).front().severity, Finding::Severity::Critical);
    }

    void forecastsALimitOnBytes()
    {
        MonitorRig rig;
        rig.run(20, [&](int) { rig.dead().bytes = ++rig.dead().messages * 128 * 1024; });
        QCOMPARE(rig.secondsLeft(rig.dead()), 60);
        QCOMPARE(settingsText(rig.monitor.outlooks().at(m_dead).fix().settings), "maxTotalMsgBytes=100M");
    }

    void raisesALimitEnoughToTakeTheEvictedBack()
    {
        const auto raised = [](qint64 evicted, const QString& useDmq) {
            Outlook outlook;
            outlook.status.key = DestinationKey::queue("orders");
            outlook.status.messages = 100;
            outlook.status.settings = {{"maxNumMsgs", "100"}, {"limitBehavior", "REMOVE_OLDEST"}, {"useDMQ", useDmq}};
            outlook.counters = FlowCounters{.evicted = evicted};
            return settingsText(outlook.fix().settings);
        };
        QCOMPARE(raised(0, "true"), "maxNumMsgs=200");
        QCOMPARE(raised(300, "true"), "maxNumMsgs=800");
        QCOMPARE(raised(300, "false"), "maxNumMsgs=200");
        QCOMPARE(raised(1'000'000, "true"), "maxNumMsgs=1000");
    }

    void takesOneBurstForNoTrend()
    {
        MonitorRig rig;
        rig.run(400, [&](int second) {
            QCOMPARE(rig.secondsLeft(rig.dead()), -1);
            rig.dead().messages += second == 100 || second == 101 ? 300 : 0;
        });
        QCOMPARE(rig.news(), "");
    }

    void forecastsTheTrickleBesideOneBurst()
    {
        MonitorRig rig;
        rig.run(20, [&](int) { ++rig.dead().messages; });
        rig.run(300, [&](int second) {
            QCOMPARE(rig.secondsLeft(rig.dead()), 1000 - rig.dead().messages);
            rig.dead().messages += second == 100 ? 400 : 1;
        });
    }

    void forecastsRepeatedBursts_data()
    {
        QTest::addColumn<int>("drained");
        QTest::newRow("that stay") << 0;
        QTest::newRow("that partly drain") << 1;
    }

    void forecastsRepeatedBursts()
    {
        QFETCH(int, drained);
        MonitorRig rig;
        rig.orders().settings[DestinationProperty::MaxMessages] = "3000";
        const auto burst = [&](int second) { rig.orders().messages += (second % 60 == 0 ? 120 : 0) - drained; };
        rig.run(360, burst);
        rig.run(600, [&](int second) {
            const double truth = double(3000 - rig.orders().messages) / (2 - drained);
            const auto told = double(rig.secondsLeft(rig.orders()));
            QVERIFY2(told > 0.65 * truth && told < 1.35 * truth, qPrintable(QString("%1 for %2").arg(told).arg(truth)));
            burst(second);
        });
    }

    void dropsTheForecastWhenItDrains()
    {
        MonitorRig rig;
        rig.run(350, [&](int) { rig.dead().messages += 2; });
        QCOMPARE(rig.secondsLeft(rig.dead()), 150);
        rig.run(12, [&](int) { --rig.dead().messages; });
        rig.run(600, [&](int) {
            QCOMPARE(rig.secondsLeft(rig.dead()), -1);
            --rig.dead().messages;
        });
        QCOMPARE(rig.news(), "+nearly-full -nearly-full");
    }

    void showsADisconnectAsAGap()
    {
        MonitorRig rig;
        rig.dead().messages = 900;
        const auto flow = [&](int) { rig.countersOf(rig.orders()).in += 5; };
        rig.run(3, flow);
        rig.beDown(2);
        QVERIFY(rig.monitor.outlooks().empty());
        rig.countersOf(rig.orders()).in += 1000;
        rig.run(2, flow);
        QCOMPARE(rig.last(7, rig.orders().key, Measure::In), "_ 5 5 _ _ _ 5");
        QCOMPARE(rig.last(5, m_dead, Measure::Depth), "900 _ _ 900 900");
        QCOMPARE(rig.news(), "+nearly-full");

        // One episode, though the broker keeps coming back; and the full queue's episode outlasts it.
        for (int round = 0; round < 5; ++round) {
            rig.beDown(round == 0 ? 600 : 3);
            rig.run(20);
        }
        QCOMPARE(rig.news(), "+unreachable");
        rig.run(15);
        QCOMPARE(rig.news(), "-unreachable");
        rig.monitor.stop();
        QCOMPARE(rig.news(), "-nearly-full");
        rig.run(1);
        rig.monitor.stop("The password was refused.");
        QCOMPARE(rig.news(), "+nearly-full -nearly-full +unreachable");
    }

    void takesARestartForNoRateAndNoTrend()
    {
        MonitorRig rig;
        const auto flow = [&](int) {
            rig.countersOf(rig.orders()).in += 7;
            rig.reading.counters.traffic->in += 7;
        };
        rig.run(30, flow);
        rig.countersOf(rig.orders()) = *rig.reading.counters.traffic = {};
        rig.run(2, flow);
        QCOMPARE(rig.last(3, rig.orders().key, Measure::In), "7 _ 7");
        QCOMPARE(rig.last(3, ActivityHistory::broker(), Measure::In), "7 _ 7");

        rig.run(30, [&](int) { rig.dead().messages += 5; });
        QVERIFY(rig.secondsLeft(rig.dead()) > 0);
        rig.beDown(2);
        rig.dead().messages += 300;
        rig.run(60, [&](int) { QCOMPARE(rig.secondsLeft(rig.dead()), -1); });
    }

    void survivesAClockThatIsSetBack()
    {
        MonitorRig rig;
        rig.run(100, [&](int second) { rig.orders().messages = second; });
        rig.clock.advance(-50'000);
        rig.run(2, [&](int) { rig.orders().messages = 7; });
        QCOMPARE(rig.last(3, rig.orders().key, Measure::Depth), "49 7 7");
    }

    void doesNotFlapAroundTheThreshold()
    {
        MonitorRig rig;
        rig.run(600, [&](int second) { rig.dead().messages = second / 50 % 2 == 0 ? 805 : 760; });
        QCOMPARE(rig.news(), "+nearly-full");
        rig.dead().messages = 100;
        rig.run(31);
        rig.dead().messages = 900;
        rig.run(1);
        QCOMPARE(rig.news(), "-nearly-full +nearly-full");
        rig.monitor.setRules({.ignored = {AlertKind::NearlyFull}});
        rig.run(5);
        QCOMPARE(rig.news(), "-nearly-full");
    }

    void tellsOfDeathsOncePerEpisode()
    {
        MonitorRig rig;
        rig.monitor.setRules({.deadCount = 3});
        rig.die(500);
        std::swap(rig.reading.deaths.before, rig.reading.deaths.causes);
        rig.run(2, [&](int) { rig.die(1); });
        QCOMPARE(rig.news(), "");
        rig.run(1000, [&](int second) {
            if (second % 200 == 0)
                rig.die(2);
        });
        QCOMPARE(rig.news(), "+dead-messages");
        QVERIFY(rig.monitor.alerts().all().front().text.startsWith("12 messages died since "));
        rig.run(2, [&](int) { rig.die(4, DeathReason::Oldest); });
        QCOMPARE(rig.news(), "+new-cause");
        QCOMPARE(rig.last(3, rig.orders().key, Measure::Evicted), "0 4 4");
        rig.run(300);
        QCOMPARE(rig.news(), "-dead-messages -new-cause");
        rig.run(1, [&](int) { rig.die(4, DeathReason::Oldest); });
        QCOMPARE(rig.news(), "+dead-messages");
    }

    void tellsOfABacklogThatWasThereBefore()
    {
        MonitorRig rig;
        rig.orders().messages = rig.orders().delayed = 50;
        rig.orders().consumers = 0;
        rig.run(100);
        QCOMPARE(rig.news() + findingsOf(rig), "");
        rig.monitor.stop();
        rig.orders().delayed = 0;
        rig.run(1);
        QCOMPARE(findingsOf(rig), "orders holds 50 messages and has no consumer.");
        rig.run(59);
        QCOMPARE(rig.news(), "");
        rig.run(1);
        QCOMPARE(rig.news(), "+no-consumers");
        rig.run(200, [&](int second) { rig.orders().consumers = second % 20 < 10 ? 1 : 0; });
        QCOMPARE(rig.news(), "");
        rig.orders().consumers = 1;
        rig.run(30);
        QCOMPARE(rig.news(), "-no-consumers");
    }

    void needsGrowthWhereConsumersAreNotKnown()
    {
        MonitorRig rig;
        rig.reading.counters = {};
        rig.orders().messages = 50;
        rig.orders().consumers = 0;
        rig.run(100);
        QCOMPARE(rig.news() + findingsOf(rig), "");
        rig.run(61, [&](int) { ++rig.orders().messages; });
        QCOMPARE(rig.news(), "+no-consumers");
    }

    void tellsOfAPause_data()
    {
        QTest::addColumn<int>("plain");
        QTest::addColumn<int>("secure");
        QTest::addColumn<QString>("report");
        QTest::newRow("whole") << 4 << -1 << "MQ CRITICAL - The broker is paused";
        QTest::newRow("one service") << 3 << 4
                                     << "MQ WARNING - The broker is partly paused: applications wait on ssljms";
        QTest::newRow("quiesced") << 8 << 8 << "MQ WARNING - The broker is quiesced";
    }

    void tellsOfAPause()
    {
        QFETCH(int, plain);
        QFETCH(int, secure);
        QFETCH(QString, report);
        MonitorRig rig;
        rig.reading.counters.services = {{.name = "admin", .isAdmin = true, .state = ServiceStatus::Running},
                                         {.name = "jms", .state = plain},
                                         {.name = "ssljms", .state = secure}};
        rig.run(100);
        QCOMPARE(rig.news(), "+paused");
        QCOMPARE(checkReading(rig.reading, {}).pluginText().left(report.size()), report);
        QVERIFY(findingsOf(rig).startsWith(report.section(" - ", 1)));
        rig.reading.counters.services.resize(1);
        rig.run(30);
        QCOMPARE(rig.news() + findingsOf(rig), "-paused");
    }

    void leavesOutEvictionsFromBeforeTheStart_data()
    {
        QTest::addColumn<QString>("counts"); // in, out, evicted, acknowledged, peak of 1,000
        QTest::addColumn<int>("dropped");
        QTest::newRow("none stored") << "1300 300 193 107 1000" << 193;
        QTest::newRow("none stored, and the limit raised since") << "700 300 193 107 500" << 193;
        QTest::newRow("just restarted") << "0 0 193 107 1000" << 0;
        QTest::newRow("resent since") << "0 50 193 157 1000" << 0;
        QTest::newRow("died and resent since, below the limit") << "80 50 193 157 700" << 0;
        QTest::newRow("evicted since") << "7 7 200 107 1000" << 7;
    }

    void leavesOutEvictionsFromBeforeTheStart()
    {
        QFETCH(QString, counts);
        QFETCH(int, dropped);
        Figures figures;
        QStringList numbers = counts.split(' ');
        for (const char* name : {"numMsgsIn", "numMsgsOut", "numDiscardedMsgs", "numAckedMsgs", "peakNumMsgs"})
            figures[name] = numbers.takeFirst().toInt();
        MonitorRig rig;
        rig.countersOf(rig.dead()) = FlowCounters::from(figures, rig.dead());
        rig.run(2);
        QCOMPARE(rig.monitor.countersOf(m_dead).value().turnedAway(), dropped);
        QCOMPARE(findingsOf(rig).contains("has dropped"), dropped > 0);

        // From then on, what one look would have to guess is known.
        for (const auto& [name, rise] : Figures{
                 {"numMsgsIn", 1000},
                 {"numMsgsOut", 25},
                 {"numAckedMsgs", 20},
                 {"numDiscardedMsgs", 5},
                 {"peakNumMsgs", 500}}.toStdMap())
            figures[name] += rise;
        rig.countersOf(rig.dead()) = FlowCounters::from(figures, rig.dead());
        rig.run(1);
        QCOMPARE(rig.monitor.countersOf(m_dead).value().turnedAway(), dropped + 5);
    }

    void namesTheLimitThatComesFirst()
    {
        MonitorRig rig;
        const auto words = [&](qint64 messages, qint64 bytes) {
            rig.dead().messages = messages;
            rig.dead().bytes = bytes;
            return heldAmounts(rig.dead()).messages + ", " + heldAmounts(rig.dead()).bytes;
        };
        QVERIFY(words(33, 3300).startsWith("33 of at most 1"));
        QCOMPARE(words(33, 10 << 20),
                 "33 messages, " + readableByteSize(10 << 20) + " of at most " + readableByteSize(10 << 20));
    }

    void goesOnFromItsFile()
    {
        const QTemporaryDir folder;
        const QString path = MonitorFile::pathIn(folder.filePath("監視"), "mq1:7676");
        MonitorRig before;
        before.run(2, [&](int) { before.die(1); });
        before.run(400, [&](int second) { before.countersOf(before.orders()).in += second % 7; });
        before.dead().messages = 900;
        before.orders().pause = PauseState::All;
        before.run(1);
        must(before.monitor.toFile().write(path));
        const EpochMs closed = before.clock.now();

        MonitorRig rig;
        rig.clock.advance(closed - rig.clock.now());
        rig.monitor.restore(must(MonitorFile::read(path)));
        for (const DestinationKey& key : {ActivityHistory::broker(), m_dead, rig.orders().key}) {
            QCOMPARE(rig.monitor.history().table(key, closed, 600'000, 1000).csv(),
                     before.monitor.history().table(key, closed, 600'000, 1000).csv());
        }
        QCOMPARE(rig.monitor.alerts().all().size(), 4U);
        QCOMPARE(rig.monitor.alerts().activeCount(), 0U);

        // The queue is still full, and the pause ended while nobody watched.
        rig.clock.advance(60'000);
        rig.dead().messages = 900;
        rig.run(1);
        QCOMPARE(rig.news(), "-paused");
        const std::vector<Alert> alerts = rig.monitor.alerts().all();
        QCOMPARE(alerts[0], before.monitor.alerts().all()[0]);
        QCOMPARE(alerts[1].ended, closed);
        QCOMPARE(rig.last(2, m_dead, Measure::Depth), "_ 900");
        rig.run(1, [&](int) { rig.die(1); });
        QCOMPARE(rig.monitor.alerts().all().front().number, 6);
    }

    void opensMonitorFileOne()
    {
        const MonitorFile file = must(MonitorFile::read(MQDESK_SOURCE_DIR "/tests/samples/version1.monitor"));
        constexpr EpochMs Saved = 1'800'000'000'000;
        QCOMPARE(file.saved, Saved);
        const DestinationKey prices = DestinationKey::topic("価格");
        QCOMPARE(file.alerts,
                 (std::vector<Alert>{
                     {AlertKind::NearlyFull, prices, {}, "価格: Full.", true, 2, Saved - 2000},
                     {AlertKind::NewCause, m_dead, "c0ffee", "New.", false, 1, Saved - 9000, Saved - 3000}}));
        MonitorRig rig;
        rig.clock.advance(Saved - rig.clock.now());
        rig.monitor.restore(file);
        QCOMPARE(rig.last(5, prices, Measure::Depth), "30 30 _ 129 129");
        QCOMPARE(rig.last(2, ActivityHistory::broker(), Measure::In), "_ 2.5");
    }

    void survivesAnyDamageToItsFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.monitor");
        const QByteArray whole = contentOf(MQDESK_SOURCE_DIR "/tests/samples/version1.monitor");
        QSet<int> errors;
        for (qsizetype at = 0; at < whole.size(); ++at) {
            for (const QByteArray& bytes : {whole.left(at), QByteArray(whole).replace(at, 1, "\x7f")}) {
                writeFile(path, bytes);
                const auto file = MonitorFile::read(path);
                if (!file) {
                    errors += int(file.error().code);
                    continue;
                }
                MonitorRig rig;
                rig.monitor.restore(*file);
                rig.run(1);
                QCOMPARE(rig.last(1, m_dead, Measure::Depth), "0");
            }
        }
        QCOMPARE(errors, QSet({int(ErrorCode::Malformed), int(ErrorCode::NotSupported)}));
    }

    void keepsItsFilesWithinTheirBounds()
    {
        const QTemporaryDir folder;
        const auto leave = [&](const QString& name, int daysOld) {
            QFile file(folder.filePath(name));
            return file.open(QIODevice::WriteOnly)
                   && file.setFileTime(QDateTime::currentDateTime().addDays(-daysOld), QFile::FileModificationTime);
        };
        QVERIFY(leave("old.monitor", 32) && leave("recent.monitor", 28) && leave("other.txt", 32));
        MonitorFile file{.saved = 1'800'000'000'000};
        for (const QString& name : numbered("a", 600) + QStringList{m_dead.name, QString()}) {
            ActivityHistory::Subject& subject = file.history.subject(DestinationKey::queue(name));
            for (qint64 left = 2000; left > 0; --left)
                subject.add(Measure::Depth, file.saved - left * 1000, file.saved - left * 1000 + 1000, double(left));
        }
        const QString path = folder.filePath("new.monitor");
        QVERIFY(must(file.write(path)) <= MonitorFile::MostBytes);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).join(' '), "new.monitor other.txt recent.monitor");
        const ActivityHistory kept = must(MonitorFile::read(path)).history;
        QVERIFY(kept.keys().size() > 500 && kept.keys().size() < 600);
        QVERIFY(kept.find(m_dead) && kept.find(ActivityHistory::broker()));
    }

    void dropsOnlyTheDetailThatNoRangeShows()
    {
        const DestinationKey key = DestinationKey::queue("q");
        QRandomGenerator random(1);
        ActivityHistory aged;
        ActivityHistory whole;
        EpochMs now = 1'800'000'000'300;
        for (int second = 0; second < 1800; ++second, now += 1000) {
            if (second % 100 == 50)
                continue;
            const double value = random.bounded(1000);
            for (ActivityHistory* history : {&aged, &whole}) {
                for (const Measure measure : {Measure::Depth, Measure::In})
                    history->subject(key).add(measure, now, now + 1000, value);
            }
            aged.tidy(now + 1000);
        }
        QVERIFY(aged.subject(key).track(Measure::Depth).size() < 900);
        for (const auto& [minutes, step] : ActivityRanges) {
            QCOMPARE(aged.table(key, now, minutes * 60'000LL, step * 1000LL).csv(),
                     whole.table(key, now, minutes * 60'000LL, step * 1000LL).csv());
        }
    }

    void keepsADayWithItsPeaksTotalsAndGaps()
    {
        constexpr qint64 Hour = 3'600'000;
        const EpochMs start = 500'000 * Hour;
        const DestinationKey key = DestinationKey::queue("q");
        ActivityHistory history;
        for (qint64 step = 0; step < 26 * 720; ++step) {
            const EpochMs from = start + step * 5000;
            if (step / 720 == 10)
                continue;
            history.subject(key).add(Measure::Depth, from, from + 5000, step == 3000 ? 999 : double(step % 7));
            history.subject(key).add(Measure::In, from, from + 5000, double(step % 2 * 10));
            history.tidy(from + 5000);
        }
        QVERIFY(history.bytes() < 250'000);
        const ActivityTable table = history.table(key, start + 26 * Hour, 26 * Hour, Hour);
        QVERIFY(!table.rows[0][size_t(Measure::Depth)]);
        QVERIFY(!table.rows[10][size_t(Measure::Depth)]);
        QCOMPARE(table.rows[4][size_t(Measure::Depth)].value_or(0), 999);
        QVERIFY(std::abs(table.rows[3][size_t(Measure::In)].value_or(0) - 5) < 0.05);
        QCOMPARE(history.table(key, start + 26 * Hour, 5000, 5000).csv().split('\n').at(1),
                 "2027-01-16 10:00:00,1,,,10,,,,,,,,\r");
    }

    void staysBoundedWithFiveThousandBusyDestinations()
    {
        constexpr int Rounds = 150;
        constexpr qint64 Step = ActivityHistory::SpanMs / Rounds;
        std::vector<DestinationKey> keys;
        for (const QString& name : numbered("q", 5000))
            keys.push_back(DestinationKey::queue(name));
        ActivityHistory history;
        for (int round = 1; round <= Rounds; ++round) {
            for (const DestinationKey& key : keys) {
                ActivityHistory::Subject& subject = history.subject(key);
                subject.add(Measure::Depth, (round - 1) * Step, round * Step, round);
                subject.add(Measure::In, (round - 1) * Step, round * Step, round);
            }
            history.tidy(round * Step);
            QVERIFY(history.bytes() <= ActivityHistory::MostBytes);
        }
        for (const auto& row : history.table(keys.back(), Rounds * Step, Rounds * Step, Step).rows)
            QVERIFY(row[size_t(Measure::Depth)]);
    }

    void advisesOnEachSettingThatLoses()
    {
        MonitorRig rig;
        Settings broker{{BrokerProperty::LogDeadMessages, "true"}, {BrokerProperty::MaxMessageBytes, "1m"}};
        const auto codes = [&] { return codesOf(adviceOn(rig.reading.destinations, broker)); };
        Settings& orders = rig.orders().settings;
        orders[DestinationProperty::UseDmq] = "false";
        orders[DestinationProperty::LimitBehavior] = "REMOVE_OLDEST";
        QCOMPARE(codes(), "");
        orders[DestinationProperty::MaxMessages] = "5";
        QCOMPARE(codes(), "evicts-without-dmq");
        orders[DestinationProperty::UseDmq] = "true";
        broker[BrokerProperty::MaxMessageBytes] = "70m";
        QCOMPARE(codes(), "message-above-dmq-bytes");
        orders[DestinationProperty::MaxMessageBytes] = "2m";
        rig.dead().messages = 10;
        rig.dead().bytes = 1'000'000;
        QCOMPARE(codes(), "bytes-before-count");
        rig.dead().bytes = 1000;
        broker = {{BrokerProperty::TruncateBody, "true"}};
        QCOMPARE(codes(), "truncates-bodies deaths-not-logged");
    }

    void keepsNamesOutOfPerformanceData()
    {
        MonitorRig rig;
        rig.orders().key.name = "a|b\nc";
        rig.orders().messages = 3;
        QCOMPARE(checkReading(rig.reading, {.depth = {1, 2}}).pluginText(),
                 "MQ CRITICAL - a¦b c holds 3 messages. | dead=0;0;;0 died=0c;;;0 dropped=0c;;;0 fullest=0%;80;95;0 "
                 "waiting=3;;;0 deepest=3;1;2;0 unconsumed=0;;;0 paused=0;0;;0");
    }

    void appliesItsOwnAdvice()
    {
        AdminClient& admin = m_client.admin();
        m_client.createQueue({{"maxNumMsgs", "500"}, {"limitBehavior", "REMOVE_OLDEST"}, {"useDMQ", "false"}});
        must(admin.updateBroker({{BrokerProperty::TruncateBody, "true"}}));
        const auto advice = [&] {
            std::vector<Advice> all = adviceOn(must(admin.destinations()), must(admin.brokerProperties()));
            // It has no fix, and tst_safety covers it.
            std::erase_if(all, [](const Advice& piece) { return piece.code == "revives-dead-messages"; });
            return all;
        };
        for (const char* expected :
             {"evicts-without-dmq truncates-bodies deaths-not-logged", "message-above-dmq-bytes"}) {
            QCOMPARE(codesOf(advice()), expected);
            for (const Advice& piece : advice())
                must(piece.fix.apply(admin));
        }
        QCOMPARE(codesOf(advice()), "");
    }

    void asksAboutFewDestinationsAtATime()
    {
        QStringList queues;
        for (int count = 0; count < 70; ++count)
            queues += m_client.createQueue();
        CounterSampler sampler;
        const DestinationKey focus = DestinationKey::queue(queues[33]);
        const auto read = [&] {
            return must(sampler.read(m_client.admin(), must(m_client.admin().destinations()), focus)).destinations;
        };
        QSet<QString> asked;
        for (int round = 0; round < 5; ++round) {
            const auto counters = read();
            QVERIFY(counters.size() <= CounterSampler::MostPerRound && counters.contains(focus)
                    && counters.contains(m_dead));
            for (const auto& [key, value] : counters)
                asked += key.name;
        }
        QVERIFY(asked.contains({queues.begin(), queues.end()}));
        QCOMPARE(read().size(), 3U);
        m_client.send(queues[50], {"one"});
        QCOMPARE(read().at(DestinationKey::queue(queues[50])).in, 1);
    }

    void countsTheTrafficOfADirectService()
    {
        const QString queue = m_client.createQueue();
        EmbeddedLook admin(m_client.admin());
        CounterSampler sampler;
        const auto traffic = [&] {
            return must(sampler.read(admin, must(admin.destinations()), DestinationKey::queue(queue))).traffic.value();
        };
        const auto exposed = [&] {
            return must(prometheusText(admin, "b"))
                .section("messages_in_total{broker=\"b\"} ", 1)
                .section('\n', 0, 0)
                .toInt();
        };
        traffic();
        const int before = exposed();
        m_client.kill(queue, numbered("m", 3));
        m_client.send(queue, numbered("m", 2));
        QCOMPARE(traffic(), (FlowCounters{5, 3}));
        QCOMPARE(exposed(), before + 5);
    }

    void readsOnlyWhatIsNew()
    {
        BrokerAccess access = m_broker.access();
        access.isReadOnly = true;
        AdminContext context(access, {});
        CounterSampler sampler;
        DeathReader reader;
        const auto look = [&](int held) {
            m_client.awaitCount(m_dead.name, held);
            AdminClient& admin = *must(context.admin());
            const auto destinations = must(admin.destinations());
            const CounterRound counters = must(sampler.read(admin, destinations));
            (void)QTest::qWaitFor([&] { return !reader.isResting(); }, 70'000);
            const DeathRound round = reader.read(context, counters, destinations);
            return QString("%1 before, %2 new, %3 unread, %4 fetched")
                .arg(round.before.size())
                .arg(round.count() - round.unread)
                .arg(round.unread)
                .arg(round.fetched);
        };
        const QString queue = m_client.createQueue();
        m_client.kill(queue, numbered("old", 5));
        QCOMPARE(look(5), "1 before, 0 new, 0 unread, 5 fetched");
        QCOMPARE(look(5), "0 before, 0 new, 0 unread, 0 fetched");
        m_client.kill(queue, numbered("new", 3));
        QCOMPARE(look(8), "0 before, 3 new, 0 unread, 3 fetched");
        reader.interrupt();
        m_client.kill(queue, {"meanwhile"});
        QCOMPARE(look(9), "0 before, 1 new, 0 unread, 1 fetched");
        limitDeadMessages(10);
        const qint64 arrivals = must(m_client.admin().arrivals(m_dead));
        m_client.kill(queue, numbered("flood", 25));
        QTRY_COMPARE(must(m_client.admin().arrivals(m_dead)), arrivals + 25);
        QCOMPARE(look(10), "0 before, 10 new, 15 unread, 10 fetched");
    }

    void checksForNagios()
    {
        const auto check = [this](const QString& flags, const QString& address = {}) {
            return run("check bkr " + flags, address).section(" - ", 0, 0);
        };
        QCOMPARE(check(""), "0 MQ OK");
        const QString queue = m_client.createQueue();
        m_client.kill(queue, numbered("m", 4));
        m_client.awaitCount(m_dead.name, 4);
        QCOMPARE(run("check bkr").section(" died", 0, 0),
                 "1 MQ WARNING - The dead message queue holds 4 messages. | dead=4;0;;0");
        QCOMPARE(check("--crit-dead 3"), "2 MQ CRITICAL");
        QCOMPARE(check("--warn-dead 4"), "0 MQ OK");
        m_client.send(queue, {"a", "b"});
        QCOMPARE(check("--crit-unconsumed 2 -n " + queue), "0 MQ OK");
        QCOMPARE(check("--warn-dead off --crit-unconsumed 1"), "2 MQ CRITICAL");
        limitDeadMessages(4);
        QVERIFY(run("check bkr").startsWith("2 MQ CRITICAL - Dead messages: Full. Messages are being dropped"));
        QCOMPARE(QJsonDocument::fromJson(run("check bkr --json").mid(2).toUtf8())["fullest"], 100);
        QCOMPARE(check("", closedAddress()), "2 MQ CRITICAL");
        for (const char* flags : {"-passfile wrong", "-passfile absent", "--warn-dead many", "-n absent",
                                  "--warn-ded 5", "--every 5", "surplus", "-p admin"})
            QCOMPARE(check(flags), "3 MQ UNKNOWN");
        QCOMPARE(QJsonDocument::fromJson(run("check bkr --json --warn-ded 5").mid(2).toUtf8())["status"], "UNKNOWN");
    }

    void seesAPause()
    {
        AdminClient& admin = m_client.admin();
        const DestinationKey queue = DestinationKey::queue(m_client.createQueue());
        const QString check = "check bkr -n " + queue.name;
        QProcess watch;
        start(watch, "watch bkr");
        QVERIFY(prints(watch, {"connected"}));
        must(admin.setServicePaused({}, true));
        const QString paused = run(check);
        const QString metrics = run("metrics bkr --prometheus");
        const bool alerts = prints(watch, {R"("kind":"paused")", R"("critical":true)"});
        must(admin.setServicePaused({}, false));
        QCOMPARE(paused.section(':', 0, 0), "2 MQ CRITICAL - The broker is paused");
        QVERIFY(metrics.contains(QRegularExpression("\nopenmq_broker_paused{.*} 1\n")) && alerts);

        must(admin.setPause(queue, PauseState::All));
        QCOMPARE(run(check).section(" |", 0, 0), "1 MQ WARNING - " + queue.name + " is paused.");
        QCOMPARE(run(check + " --warn-paused off").left(7), "0 MQ OK");
        QVERIFY(prints(watch, {R"("kind":"paused")", queue.name}));
        must(admin.destroy(queue));
        watch.terminate();
        QVERIFY(watch.waitForFinished());
    }

    void seesAnIdleSubscription()
    {
        const DestinationKey topic = DestinationKey::topic("prices");
        must(m_client.admin().create(topic, {}));
        const auto destroy = qScopeGuard([&] { (void)m_client.admin().destroy(topic); });
        const auto subscribe = [&](const QString& name) {
            auto channel = must(Channel::open(m_client.access(), ServiceKind::Jms, {}));
            Properties asked = destinationProperties(topic);
            asked.set("JMQDurableName", name);
            asked.set("JMQSessionID",
                      must(channel->requestNumber(controlPacket(PacketType::CreateSession), u"JMQSessionID")));
            must(channel->request(controlPacket(PacketType::SetClientId, {{"JMQClientID", name}})));
            must(channel->request(controlPacket(PacketType::AddConsumer, asked)));
            return channel;
        };
        const auto check = [this] { return run("check bkr -t t -n prices --warn-unconsumed 0").section(" |", 0, 0); };
        auto audit = subscribe("audit");
        QCOMPARE(run("send msg -t t -n prices --body x --count 3").left(1), "0");
        QCOMPARE(check().left(7), "0 MQ OK");
        audit.reset();
        QTRY_COMPARE(check(), "1 MQ WARNING - The subscription audit of prices holds 3 messages and has no consumer.");

        const auto other = subscribe("ticker");
        QVERIFY(check().startsWith("1 MQ WARNING - The subscription audit of prices "));
        QVERIFY(run("metrics bkr --prometheus")
                    .contains(QRegularExpression(R"(unconsumed_messages{.*"prices",type="topic"} 3\n)")));
        QProcess watch;
        start(watch, "watch bkr --unconsumed-seconds 0");
        QVERIFY(prints(watch, {"no-consumers", "The subscription audit of prices"}));
        watch.terminate();
        QVERIFY(watch.waitForFinished());
    }

    void namesTheRuleThatDeniesAccess()
    {
        if (!qEnvironmentVariableIsSet("MQ_LOG"))
            QSKIP("Only Open MQ has access control.");
        const QString queue = m_client.createQueue();
        const QString rules = QFileInfo(qEnvironmentVariable("MQ_LOG")).path() + "/../etc/accesscontrol.properties";
        for (const char* right : {"browse", "produce"})
            writeFile(rules, QString("\nqueue.%1.%2.deny.user=admin\n").arg(queue, right).toUtf8(), QIODevice::Append);
        for (const auto& [command, right] : {std::pair("list msg", "browse"), {"send msg --body x", "produce"}}) {
            const CmdRun ran = runCmd(argumentsOf(QString(command) + " -n " + queue), m_client.folder());
            QVERIFY2((ran.out + ran.errors).contains(QString("needs queue.%1.%2.allow.user=admin").arg(queue, right)),
                     qPrintable(ran.errors));
        }
    }

    void triesAWrongPasswordOnce()
    {
        if (!qEnvironmentVariableIsSet("MQ_DIRECTORY"))
            QSKIP("This needs with-broker 6 --jaas.");
        qsizetype failures = failedLogins();
        for (const char* command : {"list msg", "resend msg --all -f", "watch bkr"}) {
            const CmdRun ran = runCmd(argumentsOf(QString(command) + " -passfile wrong"), m_client.folder());
            QVERIFY2(ran.status == 1
                         && ran.errors.contains("The password is wrong, or its user directory has failed. "
                                                "It says: Cannot bind to LDAP server"),
                     qPrintable(ran.errors));
            QCOMPARE(failedLogins(), ++failures);
        }
        BrokerAccess access = m_client.access();
        access.password = "guess";
        QCOMPARE(testConnection(access, {}).back().trace.steps.back(), ConnectStep::Login);
        QCOMPARE(failedLogins(), ++failures);
        access.user = access.password = "guest";
        QCOMPARE(testConnection(access, {}).front().trace.steps.back(), ConnectStep::Rights);
    }

    void outlastsAnOutageOfTheUserDirectory()
    {
        if (!qEnvironmentVariableIsSet("MQ_DIRECTORY"))
            QSKIP("This needs with-broker 6 --jaas.");
        const QString outage = qEnvironmentVariable("MQ_DIRECTORY") + "/outage";
        const auto connections = [&] {
            QSet<qint64> ids;
            for (const ConnectionStatus& connection : must(m_client.admin().connections("admin")))
                ids += connection.id;
            return ids;
        };
        const QSet<qint64> others = connections();
        std::array<QProcess, 2> watches;
        start(watches[0], "watch bkr");
        QVERIFY(prints(watches[0], {R"("connected")"}));
        const qsizetype failures = failedLogins();

        // One that was logged in knows its password, whatever the directory says.
        writeFile(outage, "Cannot bind to LDAP server");
        must(m_client.admin().closeConnection((connections() - others).values().value(0)));
        QTRY_COMPARE_WITH_TIMEOUT(failedLogins(), failures + 1, 30'000);
        writeFile(outage, "javax.naming.CommunicationException: ldap:389");
        start(watches[1], "watch bkr");
        QVERIFY(prints(watches[1], {"disconnected", "CommunicationException"}));
        QVERIFY(QFile::remove(outage));
        for (QProcess& watch : watches) {
            QVERIFY(prints(watch, {R"("connected")"}));
            watch.terminate();
            QVERIFY(watch.waitForFinished());
        }
    }

    void watchesAsJsonLines()
    {
        limitDeadMessages(5);
        QProcess process;
        start(process, "watch bkr --ignore no-consumers");
        QMap<QString, int> seen;
        const auto countOf = [&](const QString& what) {
            while (process.canReadLine()) {
                const QJsonObject event = QJsonDocument::fromJson(process.readLine()).object();
                seen[(event["event"].toString() + ' ' + event["kind"].toString()).trimmed()] += event["count"].toInt(1);
            }
            return seen.value(what);
        };
        QTRY_COMPARE_WITH_TIMEOUT(countOf("connected"), 1, 30'000);
        m_client.kill(m_client.createQueue(), numbered("m", 12), "No stock of ");
        QTRY_COMPARE_WITH_TIMEOUT(countOf("died"), 12, 30'000);
        QTRY_COMPARE_WITH_TIMEOUT(countOf("dropped"), 7, 30'000);
        for (const char* alert : {"alert dead-messages", "alert new-cause", "alert nearly-full"})
            QTRY_COMPARE_WITH_TIMEOUT(countOf(alert), 1, 30'000);
        process.terminate();
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 0);
        QVERIFY(!seen.contains(""));

        start(process, "watch bkr --unreachable-seconds 0", closedAddress());
        QTRY_COMPARE_WITH_TIMEOUT(countOf("alert unreachable"), 1, 30'000);
        QCOMPARE(countOf("disconnected"), 1);
        process.terminate();
        QVERIFY(process.waitForFinished());
        QCOMPARE(run("watch bkr -passfile wrong"), "1 ");
    }

    void exposesWhatPromtoolAccepts()
    {
        const QString queue = m_client.createQueue({{"maxNumMsgs", "30"}, {"limitBehavior", "REMOVE_OLDEST"}});
        m_client.send(queue, numbered("m", 32));
        const QString output = run("metrics bkr --prometheus");
        QCOMPARE(output.left(2), "0 ");
        const QString labels =
            QString(R"({broker="%1",destination="%2",type="queue"})").arg(m_client.access().endpoint.text(), queue);
        for (const char* line :
             {"messages%1 30", "limit_messages%1 30", "messages_in_total%1 32", "messages_evicted_total%1 2"})
            QVERIFY2(output.contains("\nopenmq_destination_" + QString(line).arg(labels) + '\n'), line);
        QCOMPARE(promtoolOn(output.mid(2)), "accepted");
        QCOMPARE(promtoolOn(prometheusDownText("a\"b\\c\nd") + '\n'), "accepted");
        QVERIFY(promtoolOn("openmq_up{broker=\"a\"b\"} 1\n").startsWith("no: "));
        const QString down = run("metrics bkr --prometheus", closedAddress());
        QVERIFY(down.startsWith("1 ") && down.endsWith("\"} 0\n"));
    }
};

QTEST_GUILESS_MAIN(MonitorTest)
#include "tst_monitor.moc"
