// Ways in which a job could lose, double or alter a message, or an answer could mislead, one at a time, through
// mqdesk-cmd. TEST_BROKER picks the broker.

#include "monitor/advice.h"
#include "openmq/savedconnections.h"
#include "sql/sqlite.h"
#include "tests/support/brokerprocess.h"
#include "tests/support/cuttingproxy.h"
#include "tests/support/files.h"
#include "tests/system/operator.h"
#include "triage/hazard.h"
#include "wire/admin.h"
#include "wire/protocol.h"

#include <QJsonArray>
#include <QLockFile>
#include <QRegularExpression>

using namespace mqdesk;

#define VERIFY_SAYS(run, part)                                                                                         \
    do {                                                                                                               \
        const QString said = (run).errors;                                                                             \
        QVERIFY2(said.contains(part), qPrintable(said));                                                               \
    } while (false)

class SafetyTest : public QObject
{
    Q_OBJECT

    const QString Dmq = DeadMessageQueueName;
    BrokerProcess m_broker;
    std::unique_ptr<Operator> m_user;
    QString m_queue;

    QStringList previews(const QString& from)
    {
        QStringList all;
        for (const QJsonObject& line : m_user->succeed("list msg --json " + from).objects())
            all += line["preview"].toString();
        return all;
    }

    void bury(const QStringList& bodies)
    {
        m_user->post(m_queue, bodies);
        m_user->receive(m_queue, qint32(bodies.size()), true);
    }

    void exportThreeHundred()
    {
        bury(numbered("m", 300));
        m_user->succeed("export msg --all --file dead.jsonl");
    }

    /// The number of the newest job that has kept originals.
    QString lastJob()
    {
        for (const QJsonObject& entry : m_user->succeed("list history --json").objects()) {
            if (entry["originals"].toInt() > 0)
                return QString::number(entry["number"].toInt());
        }
        return {};
    }

    /// For each line of a command's JSON, these fields with blanks between them.
    static QStringList fieldsOf(const CmdRun& ran, const QString& names)
    {
        QStringList lines;
        for (const QJsonObject& line : ran.objects()) {
            QStringList cells;
            for (const QString& name : names.split(' '))
                cells += line[name].isNull() ? "-" : line[name].toVariant().toString();
            lines += cells.join(' ');
        }
        return lines;
    }
    QStringList answer(const QString& line, const QString& names)
    {
        return fieldsOf(m_user->succeed(line + " --json"), names);
    }
    QString written(const QString& name) const { return QString::fromUtf8(contentOf(m_user->folder() + '/' + name)); }

    /// What looking must leave as it is: the destinations, and the complaints in the broker's log.
    QStringList traces()
    {
        const QStringList log = QString::fromUtf8(contentOf(m_broker.logPath())).split('\n');
        if (log.size() < 2)
            throw std::runtime_error("the broker's log is missing");
        return sorted(answer("list dst", "name").filter(QRegularExpression("^(?!temporary)")))
               + log.filter(QRegularExpression("WARNING|SEVERE|ERROR"));
    }

    const QStringList Orders{R"({"id":1, "customer":4711,"total":0.10,"currency":"EURO"})",
                             R"({"id":2,"customer":"4711","total":0.20, "currency" : "EURO"})",
                             R"(<o><id>3</id><customer>47110</customer><currency>EURO</currency></o>)",
                             R"({"id":4,"customer":4711,"currency":"EURO")"};

private slots:
    void init()
    {
        m_user = std::make_unique<Operator>(m_broker.access());
        m_queue = m_user->createQueue();
    }

