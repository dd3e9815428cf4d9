#include "ui/shell/worker.h"

#include <QDeadlineTimer>

namespace mqdesk {

Worker::Worker(WorkerSetup setup, QObject* parent, std::chrono::milliseconds grace)
    : QObject(parent), m_setup(std::move(setup)), m_grace(grace), m_inThread(new QObject)
{
    m_inThread->moveToThread(&m_thread);
    connect(
        &m_thread, &QThread::finished, m_inThread,
        [this] {
            m_context.reset();
            m_inThread->deleteLater();
        },
        Qt::DirectConnection);
    m_thread.start();
    setAccess({});
}

Worker::~Worker()
{
    m_thread.quit();
    if (!m_thread.wait(QDeadlineTimer(m_grace))) {
        m_abort.cancel();
        m_thread.wait();
    }
}

void Worker::setAccess(const std::optional<BrokerAccess>& access)
{
    post([this, access] {
        m_context = std::make_unique<AdminContext>(access, m_setup.archivePath, m_abort, m_setup.adminPool);
        m_context->warn = [this](const QString& text) { emit warned(text); };
    });
}

void Worker::post(std::function<void()> task)
{
    QMetaObject::invokeMethod(m_inThread, [this, task = std::move(task)] {
        // A job that is connecting runs the event loop, and must not be re-entered by the next.
        m_tasks.push_back(task);
        if (m_tasks.size() > 1)
            return;
        for (; !m_tasks.empty(); m_tasks.pop_front()) {
            if (!m_abort.isCancelled())
                m_tasks.front()();
        }
    });
}

} // namespace mqdesk
