// Rule files, the runner on a clock of the test's own, and `run rules`.

#include "base/englishplurals.h"
#include "monitor/webhook.h"
#include "rules/rulerunner.h"
#include "tests/support/fakeclock.h"
#include "tests/support/files.h"
#include "tests/system/operator.h"

#include <QJsonArray>
#include <QTcpServer>
#include <QTcpSocket>

using namespace mqdesk;

namespace {

const QString Head = "mqdesk.rules=1\n";
const QString Retry = "[rule retry]\nwhere=dead.origin = 'billing'\naction=resend\n";
const QString Dmq = DeadMessageQueueName;

/// Answers each post with the next of `statuses`, and then with 200.
class Receiver : public QTcpServer
{
public:
    Receiver()
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket* socket = nextPendingConnection();
            connect(socket, &QIODevice::readyRead, this, [this, socket, bytes = QByteArray()]() mutable {
                bytes += socket->readAll();
                const QJsonDocument body = QJsonDocument::fromJson(bytes.mid(bytes.indexOf("\r\n\r\n")));
                if (body.isNull())
                    return;
                posts.push_back(body.object());
                const int status = statuses.isEmpty() ? 200 : statuses.takeFirst();
                socket->write("HTTP/1.1 " + QByteArray::number(status)
                              + " X\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
                socket->disconnectFromHost();
            });
        });
    }

    QString url() const { return QString("http://127.0.0.1:%1/secret").arg(serverPort()); }
    QString texts() const
    {
        QStringList all;
        for (const QJsonObject& post : posts)
            all += post["text"].toString();
        return all.join('\n');
    }

    QList<int> statuses;
    std::vector<QJsonObject> posts;
};

} // namespace

class RulesTest : public QObject
{
    Q_OBJECT

    void bury(const QString& queue, const QStringList& bodies)
    {
        const qint64 before = m_user->depth(Dmq);
        m_user->post(queue, bodies);
        m_user->receive(queue, qint32(bodies.size()), true);
        m_user->awaitCount(Dmq, before + bodies.size());
    }

    /// Gives up all that waits in the queue.
    void failAll(const QString& queue, qint32 count)
    {
        const qint64 before = m_user->depth(Dmq);
        m_user->receive(queue, count, true);
        m_user->awaitCount(Dmq, before + count);
    }

    /// As after a restart: it knows nothing of earlier rounds.
    void startRunner(const QString& rules)
    {
        m_runner.emplace(m_clock);
        m_runner->setRules(must(parseRules(Head + rules)));
    }

    /// One round, on a clock that is so far ahead of the deaths.
    RuleRound runAt(qint64 seconds)
    {
        m_clock.setOffset(seconds * 1000);
        return must(m_runner->run(m_user->context(), RuleRunner::Mode::Act));
    }

    qint64 doneAt(qint64 seconds)
    {
        qint64 done = 0;
        for (const RuleJob& job : runAt(seconds).jobs)
            done += job.report.count(Outcome::Done);
        return done;
    }

    std::vector<HistoryEntry> history() { return must(must(m_user->context().archive())->history()); }
    void writeRules(const QString& rules) { m_user->write("a.rules", (Head + rules).toUtf8()); }

    TestBroker m_broker;
    std::optional<Operator> m_user;
    FakeClock m_clock{FakeClock::Mode::Running};
    std::optional<RuleRunner> m_runner;

private slots:
    void initTestCase() { installEnglishPlurals(); }

    void init()
    {
        m_user.emplace(m_broker.access());
        for (const char* queue : {"billing", "quotes", "parked"})
            must(m_user->admin().create(DestinationKey::queue(queue), {}));
    }

