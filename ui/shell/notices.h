#pragma once

#include "ui/shell/worker.h"
#include "ui/widgets/banner.h"

namespace mqdesk {

/// The banners at the foot of the window: running jobs with their progress, and the outcome of the last command.
class Notices : public QWidget
{
    Q_OBJECT

public:
    using Job = std::function<Result<JobReport>(AdminContext&, const JobControl&)>;

    Notices(WorkerSetup setup, QWidget* parent);
    /// Lets running jobs finish their batch.
    ~Notices() override;

    /// Takes the place of an earlier notice. Good news goes by itself.
    void tell(Tone tone, const QString& text);
    /// Stays beside later notices, until it is dismissed or the next warning comes.
    void warn(const QString& text);
    /// A banner that stays until the caller deletes it.
    Banner* addBanner();
    /// Runs a job in a thread of its own, with progress, Cancel and a report. `title` says what it does to how many.
    /// With `makeRule`, its banner offers to do the same from now on.
    void runJob(const QString& title, const std::optional<BrokerAccess>& access, const Job& job,
                const std::function<void()>& afterwards = {}, const std::function<void()>& makeRule = {});
    /// What follows a job that sends messages again.
    struct FollowUp
    {
        QStringList serverLogs;
        QString nextLabel; ///< With `next`, offered unless a copy has died.
        std::function<void()> next;
        std::function<void()> makeRule;
    };
    /// The same, and then its banner keeps telling what has become of the copies, for up to ten minutes.
    void runSend(const QString& title, const std::optional<BrokerAccess>& access, const Job& job,
                 const FollowUp& followUp);
    bool hasRunningJobs() const { return !m_running.empty(); }

signals:
    void jobFinished();

private:
    struct Ending;
    using EndingPtr = std::shared_ptr<const Ending>;

    void start(const QString& title, const std::optional<BrokerAccess>& access, const Job& job,
               const std::function<void()>& makeRule,
               const std::function<void(Banner*, const Result<EndingPtr>&)>& done);
    void conclude(Banner* banner, const QString& title, const Result<EndingPtr>& ending,
                  const std::optional<FollowUp>& followUp = {});
    void describe(Banner* banner, const QString& title, const EndingPtr& ending,
                  const std::optional<FollowUp>& followUp);
    void watchCopies(Banner* banner, Worker* worker, const QString& title, const EndingPtr& ending,
                     const FollowUp& followUp, int round);

    WorkerSetup m_setup;
    QPointer<Banner> m_told;
    QPointer<Banner> m_warned;
    QPointer<Banner> m_lastSuccess;
    std::map<Worker*, CancelFlag> m_running;
};

} // namespace mqdesk
