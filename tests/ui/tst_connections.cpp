// Connections as the window's user meets them. Runs inside `with-keychain` and beside `with-broker --tls`.
#include "base/englishplurals.h"
#include "openmq/keychain.h"
#include "openmq/savedconnections.h"
#include "tests/support/windowuser.h"
#include "ui/pages/properties/propertyform.h"
#include "ui/shell/shell.h"

#include <QAbstractButton>
#include <QAction>
#include <QInputDialog>
#include <QLineEdit>
#include <QProcess>
#include <QTabWidget>
#include <QTcpServer>
#include <QTreeView>

using namespace mqdesk;

namespace {

/// A broker of the kind MQ_BROKER, which can be killed and started again.
class MortalBroker
{
public:
    MortalBroker()
    {
        QTcpServer finder;
        finder.listen(QHostAddress::LocalHost);
        m_port = finder.serverPort();
    }
    ~MortalBroker() { kill(); }
    Q_DISABLE_COPY_MOVE(MortalBroker)

    BrokerAccess access() const { return {{"127.0.0.1", m_port}, "admin", "admin"}; }
    void start()
    {
        m_process.setProcessChannelMode(QProcess::MergedChannels);
        m_process.start(MQDESK_SOURCE_DIR "/tests/stock/support/exec-broker",
                        {qEnvironmentVariable("MQ_BROKER"), QString::number(m_port), m_folder.path()});
        QByteArray printed;
        if (!QTest::qWaitFor([&] { return (printed += m_process.readAll()).contains("\" ready."); }, 120'000))
            throw std::runtime_error("the broker did not start: " + printed.toStdString());
    }
    void kill()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

private:
    quint16 m_port;
    QTemporaryDir m_folder;
    QProcess m_process;
};

} // namespace

class ConnectionsTest : public QObject
{
    Q_OBJECT

    TestBroker m_broker;
    const QString m_address = m_broker.access().endpoint.text();

    static bool isEnabled(WindowUser& user, const QString& action)
    {
        return user.window().findChild<QAction*>(action + "Action")->isEnabled();
    }

private slots:
    void initTestCase()
    {
        QVERIFY2(qEnvironmentVariableIsSet("MQ_KEYCHAIN") && qEnvironmentVariableIsSet("MQ_CERTIFICATE"),
                 "run this inside tests/support/with-keychain and beside tests/stock/with-broker --tls");
        installEnglishPlurals();
    }

    void isReadOnlyUntilTheUserAllowsChanges()
    {
        TestClient client(m_broker.access());
        client.kill(client.createQueue(), {"lost order"});
        WindowUser user;
        user.enterConnection(m_address);
        user.type("connectionName", "production");
        user.press("password", Qt::Key_Return);
        user.awaitText("connectionChip", "production: read-only");
        user.pick("messageTable", "lost order");
        for (const char* action : {"resend", "discard", "purgeDestination", "createDestination", "sendTestMessage"})
            QVERIFY2(!isEnabled(user, action), action);

        user.click("connectionChip");
        user.awaitText("confirmation", "Allow changes on production?");
        user.click("proceedButton");
        user.awaitText("connectionChip", "production: changes allowed");
        user.command("purgeDestination");
        user.click("proceedButton");
        client.awaitCount(DeadMessageQueueName, 0);

        // The open lock is not saved, nor offered for saving.
        QVERIFY(SavedConnections(user.shell().settings().fileName()).find("production")->access.isReadOnly);
        user.command("editConnection");
        QVERIFY(user.see<QAbstractButton>("readOnly")->isChecked());
    }

    void keepsTheFocusWhileChangesAreAllowed()
    {
        WindowUser user;
        user.enterConnection(m_address);
        user.press("password", Qt::Key_Return);
        user.awaitText("connectionChip", "read-only");
        user.command("showProperties");
        auto* limit = user.see<QLineEdit>("maxNumMsgs");
        limit->setFocus();
        limit->deselect();
        user.window().findChild<PropertyForm*>()->focusProperty("maxNumMsgs");
        QCOMPARE(limit->selectedText(), "1000");
        user.command("readOnly");
        user.click("proceedButton");
        user.awaitText("connectionChip", "changes allowed");
        QTRY_COMPARE(user.window().focusWidget(), limit);
    }

    void marksItsPlaceInTheTreeBeforeItConnects()
    {
        WindowUser user;
        user.enterConnection(m_address);
        user.press("password", Qt::Key_Return);
        user.awaitText("connectionChip", "read-only");
        BrokerSession* session = user.shell().place().session;
        user.command("disconnectBroker");
        user.awaitText("brokerTree", "(not connected)");
        user.shell().goTo(Place::of(session, DestinationKey::queue("orders")));
        QTRY_COMPARE(user.see<QTreeView>("brokerTree")->currentIndex().data().toString(), "orders");
    }

    void namesTheFailingStepAndStaysOpen()
    {
        WindowUser user;
        user.enterConnection(m_address);
        user.type("password", "wrong");
        user.press("password", Qt::Key_Return);
        user.awaitText("testSteps", "✗\u00a0Login");
        user.type("password", "admin");
        user.click("testButton");
        user.awaitText("testSteps", "The connection works.");
    }

