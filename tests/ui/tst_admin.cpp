// The administration pages, worked by keys and clicks, on the built-in broker or the one at MQ_ADDRESS.

#include "base/englishplurals.h"
#include "schema/brokerschema.h"
#include "tests/support/cuttingproxy.h"
#include "tests/support/files.h"
#include "tests/ui/adminscene.h"
#include "ui/pages/admin/listpages.h"
#include "ui/pages/monitor/brokerwatch.h"
#include "ui/pages/properties/propertyform.h"
#include "wire/admin.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTabWidget>

#include <ctime>

using namespace mqdesk;

class AdminTest : public QObject
{
    Q_OBJECT

    /// Rows named by their numbers, with that number's remainder by 7 as a figure.
    static std::shared_ptr<const TableRows> rowsOf(const std::vector<int>& numbers)
    {
        auto rows = std::make_shared<TableRows>();
        for (const int number : numbers) {
            const QString name = QString("row%1").arg(number, 4, 10, QChar('0'));
            rows->push_back({name, {{name}, TableCell::count(number % 7)}});
        }
        return rows;
    }

    static std::vector<int> numbersFrom(int first, int count)
    {
        std::vector<int> numbers(count);
        std::iota(numbers.begin(), numbers.end(), first);
        return numbers;
    }

    static QStringList selectedKeys(const RecordTable& table)
    {
        QStringList keys;
        for (const TableRow* row : table.selectedRows())
            keys += row->key;
        return sorted(keys);
    }

    static QString settingOf(Administrator& user, const DestinationKey& key, const QString& name)
    {
        return must(user.admin().destination(key)).settings.value(name);
    }

private slots:
    void initTestCase() { installEnglishPlurals(); }

    void selectionFollowsItsRows()
    {
        RecordTable table({{"Name"}, {"Figure", true}}, "table", "Table");
        const QAbstractItemModelTester tester(table.model());
        QRandomGenerator random(5);
        for (int round = 0; round < 200; ++round) {
            for (int picks = 0; picks < 4 && table.model()->rowCount() > 0; ++picks) {
                table.selectionModel()->select(table.model()->index(random.bounded(table.model()->rowCount()), 0),
                                               QItemSelectionModel::Toggle | QItemSelectionModel::Rows);
            }
            QStringList expected = selectedKeys(table);
            std::vector<int> numbers = numbersFrom(0, 30);
            std::shuffle(numbers.begin(), numbers.end(), random);
            numbers.resize(random.bounded(31));
            const auto rows = rowsOf(numbers);
            expected.removeIf([&](const QString& key) { return std::ranges::count(*rows, key, &TableRow::key) == 0; });
            table.setRows(rows);
            table.sortByColumn(random.bounded(2), Qt::SortOrder(random.bounded(2)));
            QCOMPARE(table.model()->rowCount(), std::ssize(numbers));
            QCOMPARE(selectedKeys(table), expected);
        }
    }

    void scrollPositionFollowsItsRows()
    {
        RecordTable table({{"Name"}, {"Figure", true}}, "table", "Table");
        table.setRows(rowsOf(numbersFrom(100, 500)));
        table.show();
        QVERIFY(QTest::qWaitForWindowExposed(&table));
        table.selectRow(3);
        table.verticalScrollBar()->setValue(200);
        table.setRows(rowsOf(numbersFrom(50, 600)));
        QCOMPARE(table.indexAt({5, 5}).data().toString(), "row0300");
        QCOMPARE(table.currentIndex().data().toString(), "row0103");
        table.setFilter("ＲＯＷ０１０ 3");
        QCOMPARE(table.model()->rowCount(), 1);
        QCOMPARE(selectedKeys(table), QStringList{"row0103"});
    }

