// The cluster page: on two built-in brokers that pose as a cluster, or on the real one of scripts/check-cluster.

#include "base/englishplurals.h"

#include "admin/members.h"
#include "configuration/difference.h"
#include "tests/support/windowuser.h"
#include "tests/ui/twomembers.h"
#include "triage/resend.h"
#include "ui/bodies/comparedialog.h"
#include "ui/shell/brokersession.h"

#include <QAction>
#include <QLineEdit>
#include <QSpinBox>

using namespace mqdesk;
using namespace std::chrono_literals;

namespace {

enum class Connection { ReadOnly, Writable, Tls };

void openCluster(WindowUser& user, TwoMembers& cluster, Connection connection)
{
    user.client();
    user.enterConnection(cluster.address(0));
    if (connection != Connection::ReadOnly)
        user.click("readOnly");
    if (connection == Connection::Tls)
        user.click("tls");
    QApplication::activeModalWidget()->findChild<QSpinBox*>("adminPort")->setValue(cluster.adminPort());
    user.press("password", Qt::Key_Return);
    if (connection == Connection::Tls)
        user.click("trustButton");
    user.command("showCluster");
}

QString onMember(int count, const QString& address)
{
    return QString("%1 on %2").arg(count).arg(address);
}

void resendOn(WindowUser& user, const QString& member, int count, const QString& queue)
{
    user.awaitText(
        "sendPlan",
        QString("%1: %2 to %3.").arg(member.section(':', member.startsWith("127.") ? 1 : 0)).arg(count).arg(queue));
    user.click("sendButton");
}

} // namespace

class ClusterTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { installEnglishPlurals(); }

    void findsItsOwnMember_data()
    {
        QTest::addColumn<QString>("reachedAt");
        QTest::addColumn<Settings>("properties");
        QTest::addColumn<QString>("own");
        const Settings usual{{"imq.portmapper.port", "7676"}};
        QTest::newRow("by address") << "10.0.0.2:7676" << usual << "10.0.0.2:7676";
        QTest::newRow("by its only port")
            << "localhost:7676" << Settings{{"imq.portmapper.port", "7677"}} << "10.0.0.1:7677";
        QTest::newRow("through a tunnel, by its host")
            << "localhost:17676" << Settings{{"imq.portmapper.port", "7676"}, {"imq.hostname", "10.0.0.1"}}
            << "10.0.0.1:7676";
        QTest::newRow("a tunnel's port means nothing") << "127.0.0.1:7677" << usual << "";
    }

    void findsItsOwnMember()
    {
        QFETCH(QString, reachedAt);
        QFETCH(Settings, properties);
        const std::vector<ClusterMember> members{{{}, "10.0.0.1:7676"}, {{}, "10.0.0.1:7677"}, {{}, "10.0.0.2:7676"}};
        QTEST(ownMemberAddress(members, must(Endpoint::parse(reachedAt)), properties), "own");
    }

    void membersInheritAccountsButNoTrust()
    {
        const BrokerAccess first{{"a", 7676}, "admin", "secret", 1, 2, "app", "word", true, true, "AA"};
        BrokerAccess expected{{"b", 7676}, "admin", "secret", 0, 0, "app", "word", true, true, ""};
        QCOMPARE(must(memberConnection({"prod", {}, first}, "b:7676", {{"prod", {}, first}})).access, expected);

        const BrokerAccess own{{"b", 7676}, "other", "", 3, 4, "", "", false, true, "BB"};
        expected.jmsPort = 3;
        expected.adminPort = 4;
        expected.pinnedFingerprint = "BB";
        QCOMPARE(must(memberConnection({"prod", {}, first}, "b:7676", {{"second", {}, own}})).access, expected);
        QVERIFY(!memberConnection({"prod", {}, first}, "not an address", {}));
    }

    void aMessageThatTwoMembersListIsShownOnce()
    {
        const TestBroker broker;
        TestClient client(broker.access());
        client.kill(client.createQueue(), {"one", "two"});
        client.awaitCount(DeadMessageQueueName, 2);
        const Listing merged = must(MessageIndex(SourceRef::cluster({{"a", broker.access()}, {"b", broker.access()}}))
                                        .list(client.context(), {}));
        QCOMPARE(merged.total, 2);
        QCOMPARE(merged.causes.at(0).count, 2);
        QCOMPARE(std::ranges::count(merged.rows, "a", &MessageSummary::broker), 2);
    }

    void aLoneBrokerSaysSo()
    {
        WindowUser user;
        user.useOutsideBroker();
        user.command("showCluster");
        user.awaitText("noCluster", "not in a cluster");
    }

    void resendsAndDiscardsOnTheRightMember()
    {
        TwoMembers cluster;
        const QString orders = cluster.createQueue();
        const QString quotes = cluster.createQueue();
        cluster.client(0).kill(orders, numbered("first", 130), "no stock ");
        cluster.client(1).kill(orders, numbered("second", 20), "no stock ");
        cluster.client(0).send(quotes, {"stale a"}, 1);
        cluster.client(1).send(quotes, {"stale b", "stale c"}, 1);

        WindowUser user(0, 0ms);
        openCluster(user, cluster, Connection::Writable);
        user.awaitText("memberTable", cluster.address(0) + "\tOperating\t131 of at most");
        user.awaitText("memberTable", cluster.address(1) + "\tOperating\t22 of at most");
        QCOMPARE(user.read("memberTable").count("This connection"), 1);
        user.awaitText("messageCount", "153 messages");
        QTRY_COMPARE_WITH_TIMEOUT(user.read("messageTable").count(cluster.address(1)), 22, 20'000);
        user.awaitText("messageTable", "first129");
        user.pick("messageTable", "second7");
        user.awaitText("explanation", orders);

        // The second row is the largest cause, which lies on both members.
        user.pick("causeList", user.see<QAbstractItemView>("causeList")->model()->index(1, 0).data().toString());
        user.awaitText("messageCount", "150 of 153");
        QVERIFY(user.read("messageCount").contains(onMember(20, cluster.address(1))));
        user.click("resendButton");
        const int earlier = cluster.address(0) < cluster.address(1) ? 0 : 1;
        for (const int member : {earlier, 1 - earlier})
            resendOn(user, cluster.address(member), member == 0 ? 130 : 20, orders);
        user.awaitText("messageCount", "3 messages · ");
        user.awaitText("memberTable", "All members\t\t3\t");
        QCOMPARE(cluster.client(0).texts(orders), numbered("first", 130));
        QCOMPARE(cluster.client(1).texts(orders), numbered("second", 20));

        user.pick("memberTable", cluster.address(1));
        user.awaitText("messageCount", "2 messages · " + onMember(2, cluster.address(1)));
        user.click("discardButton");
        user.awaitText("confirmation", onMember(2, cluster.address(1)));
        user.click("proceedButton");
        user.awaitText("emptyTitle", "No dead messages");
        user.awaitText("notices", "Discarding 2 messages to the archive: Done.");
        QCOMPARE(cluster.client(0).texts(DeadMessageQueueName), QStringList{"stale a"});
        QCOMPARE(cluster.client(1).texts(DeadMessageQueueName), QStringList());
        user.pick("placeTree", "Archive");
        user.awaitText("messageTable", "stale b");
        user.awaitText("messageTable", "stale c");
    }

    void editsUndoesComparesAndExportsAcrossMembers()
    {
        TwoMembers cluster;
        const QString queue = cluster.createQueue();
        cluster.client(0).kill(queue, {"near"});
        cluster.client(1).kill(queue, {"far", "wrong"});
        WindowUser user;
        openCluster(user, cluster, Connection::Writable);
        user.awaitText("messageCount", "3 messages");
        user.pick("messageTable", "wrong");
        user.command("editAndResend");
        user.type("editBodyText", "right");
        user.click("resendEdited");
        resendOn(user, cluster.address(1), 1, queue);
        user.awaitText("messageCount", "2 messages");
        QCOMPARE(cluster.client(1).texts(queue), QStringList{"right"});

        user.pick("messageTable", "near");
        user.pick("messageTable", "far", Qt::ControlModifier);
        user.command("compare");
        QTRY_VERIFY(qobject_cast<CompareDialog*>(QApplication::activeModalWidget()));
        QApplication::activeModalWidget()->close();
        const QString path = cluster.client(0).folder() + "/both.jsonl";
        user.command("exportMessages");
        user.see<QLineEdit>("fileNameEdit")->setText(path);
        user.press("fileNameEdit", Qt::Key_Return);
        user.awaitText("notices", ".jsonl: Done.");
        QCOMPARE(sorted(cluster.client(0).texts(SourceRef::file(path))), QStringList({"far", "near"}));

        user.click("discardButton");
        user.awaitText("emptyTitle", "No dead messages");
        user.command("undoDiscard");
        user.awaitText("messageCount", "2 messages");
    }

    void membersAreReadOnlyTooAndLeftAloneWhileHidden()
    {
        TwoMembers cluster;
        cluster.client(1).kill(cluster.createQueue(), {"far away"});
        const auto adminConnections = [&] { return must(cluster.client(1).admin().connections("admin")).size(); };
        QTRY_COMPARE_WITH_TIMEOUT(adminConnections(), 1, 20'000);
        WindowUser user;
        openCluster(user, cluster, Connection::ReadOnly);
        user.awaitText("messageTable", "far away");
        QVERIFY(!user.window().findChild<QAction*>("resendAction")->isEnabled());
        QVERIFY(!user.window().findChild<QAction*>("discardAction")->isEnabled());
        const auto sessions = user.window().findChildren<BrokerSession*>();
        QCOMPARE(sessions.size(), 1);
        QVERIFY(sessions.front()->access()->isReadOnly);

        QCOMPARE(adminConnections(), 2);
        user.command("showProperties");
        QTRY_COMPARE_WITH_TIMEOUT(adminConnections(), 1, 20'000);

        user.command("showCluster");
        user.pick("memberTable", cluster.address(1));
        user.command("openMember");
        user.awaitText("messageTable", "far away");
        user.awaitText("connectionChip", cluster.address(1).section(':', 1) + ": read-only");
    }

    // Last, since a real member stays down.
    void anUnreachableMemberIsNamed()
    {
        TwoMembers cluster;
        const QString queue = cluster.createQueue();
        cluster.client(0).kill(queue, {"near"});
        cluster.client(1).kill(queue, {"far"});
        WindowUser user;
        openCluster(user, cluster, Connection::Writable);
        user.awaitText("messageCount", "2 messages");
        cluster.stopSecond();
        user.awaitText("missingMembers", "The dead messages of " + cluster.address(1) + " are missing here.");
        user.awaitText("memberTable", "1 of 2 connected");
        if (TwoMembers::isReal())
            user.awaitText("memberTable", cluster.address(1) + "\tDown");
        user.awaitText("messageCount", "1 message · ");
        user.click("resendButton");
        resendOn(user, cluster.address(0), 1, queue);
        user.awaitText("emptyTitle", "No dead messages");
        QCOMPARE(cluster.client(0).texts(queue), QStringList{"near"});
    }
};

/// What only members that talk to each other can show.
class RealClusterTest : public QObject
{
    Q_OBJECT

    static MessageClient& clientOf(TestClient& client) { return *must(client.context().messages()); }

    static Packet next(MessageClient& client, const MessageClient::Receiver& receiver)
    {
        Packet message = must(client.receive(receiver, 30s));
        if (message.isNull())
            throw std::runtime_error("a message did not arrive");
        return message;
    }

private slots:
    void initTestCase() { installEnglishPlurals(); }

    /// A skip in initTestCase would silently skip the next class too.
    void init()
    {
        if (!TwoMembers::isReal())
            QSKIP("This needs the real cluster that scripts/check-cluster starts.");
    }

    void aMessageDiesAtHomeAndIsResentToARemoteConsumerOnce()
    {
        constexpr int Count = 30;
        TwoMembers cluster;
        const QString queue = cluster.createQueue();
        MessageClient& remote = clientOf(cluster.client(1));
        const auto receiver = must(remote.openReceiver(DestinationKey::queue(queue), {}, 10 * Count));
        cluster.client(0).send(queue, numbered("m", Count));
        QSet<MessageId> sent;
        for (int index = 0; index < Count; ++index) {
            const MessageId id = next(remote, receiver).id();
            sent.insert(id);
            must(remote.giveUp(receiver, id, {}, 1));
        }
        cluster.client(0).awaitCount(DeadMessageQueueName, Count);
        const std::vector<MessageId> dead = idsOf(cluster.client(0).dead());
        QCOMPARE(QSet<MessageId>(dead.begin(), dead.end()), sent);
        QCOMPARE(cluster.client(1).dead().size(), 0);

        // A consumer of the other member's dead message queue gets that member's newer message, and none of these.
        TestClient rival(cluster.client(1).access());
        const auto rivalry = must(clientOf(rival).openReceiver(DestinationKey::deadMessageQueue(), {}, 100));
        TestClient(cluster.client(1).access()).kill(cluster.createQueue(), {"own"});
        const Packet own = next(clientOf(rival), rivalry);
        QCOMPARE(QString::fromUtf8(own.rawBody()), "own");
        must(clientOf(rival).acknowledge(rivalry, {own.id()}));

        WindowUser user;
        openCluster(user, cluster, Connection::Writable);
        user.awaitText("memberTable", "2 of 2 connected");
        user.awaitText("messageCount", "30 messages · " + onMember(Count, cluster.address(0)));
        user.click("resendButton");
        resendOn(user, cluster.address(0), Count, queue);
        user.awaitText("emptyTitle", "No dead messages");
        cluster.client(0).send(queue, {"end"});
        QStringList received;
        while (!received.contains("end"))
            received += QString::fromUtf8(next(remote, receiver).rawBody());
        QCOMPARE(sorted(received), sorted(numbered("m", Count) << "end"));
    }

    void whatExpiresWhileAwayDiesOnceAtHome()
    {
        TwoMembers cluster;
        const QString queue = cluster.createQueue();
        MessageClient& remote = clientOf(cluster.client(1));
        const auto receiver = must(remote.openReceiver(DestinationKey::queue(queue), {}, 100));
        cluster.client(0).send(queue, numbered("m", 4), 4000);
        for (int index = 0; index < 4; ++index)
            next(remote, receiver);
        // Both members list a message that is on its way, which a dead one never is.
        QCOMPARE(cluster.client(0).texts(queue).size(), 4);
        QCOMPARE(cluster.client(1).texts(queue).size(), 4);
        cluster.client(1).awaitCount(queue, 0);
        must(remote.closeReceiver(receiver));
        cluster.client(0).awaitCount(DeadMessageQueueName, 4);
        // This one is swept later than those.
        cluster.client(1).send(cluster.createQueue(), {"later"}, 1);
        cluster.client(1).awaitCount(DeadMessageQueueName, 1);
        QCOMPARE(cluster.client(1).texts(DeadMessageQueueName), QStringList{"later"});
        QCOMPARE(sorted(cluster.client(0).texts(DeadMessageQueueName)), numbered("m", 4));
    }

    void aTopicsRemoteSubscriberCounts()
    {
        TwoMembers cluster;
        const DestinationKey topic = DestinationKey::topic("prices");
        must(cluster.client(0).admin().create(topic, {}));
        QTRY_VERIFY_WITH_TIMEOUT(cluster.client(1).admin().destination(topic).ok(), 20'000);
        must(clientOf(cluster.client(1)).openReceiver(topic, {}, 10));
        // The check before resending takes this figure as "someone would get it".
        QTRY_COMPARE_WITH_TIMEOUT(must(cluster.client(0).admin().destination(topic)).consumers, 1, 20'000);
        cluster.client(0).kill(cluster.createQueue(), {"price"});
        const SendRequest move{SourceRef::queue(DeadMessageQueueName), cluster.client(0).dead(), topic};
        QCOMPARE(must(sendAgain(cluster.client(0).context(), move)).summary(), "1 done.");
    }

    void destinationsAreSharedAndDeadMessageSettingsAreNot()
    {
        TwoMembers cluster;
        const DestinationKey queue = DestinationKey::queue("shared");
        const Configuration wanted{
            {{"imq.destination.logDeadMsgs", "true"}},
            {{DestinationKey::deadMessageQueue(), {{"maxTotalMsgBytes", "20m"}}}, {queue, {{"maxNumMsgs", "7"}}}}};
        AdminContext& first = cluster.client(0).context();
        QVERIFY(isSettled(must(applyDifferences(first, must(compareConfiguration(first, wanted))))));
        QTRY_VERIFY_WITH_TIMEOUT(cluster.client(1).admin().destination(queue).ok(), 20'000);
        const Differences left = must(compareConfiguration(cluster.client(1).context(), wanted));
        QCOMPARE(applicableCount(left), 2);
        QVERIFY(!left[0].destination);
        QVERIFY(left[1].destination->isDeadMessageQueue());
        QVERIFY(namesOtherMembers(must(cluster.client(0).admin().brokerProperties())));
    }

    void eachCertificateIsTrustedForItself()
    {
        TwoMembers cluster;
        const QString queue = cluster.createQueue();
        cluster.client(1).kill(queue, {"secret"});
        WindowUser user;
        openCluster(user, cluster, Connection::Tls);
        user.awaitText("missingMembers", "The certificate of the broker at " + cluster.address(1) + " is not trusted");
        user.pick("memberTable", cluster.address(1));
        user.command("testMember");
        user.click("trustButton");
        user.awaitText("testSteps", "The connection works");
        user.click("closeButton");
        user.awaitText("messageTable", "secret");
        user.click("resendButton");
        resendOn(user, cluster.address(1), 1, queue);
        user.awaitText("emptyTitle", "No dead messages");
        QCOMPARE(cluster.client(1).texts(queue), QStringList{"secret"});
    }
};

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    RealClusterTest real;
    ClusterTest any;
    // Functions named on the command line are those of ClusterTest.
    const int failures = QTest::qExec(&any, argc, argv);
    return failures + (argc == 1 ? QTest::qExec(&real, argc, argv) : 0);
}

#include "tst_cluster.moc"