    void pinsACertificateAndRefusesAnother()
    {
        const QTemporaryDir folder;
        const SavedConnections saved(folder.filePath("mqdesk.ini"));
        WindowUser user(folder.filePath("mqdesk.ini"));
        user.enterConnection(m_address);
        user.click("tls");
        user.press("password", Qt::Key_Return);
        user.awaitText("certificate", "issued to localhost");
        user.click("trustButton");
        user.awaitText("connectionChip", "read-only");
        QCOMPARE(saved.all().at(0).access.pinnedFingerprint.size(), 95);

        user.command("editConnection");
        user.see<QTabWidget>("connectionTabs")->setCurrentIndex(1);
        user.type("fingerprint", QString(64, 'A'));
        user.click("testButton");
        user.awaitText("testProblem", "has changed");
        QCOMPARE(user.read("trustButton"), QString());
    }

    void keepsAPasswordInTheKeychainOrAsksForIt()
    {
        const QTemporaryDir folder;
        const QString settings = folder.filePath("mqdesk.ini");
        const QString queue = TestClient(m_broker.access()).createQueue();
        const BrokerAccess unlocked{m_broker.access().endpoint, "admin"};
        {
            WindowUser user(settings);
            user.enterConnection(m_address);
            user.type("connectionName", "production");
            user.press("password", Qt::Key_Return);
            user.awaitText("brokerTree", queue);
        }
        QVERIFY(!keychain::recallNow(unlocked));
        {
            WindowUser user(settings);
            user.pick("brokerTree", "production (not connected)");
            user.command("connectBroker");
            user.type("password", "admin");
            user.click("keychain");
            user.press("password", Qt::Key_Return);
            user.awaitText("brokerTree", queue);
            QTRY_VERIFY(keychain::recallNow(unlocked));
        }
        WindowUser user(settings);
        user.awaitText("brokerTree", queue);
        QCOMPARE(QFile::permissions(settings) & (QFile::ReadGroup | QFile::ReadOther), QFile::Permissions());
        user.pick("brokerTree", "production");
        user.command("forgetConnection");
        user.click("proceedButton");
        QTRY_VERIFY(!keychain::recallNow(unlocked));
        QVERIFY(SavedConnections(settings).all().empty());
    }

    void keepsThePasswordsOfTwoTunnelsApart()
    {
        const BrokerAccess production{.user = "admin", .password = "one", .adminPort = 17677};
        const BrokerAccess staging{.user = "admin", .password = "two", .adminPort = 27677};
        int stored = 0;
        for (const BrokerAccess& access : {production, staging})
            keychain::store(access, this, [&](const Result<BrokerAccess>& outcome) { stored += int(outcome.ok()); });
        QTRY_COMPARE(stored, 2);
        QCOMPARE(must(keychain::recallNow(production)).password, "one");
        QCOMPARE(must(keychain::recallNow(staging)).password, "two");
    }

    void offersNoResumeWhileReadOnly()
    {
        TestClient client(m_broker.access());
        const QString queue = client.createQueue();
        must(client.admin().setPause(DestinationKey::queue(queue), PauseState::All));
        WindowUser user;
        user.enterConnection(m_address);
        user.press("password", Qt::Key_Return);
        user.pick("brokerTree", queue);
        user.awaitText("attention", "Paused");
        const auto offersResume = [&] {
            return std::ranges::any_of(
                user.see<QWidget>("attention")->findChildren<QAbstractButton*>(),
                [](const QAbstractButton* button) { return button->isVisible() && button->text() == "Resume"; });
        };
        QVERIFY(!offersResume());
        user.click("connectionChip");
        user.click("proceedButton");
        QTRY_VERIFY(offersResume());
    }

    void browsesAQueueWithAMessagingAccountAlone()
    {
        TestClient client(m_broker.access());
        const QString queue = client.createQueue();
        client.send(queue, {"waiting order"});
        WindowUser user;
        user.enterConnection(m_address);
        user.type("user", "");
        user.type("messagingUser", "guest");
        user.type("messagingPassword", "guest");
        user.press("messagingPassword", Qt::Key_Return);
        user.command("browseQueue");
        auto* question = user.window().findChild<QInputDialog*>();
        question->setTextValue(queue);
        question->accept();
        user.awaitText("messageTable", "waiting order");
        user.awaitText("brokerTree", queue + "\t1\n");
    }

    void outlivesItsBroker()
    {
        MortalBroker broker;
        broker.start();
        const QString queue = TestClient(broker.access()).createQueue();
        TestClient(broker.access()).send(queue, {"stored"});
        WindowUser user;
        user.enterConnection(broker.access().endpoint.text());
        user.press("password", Qt::Key_Return);
        user.pick("brokerTree", queue);
        user.awaitText("messageTable", "stored");

        broker.kill();
        user.awaitText("attention", "what you see is stale");
        user.awaitText("brokerTree", "(unreachable)");
        user.awaitText("brokerTree", queue + "\t1\n");

        broker.start();
        TestClient(broker.access()).send(queue, {"afterwards"});
        user.awaitText("messageTable", "afterwards");
        user.awaitText("brokerTree", queue + "\t2\n");
        QCOMPARE(user.read("attention"), QString());
    }
};

QTEST_MAIN(ConnectionsTest)
#include "tst_connections.moc"