    void showsOddFiguresAsReported()
    {
        RecordTable table(std::vector<TableColumn>(6), "table", "Table");
        const TableListing listing = destinationListing(
            {{.key = DestinationKey::queue("negative"), .messages = -3, .bytes = -700},
             {.key = DestinationKey::queue("full"), .settings = {{"maxNumMsgs", "10"}}, .messages = 10},
             {.key = DestinationKey::queue("over"), .settings = {{"maxNumMsgs", "9"}}, .messages = 10}});
        table.setRows(std::make_shared<const TableRows>(listing.rows));
        table.sortByColumn(3, Qt::AscendingOrder);
        const auto cell = [&](int row, int column) { return table.model()->index(row, column); };
        QCOMPARE(cell(0, 3).data().toString(), "-3");
        QCOMPARE(cell(0, 5).data().toString(), "-700 B");
        QVERIFY(cell(0, 5).data(Qt::ToolTipRole).toString().contains("negative"));
        QVERIFY(cell(0, 3).data(Qt::DecorationRole).isValid());
        QVERIFY(!cell(1, 3).data(Qt::DecorationRole).isValid());
        QCOMPARE(cell(2, 3).data(Qt::AccessibleDescriptionRole), "The broker reports more than the limit of 9.");
        QVERIFY(listing.note.contains("2 destinations"));
    }

    void takesValuesAsPeopleTypeThem_data()
    {
        QTest::addColumn<QString>("property");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("meant"); // Empty if it is refused.
        for (const char* typed : {"10M", "10m", "10 MB", " 10 MiB ", "１０Ｍ", "10240k", "10,485,760"})
            QTest::newRow(typed) << "maxTotalMsgBytes" << typed << "10m";
        for (const char* typed : {"１０００", "1,000", "　1000 "})
            QTest::newRow(typed) << "maxNumMsgs" << typed << "1000";
        for (const char* typed : {"Unlimited", "－１", "0"})
            QTest::newRow(typed) << "maxNumMsgs" << typed << "-1";
        for (const char* typed : {"True", "ＴＲＵＥ"})
            QTest::newRow(typed) << "useDMQ" << typed << "true";
        for (const char* typed : {"remove_oldest", "Remove oldest", "remove-oldest"})
            QTest::newRow(typed) << "limitBehavior" << typed << "REMOVE_OLDEST";
        for (const char* typed : {"10 apples", "1,0M", "-5"})
            QTest::newRow(typed) << "maxTotalMsgBytes" << typed << "";
        QTest::newRow("remove") << "limitBehavior"
                                << "remove"
                                << "";
    }

    void takesValuesAsPeopleTypeThem()
    {
        QFETCH(QString, property);
        QFETCH(QString, typed);
        QFETCH(QString, meant);
        const auto value = findSpec(destinationSpecs(), property)->canonical(typed);
        QCOMPARE(value ? *value : QString(), meant);
    }

    void takesNoOddValueForAnEdit()
    {
        PropertyForm form({}, PropertyForm::Purpose::Update);
        form.setCurrent({{"imq.autocreate.destination.limitBehavior", ""},
                         {BrokerProperty::LogDeadMessages, "maybe"},
                         {BrokerProperty::MaxMessages, "abc"}});
        QCOMPARE(form.changes(), Settings());
        QVERIFY(!form.hasErrors());
        form.findChild<QComboBox*>("imq.autocreate.destination.limitBehavior")
            ->setCurrentText(choiceLabel("REJECT_NEWEST"));
        QCOMPARE(form.changes(), Settings({{"imq.autocreate.destination.limitBehavior", "REJECT_NEWEST"}}));
    }

    void pausesAndQuiescesTheBroker()
    {
        Administrator user;
        user.showOverview();
        user.awaitText("brokerState", "Running");
        user.awaitText("brokerFacts", user.admin().version().left(3));
        user.awaitText("brokerFacts", " on jms");
        user.photograph("overview");
        QVERIFY(!user.mayUse("resumeBroker") && !user.mayUse("unquiesceBroker"));
        user.command("pauseBroker");
        user.press("proceedButton", Qt::Key_Escape);
        user.confirm("pauseBroker", "no application can send");
        user.awaitText("brokerState", "Paused");
        QCOMPARE(user.service("jms").state, ServiceStatus::Paused);
        user.click("resumeBrokerButton");
        user.awaitText("brokerState", "Running");
        user.confirm("quiesceBroker", "no new connections");
        user.awaitText("brokerState", "Quiesced");
        user.command("unquiesceBroker");
        user.awaitText("brokerState", "Running");
        for (const char* action : {"pause", "resume", "quiesce", "unquiesce"})
            QVERIFY2(user.history().contains(action + QString(" bkr %1: Done.").arg(user.shell().lastSession().name())),
                     action);
        QCOMPARE(user.history().count("pause bkr"), 1);
    }