    void readsTheSampleOfVersion1()
    {
        const QString path = MQDESK_SOURCE_DIR "/tests/core/rules/version1.rules";
        const Rules rules = must(readRuleFile(path));
        QCOMPARE(rules.size(), 4U);
        QCOMPARE(rules[0].afterMs, (std::vector<qint64>{30'000, 300'000, 3'600'000}));
        QCOMPARE(rules[0].summary(), "Resend after 30s, 5m, 1h. Then: Move to parked");
        QCOMPARE(rules[1].repair.flags(),
                 R"(--replace 'body.sku=/^(\d+)$/A-\1/' --set 'note=a # b' --encoding Shift_JIS)");
        QCOMPARE(rules[1].rate.periodMs, 60'000);
        QVERIFY(!rules[3].isEnabled);
        QCOMPARE(must(rulesText(rules)), contentOf(path));

        writeFile(rulePath(m_user->archivePath(), m_user->context().brokerName(), "json"),
                  contentOf(MQDESK_SOURCE_DIR "/tests/core/rules/version1.json"));
        const RuleRecord record = must(readRuleRecords(m_user->context())).at("retry-billing");
        QCOMPARE(record.doneText(), "300 resent, 12 moved");
        QVERIFY(record.isStopped(rules[0]));
    }

    void readsAFileAsPeopleTypeIt()
    {
        const Rules rules =
            must(parseRules("; mine\r\nMQDESK.Rules = 1\r\n\r\n  [ RULE  再送 ]\r\nWhere: \"dead.origin = 'a'\"\r\n"
                            "ACTION = Resend\r\n\tAfter= 30 s, 5 min ,１h\r\nRate=10 / minute"));
        QCOMPARE(rules.at(0).name, "再送");
        QCOMPARE(rules.at(0).lines().join('|'), "where=dead.origin = 'a'|action=resend|after=30s,5m,1h|rate=10/m");
    }

    void refusesAFaultyFileWithTheLine_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("cause");
        const auto add = [](const QString& rules, const char* cause) { QTest::newRow(cause) << rules << cause; };
        add("[rule a]\naction=discard", "Line 2: Rule a has no query");
        add(Retry + "[rule b]\nwhere= \naction=discard", "Line 5: Rule b has no query");
        add("[rule a]\nwhere=TRUE", "Line 2: Rule a has no action");
        add("where=TRUE", "Line 2: Expected [rule NAME]");
        add("[rule a]\nwhere=a = \naction=keep", "Line 3: ");
        add(Retry + Retry, "Line 5: [rule retry] appears twice");
        add(Retry + "WHERE=TRUE", "Line 5: where appears twice");
        add(Retry + "AND dead.reason = 'EXPIRED'", "Line 5: A rule has no key “and”");
        add(Retry + "override=missing", "has no key “override”");
        add(Retry + "after=30", "not “30”");
        add(Retry + "after=1,5h", "not “1,5h”");
        add(Retry + "after=-1s", "not “-1s”");
        add(Retry + "after=99999999d", "not “99999999d”");
        add(Retry + "rate=0", "not “0”");
        add(Retry + "rate=5/0s", "not “5/0s”");
        add(Retry + "rate=1001/s", "not “1001/s”");
        add(Retry + "then=resend", "then takes move | discard | keep");
        add(Retry + "then=move", "does not say where to");
        add(Retry + "to=parked", "but moves nothing");
        add(Retry + "then=move\nto=mq.sys.dmq", "Line 6: to takes");
        add(Retry + "then=move\nto=parked # later", "not “parked # later”");
        add(Retry + "set=body.a=1 # why", "A comment needs a line of its own");
        add("[rule a]\nwhere=TRUE\naction=discard\nafter=1s,2s", "takes one time");
        add("[rule a]\nwhere=TRUE\naction=discard\nunset=a", "cannot repair");
        add("[rule a b]\nwhere=TRUE\naction=keep", "is one word");
    }

    void refusesAFaultyFileWithTheLine()
    {
        QFETCH(QString, rules);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(causeOf(parseRules(Head + rules)), cause);
    }

    void writesNoRuleThatWouldReadAsAnother()
    {
        Rules rules = must(parseRules(Head + Retry));
        for (const char* value : {"x\nthen=discard", "x "}) {
            rules[0].repair.edits = {must(Edit::create(Edit::Kind::Set, "a", value))};
            VERIFY_CONTAINS(causeOf(rulesText(rules)), "cannot hold a value");
        }
    }

