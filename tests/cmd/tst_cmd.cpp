// mqdesk-cmd as scripts use it.

#include "tests/support/cmdrun.h"
#include "tests/support/testbroker.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

using namespace mqdesk;

class CmdTest : public QObject
{
    Q_OBJECT

    TestBroker m_broker;
    std::unique_ptr<TestClient> m_client;
    QString m_queue;

    QString write(const QString& name, const QByteArray& content)
    {
        QFile file(m_client->folder() + '/' + name);
        return file.open(QIODevice::WriteOnly) && file.write(content) == content.size() ? file.fileName() : QString();
    }

    CmdRun runBare(const QString& line, const QByteArray& input = {})
    {
        return runCmd(QProcess::splitCommand(line), m_client->folder(), input);
    }

    CmdRun run(const QString& line, const QByteArray& input = {})
    {
        return runBare(line + " -passfile passfile -b " + m_broker.access().endpoint.text(), input);
    }

private slots:
    void init()
    {
        m_client = std::make_unique<TestClient>(m_broker.access());
        qputenv("MQDESK_HOME", m_client->folder().toUtf8());
        write("passfile", "imq.imqcmd.password=admin\n");
        must(m_client->admin().purge(DestinationKey::deadMessageQueue()));
        m_queue = m_client->createQueue();
        m_client->kill(m_queue, {"green tea", "teapot \x1b[2J"}, "no stock of article ");
    }

    void listsCausesAndResendsOne()
    {
        const auto causes = run("list cause --json").objects();
        QCOMPARE(causes.size(), 1U);
        QCOMPARE(causes[0]["count"].toInt(), 2);
        QCOMPARE(causes[0]["origin"].toString(), m_queue);
        QCOMPARE(causes[0]["reason"].toString(), "UNDELIVERABLE");
        const CmdRun resent = run("resend msg -f --json --search green --cause " + causes[0]["key"].toString());
        QCOMPARE(resent.status, 0);
        QCOMPARE(resent.objects().at(0)["outcome"].toString(), "done");
        QCOMPARE(run("list msg --json -n " + m_queue).objects().at(0)["id"], resent.objects()[0]["newId"]);
        QCOMPARE(runBare("list history --json").objects().at(0)["messages"].toArray().size(), 1);
    }

    void keepsControlSequencesFromTheTerminal()
    {
        for (const QString& command : {QString("list msg"), QString("query msg --all")}) {
            const CmdRun shown = run(command);
            QVERIFY2(shown.out.contains("teapot") && !shown.out.contains('\x1b'), qPrintable(shown.out + shown.errors));
        }
    }

