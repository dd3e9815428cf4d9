// The real window on two built-in brokers in other processes: a full one at MQ_ADDRESS and a small one at
// SMALL_ADDRESS.

#include "app/desk/threadedbroker.h"
#include "bench/reading/figures.h"
#include "tests/support/deadload.h"
#include "ui/pages/messages/causelist.h"
#include "ui/pages/messages/grouppane.h"
#include "ui/pages/messages/messagebrowser.h"
#include "ui/pages/messages/messagepanes.h"
#include "ui/pages/messages/messagetable.h"
#include "ui/window/mainwindow.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QTest>

#include <QDialog>
#include <ctime>

using namespace mqdesk;
using namespace std::chrono_literals;

namespace {

/// A timer that wants to fire every millisecond: the longest gap is how long the GUI thread was held.
class Heartbeat
{
public:
    Heartbeat()
    {
        m_timer.setTimerType(Qt::PreciseTimer);
        QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] { beat(); });
        m_timer.start(1);
        m_sinceBeat.start();
    }

    /// Since the last call, in milliseconds: by the clock, and of the thread's own processor time.
    std::pair<double, double> takeLongest()
    {
        beat();
        return std::exchange(m_longest, {});
    }

private:
    void beat()
    {
        timespec now{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
        const double used = double(now.tv_sec) * 1e3 + double(now.tv_nsec) / 1e6;
        m_longest = {std::max(m_longest.first, double(m_sinceBeat.nsecsElapsed()) / 1e6),
                     std::max(m_longest.second, used - std::exchange(m_used, used))};
        m_sinceBeat.start();
    }

    QTimer m_timer;
    QElapsedTimer m_sinceBeat;
    double m_used = 0;
    std::pair<double, double> m_longest;
};

/// Lets a thousand messages a second die, from a thread of its own.
class LiveDeaths
{
public:
    LiveDeaths()
        : m_thread(QThread::create([] {
              DeadLoad load(accessFrom("MQ_ADDRESS"));
              for (; !QThread::currentThread()->isInterruptionRequested(); QThread::msleep(100))
                  load.add(100);
          }))
    {
        m_thread->start();
    }
    ~LiveDeaths()
    {
        m_thread->requestInterruption();
        m_thread->wait();
    }
    Q_DISABLE_COPY_MOVE(LiveDeaths)

private:
    std::unique_ptr<QThread> m_thread;
};

