// Bulk jobs against a broker. CTest runs this on the built-in broker and, through MQ_ADDRESS, on real Open MQ.

#include "admin/deadmessagearchiver.h"
#include "tests/support/cuttingproxy.h"
#include "tests/support/testbroker.h"
#include "triage/discard.h"
#include "triage/exportjob.h"
#include "triage/resend.h"

#include <QProcess>
#include <QTest>

using namespace mqdesk;

class JobsTest : public QObject
{
    Q_OBJECT

    const SourceRef Dmq = SourceRef::queue(DeadMessageQueueName);
    TestBroker m_broker;
    std::unique_ptr<TestClient> m_client;
    QString m_queue;

    AdminContext& context() { return m_client->context(); }

    JobReport resendAll() { return must(sendAgain(context(), {Dmq, m_client->dead()})); }

    /// Waits until the broker has cleaned up after a lost connection.
    void awaitQuiet()
    {
        QTRY_VERIFY_WITH_TIMEOUT(
            std::ranges::all_of(QStringList{DeadMessageQueueName, m_queue},
                                [&](const QString& name) {
                                    const DestinationStatus status =
                                        must(m_client->admin().destination(DestinationKey::queue(name)));
                                    return status.consumers == 0 && status.producers == 0 && status.uncommitted == 0;
                                }),
            15'000);
    }

    /// Runs `attempt` with the connection cut at its first packet, its second and so on, until a run meets no cut.
    void sweepCuts(const std::function<void()>& arrange, const std::function<void(AdminContext&)>& attempt,
                   const std::function<void()>& verify)
    {
        for (int packet = 1;; ++packet) {
            for (const auto cut : {CuttingProxy::Cut::BeforeItArrives, CuttingProxy::Cut::BeforeItsReply}) {
                init();
                arrange();
                bool hasCut = false;
                {
                    const CuttingProxy proxy(m_broker.access(), packet, cut);
                    AdminContext through(proxy.access(), m_client->archivePath());
                    attempt(through);
                    hasCut = proxy.hasCut();
                }
                awaitQuiet();
                verify();
                QVERIFY2(!QTest::currentTestFailed(),
                         qPrintable(QString("cut %1 at packet %2").arg(int(cut)).arg(packet)));
                if (!hasCut) {
                    QVERIFY(packet > 8); // a sweep that cut nothing proves nothing
                    return;
                }
            }
        }
    }

private slots:
    void init()
    {
        m_client = std::make_unique<TestClient>(m_broker.access());
        must(m_client->admin().purge(DestinationKey::deadMessageQueue()));
        must(m_client->admin().update(DestinationKey::deadMessageQueue(), {{"maxNumMsgs", "1000"}}));
        m_client->awaitCount(DeadMessageQueueName, 0);
        m_queue = m_client->createQueue();
    }

    void administersDestinations()
    {
        AdminClient& admin = m_client->admin();
        const DestinationKey key = DestinationKey::queue(m_queue);
        must(admin.update(key,
                          {{"maxTotalMsgBytes", "10 MB"}, {"limitBehavior", "remove_oldest"}, {"useDMQ", "False"}}));
        must(admin.setPause(key, PauseState::Consumers));
        const DestinationStatus status = must(admin.destination(key));
        Settings expected = destinationDefaults(key);
        expected.insert({{"maxTotalMsgBytes", "10m"}, {"limitBehavior", "REMOVE_OLDEST"}, {"useDMQ", "false"}});
        QCOMPARE(status.settings, expected);
        QCOMPARE(status.pause, PauseState::Consumers);
        must(admin.destroy(key));
        QCOMPARE(admin.destination(key).error().code, ErrorCode::NotFound);
        QVERIFY(!admin.destroy(DestinationKey::deadMessageQueue()));
    }

    void saysWhyALoginFailed()
    {
        QCOMPARE(AdminClient::open({m_broker.access().endpoint, "admin", "wrong"}, {}).error().code,
                 ErrorCode::BadLogin);
        QCOMPARE(AdminClient::open({m_broker.access().endpoint, "guest", "guest"}, {}).error().code,
                 ErrorCode::Forbidden);
    }

    void lookingChangesNothing()
    {
        m_client->kill(m_queue, {"a", "b"});
        QCOMPARE(m_client->texts(Dmq), QStringList({"a", "b"}));
        QCOMPARE(m_client->texts(Dmq), QStringList({"a", "b"}));
        const DestinationKey missing = DestinationKey::queue(m_queue + "_missing");
        QCOMPARE(context().ids(SourceRef::queue(missing.name)).error().code, ErrorCode::NotFound);
        const SendRequest request{Dmq, m_client->dead(), missing};
        QCOMPARE(assess(request, must(gatherFacts(context(), request))).hazards.at(Hazard::Missing), 2);
        QCOMPARE(m_client->admin().destination(missing).error().code, ErrorCode::NotFound);
    }

    void filtersSortsAndGroups()
    {
        m_client->kill(m_queue, numbered("invoice ", 12), "no customer ");
        m_client->send(m_queue, {"ＱＵＯＴＥ"}, 1);
        m_client->awaitCount(DeadMessageQueueName, 13);
        MessageIndex index(Dmq);
        const Listing all = must(index.list(context(), {}));
        QCOMPARE(all.causes.size(), 2U);
        QCOMPARE(all.causes[0].count, 12);
        QCOMPARE(all.causes[0].key.exception, "java.lang.IllegalStateException: no customer #");
        QCOMPARE(all.causes[1].key.reason, DeathReason::Expired);

        const Listing found = must(index.list(context(), {.text = "quote"}));
        QCOMPARE(found.rows.size(), 1U);
        QCOMPARE(found.total, 13);
        const Listing some = must(index.list(context(), {.selector = "n > 8",
                                                         .causes = {all.causes[0].id},
                                                         .columns = {"n"},
                                                         .sortColumn = MessageQuery::FirstProperty,
                                                         .descending = true}));
        QCOMPARE(some.rows.size(), 3U);
        QCOMPARE(some.rows[0]->columns + some.rows[2]->columns, QStringList({"11", "9"}));
        QCOMPARE(must(index.list(context(), {.from = all.causes[1].last + 1})).rows.size(), 0U);
        QCOMPARE(must(index.list(context(), {.until = all.causes[1].last})).rows.size(), 13U);
    }

    void leavesOtherMessagesInOrder()
    {
        const QString other = m_client->createQueue();
        m_client->kill(m_queue, numbered("m", 240));
        TestClient bystander(m_broker.access());
        QStringList expected;
        QStringList resent;
        for (int number = 0; number < 240; ++number)
            (number % 2 == 0 ? resent : expected) += "m" + QString::number(number);
        const auto dieMeanwhile = [&](qint64 finished, qint64) {
            expected += "late" + QString::number(finished);
            bystander.kill(other, {expected.last()});
        };
        const JobReport report = must(
            sendAgain(context(), {Dmq, m_client->dead({.selector = "n / 2 * 2 = n"})}, {.progress = dieMeanwhile}));
        QCOMPARE(report.summary(), "120 done.");
        QVERIFY(expected.size() >= 122);
        QTRY_COMPARE(m_client->texts(Dmq), expected);
        QTRY_COMPARE(m_client->texts(m_queue), resent);
    }

    void twoResendsAtOnceDeliverEachOnce()
    {
        m_client->kill(m_queue, numbered("m", 300));
        const SendRequest request{Dmq, m_client->dead()};
        const auto resend = [&](JobReport* report) {
            AdminContext own(m_broker.access(), m_client->archivePath());
            *report = must(sendAgain(own, request, {.perSecond = 400}));
        };
        JobReport first;
        JobReport second;
        const std::unique_ptr<QThread> other(QThread::create(resend, &second));
        other->start();
        resend(&first);
        other->wait();
        QVERIFY2(first.isComplete() && second.isComplete(), qPrintable(first.summary() + second.summary()));
        QCOMPARE(first.count(Outcome::Done) + second.count(Outcome::Done), 300);
        QTRY_COMPARE(sorted(m_client->texts(m_queue)), sorted(numbered("m", 300)));
        QTRY_COMPARE(m_client->texts(Dmq), QStringList());
    }

    void aCutResendLosesAndDoublesNothing()
    {
        const QStringList texts{"a", "b", "c"};
        Summaries messages;
        sweepCuts(
            [&] {
                m_client->kill(m_queue, texts);
                messages = m_client->dead();
            },
            [&](AdminContext& through) {
                (void)sendAgain(through, {Dmq, messages});
            },
            [&] {
                QTRY_COMPARE(sorted(m_client->texts(Dmq) + m_client->texts(m_queue)), texts);
                QVERIFY(must(sendAgain(context(), {Dmq, messages})).isComplete());
                QTRY_COMPARE(sorted(m_client->texts(m_queue)), texts);
                QTRY_COMPARE(m_client->texts(Dmq), QStringList());
            });
    }

    void aCutDiscardLosesNothing()
    {
        const QStringList texts{"a", "b", "c"};
        Summaries messages;
        sweepCuts(
            [&] {
                m_client->kill(m_queue, texts);
                messages = m_client->dead();
            },
            [&](AdminContext& through) { discard(through, DeadMessageQueueName, messages); },
            [&] {
                QStringList somewhere = sorted(m_client->texts(Dmq) + m_client->texts(SourceRef::archive()));
                somewhere.removeDuplicates();
                QCOMPARE(somewhere, texts);
                QVERIFY(discard(context(), DeadMessageQueueName, messages).isComplete());
                QTRY_COMPARE(m_client->texts(Dmq), QStringList());
                QCOMPARE(sorted(m_client->texts(SourceRef::archive())), texts);
            });
    }

    void aCutRestoreNeverSendsTwiceUnasked()
    {
        const QStringList texts{"a", "b"};
        int doubts = 0;
        const auto restore = [&](AdminContext& from) {
            return sendAgain(from, {SourceRef::archive(), m_client->list(SourceRef::archive())});
        };
        sweepCuts(
            [&] {
                m_client->kill(m_queue, texts);
                discard(context(), DeadMessageQueueName, m_client->dead());
                m_client->awaitCount(DeadMessageQueueName, 0);
            },
            [&](AdminContext& through) { (void)restore(through); },
            [&] {
                const JobReport again = must(restore(context()));
                if (again.count(Outcome::Held) == 0) {
                    QTRY_COMPARE(sorted(m_client->texts(m_queue)), texts);
                    QCOMPARE(m_client->texts(SourceRef::archive()), QStringList());
                    return;
                }
                ++doubts;
                QCOMPARE(again.results[0].detail, hazardText(Hazard::InDoubt));
                QCOMPARE(m_client->texts(SourceRef::archive()), texts);
                QVERIFY(m_client->texts(m_queue).size() <= texts.size());
            });
        QCOMPARE(doubts, 2); // the commit was cut on its way there, and on its way back
    }

    void aKilledCommandLosesAndDoublesNothing_data()
    {
        QTest::addColumn<QString>("verb");
        QTest::newRow("resend") << "resend";
        QTest::newRow("discard") << "discard";
    }
    void aKilledCommandLosesAndDoublesNothing()
    {
        QFETCH(QString, verb);
        const QStringList texts = sorted(numbered("m", 300));
        const SourceRef target = verb == "resend" ? SourceRef::queue(m_queue) : SourceRef::archive();
        m_client->kill(m_queue, texts);
        QFile passfile(m_client->folder() + "/passfile");
        QVERIFY(passfile.open(QIODevice::WriteOnly | QIODevice::Unbuffered)
                && passfile.write("imq.imqcmd.password=admin\n") > 0);
        qputenv("MQDESK_HOME", m_client->folder().toUtf8());
        const QStringList arguments{
            verb, "msg", "--all", "-f", "-b", m_broker.access().endpoint.text(), "-passfile", passfile.fileName()};

        for (int kills = 0; kills < 3; ++kills) {
            const size_t before = must(context().ids(Dmq)).size();
            QProcess command;
            command.start(MQDESK_CMD, arguments + QStringList{"--rate", "20"});
            QVERIFY(QTest::qWaitFor([&] { return must(context().ids(Dmq)).size() < before; }, 15'000));
            command.kill();
            QVERIFY(command.waitForFinished() && command.exitStatus() == QProcess::CrashExit);
            awaitQuiet();
            const auto everywhere = [&] {
                QStringList all = sorted(m_client->texts(Dmq) + m_client->texts(target));
                if (verb == "discard")
                    all.removeDuplicates();
                return all;
            };
            QTRY_COMPARE(everywhere(), texts);
        }
        QCOMPARE(must(must(context().archive())->history()).front().result, QString());
        QCOMPARE(QProcess::execute(MQDESK_CMD, arguments), 0);
        QTRY_COMPARE(sorted(m_client->texts(target)), texts);
        QTRY_COMPARE(m_client->texts(Dmq), QStringList());
    }

    void cancellingStopsBetweenBatches()
    {
        m_client->kill(m_queue, numbered("m", 150));
        JobControl control;
        control.progress = [&](qint64, qint64) { control.cancel.cancel(); };
        const JobReport report = must(sendAgain(context(), {Dmq, m_client->dead()}, control));
        QCOMPARE(report.interruption.value().code, ErrorCode::Cancelled);
        QVERIFY(report.count(Outcome::NotTried) >= 50);
        m_client->awaitCount(m_queue, report.count(Outcome::Done));
        m_client->awaitCount(DeadMessageQueueName, report.count(Outcome::NotTried));
    }

    void aRefusedMessageStaysAndTheOthersGo_data()
    {
        QTest::addColumn<QString>("behavior");
        QTest::newRow("refused") << "REJECT_NEWEST";
        QTest::newRow("made to wait") << "FLOW_CONTROL";
    }
    void aRefusedMessageStaysAndTheOthersGo()
    {
        QFETCH(QString, behavior);
        const QStringList texts = numbered("m", 8);
        m_client->kill(m_queue, texts);
        must(m_client->admin().update(DestinationKey::queue(m_queue),
                                      {{"maxNumMsgs", "2"}, {"limitBehavior", behavior}}));
        const JobReport report =
            must(sendAgain(context(), {.source = Dmq, .messages = m_client->dead(), .overrides = {Hazard::Overflow}}));
        QStringList sent;
        QStringList left;
        for (qsizetype index = 0; index < texts.size(); ++index)
            (report.results[index].outcome == Outcome::Done ? sent : left) += texts[index];
        // Flow control is no hard limit: how many fit depends on the allowances that a broker hands out.
        QVERIFY2(behavior == "FLOW_CONTROL" ? !sent.isEmpty() && !left.isEmpty() : sent.size() == 2,
                 qPrintable(report.summary()));
        QCOMPARE(report.count(Outcome::Failed), left.size());
        QTRY_COMPARE(m_client->texts(m_queue), sent);
        QTRY_COMPARE(m_client->texts(Dmq), left);
    }

    void holdsBackWhatWouldEvictOthers()
    {
        m_client->kill(m_queue, {"a", "b", "c"});
        must(m_client->admin().update(DestinationKey::queue(m_queue),
                                      {{"maxNumMsgs", "2"}, {"limitBehavior", "REMOVE_OLDEST"}}));
        m_client->send(m_queue, {"waiting"});
        QCOMPARE(resendAll().summary(), "1 done, 2 held back.");
        QTRY_COMPARE(m_client->texts(m_queue), QStringList({"waiting", "a"}));
    }

    void reportsAMessageThatAnotherConsumerHas()
    {
        m_client->kill(m_queue, {"taken", "free"});
        auto other = must(MessageClient::open(m_broker.access(), {}));
        const auto receiver = must(other->openReceiver(DestinationKey::deadMessageQueue(), {}, 1));
        QVERIFY(!must(other->receive(receiver, std::chrono::seconds(10))).isNull());
        QCOMPARE(resendAll().summary(), "1 done, 1 with another consumer.");
        must(other->closeReceiver(receiver));
        QTRY_COMPARE(m_client->texts(Dmq), QStringList({"taken"}));
    }

    void saysThatAQueueIsPaused()
    {
        const SourceRef paused = SourceRef::queue(m_queue);
        m_client->kill(m_queue, {"dead"});
        m_client->send(m_queue, {"alive"});
        must(m_client->admin().setPause(paused.key(), PauseState::All));
        QCOMPARE(resendAll().results.at(0).detail, hazardText(Hazard::Paused));
        QCOMPARE(sendAgain(context(), {paused, m_client->list(paused), DestinationKey::queue("other")}).error().code,
                 ErrorCode::Unavailable);
        QCOMPARE(discard(context(), m_queue, m_client->list(paused)).interruption.value().code, ErrorCode::Unavailable);
    }

    void worksWithoutAnAdministrator()
    {
        m_client->kill(m_queue, {"a", "b"});
        AdminContext guest(BrokerAccess{m_broker.access().endpoint, "guest", "guest"}, m_client->archivePath());
        SendRequest request{Dmq, m_client->dead()};
        QCOMPARE(must(sendAgain(guest, request)).count(Outcome::Held), 2);
        request.overrides = {Hazard::Unchecked};
        QCOMPARE(must(sendAgain(guest, request)).summary(), "2 done.");
        QTRY_COMPARE(m_client->texts(m_queue), QStringList({"a", "b"}));
    }

    void movesCopiesAndEdits()
    {
        const QString other = m_client->createQueue();
        m_client->kill(m_queue, {"a"});
        const Summaries dead = m_client->dead();
        QVERIFY(must(sendAgain(context(), {Dmq, dead, DestinationKey::queue(other), true})).isComplete());
        PacketDraft edit = must(context().read(Dmq, dead[0]->id)).draft();
        edit.body = "mended";
        QVERIFY(must(sendAgain(context(), {.source = Dmq, .messages = dead, .edited = edit.encode()})).isComplete());
        m_client->awaitCount(m_queue, 1);
        const SourceRef origin = SourceRef::queue(m_queue);
        QVERIFY(
            must(sendAgain(context(), {origin, m_client->list(origin), DestinationKey::queue(other)})).isComplete());
        QTRY_COMPARE(m_client->texts(other), QStringList({"a", "mended"}));
        QTRY_COMPARE(m_client->texts(Dmq) + m_client->texts(m_queue), QStringList());
        QCOMPARE(sendAgain(context(), {SourceRef::queue(other), m_client->list(SourceRef::queue(other)),
                                       DestinationKey::deadMessageQueue()})
                     .error()
                     .code,
                 ErrorCode::Forbidden);

        QStringList actions;
        for (const HistoryEntry& entry : must(must(context().archive())->history()))
            actions += entry.action + ": " + entry.result;
        QCOMPARE(actions, QStringList({"move: 1 done.", "edit and resend: 1 done.", "copy: 1 done."}));
    }

    void anExportCanBeReplayedAgainAndAgain()
    {
        m_client->kill(m_queue, {"a", "b"});
        const SourceRef file = SourceRef::file(m_client->folder() + "/dead.jsonl");
        QVERIFY(must(exportMessages(context(), Dmq, m_client->dead(), file.name)).isComplete());
        for (int replay = 0; replay < 2; ++replay)
            QCOMPARE(must(sendAgain(context(), {file, m_client->list(file)})).summary(), "2 done.");
        QTRY_COMPARE(m_client->texts(m_queue), QStringList({"a", "b", "a", "b"}));
        QCOMPARE(m_client->texts(Dmq), QStringList({"a", "b"}));
    }

    void finishingAnImportRepeatsNothing()
    {
        m_client->kill(m_queue, {"a", "b", "c"});
        const SourceRef file = SourceRef::file(m_client->folder() + "/dead.jsonl");
        must(exportMessages(context(), Dmq, m_client->dead(), file.name));
        for (const auto& [limit, summary] : {std::pair{"1", "1 done, 2 held back."},
                                             {"2", "1 done, 1 sent already, 1 held back."},
                                             {"10", "1 done, 2 sent already."}}) {
            must(m_client->admin().update(DestinationKey::queue(m_queue), {{"maxNumMsgs", limit}}));
            QCOMPARE(must(sendAgain(context(), {file, m_client->list(file)})).summary(), summary);
            m_client->awaitCount(m_queue, std::min(3, QString(limit).toInt()));
        }
        QCOMPARE(m_client->texts(m_queue), QStringList({"a", "b", "c"}));
    }

    void theArchiveFollowsAndReportsGaps()
    {
        must(m_client->admin().update(DestinationKey::deadMessageQueue(), {{"maxNumMsgs", "2"}}));
        DeadMessageArchiver follower;
        QCOMPARE(must(follower.poll(context())).gap, QString());
        m_client->kill(m_queue, {"a", "b"});
        QCOMPARE(must(follower.poll(context())).gap, QString());
        m_client->kill(m_queue, {"unseen1", "unseen2", "unseen3", "c", "d"});
        QVERIFY(must(follower.poll(context())).gap.startsWith("At least 3 "));
        QCOMPARE(must(follower.poll(context())).gap, QString());
        QCOMPARE(m_client->texts(SourceRef::archive()), QStringList({"a", "b", "c", "d"}));

        // Only what the broker has dropped is restored; the rest is resent, and then leaves the archive too.
        QCOMPARE(must(sendAgain(context(), {SourceRef::archive(), m_client->list(SourceRef::archive())})).summary(),
                 "2 done, 2 held back.");
        QVERIFY(resendAll().isComplete());
        QTRY_COMPARE(m_client->texts(m_queue), QStringList({"a", "b", "c", "d"}));
        QCOMPARE(m_client->texts(SourceRef::archive()), QStringList());
    }

    void knowsACopyThatWasArchivedUnderAnotherAddress()
    {
        m_client->kill(m_queue, {"a"});
        must(must(context().archive())
                 ->keep({"tunnel:1", DeadMessageQueueName}, Archive::Kind::Followed,
                        {must(context().read(Dmq, m_client->dead()[0]->id))}));
        const JobReport report = must(sendAgain(context(), {.source = SourceRef::archive(),
                                                            .messages = m_client->list(SourceRef::archive()),
                                                            .overrides = {Hazard::OtherBroker}}));
        QCOMPARE(report.results.at(0).detail, hazardText(Hazard::StillQueued));
        QVERIFY(resendAll().isComplete());
        QCOMPARE(m_client->texts(SourceRef::archive()), QStringList());
    }

    void nothingLeavesTheBrokerWithoutTheArchive()
    {
        m_client->kill(m_queue, {"a"});
        must(context().archive());
        must(must(SqliteDatabase::open(m_client->archivePath()))
                 ->script(
                     "CREATE TRIGGER full BEFORE INSERT ON messages BEGIN SELECT RAISE(FAIL, 'disk is full'); END"));
        const JobReport report = discard(context(), DeadMessageQueueName, m_client->dead());
        QVERIFY(report.interruption.value().message.contains("disk is full"));
        QCOMPARE(m_client->texts(Dmq), QStringList({"a"}));
        QCOMPARE(resendAll().summary(), "1 done.");
    }
};

QTEST_GUILESS_MAIN(JobsTest)
#include "tst_jobs.moc"