    void refusesAndChangesNothing_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        for (const char* command :
             {"resend msg", "discard msg", "restore msg", "move msg --to other", "export msg --file x"})
            QTest::addRow("%s without which", command) << QString(command) + " -f"
                                                       << "Say which messages";
        QTest::newRow("empty search") << "discard msg -f --search="
                                      << "may not be empty";
        QTest::newRow("all and some") << "discard msg -f --all --search tea"
                                      << "cannot go with";
        QTest::newRow("bad selector") << "discard msg -f --selector \"n = = 1\""
                                      << "position 5";
        QTest::newRow("two searches") << "discard msg -f --search coffee --search tea"
                                      << "only once";
        QTest::newRow("unknown cause") << "discard msg -f --cause 00000000"
                                       << "list cause";
        QTest::newRow("bad id") << "discard msg -f --id 7"
                                << "not a message id";
        QTest::newRow("unknown id") << "discard msg -f --id ID:1-127.0.0.1-1-1"
                                    << "no such message";
        QTest::newRow("bad time") << "discard msg -f --since yesterday"
                                  << "takes a time";
        QTest::newRow("not confirmed") << "discard msg --all"
                                       << "Nothing was changed";
        QTest::newRow("a flag that would be ignored") << "discard msg -f --all --to other"
                                                      << "does not take";
        QTest::newRow("unknown override") << "resend msg -f --all --override all"
                                          << "--override takes";
        QTest::newRow("move without target") << "move msg -f --all"
                                             << "--to";
        QTest::newRow("to the dead message queue") << "move msg -f --all --to mq.sys.dmq"
                                                   << "Nobody can send";
        QTest::newRow("held back") << "move msg -f --all --to nowhere"
                                   << "--override missing";
        QTest::newRow("missing queue") << "list msg -n nowhere"
                                       << "no queue named nowhere";
        QTest::newRow("bad property") << "send msg -n other --property n:byte=300"
                                      << "from -128 to 127";
        QTest::newRow("unknown command") << "resent msg"
                                         << "not a command";
    }
    void refusesAndChangesNothing()
    {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        const CmdRun refused = run(line);
        QCOMPARE(refused.status, 1);
        QVERIFY2(refused.errors.contains(cause), qPrintable(refused.errors));
        QCOMPARE(m_client->dead().size(), 2U);
    }

    void failsAtOnceWithoutAPassword()
    {
        const CmdRun refused = runBare("list msg -b " + m_broker.access().endpoint.text());
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.errors.contains("-passfile"));
    }

    void aDryRunChangesNothing()
    {
        must(m_client->admin().update(DestinationKey::queue(m_queue), {{"maxNumMsgs", "1"}}));
        const auto plan = run("resend msg --all --dry-run --json").objects();
        QCOMPARE(plan.size(), 2U);
        QCOMPARE(plan[0]["outcome"].toString(), "would-send");
        QCOMPARE(plan[1]["outcome"].toString(), "held");
        QCOMPARE(run("discard msg --all --dry-run --json").objects().size(), 2U);
        QCOMPARE(m_client->dead().size(), 2U);
    }

    void discardsAndRestores()
    {
        QCOMPARE(run("discard msg --search green", "y\n").status, 0);
        QCOMPARE(runBare("list msg --archive --json").objects().at(0)["preview"].toString(), "green tea");
        QCOMPARE(run("restore msg --all -f").status, 0);
        QCOMPARE(m_client->texts(m_queue), QStringList{"green tea"});
    }

    void exportsOpensAndImports()
    {
        const QString other = m_client->createQueue();
        QCOMPARE(run("export msg --all --file dead.jsonl").status, 0);
        QCOMPARE(runBare("list cause --file dead.jsonl --json").objects().at(0)["count"].toInt(), 2);
        QCOMPARE(run("import msg --file dead.jsonl --to " + other).status, 0);
        QCOMPARE(m_client->texts(other).size(), 2);
    }

    void importsNothingFromAFileWithAFault()
    {
        const QString exported = run("query msg --all --json").out;
        write("broken.jsonl", exported.toUtf8() + "{\"id\": \n");
        const CmdRun refused = run("import msg --file broken.jsonl");
        QCOMPARE(refused.status, 1);
        QVERIFY2(refused.errors.contains("line 3", Qt::CaseInsensitive), qPrintable(refused.errors));
        QCOMPARE(m_client->texts(m_queue), QStringList());
    }

    void sendsTestMessages()
    {
        QCOMPARE(run("send msg --body-type map --body pair=EURJPY --property lots:long=3 --priority 8 --count 3 -n "
                     + m_queue)
                     .status,
                 0);
        const auto listed = run("list msg --json --column lots --selector \"lots = 3\" -n " + m_queue).objects();
        QCOMPARE(listed.size(), 3U);
        QCOMPARE(listed[0]["preview"].toString(), "pair=EURJPY");
        QCOMPARE(listed[0]["priority"].toInt(), 8);
        QCOMPARE(listed[0]["columns"].toObject()["lots"].toString(), "3");
    }

    void sendsAFileInItsEncoding()
    {
        const QString send = "send msg -n " + m_queue + " --file " + write("windows.txt", "It\x92s");
        QVERIFY(run(send).errors.contains("guessed to be windows-1252"));
        QCOMPARE(run(send + " --encoding Shift_JIS").errors, "");
        QVERIFY(run(send + " --encoding UTF-8").errors.contains("is not text in UTF-8"));
        QVERIFY(run(send + " --encoding Klingon").errors.contains("not an encoding"));
        QVERIFY(run(send + " --encoding UTF-8 --body-type bytes").errors.contains("read as text"));
        QCOMPARE(m_client->texts(m_queue), QStringList({"It’s", "It痴"}));
    }

    void sendsASerializedObjectAsItIs()
    {
        const QByteArray seven = QByteArray::fromHex("aced0005740005") + "seven";
        QCOMPARE(run("send msg --body-type object -n " + m_queue + " --file " + write("x.ser", seven)).status, 0);
        const auto sent = m_client->list(SourceRef::queue(m_queue));
        must(m_client->context().read(
            SourceRef::queue(m_queue), {sent.at(0)->id}, [&](const MessageId&, const Packet& message) {
                return message.rawBody() == seven ? Result<void>() : Error{ErrorCode::Failed, "another body"};
            }));
        QVERIFY(run("import msg -f --file " + write("a.jtb", "<?xml version=\"1.0\"?><a b=\"1,2\"/>"))
                    .errors.contains("This is XML"));
    }

    void alignsWideAndCombiningCharactersInAnyLocale()
    {
        for (const char* name : {"本番環境ブローカ", "cafe\u0301"})
            QCOMPARE(runBare("save connection -b localhost:1 -n " + QString(name)).status, 0);
        QProcess list;
        list.start("env", {"LC_ALL=C", MQDESK_CMD, "list", "connection"});
        QVERIFY(list.waitForFinished());
        const QString table = list.readAllStandardOutput();
        QVERIFY2(table.contains("Name" + QString(14, ' ') + "Address"), qPrintable(table));
        QVERIFY2(table.contains("cafe\u0301" + QString(14, ' ') + "localhost"), qPrintable(table));
    }

    void followsUntilStopped()
    {
        QProcess follower;
        follower.start(MQDESK_CMD, {"follow", "msg", "-passfile", m_client->folder() + "/passfile", "-b",
                                    m_broker.access().endpoint.text()});
        QTRY_COMPARE(m_client->texts(SourceRef::archive()).size(), 2);
        follower.terminate();
        QVERIFY(follower.waitForFinished());
        QCOMPARE(follower.exitStatus(), QProcess::NormalExit);
        QCOMPARE(follower.exitCode(), 0);
    }
};

QTEST_GUILESS_MAIN(CmdTest)
#include "tst_cmd.moc"
