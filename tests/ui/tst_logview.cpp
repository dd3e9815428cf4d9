#include "log/logstream.h"
#include "schema/brokerschema.h"
#include "tests/core/log/samples.h"
#include "tests/support/files.h"
#include "tests/support/windowuser.h"
#include "ui/pages/logs/pagedlogmodel.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QTabWidget>

using namespace mqdesk;
using namespace mqdesk::samples;

class LogViewTest : public QObject
{
    Q_OBJECT

private slots:
    /// Runs on real brokers too. The window follows the log while the broker writes it.
    void countsWhatABrokerLogs()
    {
        const TestBroker broker;
        TestClient client(broker.access());
        must(client.admin().updateBroker(
            {{BrokerProperty::LogDeadMessages, "true"}, {BrokerProperty::ExpiryInterval, "1"}}));
        const QString path =
            qEnvironmentVariable("MQ_LOG", must(client.admin().brokerProperties()).value(BrokerProperty::LogFile));
        WindowUser user;
        user.window().openPath(path);
        user.awaitText("logTable", "B1039");
        user.see<QComboBox>("logEvents")->setCurrentIndex(0);

        const EpochMs start = QDateTime::currentMSecsSinceEpoch();
        must(client.admin().update(DestinationKey::deadMessageQueue(), {{"maxNumMsgs", "6"}}));
        must(client.admin().create(DestinationKey::queue("注文"),
                                   {{"maxNumMsgs", "2"}, {"limitBehavior", "REMOVE_OLDEST"}}));
        client.send("注文", numbered("order", 7));
        const QString careless =
            client.createQueue({{"maxNumMsgs", "1"}, {"limitBehavior", "REMOVE_OLDEST"}, {"useDMQ", "false"}});
        client.send(careless, numbered("tick", 3));
        const QString quotes = client.createQueue();
        client.send(quotes, numbered("quote", 3), 1500);
        const QString full = client.createQueue({{"maxNumMsgs", "1"}});
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, client.send(full, numbered("payment", 2)));
        user.awaitText("logSummary", "13 of ");
        user.awaitText("logTable", "Died\t注文\tEvicted");
        user.awaitText("logTable", "Limit reached\t" + full + "\tRefused");
        QCOMPARE(user.see<QComboBox>("logEncoding")->currentText(),
                 qEnvironmentVariable("LOG_ENCODING", "UTF-8") + " (guessed)");

        QMap<QString, int> counts;
        QStringList movedIds;
        for (const LogRecord& record : must(parseLog(contentOf(path)))) {
            QVERIFY2(record.time != 0, qUtf8Printable(record.text));
            if (record.event == LogEvent::Other)
                continue;
            QVERIFY(record.time > start - 1000 && record.time <= QDateTime::currentMSecsSinceEpoch());
            ++counts[record.code
                     + (record.event == LogEvent::Dropped ? "" : ' ' + record.reasonCode + ' ' + record.destination)];
            if (record.event == LogEvent::Moved)
                movedIds += record.messageId;
        }
        QCOMPARE(counts, (QMap<QString, int>{{"B1147 B0054 Q:注文", 5},
                                             {"B1147 B0053 Q:" + quotes, 3},
                                             {"B1146 B0054 Q:" + careless, 2},
                                             {"B1145", 2},
                                             {"B2011 B4120 Q:" + full, 1}}));
        const Summaries dead = client.dead();
        QCOMPARE(dead.size(), 6U);
        for (const SummaryPtr& message : dead)
            QVERIFY(movedIds.contains(message->id.text()));
    }

    void readsAnOpenedFile()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("log_1.txt"), "stray line\n" + classic(moved(8)));
        writeFile(folder.filePath("log.txt"),
                  classic(moved(18), 20) + classic("[B1145]: Message " + id(8) + " from Q:orders", 40));
        WindowUser user;
        user.client();
        user.window().openPath(folder.filePath("log.txt"));
        user.awaitText("logSummary", "4 of 4 record(s) · 2 file(s) · written in JST (UTC+09:00)");
        user.awaitText("logTable", "stray line");
        user.see<QComboBox>("logTimeZone")->setCurrentText("As written");
        user.awaitText("logTable", "2026-12-25 17:05:24\tDied\torders\tEvicted\t" + moved(8) + "\tINFO\tID:" + id(8));
        user.see<QComboBox>("logTimeZone")->setCurrentText("UTC");
        user.awaitText("logTable", "2026-12-25 08:05:24\tDied");

        user.click("logHistogram");
        user.awaitText("logSummary", "1 of 4");
        user.awaitText("logTable", moved(8));
        user.click("logRange");
        user.awaitText("logSummary", "4 of 4");

        user.pick("logTable", "Lost");
        user.press("logTable", Qt::Key_Return);
        user.awaitText("notices", "That message is gone");
        user.command("showRecordsOfMessage");
        user.awaitText("logSummary", "2 of 4");
        user.awaitText("logRecordText", "[B1145]");
        user.see<QTabWidget>("logDetail")->setCurrentIndex(1);
        user.awaitText("logNeighbours", moved(18));

        user.type("logSearch", "ID:" + id(9));
        user.awaitText("emptyTitle", "does not mention this message");
        user.type("logSearch", {});
        user.click("logRotated");
        user.awaitText("logSummary", "2 of 2");
    }

    void copiesRowsThatWereNeverOnShow()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.log"), classic("filler").repeated(3000) + classic("last"));
        WindowUser user;
        user.window().openPath(folder.filePath("a.log"));
        user.awaitText("logSummary", "001 of");
        auto* table = user.see<QAbstractItemView>("logTable");
        user.press("logTable", Qt::Key_End);
        user.awaitText("logRecordText", "last");
        table->selectAll();
        table->actions().constFirst()->trigger();
        QTRY_VERIFY(QGuiApplication::clipboard()->text().endsWith("\tINFO\t\t\t\t\tlast"));
        QCOMPARE(QGuiApplication::clipboard()->text().count('\n'), 3000);
    }

    void theModelFollowsOnlyWhileActive()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("log.txt");
        writeFile(path, classic("one") + wrapped("two").chopped(8));
        PagedLogModel model(folder.filePath("archive"), nullptr);
        const QAbstractItemModelTester tester(&model);
        model.setFilter({.events = LogFilter::Events::All});
        model.open(path, {}, true);
        const auto text = [&](int row) { return model.index(row, LogColumns::Text).data().toString(); };
        // The worker answers in turn, so a look at the disk would have come first.
        std::optional<size_t> found;
        model.fetchAround(0, 5, [&](const Result<std::vector<LogRow>>& rows) { found = rows->size(); });
        QTRY_COMPARE(found, 0U);

        model.setActive(true);
        QTRY_COMPARE(text(1), "tw (incomplete)");
        writeFile(path, wrapped("two").right(8) + classic("three"), QIODevice::Append);
        QTRY_COMPARE(text(1), "two");
        QTRY_COMPARE(text(2), "three");
        writeFile(path, classic("anew", 1));
        QTRY_COMPARE(text(0), "anew");
        QCOMPARE(model.rowCount(), 1);
    }
};

QTEST_MAIN(LogViewTest)
#include "tst_logview.moc"
