// Monitoring as the window's user meets it.

#include "app/demo/demo.h"
#include "base/englishplurals.h"
#include "tests/support/files.h"
#include "tests/support/windowuser.h"
#include "ui/pages/monitor/brokerwatch.h"
#include "ui/pages/monitor/desktopnotifier.h"
#include "ui/pages/monitor/monitoring.h"

#include <QChartView>
#include <QClipboard>
#include <QDBusServer>
#include <QFileDialog>
#include <QLineSeries>
#include <QMainWindow>
#include <QPushButton>
#include <QSignalSpy>
#include <QValueAxis>

using namespace mqdesk;

/// Stands in for a desktop's notification service.
class NotificationService : public QObject
{
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.Notifications")

public:
    QStringList capabilities;
    QStringList shown;

public slots:
    QStringList GetCapabilities() const { return capabilities; }
    uint Notify(const QString& /*application*/, uint /*replaced*/, const QString& /*icon*/, const QString& title,
                const QString& body, const QStringList& /*actions*/, const QVariantMap& /*hints*/, int /*timeout*/)
    {
        shown = {title, body};
        return 1;
    }
};

class MonitorWindowTest : public QObject
{
    Q_OBJECT

    /// The points of the chart's first line.
    static QList<QPointF> lineOf(WindowUser& user, const QString& chart)
    {
        return qobject_cast<QLineSeries*>(user.see<QChartView>(chart)->chart()->series().constFirst())->points();
    }

    static void clickButton(QWidget* parent, const QString& text)
    {
        for (QPushButton* button : parent->findChildren<QPushButton*>()) {
            if (button->isVisible() && button->text() == text)
                return QTest::mouseClick(button, Qt::LeftButton);
        }
        throw std::runtime_error("no button " + text.toStdString());
    }