    void aResendPushesNoOtherDeadMessageOut_data()
    {
        QTest::addColumn<int>("skew");
        QTest::addColumn<int>("lifetime");
        QTest::newRow("our clock is behind") << -30 << 10'000;
        QTest::newRow("our clock is ahead") << 30 << 10'000;
        QTest::newRow("a lifetime that ends on the way") << 0 << 1;
    }
    void aResendPushesNoOtherDeadMessageOut()
    {
        QFETCH(int, skew);
        QFETCH(int, lifetime);
        m_user->limitDead(100);
        bury(numbered("other", 60));
        m_user->post(m_queue, numbered("quote", 40), [&](PacketDraft& draft) {
            draft.id = draft.id.withTimestamp(draft.id.timestamp() - 60'000);
            draft.expiration = draft.id.timestamp() + lifetime;
        });
        m_user->awaitCount(Dmq, 100);
        const EpochMs before = SystemClock().now();
        const CmdRun resent = m_user->run("resend msg --json --search quote", skew);
        const EpochMs after = SystemClock().now();
        QCOMPARE(resent.count("done"), 40);
        QCOMPARE(m_user->texts(Dmq).filter("other"), numbered("other", 60));
        const EpochMs stamp = MessageId::fromText(resent.objects().at(0)["newId"].toString())->timestamp();
        QVERIFY(stamp > before - 5000 && stamp <= after);
        // The history has the command's own clock, which shows that the skew took effect.
        const QString noted = m_user->succeed("list history --json").objects().at(0)["time"].toString();
        const EpochMs began = QDateTime::fromString(noted, Qt::ISODateWithMs).toMSecsSinceEpoch() - skew * 1000;
        QVERIFY2(began >= before && began <= after, "libfaketime is missing");
    }

    void anOverriddenOverflowSparesTheDeadMessageQueue_data()
    {
        QTest::addColumn<int>("room");
        QTest::addColumn<int>("done");
        QTest::newRow("full") << 0 << 0;
        QTest::newRow("room for three at a time") << 3 << 10;
    }
    void anOverriddenOverflowSparesTheDeadMessageQueue()
    {
        QFETCH(int, room);
        bury(numbered("other", 10) + numbered("chosen", 10));
        m_user->limitDead(20 + room);
        m_user->post(m_queue, numbered("waiting", 15));
        must(m_user->admin().update(DestinationKey::queue(m_queue),
                                    {{"maxNumMsgs", "15"}, {"limitBehavior", "REMOVE_OLDEST"}}));
        QTEST(int(m_user->run("resend msg --json --search chosen --override overflow").count("done")), "done");
        QTRY_COMPARE(sorted(m_user->texts(Dmq) + m_user->texts(m_queue)),
                     sorted(numbered("other", 10) + numbered("chosen", 10) + numbered("waiting", 15)));
    }

    void holdsBackWhatFindsTheTargetFullLater()
    {
        bury(numbered("m", 30));
        must(m_user->admin().update(DestinationKey::queue(m_queue),
                                    {{"maxNumMsgs", "40"}, {"limitBehavior", "REMOVE_OLDEST"}, {"useDMQ", "false"}}));
        const auto job = m_user->start("resend msg --all --rate 10 --json");
        QTRY_VERIFY_WITH_TIMEOUT(m_user->depth(m_queue) > 0, 30'000);
        job->sendSignal(SIGSTOP);
        // Leaves room for the batch that may have passed its check.
        const int room = 38 - int(must(m_user->admin().destination(DestinationKey::queue(m_queue))).messages);
        m_user->post(m_queue, numbered("live", room));
        job->sendSignal(SIGCONT);
        QVERIFY(job->finish().count("held") > 0);
        QCOMPARE(sorted(m_user->texts(Dmq) + m_user->texts(m_queue)),
                 sorted(numbered("m", 30) + numbered("live", room)));
    }

    void holdsBackWhatNoSelectorTakes_data()
    {
        QTest::addColumn<QString>("target");
        QTest::newRow("topic") << "T:prices";
        QTest::newRow("wildcard") << "T:* --override wildcard";
    }
    void holdsBackWhatNoSelectorTakes()
    {
        QFETCH(QString, target);
        m_user->kill(m_queue, {"a", "b", "c"});
        // A copy has lost the properties of its death.
        Subscriber subscriber(m_broker.access(), "prices", "n = 1 OR JMS_SUN_DMQ_UNDELIVERED_REASON IS NOT NULL");
        const CmdRun moved = m_user->run("move msg --all --json --to " + target);
        QCOMPARE(moved.count("held"), 2);
        VERIFY_SAYS(moved, "--override no-subscribers");
        QCOMPARE(subscriber.drain(), QStringList{"b"});
        QTRY_COMPARE(m_user->texts(Dmq), QStringList({"a", "c"}));
    }

    void stopsPublishingWhenTheLastSubscriberLeaves()
    {
        bury(numbered("m", 40));
        Subscriber subscriber(m_broker.access(), "prices");
        const auto job = m_user->start("move msg --all --to T:prices --rate 10 --json");
        QTRY_VERIFY_WITH_TIMEOUT(m_user->depth(Dmq) < 40, 30'000);
        const QStringList received = subscriber.leaveDuring({job.get()});
        const CmdRun moved = job->finish();
        QCOMPARE(moved.status, 1);
        QVERIFY(moved.count("done") <= received.size() && moved.count("in-doubt") <= 2);
        QTRY_COMPARE(m_user->depth(Dmq), moved.count("held"));
        QCOMPARE(moved.count("done") + moved.count("in-doubt") + moved.count("held"), 40);
    }

    void rescuesAnOverflowingQueue_data()
    {
        QTest::addColumn<QString>("job");
        QTest::addColumn<quint16>("moment");
        for (const char* job : {"resend msg", "discard msg"}) {
            QTest::addRow("%s, before it acknowledges", job) << job << quint16(PacketType::StartTransaction);
            QTest::addRow("%s, before it commits", job) << job << quint16(PacketType::CommitTransaction);
        }
    }
    /// Three more die just as the job holds its first batch, and push three of that batch out.
    void rescuesAnOverflowingQueue()
    {
        QFETCH(QString, job);
        const QString other = m_user->createQueue();
        m_user->limitDead(150);
        bury(numbered("m", 150));
        CuttingProxy proxy(m_broker.access(), ServiceKind::Jms);
        QFETCH(quint16, moment);
        proxy.holdBack(moment);
        const auto running = m_user->start(job + " --all --json --jms-port " + QString::number(proxy.access().jmsPort));
        QTRY_VERIFY_WITH_TIMEOUT(proxy.isHolding(), 30'000);
        m_user->expire(other, numbered("late", 3));
        proxy.release();
        const CmdRun ran = running->finish();
        QVERIFY2(ran.count("done") == 150, qPrintable(ran.errors));
        VERIFY_SAYS(ran, "--raise-limit sets maxNumMsgs=300");
        QCOMPARE(sorted(m_user->texts(m_queue) + previews("--archive")), sorted(numbered("m", 150)));
        QTRY_COMPARE(m_user->texts(Dmq), numbered("late", 3));
    }

    void raisesTheLimitFirstIfAsked()
    {
        m_user->limitDead(10);
        bury(numbered("m", 10));
        m_user->succeed("discard msg --search m1 --raise-limit");
        QCOMPARE(must(m_user->admin().destination(DestinationKey::deadMessageQueue())).settings["maxNumMsgs"], "20");
    }

    void keepsOriginalsWithTheHistory()
    {
        bury({"a", "b"});
        const QString before = m_user->succeed("query msg --all --json").out;
        m_user->succeed("resend msg --all");
        const QString job = "--history " + lastJob();
        QCOMPARE(previews(job), QStringList({"a", "b"}));
        QCOMPARE(m_user->succeed("query msg --all --json " + job).objects().at(0)["properties"],
                 CmdRun{.out = before}.objects().at(0)["properties"]);
        QCOMPARE(previews("--archive"), QStringList());
        QCOMPARE(m_user->succeed("restore msg --all --json").out, QString());
        m_user->succeed("export msg --all --file kept.jsonl " + job);
        QCOMPARE(previews("--file kept.jsonl"), QStringList({"a", "b"}));
        VERIFY_SAYS(m_user->succeed("resend msg --all " + job), "a second time");
        QCOMPARE(m_user->texts(m_queue), QStringList({"a", "b", "a", "b"}));

        const QJsonObject retention = m_user->succeed("query retention --json").objects().at(0);
        QCOMPARE(retention, QJsonObject({{"archiveDays", 0}, {"originalsDays", 7}, {"originalsBytes", 1 << 30}}));
        m_user->succeed("update retention --originals-days 0");
        m_user->succeed("move msg --all -n " + m_queue + " --to " + m_user->createQueue());
        QCOMPARE(lastJob(), QString());
        VERIFY_SAYS(m_user->run("list msg " + job), "No originals");
    }

    void twoJobsAtOnceDeliverEachOnce_data()
    {
        QTest::addColumn<QString>("job");
        QTest::newRow("restore") << "restore msg --all";
        QTest::newRow("restore, not minding doubt") << "restore msg --all --override in-doubt";
        QTest::newRow("import") << "import msg --file dead.jsonl";
    }
    void twoJobsAtOnceDeliverEachOnce()
    {
        QFETCH(QString, job);
        exportThreeHundred();
        m_user->succeed("discard msg --all");
        m_user->awaitCount(Dmq, 0);
        const auto first = m_user->start(job + " --json --rate 100");
        // Two restores collide only if they are in step.
        if (job.startsWith("import"))
            QTRY_VERIFY_WITH_TIMEOUT(m_user->depth(m_queue) > 0, 30'000);
        const CmdRun second = m_user->run(job + " --json --rate 100");
        const CmdRun ended = first->finish();
        QCOMPARE(sorted(m_user->texts(m_queue)), sorted(numbered("m", 300)));
        QVERIFY2(ended.status == 0 && second.status == 0, qPrintable(ended.errors + second.errors));
        QCOMPARE(ended.count("done") + second.count("done"), 300);
    }

    void takesOverTheLockOfAKilledJobOnly()
    {
        Archive& archive = *must(m_user->context().archive());
        CancelFlag withoutWaiting;
        withoutWaiting.cancel();
        auto held = must(archive.lockSends(Archive::RestoreScope, withoutWaiting));
        const auto makeOld = [path = held->fileName()] {
            QFile file(path);
            return file.open(QIODevice::Append)
                   && file.setFileTime(QDateTime::currentDateTime().addSecs(-60), QFileDevice::FileModificationTime);
        };
        QVERIFY(makeOld());
        QVERIFY(!archive.lockSends(Archive::RestoreScope, withoutWaiting));
        held.reset();
        // Empty, as after a kill between creating the file and writing it.
        QVERIFY(makeOld());
        QVERIFY(archive.lockSends(Archive::RestoreScope, withoutWaiting));
    }

    void anInterruptedJobIsFinishedByTheNext_data()
    {
        QTest::addColumn<QString>("job");
        QTest::newRow("import") << "import msg --file dead.jsonl";
        QTest::newRow("copy") << "resend msg --all --copy";
    }
    void anInterruptedJobIsFinishedByTheNext()
    {
        QFETCH(QString, job);
        exportThreeHundred();
        const auto first = m_user->start(job + " --json --rate 50");
        QTRY_VERIFY_WITH_TIMEOUT(m_user->depth(m_queue) > 0, 30'000);
        first->sendSignal(SIGINT);
        const qsizetype sent = first->finish().count("done");
        const CmdRun second = m_user->run(job + " --json");
        QCOMPARE(second.status, 0);
        QCOMPARE(second.count("already-sent"), sent);
        QCOMPARE(m_user->texts(m_queue), numbered("m", 300));

        VERIFY_SAYS(m_user->succeed(job), "a second time");
        QCOMPARE(m_user->depth(m_queue), 600);
    }

    void onlyTheUnconfirmedBatchOfAnImportIsInDoubt()
    {
        exportThreeHundred();
        const QString job = "import msg --file dead.jsonl --json";
        {
            CuttingProxy proxy(m_broker.access(), ServiceKind::Jms);
            proxy.holdBack(PacketType::CommitTransaction, 2);
            const auto first = m_user->start(job + " --jms-port " + QString::number(proxy.access().jmsPort));
            QTRY_VERIFY_WITH_TIMEOUT(proxy.isHolding(), 30'000);
            first->kill();
            first->finish();
        }
        for (int run = 0; run < 2; ++run) {
            const CmdRun again = m_user->run(job);
            QCOMPARE(again.status, 1);
            QCOMPARE(again.count("held"), 100);
            QCOMPARE(m_user->depth(m_queue), 200);
        }
        m_user->succeed(job + " --override in-doubt");
        QCOMPARE(sorted(m_user->texts(m_queue)), sorted(numbered("m", 300)));
    }

    void warnsOfACopyThatARestartRevivesAndKnowsIt()
    {
        const bool revives = m_broker.hasTransactionLog();
        bury({"a"});
        QVERIFY(!m_user->succeed("resend msg --all").errors.contains("newTxnLog"));
        m_user->receive(m_queue, 1, true);
        QCOMPARE(m_user->succeed("resend msg --all").errors.contains("newTxnLog"), revives);
        m_user->receive(m_queue, 1, false);
        m_broker.restart();
        m_user->context().disconnect();
        const auto back = m_user->succeed("list msg --json -n " + m_queue).objects();
        QCOMPARE(back.size(), revives ? 1U : 0U);
        const auto advice = adviceOn({}, must(m_user->admin().brokerProperties()));
        QCOMPARE(std::ranges::count(advice, "revives-dead-messages", &Advice::code), revives ? 1 : 0);
        if (!revives)
            return;
        QVERIFY(back[0]["revived"].toBool());
        m_user->receive(m_queue, 1, true);
        VERIFY_SAYS(m_user->run("resend msg --all"), "--override revived");
        QCOMPARE(m_user->depth(m_queue), 0);
    }

    void resendsNoCopyThatIsBackInItsQueue()
    {
        bury({"a"});
        m_user->succeed("resend msg --all");
        m_user->receive(m_queue, 1, true);
        m_broker.restart();
        m_user->context().disconnect();
        QCOMPARE(m_user->run("resend msg --all --json").count("held"), m_broker.hasTransactionLog() ? 1 : 0);
        m_user->succeed("discard msg --all");
        m_user->awaitCount(Dmq, 0);
        QCOMPARE(m_user->receive(m_queue, 1, false), QStringList{"a"});
        m_user->awaitCount(m_queue, 0);
    }

    /// One id in both queues is what a death during the commit leaves behind.
    void warnsIfATakenMessageIsDeadToo()
    {
        if (m_broker.isReal())
            QSKIP("Open MQ gets there only by a race, which tst_changingworld runs into now and then.");
        m_user->expire(m_queue, {"a"});
        m_user->awaitCount(Dmq, 1);
        const MessageId id = m_user->dead().at(0)->id;
        m_user->post(m_queue, {"b"});
        QVERIFY(!m_user->succeed("discard msg --all -n " + m_queue).errors.contains("would double"));
        m_user->post(m_queue, {"a"}, [&](PacketDraft& draft) { draft.id = id; });
        VERIFY_SAYS(m_user->succeed("discard msg --all -n " + m_queue), "would double them: " + id.text());
    }

    void keepsADeliveryDelay()
    {
        const EpochMs now = SystemClock().now();
        m_user->post(m_queue, {"later", "now"});
        QByteArray file;
        for (QJsonObject message : m_user->succeed("query msg --all --json -n " + m_queue).objects()) {
            message["deliveryTime"] = file.isEmpty() ? now + 7 * 24 * 3600'000 : now;
            file += QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n';
        }
        m_user->write("delayed.jsonl", file);
        const QString target = m_user->createQueue();
        const CmdRun imported = m_user->run("import msg --file delayed.jsonl --json --to " + target);
        QCOMPARE(m_user->texts(target), QStringList{"now"});
        if (m_user->admin().version().startsWith("4."))
            VERIFY_SAYS(imported, "--override undelayed");
        else
            QCOMPARE(must(m_user->admin().destination(DestinationKey::queue(target))).delayed, 1);
    }

    void saysThatItCannotValidateXml()
    {
        bury({"<a>"});
        const QString strict = m_user->createQueue({{"validateXMLSchemaEnabled", "true"}});
        VERIFY_SAYS(m_user->run("move msg --all --to " + strict), "--override unvalidated");
        QCOMPARE(m_user->depth(strict), 0);
        must(m_user->admin().update(DestinationKey::queue(m_queue), {{"validateXMLSchemaEnabled", "true"}}));
        VERIFY_SAYS(m_user->succeed("resend msg --all"), "XML validation");
    }

    void aDamagedRowIsHeldBackAndHarmsNoOther()
    {
        bury({"whole", "flipped", "wrecked"});
        m_user->succeed("discard msg --all");
        m_user->awaitCount(Dmq, 0);
        must(must(SqliteDatabase::open(m_user->archivePath()))
                 ->script("UPDATE messages SET packet = x'00' WHERE number = 3"));
        QFile file(m_user->archivePath());
        QVERIFY(file.open(QIODevice::ReadOnly));
        m_user->write("archive/archive.sqlite", file.readAll().replace("flipped", "flipqed"));

        const CmdRun listed = m_user->succeed("list msg --archive --json");
        QCOMPARE(listed.objects().size(), 3U);
        VERIFY_SAYS(listed, "Damaged in the archive: 2 messages");
        const CmdRun restored = m_user->run("restore msg --all --json");
        QCOMPARE(restored.count("held"), 2);
        QCOMPARE(m_user->texts(m_queue), QStringList{"whole"});
    }

    void aDamagedArchiveStopsOnlyWhatNeedsIt()
    {
        bury({"a"});
        QVERIFY(QDir(m_user->folder()).mkpath("archive"));
        m_user->write("archive/archive.sqlite", QByteArray(5000, 'x'));
        VERIFY_SAYS(m_user->succeed("pause dst -pst CONSUMERS -t q -n " + m_queue), "not entered in the history");
        VERIFY_SAYS(m_user->run("resend msg --all"), "Rename the file");
        QCOMPARE(m_user->texts(Dmq), QStringList{"a"});
    }

    void forgottenQuotesChangeNothing_data()
    {
        QTest::addColumn<QString>("selector");
        QTest::addColumn<int>("taken"); // -1 if it is refused
        QTest::newRow("equal") << "region = test" << -1;
        QTest::newRow("turned round") << "test = region" << -1;
        QTest::newRow("unequal") << "region <> test" << -1;
        QTest::newRow("negated") << "NOT (region = test)" << -1;
        QTest::newRow("both absent in some") << "region = home" << -1;
        QTest::newRow("two properties") << "region = home AND home IS NOT NULL" << 1;
        QTest::newRow("with quotes") << "region = 'test'" << 1;
    }
    void forgottenQuotesChangeNothing()
    {
        QFETCH(QString, selector);
        QFETCH(int, taken);
        m_user->post(m_queue, {"none"});
        m_user->post(m_queue, {"test"}, [](PacketDraft& draft) { draft.properties = {{"region", u"test"_s}}; });
        m_user->post(m_queue, {"eu"}, [](PacketDraft& draft) {
            draft.properties = {{"region", u"eu"_s}, {"home", u"eu"_s}};
        });
        const QString which = " -n " + m_queue + " --selector \"" + selector + '"';
        QCOMPARE(m_user->succeed("list msg" + which).errors.contains("compares the properties"), taken < 0);
        QCOMPARE(m_user->run("discard msg" + which).status, taken < 0 ? 1 : 0);
        QTRY_COMPARE(m_user->depth(m_queue), 3 - std::max(taken, 0));
    }

    void countsRightInJapaneseAndStoresNoLanguage()
    {
        bury(numbered("m", 121));
        must(m_user->admin().update(DestinationKey::queue(m_queue), {{"maxNumMsgs", "120"}}));
        VERIFY_SAYS(m_user->run("resend msg --all --lang ja"), "完了120件");
        const QJsonObject entry = m_user->succeed("list history --json").objects().at(0);
        QCOMPARE(entry["result"].toString(), "120 done, 1 held back.");
        QVERIFY(entry["messages"].toArray().last().toString().endsWith("held  " + hazardText(Hazard::Overflow)));
        QVERIFY(m_user->succeed("list history --lang ja").out.contains("完了120件"));
    }

    void warnsThatExpiredMessagesWillExpireAgain()
    {
        m_user->expire(m_queue, {"a"});
        VERIFY_SAYS(m_user->succeed("resend msg --all --dry-run"), "1 expired message will expire again");
        QVERIFY(!m_user->succeed("resend msg --all --dry-run --no-expiry").errors.contains("Warning"));
        must(m_user->messages().openReceiver(DestinationKey::queue(m_queue), {}, 1));
        QVERIFY(!m_user->succeed("resend msg --all --dry-run").errors.contains("Warning"));
    }

    void warnsOfSettingsAsTheWindowAndImqcmdDo()
    {
        VERIFY_SAYS(m_user->succeed("update dst -o useDMQ=false -t q -n " + m_queue), "lost for good");
        const CmdRun zero = m_user->succeed("update dst -o maxNumMsgs=0 -t q -n " + m_queue);
        VERIFY_SAYS(zero, "[A2011]");
        QVERIFY2(zero.out.contains(QRegularExpression("maxNumMsgs +-1")), qPrintable(zero.out));
    }

    void followingEndsAtARefusedPassword()
    {
        m_user->write("wrong", "imq.imqcmd.password=admin\nmqdesk.messaging.password=wrong\n");
        SavedConnection connection{.name = "two", .access = m_broker.access()};
        connection.access.messagingUser = "guest";
        must(SavedConnections(m_user->folder() + "/mqdesk.ini").save(connection, {}));
        const CmdRun followed = runCmd({"follow", "msg", "-b", "two", "-passfile", "wrong"}, m_user->folder());
        QCOMPARE(followed.status, 1);
        VERIFY_SAYS(followed, "does not accept this password");
    }

    void countsOnlyWhatWasDroppedSinceTheStart()
    {
        const auto dropped = [this] { return m_user->run("check bkr --json").objects().at(0)["dropped"].toInt(-1); };
        must(m_user->admin().tell(AdminType::ResetBroker));
        m_user->limitDead(5);
        bury(numbered("m", 12));
        QTRY_COMPARE(dropped(), 7);
        // Open MQ now stores the count.
        m_user->limitDead(5);
        m_broker.restart();
        QCOMPARE(dropped(), 0);
        QVERIFY(m_user->succeed("metrics bkr --prometheus")
                    .out.contains(QRegularExpression(R"(evicted_total{.*"mq.sys.dmq".*} 0\n)")));
        m_user->expire(m_queue, numbered("late", 7));
        QTRY_COMPARE(dropped(), 7);
    }

    void namesAFullAdminService()
    {
        if (!m_broker.isReal())
            QSKIP("Only Open MQ admits so few administrators.");
        std::vector<std::unique_ptr<AdminClient>> others;
        for (auto next = AdminClient::open(m_broker.access(), {}); next && others.size() < 10;
             next = AdminClient::open(m_broker.access(), {}))
            others.push_back(std::move(*next));
        const CmdRun checked = m_user->run("check bkr");
        QVERIFY2(checked.out.startsWith("MQ UNKNOWN") && checked.out.contains("imq.admin.max_threads"),
                 qPrintable(checked.out));
    }

    void saysThatMemoryRanOut()
    {
#ifdef MQDESK_SANITIZED
        QSKIP("A sanitizer reserves more address space than any limit allows.");
#endif
        m_user->post(m_queue, {QString(60'000'000, 'x')});
        QProcess limited;
        limited.setWorkingDirectory(m_user->folder());
        limited.start("prlimit", QStringList{"--data=100000000", qEnvironmentVariable("MQDESK_CMD", MQDESK_CMD)}
                                     + m_user->arguments("export msg --all --file large.jsonl -n " + m_queue));
        QVERIFY(limited.waitForFinished(60'000));
        QVERIFY(limited.exitStatus() == QProcess::NormalExit && limited.exitCode() == 1);
        QVERIFY(limited.readAllStandardError().contains("Out of memory"));
    }

    void countsAndAddsByFields()
    {
        bury(Orders);
        const QString which = " --where \"body..customer = 4711\"";
        QCOMPARE(answer("list msg" + which, "preview").size(), 2);
        QCOMPARE(m_user->succeed("list msg --json --limit 1 --column body.total" + which).objects().at(0)["columns"],
                 QJsonObject({{"body.total", "0.10"}}));
        const CmdRun grouped = m_user->succeed("list group --json --by body..customer --sum body.total");
        QCOMPARE(fieldsOf(grouped, "value count").value(0), "4711 2");
        QVERIFY2(grouped.lines().value(0).contains("\"sum\":0.3"), qPrintable(grouped.out));
        QCOMPARE(sorted(fieldsOf(grouped, "value count").mid(1)), QStringList({"- 1", "47110 1"}));
        m_user->succeed("export msg --file some.csv --column body.id --column body.total" + which);
        QCOMPARE(written("some.csv").remove(QChar::ByteOrderMark).remove('"'),
                 "body.id,body.total\r\n1,0.10\r\n2,0.20\r\n");
        QCOMPARE(m_user->run("discard msg --where \"body.id =\"").status, 1);
        QCOMPARE(m_user->depth(Dmq), 4);
        VERIFY_SAYS(m_user->run("list msg --column body.items["), "position");
    }

    void repairsWholeMessagesOrNone()
    {
        bury(Orders);
        const QString job = "resend msg --all --json --set region=eu --replace body..currency=/O$// "
                            "--rename body..customer=client --unset body..id";
        QCOMPARE(fieldsOf(m_user->succeed(job + " --dry-run"), "outcome"),
                 QStringList({"would-send", "would-send", "would-send", "held"}));
        QCOMPARE(m_user->texts(Dmq), Orders);
        const CmdRun repaired = m_user->run(job);
        QCOMPARE(repaired.status, 1);
        QVERIFY2(fieldsOf(repaired, "outcome detail").value(3).contains(QRegularExpression("^held .*Not valid JSON")),
                 qPrintable(repaired.out));
        QCOMPARE(m_user->texts(m_queue), QStringList({R"({"client":4711,"total":0.10,"currency":"EUR"})",
                                                      R"({"client":"4711","total":0.20, "currency" : "EUR"})",
                                                      "<o><client>47110</client><currency>EUR</currency></o>"}));
        QCOMPARE(answer("list group --by region -n " + m_queue, "value count"), QStringList{"eu 3"});
        QTRY_COMPARE(m_user->texts(Dmq), Orders.mid(3));
        QCOMPARE(m_user->texts(SourceRef::originals(lastJob().toInt())), Orders.mid(0, 3));
        QCOMPARE(m_user->run(job + " --override unrepairable").count("done"), 0);
    }

    void tellsWhatBecameOfTheCopies_data()
    {
        QTest::addColumn<DestinationKey>("target");
        QTest::newRow("queue") << DestinationKey::queue("retry");
        QTest::newRow("topic") << DestinationKey::topic("prices");
    }
    void tellsWhatBecameOfTheCopies()
    {
        QFETCH(DestinationKey, target);
        bury({"taken", "died", "received", "prefetched"});
        MessageClient& consumer = m_user->messages();
        const auto receiver = must(consumer.openReceiver(target, {}, 10));
        const QStringList before = traces();
        const auto job = m_user->start("move msg --all --json --verify 600 --to " + target.uid());
        const auto next = [&] { return must(consumer.receive(receiver, std::chrono::seconds(30))).id(); };
        must(consumer.acknowledge(receiver, {next()}));
        must(consumer.giveUp(receiver, next(), {}, 1));
        must(consumer.acknowledge(receiver, {next()}, must(consumer.begin())));
        QTRY_COMPARE(m_user->texts(Dmq), QStringList{"died"});
        // It looks once more when it is interrupted.
        job->sendSignal(SIGINT);
        const CmdRun verified = job->finish();
        QCOMPARE(fieldsOf(verified, "fate"), QStringList({"taken", "died", "waiting", "waiting"}));
        QCOMPARE(fieldsOf(verified, "diedOf").value(1), "Undeliverable");
        QCOMPARE(verified.status, 1);
        QCOMPARE(traces(), before);
    }

    void stopsWhenCopiesKeepDying_data()
    {
        QTest::addColumn<bool>("keepsGoing");
        QTest::newRow("by default") << false;
        QTest::newRow("unless told to go on") << true;
    }
    void stopsWhenCopiesKeepDying()
    {
        QFETCH(bool, keepsGoing);
        const int count = keepsGoing ? 100 : 400;
        m_user->expire(m_queue, numbered("m", count));
        m_user->awaitCount(Dmq, count);
        MessageClient& consumer = m_user->messages();
        const auto receiver = must(consumer.openReceiver(DestinationKey::queue(m_queue), {}, count));
        const auto job =
            m_user->start(u"resend msg --all --json --no-expiry --rate 40"_s + (keepsGoing ? " --keep-going" : ""));
        while (job->isRunning()) {
            for (Packet copy; !(copy = must(consumer.receive(receiver, std::chrono::milliseconds(10)))).isNull();)
                must(consumer.giveUp(receiver, copy.id(), {}, 1));
        }
        const CmdRun ran = job->finish();
        QCOMPARE(ran.status, keepsGoing ? 0 : 1);
        QCOMPARE(ran.errors.contains("copies have died again"), !keepsGoing);
        QCOMPARE(ran.count("not-tried") == 0, keepsGoing);
        QCOMPARE(ran.count("done") + ran.count("not-tried"), count);
    }

    void findsAMessageWhereverItIsOrWas()
    {
        bury({"order 7 resent", "order 7 discarded", "order 7 dead", "order 8"});
        m_user->succeed("resend msg --search resent");
        m_user->succeed("discard msg --search discarded");
        m_user->awaitCount(Dmq, 2);
        const Subscriber idle(m_broker.access(), "prices");
        m_user->succeed("send msg --to T:prices --body \"order 7 published\"");
        const QStringList before = traces();
        const QString find = "find msg --json --where \"body LIKE 'order 7%'\"";
        const CmdRun found = m_user->succeed(find);
        const QStringList withoutQueues{"archive order 7 discarded", "history #" + lastJob() + " order 7 resent",
                                        Dmq + " order 7 dead"};
        QCOMPARE(sorted(fieldsOf(found, "place preview")),
                 sorted(withoutQueues + QStringList{m_queue + " order 7 resent", "T:prices order 7 published"}));
        QCOMPARE(traces(), before);

        m_user->write("passfile", "imq.imqcmd.password=guest\n");
        const CmdRun asGuest = m_user->succeed(find + " -u guest");
        QCOMPARE(sorted(fieldsOf(asGuest, "place preview")), withoutQueues);
        VERIFY_SAYS(asGuest, "Not searched: *");
    }

    void tellsAStoryUnderEachOfItsIds()
    {
        bury({Orders[0]});
        QStringList ids = answer("list msg", "id");
        ids += answer("resend msg --all", "newId");
        m_user->receive(m_queue, 1, true);
        ids += answer("resend msg --all --set body.currency=EUR", "newId");
        const QStringList past{
            "sent " + ids[0], "died " + ids[0], "resend " + ids[0], "died " + ids[1], "repair and resend " + ids[1],
            "now " + ids[2]};
        const QStringList before = traces();
        for (const QString& id : std::as_const(ids))
            QCOMPARE(answer("list story --id " + id, "event id"), past);
        QVERIFY(answer("list story --id " + ids[0], "text").last().startsWith("Now in " + m_queue));
        m_user->receive(m_queue, 1, false);
        QTRY_VERIFY(answer("list story --id " + ids[0], "text").last().contains("probably taken"));
        QCOMPARE(traces(), before);

        // The first copy is gone too, but no consumer took it.
        m_user->succeed("export report --file night.html");
        QCOMPARE(written("night.html").count("The copies: 1 died again"), 1);
        QCOMPARE(written("night.html").count("The copies: 1 taken"), 1);

        QCOMPARE(answer("list history --search 4711", "action"), QStringList({"repair and resend", "resend"}));
        QCOMPARE(answer("list history --where \"body.customer = 4712\"", "action"), QStringList());
        m_user->succeed("export history --search body.currency --file history.csv");
        const QStringList rows = written("history.csv").split("\r\n", Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 2);
        QVERIFY2(rows[1].contains("--set body.currency=EUR") && rows[1].contains(ids[2]), qPrintable(rows[1]));
    }

    void reportsPatternsAndNotesAsText()
    {
        const QString hostile = "<img src=x>[a](b)|";
        const auto orders = [](const QString& currency) {
            QStringList bodies;
            for (const QString& secret : numbered("secret", 20))
                bodies += QString(R"({"card":"%1","currency":"%2"})").arg(secret, currency);
            return bodies;
        };
        bury(orders(hostile));
        m_user->post(m_queue, orders("EUR"));
        const QString cause = answer("list cause", "key").value(0);
        // Its origin is gone, and looking for what waits there must not bring it back.
        const QString gone = m_user->createQueue();
        m_user->expire(gone, {"quote", "resent"});
        m_user->awaitCount(Dmq, 22);
        m_user->succeed("resend msg --search resent --no-expiry");
        must(m_user->admin().destroy(DestinationKey::queue(gone)));
        const QStringList before = traces();

        QCOMPARE(answer("list pattern", "cause field value count of baselineCount baselineOf"),
                 QStringList{cause + " body.currency " + hostile + " 20 20 0 20"});
        m_user->succeed("update cause --cause " + cause + " --note \"</p><script>ask Kim\"");
        m_user->succeed("update cause --cause " + cause + " --status known");
        QCOMPARE(answer("list cause --cause " + cause, "status note"), QStringList{"known </p><script>ask Kim"});
        QCOMPARE(m_user->run("update cause --cause 00000000 --status known").status, 1);
        for (const QString& file : {u"night.html"_s, u"night.md"_s}) {
            m_user->succeed("export report --by body.currency --file " + file);
            const QString report = written(file);
            QVERIFY2(report.contains("img src") && report.contains("ask Kim") && !report.contains("secret"),
                     qPrintable(report));
            const QRegularExpression markup(file.endsWith("md") ? R"((?<!\\)(<img|<script|\[a))" : "<img|<script");
            QVERIFY2(!report.contains(markup), qPrintable(report));
            QVERIFY2(report.contains("no longer exists"), qPrintable(report));
            m_user->succeed("export report --samples 2 --file " + file);
            QCOMPARE(written(file).count("secret"), 2);
        }
        QCOMPARE(traces(), before);

        // That an account is no administrator's shows only by trying, once.
        m_user->write("guest", "imq.imqcmd.password=guest\n");
        const QString broker = m_broker.access().endpoint.text();
        QCOMPARE(runCmd({"export", "report", "--file", "guest.md", "-u", "guest", "-passfile", "guest", "-b", broker},
                        m_user->folder())
                     .status,
                 0);
        const QStringList after = traces();
        QVERIFY2(after.size() <= before.size() + 1, qPrintable(after.mid(before.size()).join('\n')));
    }

    void replaysOnlyToTheBuiltInBroker()
    {
        bury({"a", "b"});
        must(m_user->admin().update(DestinationKey::queue(m_queue), {{"maxNumMsgs", "77"}}));
        const SavedConnections saved(m_user->folder() + "/mqdesk.ini");
        saved.noteBuiltInAddress(m_broker.access().endpoint);
        VERIFY_SAYS(m_user->run("replay msg --all"), "is not that");

        const TestBroker builtIn;
        TestClient developer(builtIn.access());
        saved.noteBuiltInAddress(builtIn.access().endpoint);
        QCOMPARE(answer("replay msg --all", "outcome"), QStringList({"done", "done"}));
        QCOMPARE(developer.texts(m_queue), QStringList({"a", "b"}));
        QCOMPARE(must(developer.admin().destination(DestinationKey::queue(m_queue))).settings["maxNumMsgs"], "77");
        QCOMPARE(m_user->texts(Dmq), QStringList({"a", "b"}));
        QCOMPARE(m_user->depth(m_queue), 0);
    }

    /// Two messages with one id stand for the moment in which a broker has a dying message in both queues.
    void readsAHalfDeadMessageAgain()
    {
        if (!m_broker.isReal())
            QSKIP("Only Open MQ moves a message in two steps.");
        const QString other = m_user->createQueue();
        const MessageId id = m_user->messages().nextMessageId().withTimestamp(SystemClock().now() - 1000);
        m_user->post(other, {"a"}, [&](PacketDraft& draft) { draft.id = id; });
        m_user->post(m_queue, {"a"}, [&](PacketDraft& draft) {
            draft.id = id;
            draft.expiration = id.timestamp() + 1;
        });
        CuttingProxy proxy(m_broker.access(), ServiceKind::Jms);
        proxy.holdBack(PacketType::Deliver, 2);
        const auto listing = m_user->start("list msg --json --jms-port " + QString::number(proxy.access().jmsPort));
        QTRY_VERIFY_WITH_TIMEOUT(proxy.isHolding() || !listing->isRunning(), 30'000);
        must(m_user->admin().purge(DestinationKey::queue(other)));
        m_user->awaitCount(other, 0);
        proxy.release();
        QCOMPARE(listing->finish().objects().at(0)["reason"].toString(), "EXPIRED");
    }
};

QTEST_GUILESS_MAIN(SafetyTest)
#include "tst_safety.moc"
