// Where did a message go, and why does a consumer get nothing?

#include "admin/flowfacts.h"
#include "app/demo/demo.h"
#include "base/englishplurals.h"
#include "schema/brokerschema.h"
#include "tests/support/cmdrun.h"
#include "tests/support/files.h"
#include "tests/support/windowuser.h"
#include "ui/shell/shell.h"

#include <QLineEdit>
#include <QPushButton>

using namespace mqdesk;
using namespace std::chrono_literals;

class DebuggingTest : public QObject
{
    Q_OBJECT

    static CmdRun cmd(WindowUser& user, const QStringList& arguments)
    {
        const QString folder = user.client().folder();
        qputenv("MQDESK_HOME", folder.toLocal8Bit());
        writeFile(folder + "/passfile", "imq.imqcmd.password=admin\n");
        return runCmd(
            arguments + QStringList{"-b", user.client().access().endpoint.text(), "-passfile", "passfile", "--json"},
            folder);
    }

    static QStringList valuesOf(const CmdRun& run, const QString& field)
    {
        QStringList values;
        for (const QJsonObject& line : run.objects())
            values += line[field].toString();
        return values;
    }

    static void takeNextStep(WindowUser& user) { user.see("flowBanner")->findChild<QPushButton*>()->click(); }

    static void publish(WindowUser& user, const DestinationKey& to, const QByteArray& body, int count = 1)
    {
        MessageClient& client = *must(user.client().context().messages());
        std::vector<PacketDraft> drafts(count, PacketDraft::message(BodyType::Text, to, body));
        for (PacketDraft& draft : drafts)
            draft.id = client.nextMessageId();
        for (const Result<void>& verdict : must(client.send(drafts)))
            must(verdict);
    }

private slots:
    void initTestCase() { installEnglishPlurals(); }

