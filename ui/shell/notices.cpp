#include "ui/shell/notices.h"

#include "triage/fate.h"
#include "ui/shell/reportdialog.h"

#include <QTimer>
#include <QVBoxLayout>

namespace mqdesk {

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
    start(title, access, job, makeRule, [=, this](Banner* banner, const Result<JobReport>& report) {
        conclude(banner, title, report);
        if (afterwards)
            afterwards();
    });
}

void Notices::runSend(const QString& title, const std::optional<BrokerAccess>& access, const Job& job,
                      const FollowUp& followUp)
{
    start(title, access, job, followUp.makeRule, [=, this](Banner* banner, const Result<JobReport>& report) {
        conclude(banner, title, report, followUp);
        if (!report || report->count(Outcome::Done) == 0)
            return;
        auto* watcher = new Worker(m_setup, banner);
        watcher->setAccess(access);
        watchCopies(banner, watcher, title, *report, followUp, 0);
    });
}

void Notices::watchCopies(Banner* banner, Worker* worker, const QString& title, const JobReport& report,
                          const FollowUp& followUp, int round)
{
    // The pauses grow to five seconds.
    constexpr int Rounds = 130;
    const auto look = [report, logs = followUp.serverLogs](AdminContext& context) -> Result<JobReport> {
        JobReport updated = report;
        MQ_TRY(updateFates(context, updated, logs));
        return updated;
    };
    worker->run(banner, look, [=, this](const Result<JobReport>& updated) {
        const JobReport& known = updated ? *updated : report;
        describe(banner, title, known, followUp);
        if (round < Rounds && (!updated || known.count(Fate::Waiting) > 0))
            QTimer::singleShot(std::min(5000, 250 * (round + 1)), banner,
                               [=, this] { watchCopies(banner, worker, title, known, followUp, round + 1); });
        else
            worker->deleteLater();
    });
}

void Notices::start(const QString& title, const std::optional<BrokerAccess>& access, const Job& job,
                    const std::function<void()>& makeRule,
                    const std::function<void(Banner*, const Result<JobReport>&)>& done)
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
        banner, [job, control](AdminContext& context) { return job(context, control); },
        [=, this](const Result<JobReport>& report) {
            m_running.erase(worker);
            worker->deleteLater();
            done(banner, report);
            if (makeRule && report && report->count(Outcome::Done) > 0)
                banner->addButton(tr("Always Do This…"), makeRule);
            emit jobFinished();
        });
}

void Notices::conclude(Banner* banner, const QString& title, const Result<JobReport>& report,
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

void Notices::describe(Banner* banner, const QString& title, const JobReport& report,
                       const std::optional<FollowUp>& followUp)
{
    const bool isWell = report.isComplete() && !report.interruption && report.count(Fate::Died) == 0;
    // Green says that nothing can come back any more.
    const bool isOver = !followUp || report.count(Fate::Taken) == report.count(Outcome::Done);
    const Tone tone = !isWell || !report.warnings.isEmpty() ? Tone::Warning : isOver ? Tone::Success : Tone::Info;
    const QStringList sentences = QStringList{report.results.empty() ? tr("Done.") : report.summary()} + report.warnings
                                  + QStringList{fatesText(report)};
    const QString text = u"%1: %2"_s.arg(title, sentences.join(u' ').trimmed());
    if (followUp && followUp->next && isWell) {
        return banner->say(tone, text, followUp->nextLabel, [banner, next = followUp->next] {
            banner->hide();
            banner->deleteLater();
            next();
        });
    }
    banner->say(tone, text, report.results.empty() ? QString() : tr("Report…"),
                [this, title, report] { (new ReportDialog(title, report, window()))->open(); });
    if (tone != Tone::Warning || m_lastSuccess == banner)
        m_lastSuccess = tone == Tone::Warning ? nullptr : banner;
}

} // namespace mqdesk