void runUntil(const std::function<bool()>& condition)
{
    const QDeadlineTimer deadline(10min);
    while (!condition()) {
        require(!deadline.hasExpired(), "the window did not get there");
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

void runFor(std::chrono::milliseconds time)
{
    runUntil([deadline = QDeadlineTimer(time)] { return deadline.hasExpired(); });
}

double peakResidentMiB()
{
    QFile status("/proc/self/status");
    require(status.open(QIODevice::ReadOnly), "the memory figure needs Linux");
    return QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
}

class WindowRows
{
public:
    WindowRows()
    {
        m_window.resize(1400, 900);
        m_window.show();
        m_table = m_browser->findChild<MessageTable*>();
        QObject::connect(m_table, &MessageTable::picked, m_table, [this] { ++m_displays; });
        runUntil([&] { return m_full->isOnline() && m_small->isOnline(); });
        m_count = m_full->find(DestinationKey::deadMessageQueue())->messages;
    }

    void measureFirstRows(int runs)
    {
        Runs small;
        Runs full;
        for (int run = -1; run < runs + 2; ++run) {
            for (BrokerSession* session : {m_small, m_full}) {
                m_shell->goTo({Place::Kind::Archive}, Shell::Tab::Messages);
                runFor(300ms);
                const double time = millisecondsOf([&] {
                    m_shell->goTo(Place::deadMessagesOf(session), Shell::Tab::Messages);
                    runUntil([&] { return m_table->isVisible() && m_table->model()->rowCount() > 0; });
                    m_table->viewport()->repaint();
                });
                if (run >= 0)
                    (session == m_full ? full : small).values.push_back(time);
            }
        }
        printRow({"First rows of " + countText() + ", against 1,000", full.text("ms"), small.text("ms"),
                  figureText(full.median() / small.median()) + "× as long", "3×"});
    }

    void measureHolds()
    {
        const LiveDeaths deaths;
        question("read all", [&] { awaitWholeList(); });
        step("select all", [&] {
            QTest::keyClick(m_table, Qt::Key_A, Qt::ControlModifier);
            require(m_table->selectedCount() >= m_count, "not all were selected");
            afterRefresh();
        });
        step("scroll", [&] { scroll(); });
        for (const auto& [name, column] :
             {std::pair{"origin", MessageQuery::Origin}, {"preview", MessageQuery::Preview}}) {
            step(QString("sort by ") + name, [&, by = column] {
                m_table->horizontalHeader()->setSortIndicator(by, Qt::AscendingOrder);
                afterRefresh();
            });
        }
        step("scroll, sorted by preview", [&] { scroll(); });
        step("choose a cause, select all of it", [&] {
            m_table->horizontalHeader()->setSortIndicator(MessageQuery::Time, Qt::DescendingOrder);
            m_browser->findChild<CauseList*>()->setCurrentRow(1, QItemSelectionModel::ClearAndSelect);
            awaitWholeList();
            m_table->selectAll();
            require(m_table->selectedCount() >= m_count / 4, "the cause was not selected");
            afterRefresh();
            m_browser->findChild<CauseList*>()->chooseAll();
            awaitWholeList();
        });
    }

    void measureQuestions()
    {
        const auto search = [&](const QString& name, const QString& text) {
            return question(name, [&] {
                auto* box = m_browser->findChild<QLineEdit*>("searchBox");
                const double first = millisecondsOf([&] {
                    box->setText(text);
                    QTest::keyClick(box, Qt::Key_Return);
                    runUntil([&, before = m_displays] {
                        return m_displays > before && m_table->model()->rowCount() > 0
                               && m_table->model()->rowCount() < m_count / 50;
                    });
                });
                printFirstResults(name, first);
                awaitWholeList();
                require(m_table->model()->rowCount() > m_count / 200, "the search went wrong");
            });
        };
        const auto showAll = [&] {
            m_browser->panes().clearFilters();
            runUntil([&] { return m_browser->subjectCount() >= m_count; });
        };
        search("search", R"(,"quantity":7,)");
        showAll();
        const double first = search("query", "body.quantity = 7");
        showAll();
        const double second = search("second query on that field", "body.quantity = 8");
        printRow({"A second query on a field, against the first", figureText(second) + " ms", figureText(first) + " ms",
                  figureText(first / second) + "× faster", "10×"});
        showAll();
        question("group by a field", [&] {
            const QAbstractItemModel* groups = m_browser->findChild<QTableView*>("groupTable")->model();
            const double untilFirst = millisecondsOf([&] {
                m_browser->panes().groups().groupBy("body.total");
                runUntil([&] { return groups->rowCount() > 0; });
            });
            printFirstResults("group by a field", untilFirst);
            runUntil([summary = m_browser->findChild<QLabel*>("groupSummary")] {
                return !summary->text().startsWith("Reading");
            });
        });
        m_browser->panes().groups().close();
        question("find patterns", [&] {
            m_browser->findChild<CauseList*>()->setCurrentRow(2, QItemSelectionModel::ClearAndSelect);
            awaitWholeList();
            runUntil([&] { return !m_browser->findChild<QLabel*>("patternNotice")->isVisible(); });
        });
    }

    void measureCommandsOnAll()
    {
        m_browser->panes().clearFilters();
        runUntil([&] { return m_browser->subjectCount() >= m_count; });
        m_table->selectAll();
        for (QAction* action : {m_shell->actions().resend, m_shell->actions().exportMessages}) {
            step("all selected, " + action->objectName().chopped(6), [&] {
                action->trigger();
                runFor(3s);
                qobject_cast<QDialog*>(QApplication::activeModalWidget())->reject();
            });
        }
        step("all selected, discard and undo", [&] {
            m_shell->actions().discard->trigger();
            afterRefresh();
            m_shell->actions().undoDiscard->trigger();
            runUntil([&] { return m_browser->subjectCount() >= m_count; });
        });
    }

    void measureMemory(const QString& when) const
    {
        const double size = double(m_count) / 1024;
        printRow({"The window's peak memory, against the bodies' size: " + when, figureText(peakResidentMiB()) + " MiB",
                  figureText(size) + " MiB", "1/" + figureText(size / peakResidentMiB()), "1/5"});
    }

private:
    QString countText() const { return QLocale(QLocale::English).toString(m_count / 10'000 * 10'000); }

    static void printFirstResults(const QString& name, double time)
    {
        printRow({"First results: " + name, figureText(time) + " ms", "16.7 ms",
                  figureText(time * 60 / 1000) + " frames", "6"});
    }

    void step(const QString& name, const std::function<void()>& work)
    {
        m_heartbeat.takeLongest();
        const double time = millisecondsOf([&] {
            work();
            runFor(50ms);
        });
        const auto [held, used] = m_heartbeat.takeLongest();
        printRow({QString("GUI thread held longest: %1 (%2 s in all)").arg(name, figureText(time / 1000)),
                  QString("%1 ms (CPU %2)").arg(figureText(held), figureText(used)), "16.7 ms",
                  figureText(held * 60 / 1000) + " frames", "3"});
    }

    /// A step that reads every message. Returns its time.
    double question(const QString& name, const std::function<void()>& work)
    {
        const double relay = qEnvironmentVariable("RELAY_MS").toDouble();
        require(relay > 0, "RELAY_MS is not set");
        double time = 0;
        step(name, [&] { time = millisecondsOf(work); });
        printRow({QString("%1 dead messages, against the relay: %2").arg(countText(), name), figureText(time) + " ms",
                  figureText(relay) + " ms", figureText(time / relay) + "× as long", "2×"});
        return time;
    }

    void awaitWholeList() const
    {
        runUntil([&] { return m_browser->subjectCount() > 0; });
    }

    void afterRefresh() const
    {
        runUntil([&, before = m_displays] { return m_displays > before; });
    }

    /// Drags from top to bottom and pages back up, a step each frame.
    void scroll() const
    {
        constexpr int Steps = 60;
        QScrollBar* bar = m_table->verticalScrollBar();
        for (int frame = 1; frame <= 2 * Steps; ++frame) {
            bar->setValue(frame <= Steps ? bar->maximum() / Steps * frame : bar->value() - bar->pageStep());
            runFor(16ms);
        }
    }

    QTemporaryDir m_folder;
    ThreadedBroker m_neverStarted{{}};
    MainWindow m_window{m_neverStarted, {m_folder.filePath("mqdesk.ini"), m_folder.filePath("archive.sqlite")}};
    Shell* m_shell = &m_window.shell();
    MessageBrowser* m_browser = m_window.findChild<MessageBrowser*>();
    BrokerSession* m_full = m_shell->openSession({.name = "full", .access = accessFrom("MQ_ADDRESS")});
    BrokerSession* m_small = m_shell->openSession({.name = "small", .access = accessFrom("SMALL_ADDRESS")});
    MessageTable* m_table = nullptr;
    Heartbeat m_heartbeat;
    qint64 m_count = 0;
    int m_displays = 0;
};

void measureIdleWindow()
{
    TestClient client(accessFrom("MQ_ADDRESS"));
    for (int number = 0; number < 3000; ++number)
        must(client.admin().create(DestinationKey::queue(QString("store.%1.orders").arg(number)), {}));
    const QTemporaryDir folder;
    ThreadedBroker neverStarted{{}};
    MainWindow window{neverStarted, {folder.filePath("mqdesk.ini"), folder.filePath("archive.sqlite")}};
    window.show();
    BrokerSession* session = window.shell().openSession({.name = "large", .access = client.access()});
    runUntil([&] { return session->isOnline(); });
    for (const auto& [name, tab] :
         {std::pair{"Overview", Shell::Tab::Overview}, {"Destinations", Shell::Tab::Destinations}}) {
        window.shell().goTo(Place::of(session), tab);
        runFor(12s);
        const std::clock_t start = std::clock();
        const double time = millisecondsOf([] { runFor(30s); });
        const double used = double(std::clock() - start) * 1000 / CLOCKS_PER_SEC;
        printRow({QString("An idle window on 3,000 destinations: %1").arg(name), figureText(used) + " ms of CPU",
                  figureText(time) + " ms", figureText(100 * used / time) + " %", "2 %"});
    }
}

} // namespace

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    return runRows([] {
        if (QApplication::arguments().value(1) == "idle")
            return measureIdleWindow();
        const int runs = QApplication::arguments().value(1).toInt();
        require(runs > 0, "usage: bench_window (RUNS | idle)");
        WindowRows rows;
        rows.measureFirstRows(runs);
        rows.measureHolds();
        rows.measureQuestions();
        rows.measureMemory("so far");
        rows.measureCommandsOnAll();
        rows.measureMemory("with those commands");
    });
}