    /// Also on the broker at MQ_ADDRESS.
    void explainsTwelveMistakes()
    {
        WindowUser user;
        user.useOutsideBroker();
        const bool isBuiltIn = must(user.client().admin().isBuiltIn());
        must(user.client().admin().updateBroker({{BrokerProperty::ExpiryInterval, "1"}}));
        QProcess application;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("MQ_ADDRESS", user.client().access().endpoint.text());
        environment.remove("LD_PRELOAD");
        application.setProcessEnvironment(environment);
        application.start(MQDESK_SOURCE_DIR "/tests/stock/support/stock-java", {"Mistakes"});
        const auto stop = qScopeGuard([&] {
            application.closeWriteChannel();
            application.waitForFinished();
        });
        QTRY_VERIFY_WITH_TIMEOUT(application.canReadLine() || application.state() == QProcess::NotRunning, 120'000);
        QVERIFY2(application.readLine() == "ready\n", application.readAllStandardError());

        const auto all = must(user.client().admin().destinations());
        const auto replies =
            std::ranges::find_if(all, [](const auto& one) { return one.key.name.contains("/asker/"); });
        QVERIFY(replies != all.end());
        const struct
        {
            QString destination, code, client, words;
            bool isInferredOnOpenMq = false;
        } mistakes[]{{"Q:orders", "consumed", "old-test", "most recently old-test"},
                     {"T:news", "no-consumer", "", "no subscriber"},
                     {"T:events", "wrong-type", "audit", "audit reads the queue events"},
                     {"Q:parcels", "selector-mismatch", "router", "zone is the String \"5\""},
                     {"Q:mails", "not-started", "mailer", "Connection.start()", true},
                     {"Q:payments", "uncommitted", "till", "commit()", true},
                     {"Q:jobs", "prefetched", "idler", "idler has prefetched 3 messages"},
                     {"Q:reminders", "delayed", "", "delivery delay"},
                     {"T:prices", "inactive-subscription", "reports", "nightly of reports"},
                     {replies->key.uid(), "no-consumer", "asker", "its owner, asker,"},
                     {"Q:quotes", "expired", "", "1 message expired"},
                     {"Q:invoices", "redelivery-loop", "billing", "keeps rolling", true}};
        for (const auto& mistake : mistakes) {
            const DestinationKey key = DestinationKey::parse(mistake.destination);
            const int before = user.actionCount();
            user.pick("brokerTree", key.isTemporary() ? key.name.section('/', 3) : key.name);
            user.awaitText("flowBanner", mistake.words);
            QCOMPARE(user.actionCount() - before, 1);
            QVERIFY(user.shell().place().destination == key);

            const CmdRun run = cmd(user, {"explain", "dst", "-t", key.isQueue() ? "q" : "t", "-n", key.name});
            QCOMPARE(valuesOf(run, "code"), {mistake.code});
            const QJsonObject finding = run.objects().front();
            QCOMPARE(finding["client"].toString(), mistake.client);
            QVERIFY(finding["text"].toString().contains(mistake.words));
            QCOMPARE(finding["inferred"].toBool(), !isBuiltIn && mistake.isInferredOnOpenMq);
        }

        // What browsing does not reach.
        user.pick("brokerTree", "prices");
        user.awaitText("messageTable", "price 2");
        user.pick("brokerTree", replies->key.name.section('/', 3));
        user.awaitText("messageTable", "answer");
        user.pick("brokerTree", "payments");
        user.awaitText("flowBanner", "commit()");
        takeNextStep(user);
        user.awaitText("messageTable", isBuiltIn ? "Sent by till, not committed" : "payment");
        QCOMPARE(valuesOf(cmd(user, {"find", "msg", "--search", "price"}), "place"),
                 QStringList({"T:prices", "T:prices"}));
        QCOMPARE(valuesOf(cmd(user, {"list", "msg", "-n", "reminders", "--held"}), "preview"), {"reminder"});
        QCOMPARE(cmd(user, {"discard", "msg", "-t", "t", "-n", "prices", "--all", "-f"}).status, 1);

        user.pick("brokerTree", "parcels");
        user.showTab("pages", "Clients");
        user.awaitText("recordTable", "zone = 5\t0 of 1");
        user.pick("brokerTree", "mails");
        user.awaitText("recordTable",
                       isBuiltIn ? "mailer\tConsumer\tNot started" : "mailer\tConsumer\tIdle, or not started");
        user.pick("placeTree", "Alerts");
        user.awaitText("alertTable", "invoices: billing");

        const QString poison = valuesOf(cmd(user, {"list", "msg", "-n", "invoices"}), "id").value(0);
        const CmdRun rejection = cmd(user, {"reject", "msg", "-n", "invoices", "--id", poison, "-f"});
        const QString question = valuesOf(cmd(user, {"list", "trace", "--search", "question"}), "id").value(0);
        if (isBuiltIn) {
            QCOMPARE(rejection.status, 0);
            QCOMPARE(sorted(user.client().texts(DeadMessageQueueName)), QStringList({"poison", "quote"}));
            QVERIFY(cmd(user, {"list", "story", "--id", question}).out.contains("Its reply, in temporary_destination"));
        } else {
            QVERIFY2(rejection.errors.contains("close its connection"), qPrintable(rejection.errors));
            QVERIFY(cmd(user, {"list", "trace"}).errors.contains("this is Open MQ"));
        }
    }

    void countsRedeliveriesOnlyWhileNothingLeaves()
    {
        RedeliveryCounter counter;
        const auto look = [&](qint64 delivered, qint64 held, qint64 outBefore, qint64 outAfter) {
            return counter.count({{.id = "a", .delivered = delivered, .unacknowledged = held}}, outBefore,
                                 outAfter)["a"];
        };
        QCOMPARE(look(600, 0, 9000, 9000), 0);
        QCOMPARE(look(700, 100, 9000, 9000), 0); // Prefetched.
        QCOMPARE(look(700, 0, 0, 0), 0);         // Committed, and the counters reset.
        QCOMPARE(look(750, 0, 10, 50), 0);       // Consumed during the look.
        QCOMPARE(look(750, 0, 50, 50), 0);
        QCOMPARE(look(753, 1, 50, 50), 2);
        QCOMPARE(look(760, 1, 50, 50), 9);
    }

    void followsTheTraceAndSendsAgain()
    {
        WindowUser user;
        const QString queue = user.client().createQueue();
        user.pick("brokerTree", "Trace");
        user.client().send(queue, {"order 4711", "order 4712"});
        user.pick("messageTable", "order 4711");

        MessageClient& client = *must(user.client().context().messages());
        const auto receiver = must(client.openReceiver(DestinationKey::queue(queue), {}, 1));
        must(client.acknowledge(receiver, {must(client.receive(receiver, 10s)).id()}));
        must(client.closeReceiver(receiver));
        user.awaitText("messageTable", "Consumed by");
        user.showTab("detailTabs", "Story");
        user.awaitText("storyText", queue + ": Consumed by");
        QCOMPARE(valuesOf(cmd(user, {"list", "trace", "--search", "4711"}), "event"),
                 QStringList({"sent", "delivered", "acknowledged"}));

        QVERIFY(!user.shell().actions().discard->isEnabled());
        user.command("resend");
        user.click("sendButton");
        user.client().awaitCount(queue, 2);
        QCOMPARE(user.client().texts(queue), QStringList({"order 4712", "order 4711"}));
        VERIFY_CONTAINS(cmd(user, {"resend", "msg", "--trace", "--search", "4712", "-f"}).errors, "make a double");
        QCOMPARE(cmd(user, {"export", "msg", "--trace", "--search", "4712", "--file", "one.jsonl"}).status, 0);
        QCOMPARE(user.client().texts(SourceRef::file(user.client().folder() + "/one.jsonl")), {"order 4712"});

        must(user.client().admin().updateBroker({{BrokerProperty::TraceSize, "20k"}}));
        user.client().send(queue, numbered("later ", 200));
        user.awaitText("messageTable", "later 199");
        user.awaitText("listProblem", "dropped its oldest");
        QVERIFY(!user.read("messageTable").contains("order 47"));
        QVERIFY(cmd(user, {"list", "trace"}).errors.contains("dropped its oldest"));

        must(user.client().admin().updateBroker({{BrokerProperty::TraceSize, "0"}}));
        QVERIFY(cmd(user, {"list", "trace"}).errors.contains("The trace is off"));
    }

    /// Also on the broker at MQ_ADDRESS.
    void watchesATopicWithoutCountingAsItsSubscriber()
    {
        WindowUser user;
        user.useOutsideBroker();
        const DestinationKey topic = DestinationKey::topic("ticks");
        must(user.client().admin().create(topic, {{"consumerFlowLimit", "10"}}));
        const auto subscribers = [&] { return must(user.client().admin().destination(topic)).consumers; };
        user.pick("brokerTree", "ticks");
        user.click("watchButton");
        user.awaitText("watchState", "counts as one of its subscribers");
        QTRY_COMPARE(subscribers(), 1);
        publish(user, topic, "tick", 35);
        user.awaitText("messageCount", "35 messages");
        QTRY_COMPARE(must(user.client().admin().destination(topic)).messages, 0);

        const QString queue = user.client().createQueue();
        user.client().send(queue, {"parked"});
        const CmdRun move = cmd(user, {"move", "msg", "-n", queue, "--all", "--to", "T:ticks", "-f"});
        QVERIFY2(move.errors.contains("no-subscribers"), qPrintable(move.out + move.errors));
        QCOMPARE(user.client().texts(queue), {"parked"});

        user.pick("placeTree", "Archive");
        QTRY_COMPARE(subscribers(), 0);
    }

    void freesTheStuckQueueOfTheDemo()
    {
        WindowUser user;
        Demo demo(user.client().folder() + "/server.log");
        demo.start(user.client().access());
        user.shell().goTo(Place::of(&user.shell().builtIn()), Shell::Tab::Overview);
        user.awaitText("health", "refunds: refund-service keeps");
        user.pick("brokerTree", "refunds");
        user.awaitText("flowBanner", "refund-service keeps rolling one message back");
        takeNextStep(user);
        user.client().awaitCount("refunds", 0);
        QCOMPARE(user.client().dead({.where = "dead.origin = 'refunds'"}).size(), 1U);
        user.awaitText("flowBanner", "3 messages");
    }

    /// Also on the broker at MQ_ADDRESS, which refuses.
    void commandsTheTestBroker()
    {
        WindowUser user;
        user.useOutsideBroker();
        if (!must(user.client().admin().isBuiltIn())) {
            for (const char* line : {"clear bkr -f", "advance bkr --by 1h", "create fault --on send --do refuse",
                                     "list fault", "destroy fault"})
                VERIFY_CONTAINS(cmd(user, QString(line).split(' ')).errors, "this is Open MQ");
            return;
        }
        user.command("showFaults");
        user.command("createFault");
        user.type("times", "0");
        user.awaitText("verdict", "times takes a count from 1");
        user.see<QLineEdit>("times")->setText("2");
        user.see<QLineEdit>("destination")->setText("orders");
        user.click("applyButton");
        user.awaitText("recordTable", "1\tRefuse a send for orders (2 more times)");
        QCOMPARE(cmd(user, {"create", "fault", "--on", "commit", "--do", "delay"}).status, 0);
        user.command("showDeadMessages");
        user.awaitText("faultsBanner", "2 faults staged");
        user.see("faultsBanner")->findChild<QPushButton*>()->click();
        user.pick("recordTable", "1");
        user.command("destroyFault");
        user.awaitText("faultsBanner", "1 fault staged. Delay a commit by 1s (every time)");

        QCOMPARE(cmd(user, {"send", "msg", "-n", "quotes", "--ttl", "3000000", "--body", "a"}).status, 0);
        user.command("advanceTime");
        user.click("applyButton");
        user.client().awaitCount(DeadMessageQueueName, 1);
        user.command("clearBroker");
        user.click("proceedButton");
        user.client().awaitCount(DeadMessageQueueName, 0);
        QTRY_VERIFY(!user.window().findChild<QWidget*>("faultsBanner")->isVisible());
    }

    void listsAgesRatesAndDeaths()
    {
        WindowUser user;
        const QString queue = user.client().createQueue();
        user.client().kill(queue, numbered("dead ", 7));
        user.client().send(queue, {"waiting"});
        user.command("showDestinations");
        // Oldest, in, out and died.
        user.awaitText("recordTable", "\t0\t0\t7");
        QVERIFY(user.read("recordTable").contains(QRegularExpression("\t\\d+ [^\t]+\t0\t0\t7")));
    }
};

QTEST_MAIN(DebuggingTest)
#include "tst_debugging.moc"