    void backsOffAndGivesUp()
    {
        bury("billing", {"a"});
        for (const qint64 seconds : {30, 300, 3600}) {
            startRunner(Retry + "after=30s,5m,1h");
            const RuleRound early = runAt(seconds - 10);
            QVERIFY(early.jobs.empty());
            QVERIFY(std::abs(early.statuses[0].nextAction - (m_user->dead().at(0)->died + seconds * 1000)) < 2000);
            QCOMPARE(doneAt(seconds + 1), 1);
            QCOMPARE(runAt(0).statuses[0].matches, 0);
            failAll("billing", 1);
        }
        const RuleRound end = runAt(1'000'000);
        QVERIFY(end.jobs.empty());
        QCOMPARE(end.statuses[0].givenUp, 1);
        QCOMPARE(end.statuses[0].nextAction, 0);
        QCOMPARE(end.statuses[0].record.resent, 3);
        QCOMPARE(end.unhandled.at(0).count, 1);
        QCOMPARE(m_user->dead().at(0)->resendCount, 3);
        QVERIFY(history().front().who.startsWith("rule retry ("));
        QCOMPARE(history().front().originals, 1);

        startRunner(Retry + "after=30s,5m,1h\nthen=move\nto=parked");
        QCOMPARE(doneAt(0), 1);
        QCOMPARE(m_user->texts("parked"), QStringList{"a"});
    }

    void theFirstEnabledRuleDecides()
    {
        bury("billing", {R"({"c":"EURO"})", R"({"c":"USD"})", "audit"});
        m_user->expire("quotes", {"q"});
        m_user->awaitCount(Dmq, 4);
        startRunner(
            "[rule off]\nwhere=TRUE\naction=discard\nenabled=false\n[rule keep]\nwhere=body = 'audit'\naction=keep\n"
            "[rule fix]\nwhere=body.c = 'EURO'\naction=resend\nset=body.c=EUR\n[rule rest]\nwhere=dead.origin = "
            "'billing'\naction=discard");
        const RuleRound round = runAt(0);
        QCOMPARE(m_user->texts("billing"), QStringList{R"({"c":"EUR"})"});
        QCOMPARE(m_user->texts(SourceRef::archive()), QStringList{R"({"c":"USD"})"});
        QCOMPARE(sorted(m_user->texts(Dmq)), (QStringList{"audit", "q"}));
        QCOMPARE(round.statuses[3].shadowed, 1);
        QCOMPARE(round.before.size(), 1U);
        QCOMPARE(round.before[0].key.origin.name, "quotes");
    }

    void keepsToItsRateAcrossRestarts()
    {
        bury("billing", numbered("m", 25));
        for (const auto& [seconds, done] : {std::pair(0, 10), {1800, 0}, {3601, 10}, {3700, 0}, {7300, 5}}) {
            startRunner(Retry + "rate=10/h");
            QCOMPARE(doneAt(seconds), done);
        }
        QCOMPARE(sorted(m_user->receive("billing", 25, false)), sorted(numbered("m", 25)));
    }

    void anOutageThatARetryOutlastsStopsNothing()
    {
        bury("billing", numbered("m", 40));
        startRunner(Retry + "after=30s,5m");
        QCOMPARE(doneAt(31), 40);
        failAll("billing", 40);
        QVERIFY(runAt(0).unhandled.empty());
        QCOMPARE(doneAt(301), 40);
        // A minority is beyond help.
        failAll("billing", 12);
        const RuleStatus status = runAt(301).statuses[0];
        QCOMPARE(status.givenUp, 12);
        QVERIFY(!status.isStopped);
    }