    void editsAndPausesAService()
    {
        Administrator user;
        user.command("showServices");
        user.pick("recordTable", "admin");
        QVERIFY(!user.mayUse("pauseService"));
        user.pick("recordTable", "jms");
        user.photograph("services");
        user.command("editService");
        user.type("port", "70000");
        user.awaitText("verdict", "not a whole number");
        user.type("port", "0");
        user.type("maxThreads", "2");
        user.type("minThreads", "12");
        user.awaitText("verdict", "cannot be above");
        user.type("maxThreads", "1,200");
        user.photograph("service-dialog");
        user.click("applyButton");
        user.awaitText("notices", "Applied maxThreads=1200 minThreads=12.");
        QCOMPARE(user.service("jms").maxThreads, 1200);
        user.confirm("pauseService", "Pause the service jms");
        user.awaitText("recordTable", "jms\tPaused");
        user.command("resumeService");
        user.awaitText("recordTable", "jms\tRunning");
        QVERIFY(user.history().contains("update svc jms maxThreads=1200 minThreads=12: Done."));
    }

    void warnsThatResumingResumesServices()
    {
        Administrator user;
        const auto queue = DestinationKey::queue(user.client().createQueue());
        must(user.admin().setPause(queue, PauseState::All));
        must(user.admin().setServicePaused("jms", true));
        user.command("showDestinations");
        user.pick("recordTable", queue.name);
        user.press("recordTable", Qt::Key_Return);
        user.awaitText("placeTitle", queue.name);
        if (Administrator::isOnOpenMq())
            user.confirm("resumeDestination", "every paused service: jms");
        else
            user.command("resumeDestination");
        user.awaitText("notices", "Resumed");
        QCOMPARE(user.service("jms").state,
                 Administrator::isOnOpenMq() ? ServiceStatus::Running : ServiceStatus::Paused);
    }

