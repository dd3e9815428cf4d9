#pragma once

#include "admin/admincontext.h"
#include "base/freememory.h"

#include <QPointer>
#include <QThread>

#include <QThreadPool>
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

/// For a job's answer that has a part for each message: whoever lets go of it last does not wait while it is freed.
template <typename T>
std::shared_ptr<T> sharedInBackground(T value)
{
    return {new T(std::move(value)), [](const T* done) {
                // There is no pool once the program is ending.
                QThreadPool* pool = QThreadPool::globalInstance();
                pool ? pool->start([done] { delete done; }) : delete done;
            }};
}

/// A thread with an AdminContext of its own, which runs jobs one after another, so that the GUI thread never waits.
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

    /// Calls `job(AdminContext&)` in the thread, then `done` with its result in the GUI thread, unless `receiver` is
    /// gone.
    template <typename Job, typename Done>
    void run(QObject* receiver, Job job, Done done)
    {
        post([this, job = std::move(job), deliver = relay(receiver, std::move(done))] {
            using Answer = decltype(job(*m_context));
            if constexpr (std::is_constructible_v<Answer, Error>) {
                try {
                    deliver(job(*m_context));
                } catch (const std::bad_alloc&) {
                    // Its connections may be in the middle of a packet.
                    m_context->disconnect();
                    deliver(Answer(outOfMemory()));
                }
            } else {
                deliver(job(*m_context));
            }
        });
    }

    /// Wraps a function so that a job can call it: the call is made later, in the GUI thread.
    template <typename Function>
    auto relay(QObject* receiver, Function function)
    {
        return [this, receiver = QPointer(receiver), function = std::move(function)](const auto&... values) {
            QMetaObject::invokeMethod(
                this,
                [=] {
                    if (receiver)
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
    std::unique_ptr<AdminContext> m_context;
    std::deque<std::function<void()>> m_tasks;
};

} // namespace mqdesk
