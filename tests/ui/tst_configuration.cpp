// Configuration as a file: its format, the difference, applying it, and the commands and dialogs for all that.

#include "base/englishplurals.h"
#include "configuration/configurationfile.h"
#include "configuration/differencetext.h"
#include "openmq/savedconnections.h"
#include "tests/support/cmdrun.h"
#include "tests/support/cuttingproxy.h"
#include "tests/support/windowuser.h"

#include <QFileDialog>
#include <QJsonDocument>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QStringEncoder>

using namespace mqdesk;

class ConfigurationTest : public QObject
{
    Q_OBJECT

    static inline const QString Head = "mqdesk.configuration=1\n";
    static inline const QString SamplePath = MQDESK_SOURCE_DIR "/tests/samples/configuration-1.mqconf";

    static Configuration sample()
    {
        return {{{"imq.destination.logDeadMsgs", "true"}},
                {{DestinationKey::deadMessageQueue(), {{"maxNumMsgs", "5000"}}},
                 {DestinationKey::queue("orders"), {{"limitBehavior", "REMOVE_OLDEST"}, {"maxTotalMsgBytes", "10m"}}},
                 {DestinationKey::queue("注文表"), {{"useDMQ", "false"}}},
                 {DestinationKey::topic("orders"), {{"XMLSchemaURIList", "file:a.xsd file:b.xsd"}}}}};
    }

    static Differences compare(TestClient& client, const QString& sections)
    {
        return must(compareConfiguration(client.context(), must(parseConfiguration(Head + sections))));
    }

    static Differences apply(TestClient& client, const Configuration& wanted)
    {
        return must(applyDifferences(client.context(), must(compareConfiguration(client.context(), wanted))));
    }

    static QString shown(const Differences& differences)
    {
        QStringList lines;
        for (const QStringList& row : differenceRows(differences, DifferenceStage::Applied))
            lines += row.join('|');
        return lines.join('\n');
    }

    static void chooseFile(WindowUser& user, const QString& path)
    {
        user.see<QLineEdit>("fileNameEdit")->setText(path);
        user.press("fileNameEdit", Qt::Key_Return);
    }

    QString write(const QString& name, const QByteArray& content)
    {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(content) == content.size() ? file.fileName() : QString();
    }

