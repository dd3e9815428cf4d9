// Finding destinations and editing their properties, on the built-in broker or the one at MQ_ADDRESS.

#include "admin/bulkupdate.h"
#include "base/englishplurals.h"
#include "tests/ui/adminscene.h"
#include "ui/shell/brokersnapshot.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTextBrowser>

using namespace mqdesk;
using namespace std::chrono_literals;

class PropertiesTest : public QObject
{
    Q_OBJECT

    static DestinationStatus statusOf(Administrator& user, const QString& queue)
    {
        return must(user.admin().destination(DestinationKey::queue(queue)));
    }

    static void showProperties(Administrator& user, const QString& queue)
    {
        BrokerSession* session = &user.shell().lastSession();
        session->refresh();
        QTRY_VERIFY(session->find(DestinationKey::queue(queue)));
        user.shell().goTo(Place::of(session, DestinationKey::queue(queue)), Shell::Tab::Properties);
    }

private slots:
    void initTestCase() { installEnglishPlurals(); }

    void theTreeFoldsFiltersAndKeepsFavourites()
    {
        Administrator user;
        for (const char* name : {"shop.eu.orders", "shop.eu.refunds", "shop.eu.mails", "shop.us.orders", "audit.log"})
            must(user.admin().create(DestinationKey::queue(name), {}));
        user.client().send("shop.eu.orders", numbered("order ", 2));
        user.client().send("shop.us.orders", numbered("order ", 3));
        user.awaitText("brokerTree", "\naudit.log\t0\nshop\t5\neu\t2\nmails\t0\norders\t2\nrefunds\t0\nus.orders\t3");
        user.type("treeFilter", "ORDERS us");
        user.awaitText("brokerTree", "Queues\t\nshop.us.orders\t3");
        QVERIFY(!user.read("brokerTree").contains("audit"));
        user.press("treeFilter", Qt::Key_Return);
        QCOMPARE(user.shell().place().destination.name, "shop.us.orders");
        user.command("favourite");
        user.type("treeFilter", "");
        user.awaitText("brokerTree", "Favourites\t\nshop.us.orders\t3");
        user.command("foldNames");
        user.awaitText("brokerTree", "\nshop.eu.mails\t0");
    }

    void aConnectedBrokerComesFirstAndNamesTheWindow()
    {
        Administrator user;
        user.connectAs("production", user.client().access());
        QVERIFY(user.read("brokerTree").startsWith("\nproduction"));
        QCOMPARE(user.window().windowTitle(), "production – mqdesk");
        user.awaitText("status", "Connected to");
    }

    void saysWhatAChangeDoesAndUndoesIt()
    {
        Administrator user;
        const QString queue = user.client().createQueue({{"maxNumMsgs", "50"}, {"maxTotalMsgBytes", "10240m"}});
        user.client().send(queue, numbered("order ", 5));
        user.client().awaitCount(queue, 5);
        showProperties(user, queue);
        user.awaitText("maxTotalMsgBytes", "10 GiB");
        QCOMPARE(user.see<QComboBox>("limitBehavior")->currentText(), "Refuse new messages (REJECT_NEWEST)");
        user.type("maxNumMsgs", "3");
        user.awaitText("changeEffects", "keeps its 5 messages. It will be full, so new messages are refused");
        user.click("applyButton");
        QTRY_COMPARE(statusOf(user, queue).settings.value("maxNumMsgs"), "3");

        // A later change of another property stays.
        must(user.admin().update(DestinationKey::queue(queue), {{"maxNumProducers", "7"}}));
        user.pick("placeTree", "History");
        user.pick("historyTable", "update dst");
        user.click("undoChangeButton");
        user.click("applyDifferencesButton");
        QTRY_COMPARE(statusOf(user, queue).settings.value("maxNumMsgs"), "50");
        QCOMPARE(statusOf(user, queue).settings.value("maxNumProducers"), "7");
    }

    void keepsMixedValuesThatWereNotEdited()
    {
        Administrator user;
        must(user.admin().create(DestinationKey::queue("mixed_a"), {{"maxNumMsgs", "10"}, {"useDMQ", "false"}}));
        must(user.admin().create(DestinationKey::queue("mixed_b"), {{"maxNumMsgs", "20"}}));
        user.command("showDestinations");
        user.type("recordFilter", "mixed_");
        user.awaitText("recordCount", "2 of");
        QTest::keySequence(user.see("recordTable"), QKeySequence::SelectAll);
        user.command("editDestinations");
        QCOMPARE(user.see<QLineEdit>("maxNumMsgs")->placeholderText(), "mixed");
        user.type("maxNumProducers", "5");
        user.type("maxBytesPerMsg", "2 MiB");
        user.click("applyButton");
        user.awaitText("bulkOutcome", "Changed: 2.");
        for (const auto& [name, limit, usesDmq] : {std::tuple("mixed_a", "10", "false"), {"mixed_b", "20", "true"}}) {
            const Settings settings = statusOf(user, name).settings;
            QCOMPARE(settings["maxNumMsgs"], limit);
            QCOMPARE(settings["useDMQ"], usesDmq);
            QCOMPARE(settings["maxNumProducers"], "5");
            QCOMPARE(settingNumber(settings, "maxBytesPerMsg"), 2 * 1024 * 1024);
        }
    }