    void showsAndClosesAConnection()
    {
        Administrator user;
        const auto queue = DestinationKey::queue(user.client().createQueue());
        ClientApplication billing(user.client().access(), "billing");
        ClientApplication bystander(user.client().access(), "bystander");
        billing.consume(queue, "region IS NULL");
        bystander.consume(queue, "region = 'eu'");
        billing.send(queue, 2);
        user.command("showConnections");
        user.awaitText("recordTable", "jms\tbilling\t1\t1");
        user.pick("recordTable", "billing");
        user.awaitText("detailTable", queue.name + "\tQueue\t\t2\t2");
        user.awaitText("detailTable", "region IS NULL");
        user.awaitText("detailNote", "1 producer,");
        QVERIFY(!user.read("detailTable").contains("'eu'"));
        user.photograph("connections");
        user.confirm("closeConnection", "rolled back");
        QTRY_VERIFY_WITH_TIMEOUT(!user.read("recordTable").contains("billing"), 20'000);
        QVERIFY(user.read("recordTable").contains("bystander"));
        QVERIFY(!user.mayUse("closeConnection"));
        QVERIFY(user.history().contains("destroy cxn"));
    }

    void purgesAndDestroysASubscription()
    {
        Administrator user;
        const auto prices = DestinationKey::topic("prices");
        const auto news = DestinationKey::topic("news");
        must(user.admin().create(prices, {}));
        must(user.admin().create(news, {}));
        user.command("showSubscriptions");
        user.awaitText("emptyTitle", "No durable subscriptions");
        ClientApplication(user.client().access(), "away").consume(prices, "n IS NULL", "audit");
        user.awaitText("recordTable", "audit\taway\tprices\t0\tNo consumer");
        ClientApplication present(user.client().access(), "present");
        present.consume(news, "n = 1", "ticker");
        present.send(prices, 3);
        user.awaitText("recordTable", "audit\taway\tprices\t3\tNo consumer\tDurable\tn IS NULL");
        // Open MQ on loopback has no cluster service, and so fails to list an active subscription.
        user.awaitText("recordTable",
                       QString("ticker\tpresent\tnews\t%1\tActive").arg(Administrator::isOnOpenMq() ? "unknown" : "0"));
        QCOMPARE(user.read("pageNote").contains("without their backlog"), Administrator::isOnOpenMq());
        user.pick("recordTable", "audit");
        user.photograph("subscriptions");
        user.confirm("purgeSubscription", "Purge 3 messages from the subscription audit (away)");
        user.awaitText("recordTable", "prices\t0");
        user.confirm("destroySubscription", "gone for good");
        QTRY_VERIFY_WITH_TIMEOUT(!user.read("recordTable").contains("audit"), 20'000);
        QVERIFY(user.history().contains("purge dur audit (away): Done."));
        QVERIFY(user.history().contains("destroy dur audit (away): Done."));
    }

    void settlesTransactionsInDoubt()
    {
        Administrator user;
        const QString kept = user.client().createQueue();
        const QString dropped = user.client().createQueue();
        const auto leave = [&](const QString& queue, char name) {
            return QString::number(
                ClientApplication(user.client().access(), queue).leaveInDoubt(DestinationKey::queue(queue), name));
        };
        const QString first = leave(kept, 'a');
        const QString second = leave(dropped, 'b');
        const QString plain = QString::number(must(must(user.client().context().messages())->begin()));
        user.command("showTransactions");
        user.awaitText("recordTable", first + "\tIn doubt");
        user.pick("recordTable", plain);
        QVERIFY(!user.mayUse("commitTransaction") && !user.mayUse("rollBackTransaction"));
        user.pick("recordTable", first);
        user.photograph("transactions");
        user.confirm("commitTransaction", "What it sent (1) will be delivered");
        user.client().awaitCount(kept, 1);
        QTRY_VERIFY_WITH_TIMEOUT(!user.read("recordTable").contains(first + "\tIn doubt"), 20'000);
        user.pick("recordTable", second);
        user.confirm("rollBackTransaction", "Roll back transaction " + second);
        user.awaitText("notices", "Rolled back");
        QTRY_COMPARE(must(user.admin().destination(DestinationKey::queue(dropped))).messages, 0);
        QVERIFY(user.history().contains("commit txn " + first) && user.history().contains("rollback txn " + second));
    }

    void editsManyDestinations()
    {
        Administrator user;
        for (const char* name : {"dmq_a", "dmq_b", "dmq_gone", "untouched"})
            must(user.admin().create(DestinationKey::queue(name), {}));
        user.command("showDestinations");
        user.awaitText("recordTable", "untouched");
        user.type("recordFilter", "no such thing");
        user.awaitText("emptyTitle", "Nothing matches");
        user.type("recordFilter", "DMQ queue");
        user.awaitText("recordCount", "4 of");
        QTest::keySequence(user.see("recordTable"), QKeySequence::SelectAll);
        user.command("editDestinations");
        auto* behaviour = user.see<QComboBox>("limitBehavior");
        QCOMPARE(behaviour->currentIndex(), -1);
        behaviour->setCurrentIndex(behaviour->findData("FLOW_CONTROL"));
        user.awaitText("bulkTable", "REMOVE_OLDEST → FLOW_CONTROL\tWill fail");
        user.photograph("bulk-before");
        must(user.admin().destroy(DestinationKey::queue("dmq_gone")));
        user.click("applyButton");
        user.awaitText("bulkOutcome", "Changed: 2. Failed: 2.");
        QVERIFY(user.read("bulkTable").startsWith("\nQ:dmq_gone\t"));
        user.awaitText("bulkTable", "REMOVE_OLDEST → FLOW_CONTROL\tfailed: [B4191]");
        user.photograph("bulk-after");
        user.press("bulkTable", Qt::Key_Escape);
        QCOMPARE(settingOf(user, DestinationKey::queue("dmq_b"), "limitBehavior"), "FLOW_CONTROL");
        QCOMPARE(settingOf(user, DestinationKey::queue("untouched"), "limitBehavior"), "REJECT_NEWEST");
        user.awaitText("recordCount", "3 selected");
        QVERIFY(user.history().contains("update dst 4 destinations limitBehavior=FLOW_CONTROL: 2 done, 2 failed."));
    }

    void theDestinationsFiguresFitTheUsualWindow()
    {
        Administrator user;
        user.command("showDestinations");
        user.awaitText("recordTable", "REMOVE_OLDEST");
        const auto* table = user.see<RecordTable>("recordTable");
        const int last = table->model()->columnCount() - 1;
        QVERIFY(table->columnWidth(last) > table->fontMetrics().horizontalAdvance("REMOVE_OLDEST") + 8);
        // Only the last three, which are settings, may need scrolling.
        QVERIFY(table->columnViewportPosition(last - 2) <= table->viewport()->width());
    }

    void marksADestinationOverItsLimit()
    {
        Administrator user;
        const QString queue = user.client().createQueue({{"limitBehavior", "REMOVE_OLDEST"}});
        user.client().send(queue, numbered("m", 5));
        user.command("showDestinations");
        user.awaitText("recordTable", queue + "\tQueue\tRunning\t5");
        user.pick("recordTable", queue);
        user.command("editDestinations");
        user.see<QLineEdit>("maxNumMsgs")->setText("２");
        user.click("applyButton");
        user.awaitText("confirmation", "about 3 messages will go to the dead message queue");
        user.click("proceedButton");
        user.awaitText("bulkOutcome", "Changed: 1.");
        user.press("bulkTable", Qt::Key_Escape);
        user.awaitText("recordTable", queue + "\tQueue\tRunning\t5\t2");
        user.awaitText("pageNote", "over a limit for 1 destination.");
        user.photograph("destinations");

        must(user.admin().updateBroker({{BrokerProperty::MaxMessages, "1"}}));
        user.showOverview();
        user.awaitText("brokerFacts", "more than the limit of 1.");
        must(user.admin().updateBroker({{BrokerProperty::MaxMessages, "-1"}}));
    }

    void listsAndSetsAllProperties()
    {
        Administrator user;
        must(
            user.admin().updateBroker({{"shop.db.password", "hunter2"}, {"shop.db.url", "db://h?password=hunter2&a"}}));
        user.command("showAllProperties");
        user.awaitText("recordTable", "shop.db.url\tdb://h?password=••••••&a");
        QVERIFY(!user.read("recordTable").contains("hunter2"));
        user.photograph("all-properties");
        user.pick("recordTable", "shop.db.url");
        user.command("setProperty");
        user.awaitText("verdict", "Type it in full");
        user.press("propertyValue", Qt::Key_Escape);
        user.type("recordFilter", "message.max_size");
        user.pick("recordTable", BrokerProperty::MaxMessageBytes);
        QVERIFY(!user.read("recordTable").contains("shop.db"));
        user.command("setProperty");
        user.type("propertyValue", "lots");
        user.awaitText("verdict", "not a size");
        user.type("propertyValue", "60 MB");
        user.click("applyButton");
        user.awaitText("recordTable", BrokerProperty::MaxMessageBytes + "\t60m");
        QVERIFY(user.history().contains("update bkr imq.message.max_size=60m: Done."));
        user.command("showProperties");
        QCOMPARE(user.read(BrokerProperty::MaxMessageBytes), "60 MiB");
        user.awaitText("commandLine", "imqcmd query bkr");
    }

    void hiddenPagesAskNothing()
    {
        Administrator user;
        CuttingProxy proxy(user.client().access(), ServiceKind::Admin);
        user.connectAs("counted", proxy.access());
        const auto takeCount = [&](const QList<qint64>& types) {
            return std::ranges::count_if(proxy.takePackets(), [&](const Packet& packet) {
                return types.contains(packet.properties().number(u"JMQMessageType"));
            });
        };
        QList<qint64> ofPages;
        for (const auto& page : {std::pair<QString, qint64>{"showConnections", AdminType::GetConnections},
                                 {"showSubscriptions", AdminType::GetDurables},
                                 {"showTransactions", AdminType::GetTransactions}}) {
            ofPages += page.second;
            user.command(page.first);
            qint64 asked = 0;
            QTRY_VERIFY_WITH_TIMEOUT((asked += takeCount({page.second})) > 0, 20'000);
        }
        user.command("showDestinations");
        // The worker takes its jobs in turn, so all earlier looks have ended by the second poll.
        user.awaitPolls(2);
        proxy.takePackets();
        user.awaitPolls(3);
        QCOMPARE(takeCount(ofPages), 0);
    }

    void showsStaleFigures()
    {
        Administrator user;
        auto proxy = std::make_unique<CuttingProxy>(user.client().access(), ServiceKind::Admin);
        BrokerSession* session = user.connectAs("flaky", proxy->access());
        user.command("showServices");
        user.pick("recordTable", "jms");
        QVERIFY(user.mayUse("pauseService"));
        proxy.reset();
        user.awaitText("attention", "Trying again");
        user.awaitText("recordCount", "Stale, from");
        QVERIFY(user.read("recordTable").contains("jms\tRunning"));
        QVERIFY(!user.mayUse("pauseService"));
        user.photograph("stale");
        user.command("showDestinations");
        user.awaitText("recordTable", "mq.sys.dmq");
        user.awaitText("recordCount", "Stale, from");
        user.showOverview();
        user.awaitText("brokerState", "Stale, from");
        user.command("showServices");
        session->attach(user.client().access());
        QTRY_VERIFY_WITH_TIMEOUT(user.mayUse("pauseService"), 20'000);
        QVERIFY(!user.read("recordCount").contains("Stale"));
    }

    void changesNothingWithoutTheRight()
    {
        Administrator user;
        const QString queue = user.client().createQueue();
        user.client().send(queue, {"one"});
        const auto usable = [&] {
            QStringList names;
            for (const char* name :
                 {"pauseBroker", "resumeBroker", "quiesceBroker", "unquiesceBroker", "restartBroker", "shutDownBroker",
                  "pauseService", "editService", "editDestinations", "setProperty", "createDestination",
                  "pauseDestination", "purgeDestination", "destroyDestination"}) {
                if (user.mayUse(name))
                    names += name;
            }
            return names;
        };
        BrokerAccess access = user.client().access();
        access.isReadOnly = true;
        BrokerSession* readOnly = user.connectAs("production", access);
        for (const auto& [page, row] : {std::pair<QString, QString>{"showServices", "jms"},
                                        {"showDestinations", queue},
                                        {"showAllProperties", BrokerProperty::Version}}) {
            user.command(page);
            user.pick("recordTable", row);
            user.awaitText("pageBanner", "read-only");
            QCOMPARE(usable(), QStringList());
        }
        user.shell().goTo(Place::of(readOnly, DestinationKey::queue(queue)), Shell::Tab::Properties);
        user.awaitText("pageBanner", "read-only");
        QVERIFY(user.see<QLineEdit>("maxNumMsgs")->isReadOnly());
        QCOMPARE(usable(), QStringList());
        QVERIFY(!user.mayUse("sendTestMessage"));
        user.photograph("read-only");

        user.connectAs("messaging",
                       {.endpoint = access.endpoint, .messagingUser = "guest", .messagingPassword = "guest"});
        user.command("showServices");
        user.awaitText("pageBanner", "only a messaging account");
        user.awaitText("emptyTitle", "Only an administrator");
        QCOMPARE(usable(), QStringList());
    }

    void restartsTheBroker()
    {
        Administrator user;
        const QString queue = user.client().createQueue();
        user.client().send(queue, {"persistent", "not persistent"});
        user.showOverview();
        user.awaitText("brokerFacts", "2 messages");
        user.confirm("restartBroker", "not persistent");
        user.awaitText("brokerFacts", "1 message,");
        user.awaitText("brokerState", "Running");
        QVERIFY(user.history().contains("restart bkr Built-in broker: Done."));
    }

    /// Prints the GUI thread's processor time for docs/internals/performance.md; what it checks does not depend on
    /// time.
    void refreshesFiveThousandDestinations()
    {
        Administrator user;
        const QStringList names = numbered("queue", 5000);
        TestClient& client = user.client();
        for (const QString& name : names)
            must(client.admin().create(DestinationKey::queue(name), {}));

        user.command("showDestinations");
        user.awaitText("recordCount", QLocale().toString(5001) + " total");
        auto* table = user.see<RecordTable>("recordTable");
        table->sortByColumn(3, Qt::DescendingOrder);
        table->selectAll();

        const auto threadMs = [] {
#ifdef Q_OS_UNIX
            timespec time{};
            clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
            return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
#else
            return 0.0;
#endif
        };
        for (int round = 1; round <= 3; ++round) {
            client.send(names[round * 1000], numbered("m", round));
            double turnBegan = threadMs();
            double longestTurn = 0;
            const auto hasRisen = [&] {
                longestTurn = std::max(longestTurn, threadMs() - turnBegan);
                turnBegan = threadMs();
                return table->model()->index(0, 0).data() == names[round * 1000];
            };
            QVERIFY(QTest::qWaitFor(hasRisen, 60'000));
            const auto rows =
                std::make_shared<const TableRows>(destinationListing(user.shell().lastSession().destinations()).rows);
            const double beforeTable = threadMs();
            table->setRows(rows);
            table->repaint();
            qInfo("GUI thread: %.0f ms to renew and paint the table; %.0f ms for the window's longest pause",
                  threadMs() - beforeTable, longestTurn);
            QCOMPARE(table->selectedCount(), 5001);
        }
    }

    /// A page asks once a second. Here each look follows the last at once: MQDESK_LOOKS=3600 makes an hour of them.
    void noPageWritesIntoTheBrokersLog()
    {
        const int looks = qEnvironmentVariable("MQDESK_LOOKS", "20").toInt();
        Administrator user;
        BrokerSession& session = user.shell().lastSession();
        const auto queue = DestinationKey::queue(user.client().createQueue());
        const auto mixed = DestinationKey::topic("mixed");
        const auto idle = DestinationKey::topic("idle");
        ClientApplication present(user.client().access(), "stays");
        for (const DestinationKey& topic : {mixed, idle}) {
            must(user.admin().create(topic, {}));
            ClientApplication(user.client().access(), topic.name).consume(topic, {}, "away");
            present.send(topic, 3);
        }
        present.consume(mixed, {}, "present");
        user.client().kill(queue.name, numbered("dead", 3));
        present.send(queue, 3);
        present.leaveInDoubt(queue, 'z');
        user.awaitPolls(2);

        const qsizetype logged = contentOf(session.logFile()).size();
        QVERIFY(logged > 0);
        const auto warnings = [&] {
            return QString(contentOf(session.logFile()).mid(logged))
                .split('\n')
                .filter(QRegularExpression("WARNING|SEVERE"));
        };
        auto* tabs = user.see<QTabWidget>("pages");
        int pages = 0;
        for (const Place& place : {Place::of(&session), Place::deadMessagesOf(&session), Place::of(&session, queue),
                                   Place::of(&session, mixed), Place{Place::Kind::Alerts}}) {
            user.shell().goTo(place);
            for (int tab = 0; tab < tabs->count(); ++tab) {
                tabs->setCurrentIndex(tab);
                ++pages;
                for (int look = 0; look < looks; ++look) {
                    // A page that has just been shown asks without its usual pause.
                    QShowEvent shown;
                    QApplication::sendEvent(tabs->currentWidget(), &shown);
                    QSignalSpy looked(BrokerWatch::of(&session), &BrokerWatch::updated);
                    session.refresh();
                    QVERIFY(looked.wait(30'000));
                }
                user.settle();
                QVERIFY2(warnings().isEmpty(), qPrintable(tabs->tabText(tab) + ": " + warnings().value(0)));
            }
        }
        qInfo("%d looks at each of %d pages", looks, pages);
        QVERIFY(pages >= 20);
        // The log does show a request that Open MQ fails on.
        if (Administrator::isOnOpenMq()) {
            QVERIFY(!user.admin().ask(AdminType::GetDurables));
            QTRY_VERIFY(!warnings().isEmpty());
        }
    }

    void shutsTheBrokerDown()
    {
        Administrator user;
        user.showOverview();
        user.confirm("shutDownBroker", "All applications are disconnected");
        user.awaitText("attention", Administrator::isOnOpenMq() ? "Trying again" : "not running");
        QVERIFY(!user.mayUse("shutDownBroker"));
        QTRY_VERIFY(user.history().contains(QRegularExpression("shutdown bkr .*: Done")));
    }
};

QTEST_MAIN(AdminTest)
#include "tst_admin.moc"
