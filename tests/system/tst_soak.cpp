// The window and its broker under mixed clients and random disconnects, for SOAK_SECONDS. scripts/soak runs it long.

#include "base/englishplurals.h"
#include "tests/support/windowuser.h"
#include "tests/system/soakclients.h"
#include "ui/shell/shell.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialog>
#include <QElapsedTimer>
#include <QTabWidget>
#include <QTimer>

#include <ctime>

using namespace mqdesk;

namespace {

/// The resident size. The kernel may swap pages out or drop those of libraries, which must not pass for a saving.
class MemoryGauge
{
public:
    double readMiB()
    {
        QFile file("/proc/self/status");
        const QByteArray status = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        const auto field = [&](const QByteArray& name) {
            if (!status.contains(name))
                qFatal("/proc/self/status has no %s", name.constData());
            return status.sliced(status.indexOf(name)).simplified().split(' ').at(1).toDouble() / 1024;
        };
        m_mostOfFiles = std::max(m_mostOfFiles, field("RssFile:"));
        return field("RssAnon:") + field("RssShmem:") + field("VmSwap:") + m_mostOfFiles;
    }
    double mostOfFilesMiB() const { return m_mostOfFiles; }

private:
    double m_mostOfFiles = 0;
};

/// From a sample each second. The first third is the warm-up. The rest is flat if its last quarter is within 5 % of its
/// first.
struct MemoryTrend
{
    double early = 0;
    double late = 0;
    double allowed = 0;

    explicit MemoryTrend(const QList<double>& samples)
    {
        const auto median = [](QList<double> part) {
            std::sort(part.begin(), part.end());
            return part[part.size() / 2];
        };
        const qsizetype sixth = samples.size() / 6;
        early = median(samples.mid(2 * sixth, sixth));
        late = median(samples.last(sixth));
        allowed = early * 1.05;
    }
    bool isFlat() const { return early > 0 && late <= allowed; }
};

/// Works the window as an operator would, and shrugs off what a lost connection spoils.
class Operator
{
public:
    Operator(WindowUser& user, quint32 seed) : m_user(user), m_shell(user.shell()), m_random(seed) {}

    void visitEveryPage()
    {
        for (const Place& place : places()) {
            m_shell.goTo(place);
            for (const int tab : visibleTabs())
                showTab(tab);
        }
    }

    void lookAround()
    {
        m_shell.goTo(anyOf(places()));
        showTab(anyOf(visibleTabs()));
    }

    void work(int kind)
    {
        const Actions& actions = m_shell.actions();
        const Place dead = Place::deadMessagesOf(&m_shell.builtIn());
        if (kind == 0)
            return runJob(dead, actions.discard, {});
        if (kind == 1)
            return runJob({Place::Kind::Archive}, actions.resend, SoakClients::WorkQueue);
        runJob(dead, kind == 2 ? actions.resend : actions.moveMessages, kind == 2 ? QString() : SoakClients::WorkQueue);
    }
    static constexpr int WorkKinds = 4;

private:
    template <typename T>
    T anyOf(const QList<T>& choices)
    {
        return choices[m_random.bounded(choices.size())];
    }

    QList<Place> places() const
    {
        BrokerSession* broker = &m_shell.builtIn();
        return {Place::of(broker),
                Place::deadMessagesOf(broker),
                Place::of(broker, DestinationKey::queue(SoakClients::WorkQueue)),
                Place::of(broker, DestinationKey::queue("orders")),
                {Place::Kind::Alerts},
                {Place::Kind::Archive},
                {Place::Kind::History}};
    }

    QList<int> visibleTabs()
    {
        QList<int> visible;
        const auto* tabs = m_user.see<QTabWidget>("pages");
        for (int tab = 0; tab < tabs->count(); ++tab)
            visible += tab;
        return visible;
    }