    void comparesAndCopiesAcrossBrokers()
    {
        Administrator user;
        BrokerSession& first = user.shell().lastSession();
        const QString source = user.client().createQueue({{"maxNumMsgs", "70"}, {"limitBehavior", "FLOW_CONTROL"}});
        const QString target = user.client().createQueue();
        const BrokerSession* second = user.connectAs("staging", user.client().access());
        user.shell().goTo(Place::of(&first));
        showProperties(user, source);
        QTRY_VERIFY(second->find(DestinationKey::queue(target)));
        user.command("compareDestinations");
        auto* other = user.see<QComboBox>("otherDestination");
        other->setCurrentIndex(other->findText(target + " (queue) on staging"));
        user.awaitText("verdict", "They differ in 2 values.");
        QVERIFY(user.read("comparedProperties").startsWith("\n≠ Maximum messages\t70\tunlimited"));
        user.click("copyToSecondButton");
        user.click("applyButton");
        user.awaitText("bulkOutcome", "Changed: 1.");
        QCOMPARE(statusOf(user, target).settings, statusOf(user, source).settings);
    }

    void makesAnAutoCreatedQueuePermanentOnceItIsEmpty()
    {
        Administrator user;
        const QString queue = "appeared";
        TestClient(user.client().access()).send(queue, {"order"});
        user.client().awaitCount(queue, 1);
        must(user.admin().update(DestinationKey::queue(queue), {{"maxNumMsgs", "8"}, {"maxNumProducers", "4"}}));
        showProperties(user, queue);
        user.awaitText("autoCreated", "once it is empty");
        QVERIFY(!makePermanent(user.admin(), DestinationKey::queue(queue)));
        QCOMPARE(statusOf(user, queue).messages, 1);
        user.click("maxNumMsgsReset");
        QCOMPARE(user.read("maxNumMsgs"), "100000");

        must(user.admin().purge(DestinationKey::queue(queue)));
        QTRY_VERIFY_WITH_TIMEOUT(!user.read("autoCreated").contains("once it is empty"), 20'000);
        QTest::mouseClick(user.see("autoCreated")->findChild<QPushButton*>(), Qt::LeftButton);
        user.click("proceedButton");
        user.awaitText("notices", "is permanent now");
        QVERIFY(!statusOf(user, queue).autoCreated);
        QCOMPARE(statusOf(user, queue).settings["maxNumMsgs"], "8");
        QCOMPARE(statusOf(user, queue).settings["maxNumProducers"], "4");
    }

    void destinationsWithEqualPropertiesShareThem()
    {
        Administrator user;
        for (const auto& [name, limit] : {std::pair("a", "5"), {"b", "5"}, {"c", "6"}})
            must(user.admin().create(DestinationKey::queue(name), {{"maxNumMsgs", limit}}));
        const auto all = must(user.admin().destinations());
        QCOMPARE(all[1].key.name, "b");
        QVERIFY(all[0].settings.begin() == all[1].settings.begin());
        QCOMPARE(all[2].settings["maxNumMsgs"], "6");
    }

    void helpOpensTheManual()
    {
        Administrator user;
        user.command("showManual");
        auto* text = user.see<QTextBrowser>("manualText");
        QVERIFY(text->toPlainText().contains("From dead to repaired"));
        emit text->anchorClicked(QUrl("destinations.md"));
        QVERIFY(text->toPlainText().contains("Make Permanent"));
    }

    void onlyALargeQuietBrokerIsAskedLessOften()
    {
        const auto of = [](size_t count) { return BrokerSnapshot{std::vector<DestinationStatus>(count)}; };
        QVERIFY(pollPause(of(200), false, 10ms) < 1s);
        QVERIFY(pollPause(of(3000), true, 100ms) < 1s);
        QCOMPARE(pollPause(of(3000), false, 100ms), 9s);
        QCOMPARE(pollPause(of(30'000), true, 5s), 10s);
    }
};

QTEST_MAIN(PropertiesTest)
#include "tst_properties.moc"
