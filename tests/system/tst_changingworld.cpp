// Runs each job through mqdesk-cmd while the world changes around it, restarts the broker, and accounts for every
// message, bystanders too. TEST_BROKER picks the broker, and SEEDS=FIRST-LAST other seeds. A seed fixes what happens,
// but not the timing.

#include "tests/support/brokerprocess.h"
#include "tests/system/operator.h"
#include "triage/sendfacts.h"

#include <QRandomGenerator>
#include <QRegularExpression>

using namespace mqdesk;

namespace {

enum class Job { Resend, Discard, Restore, Import, MoveToTopic, MoveFromLiveQueue, Copy, Repair };
constexpr int JobKinds = 8;

class World
{
public:
    World(BrokerProcess& broker, quint32 seed)
        : m_broker(broker), m_user(broker.access()), m_random(seed), m_job(Job(seed % JobKinds))
    {
    }

    QString describe() const
    {
        return QString("job %1, full %2, deaths %3, expired %4, twin %5, signal %6, skew %7; %8 lost to the world\n")
                   .arg(int(m_job))
                   .arg(m_isFull)
                   .arg(m_hasDeaths)
                   .arg(m_hasExpired)
                   .arg(m_hasTwin)
                   .arg(m_signal)
                   .arg(m_skew)
                   .arg(m_dropped)
               + m_transcript;
    }

    QStringList run()
    {
        setUp();
        // As an operator would: again, until it says that all is done.
        for (int attempt = 0; attempt < 4 && !m_hasSucceeded; ++attempt)
            runJobs(attempt == 0);
        if (m_subscriber)
            consumed(m_subscriber->drain());
        m_subscriber.reset();
        failAgain();
        m_broker.restart();
        m_user.context().disconnect();
        if (m_job == Job::Repair)
            consumed(stockClient("judge orders"));
        return audit();
    }

private:
    static constexpr int Chosen = 120;
    static constexpr int Bystanders = 60;
    static constexpr int MostDeaths = 40;

    bool maybe() { return m_random.bounded(2) == 0; }

    QStringList issue(const QString& sender, int count)
    {
        QStringList tokens;
        while (tokens.size() < count) {
            tokens += m_ledger.issue(sender);
            m_ledger.note(Ledger::Sent, tokens.last());
        }
        return tokens;
    }

    void consumed(const QStringList& bodies)
    {
        for (const QString& body : bodies)
            m_ledger.note(Ledger::Consumed, body);
    }

