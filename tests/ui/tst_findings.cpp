// From a cause to its faulty field, to the repair and to what became of it, in the window.

#include "base/englishplurals.h"
#include "tests/support/files.h"
#include "tests/support/windowuser.h"
#include "ui/pages/messages/messagetable.h"
#include "ui/shell/shell.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QDateTime>
#include <QLineEdit>
#include <QPlainTextEdit>

using namespace mqdesk;

class FindingsTest : public QObject
{
    Q_OBJECT

    static int customerOf(int number) { return number % 4 == 0 ? 4711 : 4700 + number % 23; }

    /// Every order has 4711 in its reference, which a search for words would count too.
    static QString order(int number, const QString& currency = "EUR", bool hasAddress = true)
    {
        return QString(
                   R"({"orderId":%1, "customer":{"id":%2%3}, "reference":"R4711-%1", "total":%4.10, "currency":"%5"})")
            .arg(QString::number(100'000 + number), QString::number(customerOf(number)),
                 hasAddress ? QString(R"(,"address":"%1 Mill Lane")").arg(number) : QString(),
                 QString::number(10 + number), currency);
    }

    static QStringList orders(int first, int count, const QString& currency = "EUR", bool hasAddress = true)
    {
        QStringList bodies;
        for (int number = first; number < first + count; ++number)
            bodies += order(number, currency, hasAddress);
        return bodies;
    }

    /// Opens the window on an empty dead message queue, and returns a new queue.
    static QString begin(WindowUser& user)
    {
        user.useOutsideBroker();
        must(user.client().admin().purge(DestinationKey::deadMessageQueue()));
        user.client().awaitCount(DeadMessageQueueName, 0);
        return user.client().createQueue();
    }

    /// Takes so many, as the application would.
    static QStringList consume(WindowUser& user, const QString& queue, int count, bool givesUp = false)
    {
        MessageClient& client = *must(user.client().context().messages());
        const auto receiver = must(client.openReceiver(DestinationKey::queue(queue), {}, count));
        QStringList bodies;
        while (bodies.size() < count) {
            // The window's rules need its event loop.
            Packet message;
            const auto hasCome = [&] {
                return !message.isNull()
                       || !(message = must(client.receive(receiver, std::chrono::milliseconds(20)))).isNull();
            };
            if (!QTest::qWaitFor(hasCome, 20'000))
                throw std::runtime_error("a message did not arrive");
            must(givesUp ? client.giveUp(receiver, message.id(), {}, 1) : client.acknowledge(receiver, {message.id()}));
            bodies += QString::fromUtf8(message.rawBody());
        }
        must(client.closeReceiver(receiver));
        return bodies;
    }

    static QString patterns(WindowUser& user)
    {
        QStringList texts;
        for (const QWidget* button : user.window().findChildren<QAbstractButton*>(QRegularExpression("^pattern\\d")))
            texts += button->isVisible() ? button->accessibleName() : QString();
        return texts.join('\n').trimmed();
    }

    static void saveAs(WindowUser& user, const QString& path)
    {
        user.see<QLineEdit>("fileNameEdit")->setText(path);
        user.press("fileNameEdit", Qt::Key_Return);
    }

private slots:
    void initTestCase() { installEnglishPlurals(); }

    void showsThreeFaultsAndWhoIsAffected()
    {
        WindowUser user;
        const QString queue = begin(user);
        QStringList cut = orders(80, 15);
        for (QString& body : cut)
            body.chop(7);
        user.client().kill(queue, orders(0, 50, "EURO") + orders(50, 30, "EUR", false) + cut);
        user.client().send(queue, orders(200, 129));
        user.client().send(user.client().createQueue(), numbered("quote", 5), 1);
        user.awaitText("messageCount", "100 messages");

        user.pick("causeList", queue + " · Undeliverable");
        user.awaitText("causeHeadline", "95 messages from " + queue + " failed");
        QTRY_VERIFY2_WITH_TIMEOUT(patterns(user).count("none of 129 waiting") == 3, qPrintable(patterns(user)), 20'000);
        const QStringList found = patterns(user).split('\n');
        QCOMPARE(found.size(), 3);
        QCOMPARE(found[0], R"(50 of 95 have currency = "EURO"; none of 129 waiting.)");
        QCOMPARE(found[1], "30 of 95 have no customer.address; none of 129 waiting.");
        VERIFY_CONTAINS(found[2], "15 of 95 have a body that does not parse (Not valid JSON at line 1, column ");
        QCOMPARE(user.actionCount(), 1);

        user.click("groupMessagesButton");
        user.type("groupBox", "body.customer.id");
        user.type("sumBox", "body.total");
        int count = 0;
        int cents = 0;
        for (int number = 0; number < 80; ++number) {
            count += customerOf(number) == 4711 ? 1 : 0;
            cents += customerOf(number) == 4711 ? 100 * (10 + number) + 10 : 0;
        }
        user.awaitText("groupTable",
                       QString("\n4711\t%1\t%2\n").arg(count).arg(QLocale().toString(cents / 100.0, 'g', 10)));
        user.awaitText("groupSummary", "The body of 15 messages does not parse");
        QCOMPARE(user.actionCount(), 4);

        for (const auto& [button, listed] :
             {std::pair{"pattern1", "30 of 100"}, {"pattern2", "15 of 100"}, {"pattern2", "95 of 100"}}) {
            user.click(button);
            user.awaitText("messageCount", listed);
        }
    }

    void repairsAndReportsInTwelveActions()
    {
        WindowUser user;
        const QString queue = begin(user);
        const QString other = user.client().createQueue();
        user.client().kill(queue, orders(0, 120, "EURO"));
        user.client().send(queue, orders(200, 40));
        user.client().send(other, {order(900)});
        user.awaitText("causeHeadline", "120 messages");
        QTRY_COMPARE_WITH_TIMEOUT(patterns(user), R"(120 of 120 have currency = "EURO"; none of 40 waiting.)", 20'000);

        user.click("repairPattern0");
        user.type("editValue", "EUR");
        user.awaitText("repairSummary", "The repair changes 120 messages.");
        user.awaitText("difference", R"("currency": "EUR")");
        user.awaitText("commandLine", R"(--replace 'body.currency=/^EURO$/EUR/')");
        user.click("tryOneButton");
        user.awaitText("notices", "1 still waiting");
        QCOMPARE(consume(user, queue, 41).last(), order(0));
        user.awaitText("notices", "1 taken (inferred)");
        user.click("bannerButton");
        user.awaitText("notices", "119 messages: Done.");
        QCOMPARE(sorted(consume(user, queue, 119)), sorted(orders(1, 119)));
        user.awaitText("notices", "119 taken (inferred)");

        const QString path = user.client().folder() + "/night.html";
        user.command("writeReport");
        saveAs(user, path);
        user.awaitText("notices", "night.html: Done.");
        QVERIFY2(user.actionCount() <= 12, qPrintable(QString::number(user.actionCount())));
        qInfo() << user.actionCount() << "actions";
        const QString report = contentOf(path);
        for (const char* part : {"0 of 0 messages", "repair and resend by", "119 taken", "119 messages from",
                                 "body.currency=/^EURO$/EUR/"})
            VERIFY_CONTAINS(report, part);
        QVERIFY(!report.contains("Mill Lane"));

        const int before = user.actionCount();
        user.command("findEverywhere");
        user.type("searchBox", "100084");
        user.awaitText("messageTable", "history #");
        const bool hasTrace = must(user.client().admin().isBuiltIn());
        user.awaitText("storyText", hasTrace ? queue + ": Consumed by" : "a consumer has probably taken it");
        VERIFY_CONTAINS(user.read("storyText"), "gave it up");
        VERIFY_CONTAINS(user.read("storyText"), "repair and resend by");
        QCOMPARE(user.actionCount() - before, 2);

        user.type("searchBox", "body.orderId = 100900");
        user.awaitText("storyText", "Now in " + other);
        user.press("messageTable", Qt::Key_Return);
        user.awaitText("placeTitle", other);
        user.awaitText("bodyText", "100900");

        user.pick("placeTree", "History");
        user.type("historySearch", "body.orderId = 100000");
        QTRY_VERIFY(user.read("historyTable").contains("\t1 done.")
                    && !user.read("historyTable").contains("119 done."));
    }

    void saysThatACopyDiedAgain()
    {
        WindowUser user;
        const QString queue = begin(user);
        user.client().kill(queue, orders(0, 3));
        user.awaitText("messageCount", "3 messages");
        user.click("resendButton");
        user.click("tryOneButton");
        user.awaitText("bannerButton", "Send the Other 2");
        consume(user, queue, 1, true);
        user.awaitText("notices", "1 died again, of: Undeliverable.");
        QCOMPARE(user.read("bannerButton"), "Report…");
    }

    void aFinishedRepairBecomesARule()
    {
        WindowUser user;
        const QString queue = begin(user);
        user.client().kill(queue, orders(0, 20, "EURO"));
        user.client().send(queue, orders(200, 10));
        QTRY_VERIFY_WITH_TIMEOUT(patterns(user).contains("EURO"), 20'000);
        user.click("repairPattern0");
        user.type("editValue", "EUR");
        user.awaitText("repairSummary", "The repair changes 20 messages.");
        user.click("sendButton");
        user.click("secondBannerButton");
        VERIFY_CONTAINS(user.read("ruleQuery"), "body.currency = 'EURO' AND dead.origin = '" + queue);
        user.awaitText("ruleVerdict", "It applies to 0 dead messages now");
        user.click("saveRuleButton");
        user.awaitText("rulesState", "are running");
        user.awaitText("placeTree", "Rules (running)");

        consume(user, queue, 30);
        user.client().kill(queue, orders(30, 3, "EURO"));
        user.awaitText("ruleTable", "Running\t0\t3 resent");
        QCOMPARE(sorted(consume(user, queue, 3)), orders(30, 3));
        user.click("switchRuleButton");
        user.awaitText("ruleTable", "Disabled");
        user.client().kill(queue, orders(40, 2, "EURO"));
        user.awaitText("ruleTable", "Disabled\t2\t3 resent");
        user.click("ruleMatchesButton");
        user.awaitText("messageCount", "2 messages");
    }

    void aRuleStopsWithAnAlertAndResumes()
    {
        WindowUser user;
        const QString queue = begin(user);
        user.client().kill(queue, orders(0, 12));
        user.awaitText("messageCount", "12 messages");
        user.click("alwaysButton");
        user.type("ruleAfter", "soon");
        user.awaitText("ruleVerdict", "not “soon”");
        user.type("ruleAfter", "0s");
        user.awaitText("ruleVerdict", "It applies to 12 dead messages now");
        user.click("saveRuleButton");
        consume(user, queue, 12, true);
        user.awaitText("ruleProblem", "has stopped, because its copies keep dying");
        user.command("showAlerts");
        user.awaitText("alertTable", "has stopped");
        user.pick("placeTree", "Rules (running)");
        user.client().kill(queue, {order(50)});
        user.awaitText("ruleTable", "Stopped\t13");
        QTest::mouseClick(user.see("ruleProblem")->findChild<QAbstractButton*>(), Qt::LeftButton);
        QCOMPARE(consume(user, queue, 1), QStringList{order(50)});
    }

    void rulesDoNotRunOnAReadOnlyConnection()
    {
        WindowUser user;
        const TestBroker other;
        TestClient client(other.access());
        client.kill(client.createQueue(), {"a"});
        BrokerAccess access = other.access();
        access.isReadOnly = true;
        user.shell().addSession(access);
        user.click("alwaysButton");
        user.awaitText("ruleWarning", "will not run");
        user.type("ruleAfter", "0s");
        user.click("saveRuleButton");
        user.awaitText("rulesState", "are not running. The connection is read-only.");
        user.awaitText("ruleTable", "Not running\t1");
        QCOMPARE(client.dead().size(), 1U);
        user.command("showDeadMessages");
        user.command("readOnly");
        user.click("proceedButton");
        user.shell().goTo({Place::Kind::Rules});
        user.awaitText("ruleTable", "Running\t0\t1 resent");
    }

    void holdsBackWhatCannotBeRepaired()
    {
        WindowUser user;
        const QString queue = begin(user);
        user.client().kill(queue, {R"({"total":1})", R"({"total":2})", R"({"total":)"});
        user.awaitText("messageCount", "3 messages");
        user.command("repair");
        user.type("editField", "body.total");
        user.type("editValue", "two");
        user.awaitText("repairSummary", "3 messages cannot be edited");
        user.type("editValue", "2");
        user.awaitText("repairSummary",
                       "changes 1 message. 1 message would be sent unchanged. 1 message cannot be edited.");
        user.awaitText("unrepairableHazard", "Not valid JSON");
        user.click("sendButton");
        user.awaitText("notices", "2 done, 1 held back");
        QCOMPARE(user.client().texts(queue), QStringList(2, R"({"total":2})"));
    }

    void anEditKeepsTheBlanksAndMustParse()
    {
        WindowUser user;
        const QString queue = begin(user);
        user.client().kill(queue, {order(1, "EURO")});
        user.pick("messageTable", "Undeliverable");
        user.command("editAndResend");
        auto* editor = user.see<QPlainTextEdit>("editBodyText");
        const QString formatted = editor->toPlainText();
        VERIFY_CONTAINS(formatted, "\n  \"currency\": \"EURO\"\n");
        editor->setPlainText(formatted.chopped(1));
        user.awaitText("editFault", "would no longer parse");
        editor->setPlainText(QString(formatted).replace("EURO", "EUR"));
        user.click("resendEdited");
        user.awaitText("difference", "+");
        user.click("sendButton");
        QCOMPARE(consume(user, queue, 1), QStringList{order(1)});
    }

    void oneBoxTakesWordsAndQueries()
    {
        WindowUser user;
        user.client().kill(begin(user), orders(0, 8) + QStringList{"<?xml version='1.0'?><note to='x'/>"});
        user.awaitText("messageTable", "\t<note to='x'/>");
        user.type("searchBox", "4711");
        user.awaitText("messageCount", "8 of 9");
        user.type("searchBox", "body.customer.id = = 4711");
        user.awaitText("selectorProblem", "position 20");
        user.type("searchBox", "currency = 'EUR'");
        user.awaitText("queryHints", "No message has the field currency. Did you mean body.currency?");

        user.type("searchBox", "customer.i");
        QTRY_VERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Down);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QTest::keyClicks(user.see("searchBox"), "= 4711");
        QCOMPARE(user.read("searchBox"), "body.customer.id = 4711");
        user.awaitText("messageCount", "2 of 9");
        user.see<MessageTable>("messageTable")->selectRow(0);
        user.awaitText("bodyText", "4711");
        QTRY_COMPARE(user.see<QPlainTextEdit>("bodyText")->extraSelections().size(), 1);
        QCOMPARE(user.see<QPlainTextEdit>("bodyText")->extraSelections().first().cursor.selectedText(), "\"id\": 4711");
    }

    void aRightClickActsOnAValue()
    {
        WindowUser user;
        const QString queue = begin(user);
        const QString other = user.client().createQueue();
        user.client().kill(other, {"plain"});
        user.client().kill(queue, orders(0, 5, "EURO") + orders(5, 3));
        user.pick("causeList", queue + " · Undeliverable");
        user.awaitText("messageCount", "8 of 9");
        auto* table = user.see<MessageTable>("messageTable");
        QVERIFY(table->isColumnHidden(MessageQuery::Origin) && table->isColumnHidden(MessageQuery::Priority));
        const auto act = [&](const QString& entry) {
            table->select(user.client().dead({.text = "100000"}).at(0)->id);
            user.rightClick("bodyText", "EURO");
            user.choose(entry);
        };
        act("copyPath");
        QCOMPARE(QGuiApplication::clipboard()->text(), "body.currency");
        act("groupByField");
        user.awaitText("groupTable", "\nEURO\t5\t\nEUR\t3\t\n");
        act("addAsColumn");
        user.awaitText("messageTable", "\tEURO\n");
        act("excludeValue");
        user.awaitText("messageCount", "3 of 9");

        user.type("searchBox", "");
        user.pick("causeList", other + " · Undeliverable");
        QTRY_COMPARE(table->model()->columnCount(), int(MessageQuery::FirstProperty));
        user.pick("causeList", queue + " · Undeliverable");
        user.awaitText("messageTable", "\tEURO\n");
    }

    void takesExceptionsFromAGrowingLog()
    {
        WindowUser user;
        const QString queue = begin(user);
        const QString log = user.client().folder() + "/server.log";
        writeFile(log, {});
        user.client().kill(queue, orders(0, 4));
        user.awaitText("messageCount", "4 messages");
        user.click("causeLinkButton");
        user.see<QPlainTextEdit>("serverLogPaths")->setPlainText(log);
        user.click("proceedButton");
        user.awaitText("causeExplanation", "server.log settles none");

        int number = 0;
        for (const SummaryPtr& message : user.client().dead()) {
            const QString head =
                QString("[#|%1|INFO|Payara|app|_ThreadID=%2;_ThreadName=w;|")
                    .arg(QDateTime::fromMSecsSinceEpoch(message->died - 10).toUTC().toString(Qt::ISODateWithMs))
                    .arg(number);
            const QString thrown = QString("shop.%1: order %2\n\tat shop.OrderBean.onMessage(OrderBean.java:8)")
                                       .arg(number == 0 ? "NoStock" : "NoTax")
                                       .arg(100'000 + number);
            writeFile(log,
                      (head + "MQJMSRA_MR2001: run:Caught Exception from onMessage():Redelivering:\n" + thrown + "|#]\n"
                       + head + "MQJMSRA_MR1101: run:Message returned & marked for routing to the DMQ|#]\n")
                          .toUtf8(),
                      QIODevice::Append);
            ++number;
        }
        QTRY_COMPARE_WITH_TIMEOUT(user.read("causeList").count("Undeliverable"), 2, 20'000);
        user.pick("messageTable", "NoStock");
        user.showTab("detailTabs", "Exception");
        user.awaitText("exceptionText", "shop.NoStock: order 100000");
        VERIFY_CONTAINS(user.read("exceptionText"), "Certain");
        user.type("searchBox", "dead.exception LIKE '%NoTax%'");
        user.awaitText("causeHeadline", "3 messages from " + queue + " failed in OrderBean");
        user.awaitText("causeExplanation", "at OrderBean.java:8");
    }

    void aNoteOutlivesARestart()
    {
        const QTemporaryDir home;
        WindowOptions options{home.filePath("mqdesk.ini"), home.filePath("archive.sqlite"), {0, home.path()}};
        {
            WindowUser user(options);
            user.client().kill(user.client().createQueue(), {"a", "b"});
            options.builtIn.port = user.client().access().endpoint.port;
            user.command("noteCause");
            user.type("noteText", "Ticket <b>7</b>");
            user.click("proceedButton");
            user.awaitText("causeNote", "Ticket <b>7</b>");
        }
        WindowUser user(options);
        user.awaitText("causeNote", "Known");
    }

    void anExpiryLeadsToConsumersAndLifetime()
    {
        WindowUser user;
        const QString queue = begin(user);
        user.client().send(queue, {"quote"}, 1);
        user.awaitText("causeLinkButton", "Show the Consumers");
        user.click("noLifetimeButton");
        user.click("sendButton");
        user.awaitText("notices", "1 still waiting");
        QCOMPARE(must(user.client().context().read(SourceRef::queue(queue),
                                                   user.client().list(SourceRef::queue(queue)).at(0)->id))
                     .expiration(),
                 0);
    }

    void replaysOnTheBuiltInBrokerAndFindsWhatHasLeft()
    {
        WindowUser user(0, std::chrono::milliseconds(0));
        const TestBroker production;
        TestClient there(production.access());
        must(there.admin().purge(DestinationKey::deadMessageQueue()));
        const QString queue = there.createQueue({{"maxNumMsgs", "77"}});
        there.kill(queue, {"tea"});
        there.awaitCount(DeadMessageQueueName, 1);
        user.client();
        user.shell().addSession(production.access());
        user.pick("messageTable", "tea");
        user.command("replay");
        user.awaitText("notices", "1 message on the built-in broker: Done.");
        QCOMPARE(user.client().texts(queue), QStringList{"tea"});
        QCOMPARE(must(user.client().admin().destination(DestinationKey::queue(queue))).settings.value("maxNumMsgs"),
                 "77");

        // As from a record of the log.
        const QString id = there.dead().at(0)->id.text();
        user.click("discardButton");
        user.awaitText("emptyTitle", "No dead messages");
        there.awaitCount(DeadMessageQueueName, 0);
        user.shell().goTo(Place(user.shell().place()), Shell::Tab::Messages, id);
        user.awaitText("placeTitle", "Find everywhere");
        user.awaitText("messageTable", "\tarchive\t");
    }
};

QTEST_MAIN(FindingsTest)
#include "tst_findings.moc"
