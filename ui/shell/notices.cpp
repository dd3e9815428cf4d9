#include "ui/shell/notices.h"

#include "triage/fate.h"
#include "ui/shell/reportdialog.h"

#include <QTimer>
#include <QVBoxLayout>

namespace mqdesk {

/// A report with its sums, which are made in the worker, since there may be a million results.
struct Notices::Ending
{
    static EndingPtr of(JobReport report)
    {
        auto ending = sharedInBackground(Ending{std::move(report)});
        const JobReport& whole = ending->report;
        ending->done = whole.count(Outcome::Done);
        ending->hasGone = whole.count(Outcome::Gone) > 0;
        ending->taken = whole.count(Fate::Taken);
        ending->waiting = whole.count(Fate::Waiting);
        ending->isWell = whole.isComplete() && !whole.interruption && whole.count(Fate::Died) == 0;
        const bool isAllDone = ending->done == std::ssize(whole.results) && !whole.interruption;
        ending->text = (QStringList{isAllDone ? Notices::tr("Done.") : whole.summary()} + whole.warnings
                        + QStringList{fatesText(whole)})
                           .join(u' ')
                           .trimmed();
        return ending;
    }

    JobReport report;
    qint64 done = 0;
    qint64 taken = 0;
    qint64 waiting = 0;
    bool isWell = false;
    bool hasGone = false; ///< Someone else was first, so nothing is known of those messages.
    QString text;
};

Notices::Notices(WorkerSetup setup, QWidget* parent) : QWidget(parent), m_setup(std::move(setup))
{
    setObjectName(u"notices"_s);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
}

Notices::~Notices()
{
    for (const auto& [worker, cancel] : m_running)
        cancel.cancel();
    for (const auto& [worker, cancel] : m_running)
        delete worker;
}

Banner* Notices::addBanner()
{
    auto* banner = new Banner(this);
    layout()->addWidget(banner);
    return banner;
}

void Notices::tell(Tone tone, const QString& text)
{
    if (m_told)
        m_told->deleteLater();
    m_told = addBanner();
    m_told->say(tone, text);
    m_told->makeClosable();
    if (tone == Tone::Success || tone == Tone::Info)
        QTimer::singleShot(std::chrono::seconds(8), m_told, &QObject::deleteLater);
}

void Notices::warn(const QString& text)
{
    if (!m_warned) {
        m_warned = addBanner();
        m_warned->makeClosable();
    }
    m_warned->say(Tone::Warning, text);
}

void Notices::runJob(const QString& title, const std::optional<BrokerAccess>& access, const Job& job,
                     const std::function<void()>& afterwards, const std::function<void()>& makeRule)
{
    start(title, access, job, makeRule, [=, this](Banner* banner, const Result<EndingPtr>& report) {
        conclude(banner, title, report);
        if (afterwards)
            afterwards();
    });
}

void Notices::runSend(const QString& title, const std::optional<BrokerAccess>& access, const Job& job,
                      const FollowUp& followUp)
{
    start(title, access, job, followUp.makeRule, [=, this](Banner* banner, const Result<EndingPtr>& report) {
        conclude(banner, title, report, followUp);
        if (!report || (*report)->done == 0)
            return;
        auto* watcher = new Worker(m_setup, banner);
        watcher->setAccess(access);
        watchCopies(banner, watcher, title, *report, followUp, 0);
    });
}

void Notices::watchCopies(Banner* banner, Worker* worker, const QString& title, const EndingPtr& ending,
                          const FollowUp& followUp, int round)
{
    // The pauses grow to five seconds.
    constexpr int Rounds = 130;
    const auto look = [ending, logs = followUp.serverLogs](AdminContext& context) -> Result<EndingPtr> {
        JobReport updated = ending->report;
        MQ_TRY(updateFates(context, updated, logs));
        return Ending::of(std::move(updated));
    };
    worker->run(banner, look, [=, this](const Result<EndingPtr>& updated) {
        const EndingPtr& known = updated ? *updated : ending;
        describe(banner, title, known, followUp);
        if (round < Rounds && (!updated || known->waiting > 0))
            QTimer::singleShot(std::min(5000, 250 * (round + 1)), banner,
                               [=, this] { watchCopies(banner, worker, title, known, followUp, round + 1); });
        else
            worker->deleteLater();
    });
}

void Notices::start(const QString& title, const std::optional<BrokerAccess>& access, const Job& job,
                    const std::function<void()>& makeRule,
                    const std::function<void(Banner*, const Result<EndingPtr>&)>& done)
{
    auto* worker = new Worker(m_setup, this, std::chrono::seconds(5));
    Banner* banner = addBanner();
    const JobControl control{.progress = worker->relay(banner, [banner](qint64 finished, qint64 total) {
        banner->showProgress(finished, total);
    })};
    m_running[worker] = control.cancel;
    banner->say(Tone::Info, title + u'…', tr("Cancel"), [cancel = control.cancel] { cancel.cancel(); });
    connect(worker, &Worker::warned, this, &Notices::warn);
    worker->setAccess(access);
    worker->run(
        banner,
        [job, control](AdminContext& context) -> Result<EndingPtr> {
            MQ_LET(report, job(context, control));
            return Ending::of(std::move(report));
        },
        [=, this](const Result<EndingPtr>& report) {
            m_running.erase(worker);
            worker->deleteLater();
            done(banner, report);
            if (makeRule && report && (*report)->done > 0)
                banner->addButton(tr("Always Do This…"), makeRule);
            emit jobFinished();
        });
}

void Notices::conclude(Banner* banner, const QString& title, const Result<EndingPtr>& report,
                       const std::optional<FollowUp>& followUp)
{
    // Old good news makes way; trouble stays until it is dismissed.
    if (m_lastSuccess)
        m_lastSuccess->deleteLater();
    banner->makeClosable();
    if (!report)
        return banner->say(Tone::Error, u"%1: %2"_s.arg(title, report.error().message));
    describe(banner, title, *report, followUp);
}

void Notices::describe(Banner* banner, const QString& title, const EndingPtr& ending,
                       const std::optional<FollowUp>& followUp)
{
    const JobReport& report = ending->report;
    // Green says that nothing can come back any more.
    const bool isOver = !ending->hasGone && (!followUp || ending->taken == ending->done);
    const Tone tone = !ending->isWell || !report.warnings.isEmpty() ? Tone::Warning
                      : isOver                                      ? Tone::Success
                                                                    : Tone::Info;
    const QString text = u"%1: %2"_s.arg(title, ending->text);
    if (followUp && followUp->next && ending->isWell) {
        return banner->say(tone, text, followUp->nextLabel, [banner, next = followUp->next] {
            banner->hide();
            banner->deleteLater();
            next();
        });
    }
    banner->say(tone, text, report.results.empty() ? QString() : tr("Report…"), [this, title, ending] {
        (new ReportDialog(title, {ending, &ending->report}, *this))->open();
    });
    if (tone != Tone::Warning || m_lastSuccess == banner)
        m_lastSuccess = tone == Tone::Warning ? nullptr : banner;
}

} // namespace mqdesk
