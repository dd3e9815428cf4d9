#include "ui/shell/notices.h"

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
                     const std::function<void()>& afterwards)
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
            conclude(banner, title, report);
            if (afterwards)
                afterwards();
            emit jobFinished();
        });
}

void Notices::conclude(Banner* banner, const QString& title, const Result<JobReport>& report)
{
    // Old good news makes way; trouble stays until it is dismissed.
    if (m_lastSuccess)
        m_lastSuccess->deleteLater();
    banner->makeClosable();
    if (!report)
        return banner->say(Tone::Error, u"%1: %2"_s.arg(title, report.error().message));
    const bool isSuccess = report->isComplete() && !report->interruption && report->warnings.isEmpty();
    const QString text = (QStringList{report->summary()} + report->warnings).join(u' ');
    banner->say(isSuccess ? Tone::Success : Tone::Warning, u"%1: %2"_s.arg(title, text), tr("Report…"),
                [this, title, report = *report] { (new ReportDialog(title, report, window()))->open(); });
    if (isSuccess)
        m_lastSuccess = banner;
}

} // namespace mqdesk