    /// The exit status, and all that it printed.
    std::pair<int, QString> run(const TestBroker& broker, const QString& line)
    {
        const QStringList access{"-u",        "admin",
                                 "-passfile", write("passfile", "imq.imqcmd.password=admin"),
                                 "-b",        broker.access().endpoint.text()};
        const CmdRun ran = runCmd(QProcess::splitCommand(line) + access, m_folder.path());
        return {ran.status, ran.out + ran.errors};
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase()
    {
        installEnglishPlurals();
        qputenv("MQDESK_HOME", m_folder.path().toUtf8());
    }

    void theSampleOpensAndIsWhatWouldBeWritten()
    {
        QCOMPARE(must(readConfigurationFile(SamplePath)), sample());
        QCOMPARE(configurationText(sample()), must(readTextFile(SamplePath)));
    }

    void readsFilesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString text = configurationText(sample());
        const auto with = [&](const char* from, const char* to) { return QString(text).replace(from, to).toUtf8(); };
        QTest::newRow("byte order mark") << "\xef\xbb\xbf" + text.toUtf8();
        QTest::newRow("CRLF") << with("\n", "\r\n");
        QTest::newRow("blanks and blank lines") << with("\n", " \t\n\n  ");
        QTest::newRow("no last line break") << text.trimmed().toUtf8();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text));
        // The last byte of 表 is a backslash.
        QTest::newRow("Shift_JIS") << text.toUtf8().replace("注文表", "\x92\x8d\x95\xb6\x95\x5c");
        QTest::newRow("Java escapes") << with("注文表", "\\u6ce8\\u6587\\u8868");
        QTest::newRow("blanks around =") << with("=", " = ");
        QTest::newRow("quotes") << with("=file:a.xsd file:b.xsd", "= \"file:a.xsd file:b.xsd\"");
        QTest::newRow("no-break spaces") << with(" ", "\u00a0");
        QTest::newRow("10 MB") << with("10m", "10 MB");
        QTest::newRow("full-width digits") << with("5000", "５０００");
        QTest::newRow("True") << with("true", "True");
        QTest::newRow("remove_oldest") << with("limitBehavior=REMOVE_OLDEST", "limitbehavior=remove_oldest");
        QTest::newRow("loose heading") << with("[queue orders]", "; ours\n[ Queue  orders ]");
    }

    void readsFilesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(must(readConfigurationFile(write("本番 broker.mqconf", bytes))), sample());
    }

    void namesWhatIsWrong_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << ""
                               << "not a configuration of mqdesk";
        QTest::newRow("config.properties") << "imq.hostname=x"
                                           << "Line 1: This is not a configuration";
        QTest::newRow("newer") << "mqdesk.configuration=2"
                               << "version “2”";
        QTest::newRow("no heading") << Head + "useDMQ=true"
                                    << "Line 2: useDMQ needs [broker]";
        QTest::newRow("cut heading") << Head + "[queue ord"
                                     << "Line 2: Expected [broker]";
        QTest::newRow("no name") << Head + "[queue ]"
                                 << "Line 2: Expected [broker]";
        QTest::newRow("cut line") << Head + "[queue a]\nXMLSchemaURIList"
                                  << "Line 3: Expected name=value";
        QTest::newRow("queue twice") << Head + "[queue a]\n[queue a]"
                                     << "Line 3: [queue a] appears twice";
        QTest::newRow("property twice") << Head + "[queue a]\nuseDMQ=true\nuseDMQ=false"
                                        << "Line 4: useDMQ appears twice";
        QTest::newRow("typo") << Head + "[queue a]\nmaxMsgs=1"
                              << "no property “maxMsgs”";
        QTest::newRow("bad value") << Head + "[queue a]\r\nmaxNumMsgs=many"
                                   << "Line 3: “many” is not";
        QTest::newRow("of queues") << Head + "[topic a]\nmaxNumBackupConsumers=1"
                                   << "Only queues";
        QTest::newRow("refused") << Head + "[queue mq.sys.dmq]\nuseDMQ=true"
                                 << "B4189";
        QTest::newRow("network") << Head + "[broker]\nimq.portmapper.port=1"
                                 << "not a broker property that";
        QTest::newRow("undecoded") << Head + "[queue " + QChar(0x92) + "]"
                                   << "Save the file as UTF-8";
    }

    void namesWhatIsWrong()
    {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const auto parsed = parseConfiguration(text);
        QVERIFY(!parsed);
        QVERIFY2(parsed.error().message.contains(cause), qPrintable(parsed.error().message));
    }

    void oddNamesStayOnTheirLine()
    {
        const Configuration odd{
            {}, {{DestinationKey::queue(" a]\n[queue b\\ "), {{"XMLSchemaURIList", "\"C:\\u\nx=y\""}}}}};
        QCOMPARE(must(parseConfiguration(configurationText(odd))), odd);
    }

    void travelsBothWays()
    {
        const TestBroker broker;
        TestClient other(broker.access());
        WindowUser user;
        const QString path = m_folder.filePath("travel.mqconf");
        const auto travel = [&](TestClient& from, TestClient& to) {
            must(exportConfiguration(from.context(), path));
            const Configuration wanted = must(readConfigurationFile(path));
            const Differences applied = apply(to, wanted);
            QVERIFY2(isSettled(applied) && applicableCount(applied) >= 4, qPrintable(shown(applied)));
            QCOMPARE(shown(must(compareConfiguration(to.context(), wanted))), "");
            QCOMPARE(configurationText(must(readConfiguration(to.context()))), must(readTextFile(path)));
        };
        Configuration first = sample();
        first.broker.insert({{"imq.destination.DMQ.truncateBody", "true"},
                             {"imq.message.expiration.interval", "2"},
                             {"imq.transaction.message.maxConsecutiveRollbacks", "5"},
                             {"imq.autocreate.destination.useDMQ", "false"}});
        const Settings everything{{"maxNumMsgs", "7"},
                                  {"maxTotalMsgBytes", "3000m"},
                                  {"maxBytesPerMsg", "1500"},
                                  {"limitBehavior", "REMOVE_LOW_PRIORITY"},
                                  {"useDMQ", "false"},
                                  {"maxNumProducers", "-1"},
                                  {"maxNumActiveConsumers", "2"},
                                  {"maxNumBackupConsumers", "3"},
                                  {"consumerFlowLimit", "-1"},
                                  {"localDeliveryPreferred", "true"},
                                  {"validateXMLSchemaEnabled", "true"},
                                  {"XMLSchemaURIList", "file:c.xsd"},
                                  {"reloadXMLSchemaOnFailure", "true"}};
        first.destinations[DestinationKey::queue("everything")] = everything;
        first.destinations[DestinationKey::topic("local")] = {{"isLocalOnly", "true"}};
        const Differences staged = apply(other, first);
        QVERIFY2(isSettled(staged), qPrintable(shown(staged)));
        other.send("auto", {"creates its queue"});
        travel(other, user.client());

        // Every value goes back to its default, and comes in place of one.
        const Configuration second{
            {{"imq.destination.DMQ.truncateBody", "false"},
             {"imq.transaction.message.maxConsecutiveRollbacks", "-1"},
             {"imq.autocreate.destination.useDMQ", "true"},
             {"imq.message.expiration.interval", "1"}},
            {{DestinationKey::queue("everything"), destinationDefaults(DestinationKey::queue("everything"))},
             {DestinationKey::queue("orders"), everything},
             {DestinationKey::deadMessageQueue(), {{"maxNumMsgs", "-1"}, {"limitBehavior", "REJECT_NEWEST"}}},
             {DestinationKey::topic("fresh"), {}}}};
        QVERIFY(isSettled(apply(user.client(), second)));
        travel(user.client(), other);
    }

    void neverDestroysAndSaysWhatFailed()
    {
        const TestBroker broker;
        TestClient client(broker.access());
        const QString kept = client.createQueue();
        const QString fixed = client.createQueue();
        const QString vanishing = client.createQueue();
        client.send(kept, {"one"});
        client.send(fixed, {"two"});
        const Differences planned = compare(client, QString("[queue %1]\nisLocalOnly=true\nmaxNumMsgs=9\n[queue %2]\n"
                                                            "maxNumMsgs=9\n[queue bad-name]\n[topic last]")
                                                        .arg(fixed, vanishing));
        must(client.admin().destroy(DestinationKey::queue(vanishing)));
        const Differences applied = must(applyDifferences(client.context(), planned));
        const QString table = shown(applied);
        for (const QString& row : {"Changed|Queue " + fixed + "|maxNumMsgs|unlimited|9",
                                   "Not possible|Queue " + fixed + "|isLocalOnly|false|true|This can be set only",
                                   "Failed|Queue " + vanishing, QString("Not possible|Queue bad-name"),
                                   QString("Created|Topic last"), "Keep|Queue " + kept})
            QVERIFY2(table.contains(row), qPrintable(table));
        QVERIFY(!isSettled(applied));
        QVERIFY(differenceSummary(applied, DifferenceStage::Applied).startsWith("2 changes made. 1 change failed. 2 "));
        QCOMPARE(client.texts(kept) + client.texts(fixed), QStringList({"one", "two"}));
    }

    void warnsOfWhatALowerLimitDrops()
    {
        const TestBroker broker;
        TestClient client(broker.access());
        const QString queue = client.createQueue();
        client.kill(queue, numbered("dead", 4));
        client.send(queue, numbered("m", 10));
        client.awaitCount(DeadMessageQueueName, 4);
        const auto losses = [&](const QString& name, const QString& lines) {
            return lossesOf(compare(client, "[queue " + name + "]\n" + lines)).join('\n');
        };
        QCOMPARE(losses(queue, "maxNumMsgs=10\nlimitBehavior=REMOVE_OLDEST"), "");
        QCOMPARE(losses(queue, "maxNumMsgs=3"), "");
        QVERIFY(losses(queue, "maxNumMsgs=3\nlimitBehavior=REMOVE_OLDEST").contains("about 7 messages will go to"));
        QVERIFY(losses(queue, "useDMQ=false").contains("lost for good"));
        QVERIFY(losses(DeadMessageQueueName, "maxNumMsgs=1\nlimitBehavior=REMOVE_OLDEST")
                    .contains("3 messages will be lost"));
        QVERIFY(losses(DeadMessageQueueName, "maxNumMsgs=2\nlimitBehavior=REJECT_NEWEST").contains("would be full"));
    }

    void aLostConnectionLeavesEveryChangeAccountedFor()
    {
        const TestBroker broker;
        TestClient client(broker.access());
        for (int packet = 1;; ++packet) {
            const Differences planned = compare(client, QString("[queue a%1]\n[queue b%1]").arg(packet));
            const CuttingProxy proxy(broker.access(), packet, CuttingProxy::Cut::BeforeItArrives, ServiceKind::Admin);
            AdminContext context(proxy.access(), m_folder.filePath("cut.sqlite"));
            const auto applied = applyDifferences(context, planned);
            for (const Difference& change : applied ? *applied : planned) {
                if (change.isApplicable() && change.outcome != Outcome::InDoubt)
                    QCOMPARE(client.admin().destination(*change.destination).ok(), change.outcome == Outcome::Done);
            }
            if (!proxy.hasCut()) {
                QVERIFY(packet > 5 && isSettled(must(applied)));
                break;
            }
        }
    }

    void aFailedExportLeavesTheOldFile()
    {
        const QString path = write("old.mqconf", "old");
        AdminContext offline({}, m_folder.filePath("none.sqlite"));
        QVERIFY(!exportConfiguration(offline, path));
        QCOMPARE(must(readTextFile(path)), "old");
    }

    void theCommandsExportCompareApplyAndCopy()
    {
        const TestBroker broker;
        const TestBroker builtIn;
        const QString file = " --file \"" + SamplePath + '"';
        QCOMPARE(run(broker, "diff cfg --file missing").first, 2);
        QCOMPARE(run(broker, "apply cfg --dry-run" + file).first, 0);
        QCOMPARE(run(broker, "apply cfg" + file).first, 1);
        const auto [status, lines] = run(broker, "diff cfg --json" + file);
        QCOMPARE(status, 1);
        QCOMPARE(lines.count('\n'), 5);
        QCOMPARE(lines.section('\n', 1, 1),
                 R"({"action":"update","detail":"","name":"mq.sys.dmq","present":{"maxNumMsgs":"1000"},)"
                 R"("type":"queue","wanted":{"maxNumMsgs":"5000"},"warnings":[]})");
        QCOMPARE(run(broker, "apply cfg -f --json" + file).second.count(R"("outcome":"done")"), 5);
        QCOMPARE(run(broker, "diff cfg" + file), std::pair(0, QString("No difference: the broker has all of it.\n")));
        QVERIFY(run(broker, "list history").second.contains(QRegularExpression("apply cfg +5 changes +0 +5 done")));
        QCOMPARE(run(broker, "export cfg --file out.mqconf").first, 0);
        QCOMPARE(run(broker, "export cfg").second, must(readTextFile(m_folder.filePath("out.mqconf"))));

        SavedConnections(m_folder.filePath("mqdesk.ini")).noteBuiltInAddress(builtIn.access().endpoint);
        QCOMPARE(run(broker, "copy cfg -f").first, 0);
        QCOMPARE(must(readConfiguration(TestClient(builtIn.access()).context())).destinations,
                 must(readConfigurationFile(m_folder.filePath("out.mqconf"))).destinations);
    }

    void theWindowExportsComparesAndApplies()
    {
        WindowUser user;
        const QString queue = user.client().createQueue({{"limitBehavior", "REMOVE_OLDEST"}});
        user.command("exportConfiguration");
        chooseFile(user, m_folder.filePath("window"));
        user.awaitText("notices", "Exported 2 destinations");
        QVERIFY(must(readTextFile(m_folder.filePath("window.mqconf"))).contains("[queue " + queue + ']'));

        const QString edit = must(readTextFile(SamplePath)) + "[queue " + queue + "]\nmaxNumMsgs=";
        user.command("compareConfiguration");
        chooseFile(user, write("window.mqconf", edit.toUtf8() + "3"));
        user.awaitText("differenceTable", "Change\tQueue " + queue + "\tmaxNumMsgs\tunlimited\t3");
        write("window.mqconf", edit.toUtf8() + "2");
        user.click("applyDifferencesButton");
        user.awaitText("differenceSummary", "nothing was applied");
        user.client().send(queue, numbered("m", 5));
        user.click("applyDifferencesButton");
        user.awaitText("confirmation", "about 3 messages will go to the dead message queue");
        QVERIFY(!user.client().admin().destination(DestinationKey::queue("orders")));
        user.click("proceedButton");
        user.awaitText("differenceSummary", "6 changes made.");

        user.click("compareAgainButton");
        user.awaitText("differenceSummary", "No difference");
    }

    void oneActionCopiesFromAReadOnlyConnection()
    {
        const TestBroker production;
        TestClient client(production.access());
        QVERIFY(isSettled(apply(client, sample())));
        WindowUser user;
        user.client();
        user.enterConnection(production.access().endpoint.text());
        user.press("password", Qt::Key_Return);
        user.command("compareConfiguration");
        chooseFile(user, write("more.mqconf", Head.toUtf8() + "[queue more]"));
        user.awaitText("differenceSummary", "1 change to make.");
        QVERIFY(!user.window().findChild<QPushButton*>("applyDifferencesButton")->isEnabled());
        user.click("closeButton");

        user.command("copyDestinations");
        user.awaitText("differenceSummary", "4 changes made.");
        QCOMPARE(must(readConfiguration(user.client().context())).destinations,
                 must(readConfiguration(client.context())).destinations);

        BrokerAccess readOnly = production.access();
        readOnly.isReadOnly = true;
        AdminContext context(readOnly, m_folder.filePath("read-only.sqlite"));
        QCOMPARE(applyDifferences(context, compare(client, "[queue more]")).error().code, ErrorCode::ReadOnly);
    }
};

QTEST_MAIN(ConfigurationTest)
#include "tst_configuration.moc"