    static QByteArray exported(WindowUser& user, const QString& action, const QString& path)
    {
        user.command(action);
        auto* dialog = user.window().findChild<QFileDialog*>();
        emit dialog->fileSelected(path);
        delete dialog;
        QFile file(path);
        return QTest::qWaitFor([&] { return file.open(QIODevice::ReadOnly); }, 20'000) ? file.readAll() : QByteArray();
    }

    static void fillDeadMessageQueue(TestClient& client)
    {
        must(client.admin().update(DestinationKey::deadMessageQueue(), {{"maxNumMsgs", "5"}}));
        client.kill(client.createQueue(), numbered("m", 8));
    }

private slots:
    void initTestCase() { installEnglishPlurals(); }

    void theDemoShowsChartsAForecastAndAnAlert()
    {
        WindowUser user;
        Demo demo(user.client().folder() + "/server.log");
        demo.start(user.client().access());
        QTRY_VERIFY_WITH_TIMEOUT(user.read("forecast").contains("at this rate; then the oldest are lost."), 60'000);
        user.command("showActivity");
        const QPointF before = lineOf(user, "depthChart").constLast();
        QVERIFY(before.y() > 300);
        QTRY_VERIFY_WITH_TIMEOUT(lineOf(user, "depthChart").constLast().y() > before.y(), 20'000);
        user.press("deathChart", Qt::Key_Left);
        QVERIFY(user.see("deathChart")->accessibleDescription().contains("\nExpired: "));

        const QByteArray csv = exported(user, "exportActivityCsv", user.client().folder() + "/活動 1.csv");
        QVERIFY(csv.startsWith("timeUtc,messages,limit,") && csv.count('\n') > 30);
        QCOMPARE(csv.trimmed().split('\n').constLast().split(',').at(2), "1000");
        QVERIFY(QImage::fromData(exported(user, "exportActivityPng", user.client().folder() + "/a.png")).width() > 500);

        user.command("showAlerts");
        user.awaitText("alertTable", "New dead messages");
        user.pick("alertTable", "New dead messages");
        user.awaitText("alertDetail", "died since");
        user.press("alertTable", Qt::Key_Return);
        user.awaitText("placeTitle", "Dead messages");
    }

    void saysWhatIsDroppedAndRaisesTheLimit()
    {
        WindowUser user;
        user.pick("brokerTree", QString("Built-in broker :%1").arg(user.client().access().endpoint.port));
        user.awaitText("verdict", "No problems found");
        user.awaitText("health", "Advice: Deaths are not logged");
        fillDeadMessageQueue(user.client());
        user.awaitText("verdict", "Messages are being lost");
        user.command("showDeadMessages");
        user.awaitText("forecast", "3 messages dropped");
        clickButton(user.see("forecast"), "Raise the Limit…");
        user.click("proceedButton");
        QTRY_COMPARE_WITH_TIMEOUT(user.read("forecast"), "", 20'000);
        QCOMPARE(must(user.client().admin().destination(DestinationKey::deadMessageQueue())).settings["maxNumMsgs"],
                 "50");
    }

    void onlyCopiesTheFixOnAReadOnlyConnection()
    {
        TestBroker broker;
        TestClient client(broker.access());
        fillDeadMessageQueue(client);
        WindowUser user;
        user.enterConnection(broker.access().endpoint.text());
        user.type("connectionName", "production");
        user.press("password", Qt::Key_Return);
        user.awaitText("connectionChip", "read-only");
        user.awaitText("forecast", "Messages are being dropped");
        clickButton(user.see("forecast"), "Copy the Fix");
        QVERIFY(QGuiApplication::clipboard()->text().endsWith("-t q -n mq.sys.dmq -o maxNumMsgs=50"));
    }

    void keepsRulesAndNotifiesOncePerEpisode()
    {
        TestBroker broker;
        TestClient client(broker.access());
        const QString settings = client.folder() + "/mqdesk.ini";
        QVERIFY(QFile::copy(MQDESK_SOURCE_DIR "/tests/samples/alerts-1.ini", settings));
        {
            WindowUser user(settings);
            user.command("editAlertRules");
            user.type("full-percent", "60");
            user.press("full-percent", Qt::Key_Return);
        }
        QMainWindow window;
        Shell shell(&window, settings, client.archivePath());
        const Monitoring monitoring(shell);
        const AlertRules stored{{AlertKind::NewCause, AlertKind::Unreachable}, 3, 20, 60, 0, 7, 99, false};
        QCOMPARE(BrokerWatch::of(&shell.builtIn())->monitor().rules(), stored);

        const QSignalSpy notices(&monitoring, &Monitoring::noticed);
        BrokerWatch* watch = BrokerWatch::of(shell.openSession({.name = "other", .access = broker.access()}));
        QCOMPARE(watch->monitor().rules(), AlertRules());
        watch->setRules({.ignored = {AlertKind::NewCause}});
        const QSignalSpy looks(watch, &BrokerWatch::updated);
        QTRY_VERIFY_WITH_TIMEOUT(looks.size() >= 2, 20'000);
        const QString queue = client.createQueue();
        for (const char* told : {"2 messages died", "4 messages died"}) {
            client.kill(queue, {"a", "b"});
            QTRY_VERIFY_WITH_TIMEOUT(monitoring.activeAlertCount() == 1
                                         && watch->monitor().alerts().all().front().text.startsWith(told),
                                     20'000);
        }
        QCOMPARE(notices.size(), 1);
        QCOMPARE(notices[0][0], "other: New dead messages");
    }

    void alertsAndChartsOutliveTheWindow()
    {
        TestBroker broker;
        TestClient client(broker.access());
        const WindowOptions options{client.folder() + "/mqdesk.ini", client.archivePath(), {0, client.folder()}};
        const SavedConnection connection{.name = "production", .access = broker.access()};
        const auto queue = DestinationKey::queue(client.createQueue({{"maxNumMsgs", "100000"}}));
        client.send(queue.name, numbered("m", 30));
        must(client.admin().setPause(queue, PauseState::Consumers));
        {
            WindowUser user(options);
            user.shell().goTo(Place::of(user.shell().openSession(connection)), Shell::Tab::Overview);
            user.awaitText("health", "holds 30 messages and has no consumer");
            QCOMPARE(user.window().monitoring().activeAlertCount(), 1);
            // So that one step of the chart lies wholly before the restart.
            const BrokerMonitor& monitor = BrokerWatch::of(&user.shell().lastSession())->monitor();
            const EpochMs first = monitor.lastReading();
            QTRY_VERIFY_WITH_TIMEOUT(monitor.lastReading() > first + 2000, 20'000);
        }
        client.send(queue.name, numbered("m", 99));

        WindowUser user(options);
        const QSignalSpy notices(&user.window().monitoring(), &Monitoring::noticed);
        user.shell().listSession(connection);
        user.command("showAlerts");
        user.awaitText("alertTable", "\nEnded ");
        user.shell().goTo(Place::of(user.shell().openSession(connection), queue), Shell::Tab::Activity);
        QTRY_COMPARE_WITH_TIMEOUT(user.window().monitoring().activeAlertCount(), 1, 20'000);
        QCOMPARE(notices.size(), 0);
        const QChart* chart = user.see<QChartView>("depthChart")->chart();
        QTRY_COMPARE(qobject_cast<QLineSeries*>(chart->series().constLast())->points().constLast().y(), 129);
        QCOMPARE(lineOf(user, "depthChart").constFirst().y(), 30);
        // A distant limit would flatten the line.
        QCOMPARE(qobject_cast<QValueAxis*>(chart->axes(Qt::Vertical).constFirst())->max(), 150);
        QCOMPARE(chart->title().remove(','), "Messages held of at most 100000");
    }

    void leavesANewerFileAlone()
    {
        const QTemporaryDir folder;
        const QString path = MonitorFile::pathIn(folder.filePath("monitoring"), "alerts/builtIn");
        const QByteArray newer("mqdesk-monitor\n\0\2", 17);
        writeFile(path, newer);
        {
            WindowUser user({folder.filePath("mqdesk.ini"), folder.filePath("archive.sqlite"), {0, folder.path()}});
            user.awaitText("notices", "written by a newer mqdesk");
            QTRY_VERIFY(BrokerWatch::of(&user.shell().builtIn())->monitor().lastReading() != 0);
        }
        QCOMPARE(contentOf(path), newer);
    }

    void keepsTextAsTextInANotification()
    {
        const QTemporaryDir folder;
        NotificationService service;
        QDBusServer server("unix:path=" + folder.filePath("bus"));
        std::optional<QDBusConnection> served;
        connect(&server, &QDBusServer::newConnection, this, [&](const QDBusConnection& connection) {
            served.emplace(connection)
                .registerObject("/org/freedesktop/Notifications", &service, QDBusConnection::ExportAllSlots);
        });
        DesktopNotifier notifier(QDBusConnection::connectToPeer(server.address(), "desktop"), nullptr);
        QTRY_VERIFY(served);
        notifier.notify("a & b", "<b>orders</b> & co");
        QTRY_COMPARE(service.shown, QStringList({"a & b", "<b>orders</b> & co"}));
        service.capabilities = QStringList{"body", "body-markup"};
        notifier.notify("a & b", "<b>orders</b> & co");
        QTRY_COMPARE(service.shown, QStringList({"a & b", "&lt;b&gt;orders&lt;/b&gt; &amp; co"}));
        QDBusConnection::disconnectFromPeer("desktop");
    }
};

QTEST_MAIN(MonitorWindowTest)
#include "tst_monitorwindow.moc"