    void showTab(int tab)
    {
        constexpr int GlanceMs = 300;
        auto* tabs = m_user.see<QTabWidget>("pages");
        tabs->setCurrentIndex(tab);
        QTest::qWait(GlanceMs);
        for (QAbstractItemView* view : tabs->currentWidget()->findChildren<QAbstractItemView*>("messageTable")) {
            if (view->isVisible())
                view->setCurrentIndex(view->model()->index(0, 0));
        }
        QTest::qWait(GlanceMs);
    }

    /// On all that is listed. An empty target is where each came from.
    void runJob(const Place& place, QAction* action, const QString& target)
    {
        constexpr int PatienceMs = 3000;
        // From elsewhere, so that nothing is selected.
        m_shell.goTo({Place::Kind::History});
        m_shell.goTo(place, Shell::Tab::Messages);
        if (!QTest::qWaitFor([&] { return action->isEnabled(); }, PatienceMs))
            return;
        action->trigger();
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            if (!target.isEmpty())
                dialog->findChild<QComboBox*>("destinationBox")->setEditText(target);
            auto* proceed = dialog->findChildren<QAbstractButton*>(QRegularExpression("^(send|proceed)Button$")).at(0);
            if (QTest::qWaitFor([&] { return proceed->isEnabled(); }, PatienceMs))
                proceed->click();
            else
                dialog->reject();
        }
        const auto isOver = [&] {
            return !m_shell.notices().hasRunningJobs() && !m_shell.actions().undoDiscard->isEnabled();
        };
        if (!QTest::qWaitFor(isOver, 120'000))
            throw std::runtime_error("a job never ended: " + m_user.read("notices").toStdString());
        for (QAbstractButton* button : m_shell.notices().findChildren<QAbstractButton*>()) {
            if (button->accessibleName() == "Dismiss")
                button->click();
        }
    }

    WindowUser& m_user;
    Shell& m_shell;
    QRandomGenerator m_random;
};

/// How many messages the window's jobs have handled, by action.
QMap<QString, qint64> doneByAction(AdminContext& context)
{
    QMap<QString, qint64> done;
    for (const HistoryEntry& entry : must(must(context.archive())->history()))
        done[entry.action] += QLocale().toLongLong(entry.result.section(' ', 0, 0));
    return done;
}

} // namespace

class SoakTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { installEnglishPlurals(); }

    void theLedgerFindsEachKindOfFault()
    {
        Ledger ledger;
        for (int count = 0; count < 5; ++count)
            ledger.note(Ledger::Sent, ledger.issue("a"));
        ledger.issue("a");
        for (const auto step : {Ledger::Consuming, Ledger::Consumed})
            ledger.note(step, "a-0");
        ledger.note(Ledger::Consuming, "a-4");
        QCOMPARE(ledger.balance({{"a-1 x"}, {"a-2"}, {"a-3"}, {"a-1"}}).violations, QStringList());
        QCOMPARE(
            ledger.balance({{"a-0", "a-1", "a-5", "b-0"}, {"a-1", "a-5"}, {"a-3"}}).violations,
            QStringList({"a-0 is doubled", "a-1 is doubled", "a-2 is lost", "a-5 is doubled", "b-0 was never sent"}));
    }

    void aLeakIsNotFlat()
    {
        QList<double> settling;
        QList<double> leaking;
        for (int second = 0; second < 1800; ++second) {
            settling += std::min(second, 500) / 25.0 + 50 + second % 3;
            leaking += settling.last() + second * 0.005;
        }
        QVERIFY(MemoryTrend(settling).isFlat());
        QVERIFY(!MemoryTrend(leaking).isFlat());
    }