    void stopsWhenItsCopiesKeepDying_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::newRow("resend") << Retry;
        QTest::newRow("a repair that no longer matches")
            << "[rule retry]\nwhere=fixed IS NULL\naction=resend\nset=fixed=yes\n";
    }

    void stopsWhenItsCopiesKeepDying()
    {
        QFETCH(QString, rule);
        rule += "rate=12/m";
        bury("billing", numbered("m", 30));
        startRunner(rule);
        QCOMPARE(doneAt(0), 12);
        failAll("billing", 9);
        QVERIFY(!runAt(1).statuses[0].isStopped);
        failAll("billing", 3);
        for (int restart = 0; restart < 2; ++restart) {
            const RuleRound round = runAt(100);
            QVERIFY(round.jobs.empty());
            VERIFY_CONTAINS(round.statuses[0].problem, "Rule retry has stopped");
            startRunner(rule);
        }
        writeRules(rule);
        QCOMPARE(m_user->succeed("list rules --file a.rules --json").objects().at(0)["state"], "stopped");
        QCOMPARE(m_user->run("run rules --file a.rules --once").status, 1);
        must(resumeRule(m_user->context(), "retry"));
        QCOMPARE(doneAt(200), 12);
    }

    void anotherRunnersFailuresDoNotStopANewOne()
    {
        bury("billing", numbered("m", 40));
        startRunner(Retry);
        QCOMPARE(doneAt(0), 40);
        failAll("billing", 12);
        QVERIFY(QFile::remove(rulePath(m_user->archivePath(), m_user->context().brokerName(), "json")));
        startRunner(Retry);
        const RuleStatus status = runAt(1).statuses[0];
        QCOMPARE(status.givenUp, 12);
        QVERIFY(!status.isStopped);
    }

    void aMovedCopyNeverExpires()
    {
        m_user->expire("quotes", {"q"});
        m_user->awaitCount(DeadMessageQueueName, 1);
        startRunner("[rule park]\nwhere=TRUE\naction=move\nto=parked");
        QCOMPARE(doneAt(0), 1);
        QCOMPARE(m_user->succeed("query msg -n parked --all --json").objects().at(0)["expiration"], 0);
    }

    void movesNothingInACircle()
    {
        bury("billing", {"a"});
        startRunner("[rule all]\nwhere=TRUE\naction=move\nto=parked");
        QCOMPARE(doneAt(0), 1);
        failAll("parked", 1);
        QCOMPARE(runAt(5).statuses[0].givenUp, 1);
        QCOMPARE(m_user->depth(Dmq), 1);
    }

    void overridesNoHold()
    {
        bury("billing", {"a"});
        must(m_user->admin().destroy(DestinationKey::queue("billing")));
        startRunner(Retry);
        const RuleRound first = runAt(0);
        QCOMPARE(first.jobs.at(0).report.results.at(0).reason, "missing");
        VERIFY_CONTAINS(first.statuses[0].problem, "cannot act on 1 message");
        // It says so once, and fills no history.
        QVERIFY(runAt(6).jobs.empty());
        QVERIFY(history().empty());
        must(m_user->admin().create(DestinationKey::queue("billing"), {}));
        QCOMPARE(doneAt(7), 0);
        QCOMPARE(doneAt(20), 1);
    }

    void suggestsAQueryForACause()
    {
        m_user->kill("billing", {"a", "b"}, "Can't book_it 4711-");
        m_user->kill("billing", {"c"}, "Other");
        m_user->awaitCount(Dmq, 3);
        const Rule rule = suggestedRule({groupByCause(m_user->dead()).front()}, {});
        QCOMPARE(rule.name, "billing-undeliverable");
        QCOMPARE(m_user->dead({.where = rule.where.text()}).size(), 2U);
        QCOMPARE(
            m_user->dead({.where = suggestedRule(groupByCause(m_user->dead()), "body <> 'a'").where.text()}).size(),
            2U);
    }

    void runsOnceAndDry()
    {
        bury("billing", numbered("m", 30));
        m_user->expire("quotes", {"q"});
        m_user->awaitCount(Dmq, 31);
        const QString rules = Retry + "rate=20/s\n[rule old]\nwhere=dead.reason = 'EXPIRED'\naction=discard\n";
        writeRules(rules + "[rule bad]\naction=discard");
        VERIFY_CONTAINS(m_user->run("run rules --file a.rules --once").errors,
                        "a.rules: Line 9: Rule bad has no query");
        writeRules(rules);
        const CmdRun dry = m_user->succeed("run rules --file a.rules --dry-run --json");
        QCOMPARE(dry.count("would-send"), 30);
        QCOMPARE(dry.count("would-discard"), 1);
        QCOMPARE(m_user->depth(Dmq), 31);
        const CmdRun once = m_user->succeed("run rules --file a.rules --once --json");
        QCOMPARE(once.count("done"), 31);
        QCOMPARE(once.objects().front()["rule"], "retry");
        QCOMPARE(once.objects().front()["to"], "Q:billing");
        m_user->awaitCount("billing", 30);
    }

    void waitsByTheBrokersClock()
    {
        bury("billing", {"a"});
        writeRules(Retry + "after=30m");
        const CmdRun ahead = m_user->run("run rules --file a.rules --once --json", 3600);
        QCOMPARE(ahead.status, 0);
        QCOMPARE(ahead.count("done"), 0);
    }

    void twoRunnersDoubleNothing_data()
    {
        QTest::addColumn<bool>("shareAFolder");
        QTest::newRow("on one machine") << true;
        QTest::newRow("on two") << false;
    }

    void twoRunnersDoubleNothing()
    {
        QFETCH(bool, shareAFolder);
        bury("billing", numbered("m", 400));
        writeRules(Retry + "rate=1000/s");
        const auto first = m_user->start("run rules --file a.rules --once --json");
        qputenv("MQDESK_HOME", (m_user->folder() + (shareAFolder ? "" : "/other")).toUtf8());
        const auto second = m_user->start("run rules --file a.rules --once --json");
        qint64 done = first->finish().count("done") + second->finish().count("done");
        // Each may have left to the other what that was holding.
        done += m_user->succeed("run rules --file a.rules --once --json").count("done");
        QCOMPARE(done, 400);
        QCOMPARE(sorted(m_user->texts("billing")), sorted(numbered("m", 400)));
    }

    void looksAfterABrokerUntilStopped()
    {
        Receiver receiver;
        writeRules("[rule old]\nwhere=dead.reason = 'EXPIRED'\naction=discard");
        const auto runner =
            m_user->start("run rules --file a.rules --prometheus-file mq.prom --webhook " + receiver.url());
        QString printed;
        const auto says = [&](const char* part) {
            return QTest::qWaitFor([&] { return (printed += runner->readAllStandardOutput()).contains(part); }, 30'000);
        };
        QVERIFY(says(R"("event":"connected")"));
        m_user->expire("quotes", {"q1", "q2"});
        QTRY_VERIFY_WITH_TIMEOUT(contentOf(m_user->folder() + "/mq.prom").contains(R"(rule="old",action="discard"} 2)"),
                                 30'000);
        VERIFY_CONTAINS(contentOf(m_user->folder() + "/mq.prom"), "openmq_up{");

        m_user->kill("billing", {"a"}, "card of Ms Secret");
        QTRY_VERIFY_WITH_TIMEOUT(receiver.texts().contains("die in a new way: billing"), 30'000);
        VERIFY_CONTAINS(receiver.texts(), "1 message died since");
        VERIFY_CONTAINS(receiver.texts(), "IllegalStateException");
        QVERIFY2(!receiver.texts().contains("Secret") && !receiver.texts().contains("quotes"),
                 qPrintable(receiver.texts()));
        QCOMPARE(sorted(m_user->texts(SourceRef::archive())), (QStringList{"a", "q1", "q2"}));

        writeRules("[rule new]\naction=discard");
        runner->sendSignal(SIGHUP);
        QTRY_VERIFY_WITH_TIMEOUT(receiver.texts().contains("The old rules stay in force. a.rules: Line 2"), 30'000);
        m_user->expire("quotes", {"q3"});
        QTRY_VERIFY_WITH_TIMEOUT(m_user->texts(SourceRef::archive()).contains("q3") && m_user->depth(Dmq) == 1, 30'000);
        writeRules(Retry);
        runner->sendSignal(SIGHUP);
        QVERIFY(says(R"("rule":"retry")"));
        runner->sendSignal(SIGTERM);
        QCOMPARE(runner->finish().status, 0);
        QCOMPARE(m_user->texts("billing"), QStringList{"a"});
    }

    void theWebhookTriesABoundedNumberOfTimes()
    {
        Receiver receiver;
        receiver.statuses = {500, 429, 200, 404, 302, 503, 503, 503, 503, 503};
        Webhook webhook({QUrl(receiver.url()), std::chrono::milliseconds(1)});
        for (const char* text : {"a", "b", "c", "d", "e"})
            webhook.post({{"text", text}});
        QTRY_COMPARE(receiver.texts().remove('\n'), "aaabcddddde");
        QCOMPARE(webhook.takeFailures(), (QStringList{"HTTP 404", "HTTP 302", "HTTP 503"}));
        QVERIFY(!Webhook::parseUrl("ftp://localhost/alerts"));
    }

    void anAlertStaysTextInAChat()
    {
        const Alert alert{.text = "q: a.E: <!channel> [x](y)", .exception = "a.E: <!channel> [x](y)"};
        const QJsonObject event{{"broker", "b"}};
        QCOMPARE(webhookPayload(event, alert, {})["text"], "Alert · b · q: a.E");
        QCOMPARE(webhookPayload(event, alert, {.hasExceptions = true})["text"],
                 "Alert · b · q: a.E: &lt;!channel&gt; [x] (y)");
        const QJsonValue card = webhookPayload(event, alert, {.hasCard = true}).value("attachments")[0]["content"];
        QCOMPARE(card["body"][0]["inlines"][0]["text"], "Alert · b · q: a.E");
    }
};

QTEST_GUILESS_MAIN(RulesTest)
#include "tst_rules.moc"