    /// The lines that tests/stock/programs/Repairs.java prints.
    QStringList stockClient(const QString& words) const
    {
        QProcess java;
        java.start(MQDESK_SOURCE_DIR "/tests/stock/support/stock-java",
                   QStringList{"Repairs", m_broker.access().endpoint.text()} + words.split(' '));
        if (!java.waitForFinished(180'000) || java.exitStatus() != QProcess::NormalExit || java.exitCode() != 0)
            throw std::runtime_error(java.readAllStandardError().toStdString() + describe().toStdString());
        return QString::fromUtf8(java.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts);
    }

    void bury(const QString& queue, const QStringList& tokens, bool byExpiry)
    {
        if (byExpiry)
            return m_user.expire(queue, tokens);
        m_user.post(queue, tokens);
        m_user.receive(queue, qint32(tokens.size()), true);
    }

    void setUp()
    {
        for (const char* queue : {"orders", "others"})
            must(m_user.admin().create(DestinationKey::queue(queue), {}));
        must(m_user.admin().create(DestinationKey::topic("prices"), {}));
        // Whichever are older are evicted first.
        const bool chosenAreOlder = maybe();
        if (!chosenAreOlder)
            bury("others", issue("bystander", Bystanders), false);
        if (m_job == Job::MoveFromLiveQueue) {
            must(m_user.admin().create(DestinationKey::queue("live"),
                                       {{"maxNumMsgs", QString::number(Chosen)}, {"limitBehavior", "REMOVE_OLDEST"}}));
            m_user.post("live", issue("chosen", Chosen));
        } else if (m_job == Job::Repair) {
            stockClient("send orders " + QString::number(issue("chosen", Chosen).size()));
            m_user.receive("orders", Chosen, true);
        } else {
            bury("orders", issue("chosen", Chosen), m_hasExpired);
        }
        if (chosenAreOlder)
            bury("others", issue("bystander", Bystanders), false);
        if (m_job == Job::Restore)
            m_user.succeed("discard msg --search chosen");
        if (m_job == Job::Import) {
            m_user.succeed("export msg --search chosen --file chosen.jsonl");
            m_user.succeed("discard msg --search chosen");
            QVERIFY(QDir(m_user.folder() + "/archive").removeRecursively());
        }
        const bool isInDmq = m_job != Job::Restore && m_job != Job::Import && m_job != Job::MoveFromLiveQueue;
        m_user.awaitCount(DeadMessageQueueName, Bystanders + (isInDmq ? Chosen : 0));
        if (m_isFull)
            m_user.limitDead(m_user.depth(DeadMessageQueueName));
        if (m_job == Job::MoveToTopic)
            m_subscriber.emplace(m_broker.access(), "prices");
    }

    QString commandLine() const
    {
        // Copies that add to the dead message queue by expiring again are the user's choice, after a warning.
        const QString lifetime = m_isFull ? " --no-expiry" : "";
        const QStringList lines{"resend msg",
                                "discard msg",
                                "restore msg" + lifetime,
                                "import msg --file chosen.jsonl" + lifetime,
                                "move msg --to T:prices",
                                "move msg -n live --to orders",
                                "resend msg --copy" + lifetime,
                                "resend msg --set body..currency=EUR --set schema=3"};
        return lines[int(m_job)] + " --search chosen --json" + (m_isSlow ? " --rate 150" : "");
    }

    void runJobs(bool isDisturbed)
    {
        std::vector<std::unique_ptr<CmdProcess>> owned;
        std::vector<CmdProcess*> jobs;
        for (int count = isDisturbed && m_hasTwin ? 2 : 1; count > 0; --count)
            jobs.push_back(owned.emplace_back(m_user.start(commandLine(), m_skew)).get());
        const int signalAt = isDisturbed && m_signal != 0 ? int(m_random.bounded(5, m_isSlow ? 50 : 12)) : -1;
        if (!isDisturbed && m_job == Job::MoveToTopic && !m_subscriber)
            m_subscriber.emplace(m_broker.access(), "prices");
        const QDeadlineTimer deadline(120'000);
        for (int step = 0; std::ranges::any_of(jobs, &CmdProcess::isRunning) && !deadline.hasExpired(); ++step) {
            if (step == signalAt)
                jobs.front()->sendSignal(m_signal);
            if (isDisturbed)
                change(jobs);
        }
        std::vector<CmdRun> runs;
        for (CmdProcess* job : jobs) {
            runs.push_back(job->finish());
            m_hasSucceeded |= runs.back().status == 0;
            m_wasKilled |= runs.back().status < 0;
        }
        for (const CmdRun& ran : runs) {
            m_transcript += QString("status %1: %2").arg(ran.status).arg(ran.errors);
            // Only a job that began after another had finished sends everything again, and it says so.
            m_isRepeated |=
                ran.errors.contains("a second time") && ((m_hasSucceeded && runs.size() > 1) || m_wasKilled);
            m_doubts += ran.count("in-doubt");
            m_done += ran.count("done");
        }
    }

    void change(const std::vector<CmdProcess*>& jobs)
    {
        if (m_hasDeaths && m_deaths < MostDeaths && maybe()) {
            ++m_deaths;
            if (m_job == Job::MoveFromLiveQueue)
                m_user.post("live", issue("late", 1));
            else
                m_user.expire("others", issue("late", 1));
        }
        if (m_job != Job::MoveToTopic || m_random.bounded(12) != 0)
            return;
        if (m_subscriber) {
            consumed(m_subscriber->leaveDuring(jobs));
            m_subscriber.reset();
        } else {
            m_subscriber.emplace(m_broker.access(), "prices", maybe() ? "" : "JMSPriority > 8");
        }
    }

    /// Some copies die again, which is what Open MQ's transaction log forgets.
    void failAgain()
    {
        if (m_hasExpired || m_job == Job::Repair || m_user.depth("orders") < 10)
            return;
        m_failedAgain = m_user.receive("orders", 5, true);
        m_deaths += 5;
        consumed(m_user.receive("orders", 5, false));
    }

    QStringList audit()
    {
        Census census = Census::take(m_user.context());
        if (m_job == Job::Copy) {
            // The copies count, and what they were made of does not.
            census.dead.clear();
            for (const SummaryPtr& message : m_user.dead()) {
                if (!message->preview.startsWith("chosen") || message->resendCount > 0)
                    census.dead += message->preview;
            }
        }
        QSet<QString> originals;
        for (const HistoryEntry& entry : must(must(m_user.context().archive())->history())) {
            for (const SummaryPtr& kept : m_user.list(SourceRef::originals(entry.number), {.columns = {"token"}}))
                originals += m_job == Job::Repair ? kept->columns.at(0) : kept->preview;
        }

        QSet<QString> revived;
        QSet<QString> warnedOf;
        const Summaries dead = m_user.dead();
        const SendRequest again{SourceRef::queue(DeadMessageQueueName), dead};
        const SendFacts facts = must(gatherFacts(m_user.context(), again));
        for (const SummaryPtr& message : dead) {
            if (m_failedAgain.contains(message->preview) && facts.meets(Hazard::Revived, message->id))
                revived += message->preview;
            if (m_job == Job::MoveFromLiveQueue
                && m_transcript.contains(
                    QRegularExpression("would double them:.*" + QRegularExpression::escape(message->id.text()))))
                warnedOf += message->preview;
        }

        QStringList violations;
        qint64 unproven = 0;
        for (const QString& violation : m_ledger.balance(census).violations) {
            const QString token = violation.section(' ', 0, 0);
            const bool isChosen = token.startsWith("chosen");
            if (violation.endsWith("doubled") && isChosen && m_isRepeated)
                continue;
            // Open MQ's own faults, which mqdesk can only recognise.
            if (violation.endsWith("doubled") && warnedOf.contains(token))
                continue;
            if (violation.endsWith("doubled") && m_broker.hasTransactionLog() && revived.contains(token))
                continue;
            if (!violation.endsWith("lost"))
                violations += violation;
            else if (isChosen && m_job == Job::MoveToTopic && originals.contains(token))
                ++unproven;
            else if (isChosen && (m_job == Job::Import || m_job == Job::Copy) && m_wasKilled && !m_hasSucceeded)
                continue; // Held as in doubt, and still in its source.
            else if (originals.contains(token) && !m_wasKilled && m_job != Job::MoveFromLiveQueue)
                violations += token + " was taken, and is lost";
            else
                ++m_dropped;
        }
        // A full queue drops one message for each death, with or without a job. It must not drop more.
        if (m_dropped > (m_isFull ? m_deaths : 0))
            violations += QString("%1 are lost, after %2 deaths").arg(m_dropped).arg(m_deaths);
        // A copy whose subscriber left at the commit is reported as in doubt, unless the job was killed just then.
        if (unproven > m_doubts + (m_wasKilled ? 100 : 0))
            violations += QString("%1 reached no subscriber, and %2 are in doubt").arg(unproven).arg(m_doubts);
        if (!m_hasSucceeded && !(m_wasKilled && m_transcript.contains("in-doubt")) && m_job != Job::MoveToTopic)
            violations += "the job never finished";
        if (!m_wasKilled && m_done + m_doubts + m_deaths < Chosen && m_job != Job::MoveToTopic)
            violations += QString("only %1 were done").arg(m_done);
        return violations;
    }

    BrokerProcess& m_broker;
    Operator m_user;
    QRandomGenerator m_random;
    Job m_job;
    bool m_isFull = m_random.bounded(4) != 0;
    bool m_hasDeaths = maybe();
    bool m_hasExpired = maybe();
    bool m_hasTwin = maybe();
    bool m_isSlow = maybe();
    int m_signal = std::array{0, SIGINT, SIGKILL}[m_random.bounded(3)];
    int m_skew = std::array{0, -30, 3600}[m_random.bounded(3)];

    Ledger m_ledger;
    std::optional<Subscriber> m_subscriber;
    QString m_transcript;
    QStringList m_failedAgain;
    bool m_hasSucceeded = false;
    bool m_wasKilled = false;
    bool m_isRepeated = false;
    qint64 m_deaths = 0;
    qint64 m_dropped = 0;
    qint64 m_doubts = 0;
    qint64 m_done = 0;
};

} // namespace

class ChangingWorldTest : public QObject
{
    Q_OBJECT

    BrokerProcess m_broker;

private slots:
    void everyMessageIsAccountedFor_data()
    {
        QTest::addColumn<quint32>("seed");
        const QStringList range = qEnvironmentVariable("SEEDS", "1-8").split('-');
        for (quint32 seed = range.first().toUInt(); seed <= range.last().toUInt(); ++seed)
            QTest::addRow("seed %u", seed) << seed;
    }
    void everyMessageIsAccountedFor()
    {
        QFETCH(quint32, seed);
        World world(m_broker, seed);
        const QStringList violations = world.run();
        QVERIFY2(violations.isEmpty(), qPrintable(violations.mid(0, 5).join(", ") + '\n' + world.describe()));
    }
};

QTEST_GUILESS_MAIN(ChangingWorldTest)
#include "tst_changingworld.moc"