    void endsBalancedAndFlat()
    {
        constexpr int SecondsToJudgeMemory = 60;
        const int seconds = qEnvironmentVariable("SOAK_SECONDS", "5").toInt();
        const quint32 seed = qEnvironmentVariable("SOAK_SEED", "1").toUInt();
        qInfo() << seconds << "seconds with the seed" << seed;
        const QTemporaryDir folder;
        const WindowOptions options{folder.filePath("mqdesk.ini"),
                                    folder.filePath("archive.sqlite"),
                                    {.port = 0, .dataFolder = folder.path(), .stompPort = freePort()},
                                    std::chrono::milliseconds(0)};
        WindowUser user(options);
        AdminContext context(user.client().access(), options.archivePath);
        Ledger ledger;
        SoakClients clients(context, options.builtIn.stompPort, ledger, seed);
        Operator person(user, seed);
        const QStringList senders{"own", "stomp", "java"};
        for (const QString& sender : senders)
            QTRY_VERIFY2_WITH_TIMEOUT(ledger.count(Ledger::Sent, sender) > 0, qPrintable(sender), 240'000);
        for (const char* cause :
             {"orders · Evicted", "quotes · Expired", "work · Undeliverable", "alerts · Low priority"})
            user.awaitText("causeList", cause);
        const bool judgesMemory = seconds >= SecondsToJudgeMemory;
        if (judgesMemory)
            person.visitEveryPage();

        QList<double> resident;
        MemoryGauge gauge;
        QTimer sampler;
        sampler.callOnTimeout([&] {
            if (resident += gauge.readMiB(); resident.size() % 60 == 0)
                qInfo("minute %d: %.1f MiB", int(resident.size() / 60), resident.last());
        });
        sampler.start(std::chrono::seconds(1));
        QElapsedTimer running;
        running.start();
        const std::clock_t processorAtStart = std::clock();
        clients.startClosingConnections();
        const auto hasDoneEach = [&] {
            const auto done = doneByAction(context);
            return done["discard"] > 0 && done["restore"] > 0 && done["resend"] + done["move"] > 0
                   && clients.relayFaults() > 0 && clients.closedConnections() > 0;
        };
        for (int round = 0; !running.hasExpired(seconds * 1000LL) || !hasDoneEach(); ++round) {
            QVERIFY2(!running.hasExpired((seconds + 120) * 1000LL), "a kind of job or of fault never happened");
            person.work(round % Operator::WorkKinds);
            person.lookAround();
            person.lookAround();
        }
        sampler.stop();
        const double load = double(std::clock() - processorAtStart) / CLOCKS_PER_SEC * 1000 / double(running.elapsed());
        QVERIFY2(clients.stop(), "the Java client failed");

        AdminContext auditor(context.access(), options.archivePath);
        const Census census = Census::take(auditor);
        const Ledger::Balance balance = ledger.balance(census);
        for (const QString& sender : senders)
            qInfo().noquote() << sender << "sent" << ledger.count(Ledger::Sent, sender);
        qInfo() << "confirmed" << balance.confirmed << "consumed" << balance.consumed << "queued"
                << census.queued.size() << "dead" << census.dead.size() << "archived" << census.archived.size()
                << "archived in doubt" << census.doubtful.size();
        qInfo() << "in doubt" << balance.inDoubt << "of which nowhere" << balance.nowhere;
        qInfo() << "through the window" << doneByAction(auditor);
        qInfo() << clients.relayFaults() << "connections cut or half-closed," << clients.closedConnections()
                << "closed by the broker; load" << load << "cores";
        QVERIFY2(balance.violations.isEmpty(), qPrintable(balance.violations.mid(0, 20).join(", ")));
        QVERIFY2(balance.inDoubt * 4 < balance.confirmed, "too much is in doubt for the ledger to mean anything");
        user.shell().goTo(Place::deadMessagesOf(&user.shell().builtIn()), Shell::Tab::Messages);
        QTRY_VERIFY_WITH_TIMEOUT(user.shell().builtIn().isOnline(), 30'000);

        if (!judgesMemory) {
            qInfo() << "Memory is judged from" << SecondsToJudgeMemory << "seconds on.";
            return;
        }
        const MemoryTrend memory(resident);
        qInfo("resident: %.1f MiB after the warm-up, %.1f MiB at the end, %.1f MiB allowed; %.1f MiB are files",
              memory.early, memory.late, memory.allowed, gauge.mostOfFilesMiB());
        QVERIFY(memory.isFlat());
    }
};

QTEST_MAIN(SoakTest)
#include "tst_soak.moc"
