// The window, worked by keys and clicks.

#include "app/demo/demo.h"
#include "base/englishplurals.h"
#include "tests/support/files.h"
#include "tests/support/windowuser.h"
#include "triage/exportjob.h"
#include "ui/pages/messages/messagemodel.h"
#include "ui/shell/shell.h"

#include <QAbstractButton>
#include <QAction>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QProcess>
#include <QScrollBar>
#include <QTableView>
#include <QTcpServer>

using namespace mqdesk;

class WindowTest : public QObject
{
    Q_OBJECT

    static void create(WindowUser& user, const QString& queue, const Settings& settings = {})
    {
        must(user.client().admin().create(DestinationKey::queue(queue), settings));
    }

    /// Runs a script of tests/stock while the window keeps running. Returns what it printed.
    static QString runStock(const QString& script, const QStringList& arguments, const QByteArray& input = {})
    {
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(MQDESK_SOURCE_DIR "/tests/stock/" + script, arguments);
        process.write(input);
        process.closeWriteChannel();
        const bool hasEnded = QTest::qWaitFor([&] { return process.state() == QProcess::NotRunning; }, 300'000);
        const QString printed = process.readAll();
        if (!hasEnded || process.exitCode() != 0)
            throw std::runtime_error((script + " failed: " + printed).toStdString());
        return printed;
    }

private slots:
    void initTestCase() { installEnglishPlurals(); }

    void theDeadMessagesColumnsFitASmallWindow()
    {
        WindowUser user;
        user.window().resize(1024, 700);
        user.client().kill(user.client().createQueue(), numbered("invoice ", 40), "No tax rate for customer ");
        user.awaitText("messageCount", "40 messages");
        const auto* table = user.see<QTableView>("messageTable");
        QTRY_COMPARE(table->horizontalScrollBar()->maximum(), 0);
        const int narrow = table->columnWidth(MessageQuery::Reason);
        user.window().resize(1280, 800);
        QTRY_VERIFY(table->columnWidth(MessageQuery::Reason) > narrow);
    }

    void aJobThatCameTooLateIsNotGreenAndItsReportCanBeSaved()
    {
        WindowUser user;
        const QString queue = user.client().createQueue();
        user.client().kill(queue, {"tea", "coffee"});
        user.awaitText("messageCount", "2 messages");
        user.click("resendButton");
        user.awaitText("sendPlan", "2 to " + queue);
        must(user.client().admin().purge(DestinationKey::deadMessageQueue()));
        user.click("sendButton");
        user.awaitText("notices", "2 gone already");
        const auto* icon = user.see("notices")->findChild<QLabel*>();
        QCOMPARE(icon->pixmap().toImage(), appIcon("info").pixmap(16).toImage());

        user.see("notices")->findChild<QAbstractButton*>("bannerButton")->click();
        user.click("saveReportButton");
        user.see<QLineEdit>("fileNameEdit")->setText(user.client().folder() + "/late");
        user.press("fileNameEdit", Qt::Key_Return);
        const QString path = user.client().folder() + "/late.csv";
        QTRY_VERIFY(QFile::exists(path));
        QVERIFY(contentOf(path).startsWith("\xef\xbb\xbf\"Message\",\"Outcome\","));
        QCOMPARE(contentOf(path).count("\n\"ID:"), 2);
    }

    void showsWhyAMessageDied()
    {
        WindowUser user;
        user.awaitText("emptyTitle", "No dead messages");
        user.command("showLog");
        user.awaitText("logBanner", "not logging dead messages");
        user.click("bannerButton");
        QTRY_COMPARE(user.read("logBanner"), QString());

        user.command("createDestination");
        user.type("name", "bad-name");
        user.awaitText("problem", "Hyphens");
        user.type("name", "orders");
        user.press("name", Qt::Key_Return);
        user.awaitText("placeTitle", "orders");
        user.command("showProperties");
        user.type("maxNumMsgs", "two");
        user.awaitText("maxNumMsgsNote", "not a whole number");
        user.type("maxNumMsgs", "2");
        user.press("limitBehavior", Qt::Key_Up);
        user.awaitText("commandLine", "-t q -n orders -o limitBehavior=REMOVE_OLDEST -o maxNumMsgs=2");
        user.click("applyButton");
        user.awaitText("propertyOutcome", "Applied");

        user.command("sendTestMessage");
        user.type("testBody", R"({"order":4711})");
        user.type("testCount", "3");
        user.press("testCount", Qt::Key_Return);
        user.awaitText("brokerTree", "Dead messages\t1\n");
        user.awaitText("brokerTree", "orders\t2\n");
        user.awaitText("commandLine", "-t q -n orders -o limitBehavior=REMOVE_OLDEST -o maxNumMsgs=2");

        user.pick("brokerTree", "Dead messages");
        user.command("showMessages");
        user.pick("messageTable", "Evicted");
        user.awaitText("explanation", "Evicted from orders at ");
        user.awaitText("explanation", "limit of 2 messages");
        const QString id = user.client().dead().at(0)->id.text();
        user.awaitText("bodyText", R"("order": 4711)");
        user.showTab("detailTabs", "Headers");
        user.awaitText("headerTable", "JMSMessageID\t" + id);

        user.click("showLogButton");
        user.awaitText("logTable", "Died\torders\tEvicted\t[B1147]: Message " + id.mid(3));
        user.pick("logTable", "Died");
        user.press("logTable", Qt::Key_Return);
        user.awaitText("headerTable", id);

        user.command("purgeDestination");
        user.awaitText("confirmation", "Purge 1 message from mq.sys.dmq");
        user.click("proceedButton");
        user.awaitText("emptyTitle", "No dead messages");
        QCOMPARE(user.client().texts("orders").size(), 2);

        user.command("showLog");
        user.pick("logTable", "Died");
        user.press("logTable", Qt::Key_Return);
        user.awaitText("notices", "no longer in the dead message queue");
    }

    void triagesThreeHundredInFifteenActions()
    {
        WindowUser user;
        user.useOutsideBroker();
        TestClient& client = user.client();
        create(user, "orders", {{"maxNumMsgs", "50"}, {"limitBehavior", "REMOVE_OLDEST"}});
        create(user, "quotes");
        create(user, "billing");
        client.send("orders", numbered("order", 250));
        client.send("quotes", numbered("quote", 70), 300);
        client.kill("billing", numbered("invoice", 30), "No tax rate for customer ");
        user.awaitText("messageCount", "300 messages");
        QCOMPARE(user.read("causeList"), "\nAll causes\norders · Evicted\nquotes · Expired\nbilling · Undeliverable\n");

        user.pick("causeList", "orders · Evicted");
        user.awaitText("causeExplanation", "orders was full, and evicted 200 messages.");
        user.click("causeLinkButton");
        user.type("maxNumMsgs", "1000");
        user.press("maxNumMsgs", Qt::Key_Return);
        user.awaitText("propertyOutcome", "Applied");
        user.command("showDeadMessages");
        user.awaitText("messageCount", "200 of 300");
        user.pick("causeList", "quotes · Expired", Qt::ControlModifier);
        user.awaitText("messageCount", "270 of 300");
        user.click("resendButton");
        user.awaitText("sendPlan", "200 to orders, 70 to quotes");
        user.press("lifetimeBox", Qt::Key_Down);
        user.click("sendButton");
        user.awaitText("notices", "270 messages: Done.");
        QTRY_COMPARE(user.read("messageCount"), "30 messages");

        user.pick("causeList", "billing · Undeliverable");
        user.awaitText("causeExplanation", "No tax rate for customer #");
        user.click("discardButton");
        user.awaitText("emptyTitle", "No dead messages");
        user.command("undoDiscard");
        user.awaitText("messageCount", "30 messages");

        QVERIFY2(user.actionCount() <= 15, qPrintable(QString::number(user.actionCount())));
        qInfo() << user.actionCount() << "actions";
        QCOMPARE(sorted(client.texts("orders")), sorted(numbered("order", 250)));
        QCOMPARE(sorted(client.texts("quotes")), sorted(numbered("quote", 70)));
        QCOMPARE(client.texts(DeadMessageQueueName), numbered("invoice", 30));
    }

    void takesOneAdminConnection()
    {
        WindowUser user;
        user.useOutsideBroker();
        const auto others = [&] { return must(user.client().admin().connections("admin")).size() - 1; };
        // So many that the list asks for the broker's counters too.
        must(user.client().admin().update(DestinationKey::deadMessageQueue(), {{"maxNumMsgs", "5000"}}));
        const QString queue = user.client().createQueue();
        for (int part = 0; part < 3; ++part)
            user.client().kill(queue, numbered("m", 700));
        user.awaitText("messageCount", QLocale().toString(2100) + " messages");
        user.command("followDeadMessages");
        user.click("resendButton");
        user.click("sendButton");
        size_t most = 0;
        QVERIFY(QTest::qWaitFor(
            [&] {
                most = std::max(most, others());
                return user.read("notices").contains(": Done.");
            },
            120'000));
        QCOMPARE(most, 1U);
    }

    void showsTheManualsCommandsAsTheyHappen()
    {
        WindowUser user;
        create(user, "JMSQueue");
        user.client().kill("JMSQueue", {"a", "b"});
        QFile passfile(user.client().folder() + "/passfile");
        QVERIFY(passfile.open(QIODevice::WriteOnly | QIODevice::Unbuffered)
                && passfile.write("imq.imqcmd.password=admin\n") > 0);
        const auto imqcmd = [&](const QString& line) {
            runStock("imqcmd",
                     line.arg(user.client().access().endpoint.port).split(' ')
                         + QStringList{"-u", "admin", "-passfile", passfile.fileName()},
                     "y\n");
        };

        user.pick("brokerTree", "JMSQueue");
        user.command("showProperties");
        QVERIFY(user.see<QCheckBox>("useDMQ")->isChecked());
        imqcmd("update dst -b localhost:%1 -n JMSQueue -t q -o useDMQ=false");
        QTRY_VERIFY(!user.see<QCheckBox>("useDMQ")->isChecked());

        user.pick("brokerTree", QString("Built-in broker :%1").arg(user.client().access().endpoint.port));
        user.command("showProperties");
        for (const QString& property :
             {QString("imq.destination.DMQ.truncateBody"), QString("imq.destination.logDeadMsgs")}) {
            QVERIFY(!user.see<QCheckBox>(property)->isChecked());
            imqcmd("update bkr -b localhost:%1 -o " + property + "=true");
            QTRY_VERIFY(user.see<QCheckBox>(property)->isChecked());
        }

        user.command("showDeadMessages");
        user.awaitText("messageCount", "2 messages");
        imqcmd("purge dst -b localhost:%1 -t q -n mq.sys.dmq");
        user.awaitText("emptyTitle", "No dead messages");
        user.awaitText("brokerTree", "Dead messages\t0\n");
    }

    void itsBrokerPassesTheStockClientsChecks()
    {
        WindowUser user;
        QVERIFY(runStock("run", {user.client().access().endpoint.text(), "DeadMessages"})
                    .endsWith("12 passed, 0 failed\n"));
    }

    void theDemoKillsInEachWay()
    {
        WindowUser user;
        const QString log = user.client().folder() + "/server.log";
        Demo demo(log);
        demo.start(user.client().access());
        for (const char* cause : {"orders · Evicted", "quotes · Expired", "billing · Undeliverable",
                                  "notifications · Low priority", "JMSQueue · Evicted"})
            user.awaitText("causeList", cause);
        // As in production, only the server's log has the exceptions.
        user.awaitText("brokerTree", "billing\t40\n");
        user.pick("causeList", "billing · Undeliverable");
        user.awaitText("causeHeadline", "42 messages from billing failed, ");
        QTRY_COMPARE(user.see("pattern0")->accessibleName(), R"(30 of 42 have currency = "EURO"; none of 40 waiting.)");
        user.shell().setServerLogs(user.shell().place(), {log});
        QTRY_COMPARE(user.read("causeList").count("billing"), 3);
        user.command("showLog");
        user.awaitText("logTable", "Limit reached\tpayments");
        user.type("logSearch", "B0055");
        user.awaitText("logTable", "Died\tbilling");
        QVERIFY(!user.read("logTable").contains("orders"));
    }

    void offersAFreePortForATakenOne()
    {
        QTcpServer other;
        QVERIFY(other.listen(QHostAddress::LocalHost));
        WindowUser user(other.serverPort());
        user.awaitText("attention", QString("Port %1 is taken").arg(other.serverPort()));
        user.click("bannerButton");
        user.awaitText("emptyTitle", "No dead messages");
        create(user, "orders");
        user.client().kill("orders", {"kept"});

        user.command("stopBroker");
        user.click("proceedButton");
        user.awaitText("attention", "not running");
        user.command("startOnFreePort");
        user.awaitText("messageTable", "kept");
    }

    void editorsWarnAndForbid()
    {
        WindowUser user;
        create(user, "orders");
        user.command("showProperties");
        user.awaitText("maxTotalMsgBytes", "10 MiB");
        QVERIFY(!user.window().findChild<QWidget*>("useDMQ")->isEnabled());
        user.awaitText("maxNumProducersNote", "Nobody can send");
        user.press("limitBehavior", Qt::Key_Up);
        QCOMPARE(user.see<QComboBox>("limitBehavior")->currentData(), "REMOVE_OLDEST");
        user.type("maxTotalMsgBytes", "unlimited");
        user.awaitText("commandLine", "maxTotalMsgBytes=-1");
        user.click("maxTotalMsgBytesReset");
        QCOMPARE(user.read("maxTotalMsgBytes"), "10 MiB");

        user.pick("brokerTree", "orders");
        user.click("useDMQ");
        user.click("applyButton");
        user.awaitText("confirmation", "lost for good");
        user.press("proceedButton", Qt::Key_Escape);
        QCOMPARE(must(user.client().admin().destination(DestinationKey::queue("orders"))).settings.value("useDMQ"),
                 "true");
    }

    void warnsOfALimitBelowWhatIsHeld()
    {
        WindowUser user;
        create(user, "orders");
        user.client().kill("orders", numbered("m", 10));
        user.awaitText("brokerTree", "Dead messages\t10\n");
        user.command("showProperties");
        user.type("maxNumMsgs", "2");
        user.click("applyButton");
        user.awaitText("confirmation", "about 8 messages will be lost for good");
    }

    void saysThatABodyWasTruncatedAndHoldsItBack()
    {
        WindowUser user;
        create(user, "orders");
        must(user.client().admin().updateBroker({{"imq.destination.DMQ.truncateBody", "true"}}));
        user.client().kill("orders", {"a"});
        user.pick("messageTable", "(body dropped by the broker)");
        user.awaitText("bodyNotice", "truncateBody");
        user.command("resend");
        user.awaitText("truncatedHazard", "1 message for orders held back");
        user.awaitText("sendPlan", "Nothing would be sent");
        user.click("overrideBox");
        user.click("sendButton");
        user.awaitText("brokerTree", "orders\t1\n");
    }

    void makesRoomFromTheResendDialog()
    {
        WindowUser user;
        create(user, "orders", {{"maxNumMsgs", "5"}, {"limitBehavior", "REMOVE_OLDEST"}});
        user.client().send("orders", numbered("order", 25));
        user.awaitText("messageCount", "20 messages");
        user.click("resendButton");
        user.awaitText("overflowHazard", "20 messages for orders held back");
        user.click("bannerButton");
        user.awaitText("qt_msgbox_label", "maxNumMsgs=50 for orders");
        user.click("proceedButton");
        user.awaitText("sendPlan", "20 to orders");
        user.click("sendButton");
        user.awaitText("notices", "20 messages: Done.");
        QCOMPARE(sorted(user.client().texts("orders")), sorted(numbered("order", 25)));
    }

    void aViewStaysAsItWasLeft()
    {
        WindowUser user;
        user.client().kill(user.client().createQueue(), {"other tea"});
        create(user, "orders");
        user.client().kill("orders", {"green tea", "black tea", "coffee"});
        user.pick("causeList", "orders · Undeliverable");
        user.type("searchBox", "tea");
        user.click("selectorButton");
        user.type("selectorBox", "n = 0");
        user.awaitText("messageCount", "1 of 4");
        user.pick("brokerTree", "orders");
        QCOMPARE(user.read("searchBox"), QString());
        user.pick("placeTree", "Archive");
        user.command("showDeadMessages");
        user.awaitText("messageCount", "1 of 4");
        // A selection may have narrowed it before, so now it asks.
        user.click("discardButton");
        user.awaitText("confirmation", "1 message?");
    }

    void undoesADiscardFromTheSearchBox()
    {
        WindowUser user;
        user.client().kill(user.client().createQueue(), {"tea", "coffee"});
        user.type("searchBox", "tea");
        user.awaitText("messageCount", "1 of 2");
        user.pick("messageTable", "tea");
        user.click("discardButton");
        user.awaitText("notices", "unless you undo it");
        user.see("searchBox")->setFocus();
        QTest::keyClick(user.see("searchBox"), Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(user.read("notices"), QString());
        QCOMPARE(user.read("searchBox"), "tea");
    }

    void forgottenQuotesDisableChanges()
    {
        WindowUser user;
        user.client().kill(user.client().createQueue(), {"a"});
        user.click("selectorButton");
        user.type("selectorBox", "region = test");
        user.awaitText("listProblem", "write 'test'");
        QVERIFY(!user.shell().actions().discard->isEnabled() && !user.shell().actions().resend->isEnabled());
    }

    void offersRoomInAFullDeadMessageQueue_data()
    {
        QTest::addColumn<QString>("button");
        QTest::newRow("resend") << "resendButton";
        QTest::newRow("discard") << "discardButton";
    }
    void offersRoomInAFullDeadMessageQueue()
    {
        QFETCH(QString, button);
        WindowUser user;
        const DestinationKey dead = DestinationKey::deadMessageQueue();
        must(user.client().admin().update(dead, {{"maxNumMsgs", "2"}}));
        user.client().kill(user.client().createQueue(), {"a", "b"});
        user.awaitText("brokerTree", "Dead messages\t2\n");
        user.pick("messageTable", "a");
        user.click(button);
        user.see("fullQueueBanner")->findChild<QAbstractButton*>("bannerButton")->click();
        user.click("proceedButton");
        QTRY_COMPARE(must(user.client().admin().destination(dead)).settings.value("maxNumMsgs"), "4");
    }

    void warnsThatExpiredMessagesWillExpireAgain()
    {
        WindowUser user;
        user.client().send(user.client().createQueue(), {"quote"}, 1);
        user.pick("messageTable", "quote");
        user.click("resendButton");
        user.awaitText("sendWarning", "will expire again");
        user.press("lifetimeBox", Qt::Key_Down);
        QTRY_COMPARE(user.read("sendWarning"), QString());
        user.press("lifetimeBox", Qt::Key_Up);
        user.click("sendButton");
        user.awaitText("notices", "Done. 1 expired message will expire again");
    }

    void copiesRowsWithoutFormulas()
    {
        WindowUser user;
        user.client().kill(user.client().createQueue(), {"=HYPERLINK(1)"});
        user.pick("messageTable", "=HYPERLINK(1)");
        QTest::keyClick(user.see("messageTable"), Qt::Key_C, Qt::ControlModifier);
        QTRY_VERIFY(QGuiApplication::clipboard()->text().contains("\t'=HYPERLINK(1)"));
    }

    void searchesSortsAndKeepsTheSelection()
    {
        WindowUser user;
        create(user, "orders");
        user.client().kill("orders", {"green tea", "teapot", "coffee"});
        user.pick("messageTable", "teapot");
        user.client().kill("orders", {"black tea"});
        user.awaitText("messageCount", "4 messages · 1 selected");
        user.awaitText("bodyText", "teapot");

        user.type("searchBox", "TEA");
        user.awaitText("messageCount", "3 of 4");
        user.click("selectorButton");
        user.type("selectorBox", "n = = 0");
        user.awaitText("selectorProblem", "position 5");
        user.type("selectorBox", "n = 0");
        user.awaitText("messageCount", "2 of 4");
        QVERIFY(!user.read("messageCount").contains("selected"));

        auto* table = user.see<QTableView>("messageTable");
        QHeaderView* header = table->horizontalHeader();
        for (const char* first : {"black tea", "green tea"}) {
            QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                              {header->sectionViewportPosition(MessageQuery::Preview) + 20, 5});
            QTRY_COMPARE(table->model()->index(0, MessageQuery::Preview).data().toString(), first);
        }
        table->findChild<QMenu*>()->popup({});
        user.choose("n");
        user.awaitText("messageTable", "green tea\t0\n");
    }

    void discardsToTheArchiveAndRestores()
    {
        WindowUser user(0, std::chrono::milliseconds(0));
        create(user, "orders");
        user.client().kill("orders", {"a", "b", "c"});
        user.pick("messageTable", "b");
        user.command("discard");
        user.awaitText("notices", "1 message to the archive: Done.");
        QCOMPARE(user.client().texts(DeadMessageQueueName), QStringList({"a", "c"}));
        user.command("purgeDestination");
        user.click("archiveButton");
        user.awaitText("notices", "2 messages from mq.sys.dmq: Done.");

        user.pick("placeTree", "Archive");
        user.awaitText("messageCount", "3 messages");
        user.click("resendButton");
        user.click("sendButton");
        user.awaitText("emptyTitle", "The archive is empty");
        QCOMPARE(sorted(user.client().texts("orders")), QStringList({"a", "b", "c"}));
        user.pick("placeTree", "History");
        user.awaitText("historyTable", "restore\tarchive → origin\t3 done.");
    }

    void aSecondDeleteAsksBeforeItTakesTheRest()
    {
        WindowUser user;
        create(user, "orders");
        user.client().kill("orders", {"a", "b", "c"});
        user.pick("causeList", "orders · Undeliverable");
        user.pick("messageTable", "b");
        user.command("discard");
        user.awaitText("messageCount", "2 messages");
        user.command("discard");
        user.awaitText("confirmation", "2 messages?");
    }

    void aSearchDoesNotDropTheChosenCause()
    {
        WindowUser user;
        for (const char* queue : {"orders", "quotes"}) {
            create(user, queue);
            user.client().kill(queue, {queue});
        }
        user.pick("causeList", "orders · Undeliverable");
        user.type("searchBox", "quotes");
        user.awaitText("messageCount", "0 of 2");
        user.type("searchBox", "");
        user.awaitText("messageTable", "orders");
        QCOMPARE(user.read("messageCount"), "1 of 2 messages");
    }

    void editsThenResends()
    {
        WindowUser user;
        create(user, "orders");
        user.client().kill("orders", {"wrong"});
        user.pick("messageTable", "wrong");
        user.command("editAndResend");
        user.type("editBodyText", "right");
        user.click("resendEdited");
        user.press("lifetimeBox", Qt::Key_Escape);
        user.awaitText("editBodyText", "right");
        user.click("resendEdited");
        user.click("sendButton");
        QTRY_COMPARE(user.client().texts("orders"), QStringList{"right"});
        QCOMPARE(user.client().dead().size(), 0U);

        user.pick("placeTree", "History");
        user.pick("historyTable", "1 done.");
        user.click("originalsButton");
        user.pick("messageTable", "wrong");
        user.click("resendButton");
        user.awaitText("sendWarning", "a second time");
        user.click("sendButton");
        QTRY_COMPARE(user.client().texts("orders"), QStringList({"right", "wrong"}));

        user.command("setRetention");
        user.press("originalsDays", Qt::Key_PageDown);
        user.click("proceedButton");
        user.awaitText("emptyTitle", "No originals are kept");
    }

    void movesByDraggingOntoTheTree()
    {
        WindowUser user;
        create(user, "orders");
        create(user, "parked");
        user.client().kill("orders", {"a", "b"});
        user.awaitText("brokerTree", "parked");
        user.pick("messageTable", "b");
        // The offscreen platform has no drag manager, so the events of a drop are sent as it would send them.
        auto* tree = user.see<QAbstractItemView>("brokerTree");
        const QModelIndex target =
            tree->model()->match(tree->model()->index(0, 0), Qt::DisplayRole, "parked", 1, Qt::MatchRecursive).value(0);
        const std::unique_ptr<QMimeData> data(user.see<QAbstractItemView>("messageTable")->model()->mimeData({}));
        QDragEnterEvent enter(tree->visualRect(target).center(), Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QDropEvent drop(tree->visualRect(target).center(), Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QApplication::sendEvent(tree->viewport(), &enter);
        QApplication::sendEvent(tree->viewport(), &drop);
        user.awaitText("sendPlan", "1 to parked");
        user.click("sendButton");
        QTRY_COMPARE(user.client().texts("parked"), QStringList{"b"});
        QCOMPARE(user.client().texts(DeadMessageQueueName), QStringList{"a"});
    }

    void opensAnExportWithoutABroker()
    {
        WindowUser user;
        create(user, "orders");
        user.client().kill("orders", {"a"});
        const QString path = user.client().folder() + "/dead.jsonl";
        must(exportMessages(user.client().context(), SourceRef::queue(DeadMessageQueueName), user.client().dead(),
                            path));
        user.command("stopBroker");
        user.click("proceedButton");
        user.awaitText("status", "not running");
        user.window().openExport(path);
        user.pick("messageTable", "a");
        user.awaitText("explanation", "A consumer of orders gave it up");
    }

    void pausesResumesAndDestroys()
    {
        WindowUser user;
        create(user, "orders");
        user.client().send("orders", {"a", "b"});
        user.pick("brokerTree", "orders");
        user.awaitText("messageCount", "2 messages");
        user.command("pauseDestination");
        user.awaitText("attention", "Paused");
        user.command("resumeDestination");
        QTRY_COMPARE(user.read("attention"), QString());
        user.command("destroyDestination");
        user.awaitText("confirmation", "Destroy orders on Built-in broker, with its 2 messages?");
        user.click("proceedButton");
        QTRY_VERIFY(!user.read("brokerTree").contains("orders"));
    }

    void noTwoShortcutsCollide()
    {
        WindowUser user;
        QStringList shortcuts;
        for (const QAction* action : user.window().findChildren<QAction*>(QRegularExpression("Action$"))) {
            if (!action->shortcut().isEmpty())
                shortcuts += action->shortcut().toString();
        }
        QVERIFY(shortcuts.size() > 15);
        QCOMPARE(shortcuts.removeDuplicates(), 0);
    }
};

QTEST_MAIN(WindowTest)
#include "tst_window.moc"
