#pragma once

#include "admin/workspace.h"
#include "base/freememory.h"

#include <QPointer>
#include <QThread>

#include <deque>

namespace mqdesk {

/// What the workers of one window share.
struct WorkerSetup
{
    WorkerSetup(QString archive, std::shared_ptr<AdminPool> pool = {})
        : archivePath(std::move(archive)), adminPool(std::move(pool))
    {
    }

    QString archivePath;
    std::shared_ptr<AdminPool> adminPool;
};

/// A thread with a Workspace of its own, which runs jobs one after another, so that the GUI thread never waits.
class Worker : public QObject
{
    Q_OBJECT

public:
    /// On destruction the running job gets `grace` to end by itself before its waits are aborted.
    explicit Worker(WorkerSetup setup, QObject* parent = nullptr, std::chrono::milliseconds grace = {});
    ~Worker() override;

    const WorkerSetup& setup() const { return m_setup; }
    /// Applies to the jobs that follow.
    void setAccess(const std::optional<BrokerAccess>& access);

    /// Calls `job(Workspace&)` in the thread, then `done` with its result in the GUI thread, unless `context` is gone.
    template <typename Job, typename Done>
    void run(QObject* context, Job job, Done done)
    {
        post([this, job = std::move(job), deliver = relay(context, std::move(done))] {
            using Answer = decltype(job(*m_workspace));
            if constexpr (std::is_constructible_v<Answer, Error>) {
                try {
                    deliver(job(*m_workspace));
                } catch (const std::bad_alloc&) {
                    // Its connections may be in the middle of a packet.
                    m_workspace->disconnect();
                    deliver(Answer(outOfMemory()));
                }
            } else {
                deliver(job(*m_workspace));
            }
        });
    }

    /// Wraps a function so that a job can call it: the call is made later, in the GUI thread.
    template <typename Function>
    auto relay(QObject* context, Function function)
    {
        return [this, context = QPointer(context), function = std::move(function)](auto... values) {
            QMetaObject::invokeMethod(
                this,
                [=] {
                    if (context)
                        function(values...);
                },
                Qt::QueuedConnection);
        };
    }

signals:
    /// A job went ahead, but the user should know this.
    void warned(const QString& text);

private:
    void post(std::function<void()> task);

    WorkerSetup m_setup;
    std::chrono::milliseconds m_grace;
    CancelFlag m_abort;
    QThread m_thread;
    QObject* m_inThread;
    // Used in the thread only.
    std::unique_ptr<Workspace> m_workspace;
    std::deque<std::function<void()>> m_tasks;
};

} // namespace mqdesk
