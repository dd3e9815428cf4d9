#include "openmq/adminpool.h"

#include <QThread>

#include <future>

namespace mqdesk {

namespace {

template <typename Future>
Result<void> awaitUnlessAborted(const Future& future, const CancelFlag& abort)
{
    while (future.wait_for(CancelFlag::CheckInterval) != std::future_status::ready)
        MQ_TRY(abort.check());
    return {};
}

} // namespace

/// One connection, in a thread of its own, since a socket cannot serve several.
class AdminPool::Link
{
public:
    explicit Link(BrokerAccess access) : m_access(std::move(access)), m_inThread(new QObject)
    {
        m_inThread->moveToThread(&m_thread);
        QObject::connect(
            &m_thread, &QThread::finished, m_inThread,
            [this] {
                m_client.reset();
                m_inThread->deleteLater();
            },
            Qt::DirectConnection);
        m_thread.start();
        m_opened = post([this]() -> Result<QString> {
            auto opened = AdminClient::open(m_access, m_abort);
            m_isBroken = !opened;
            MQ_TRY(opened);
            m_client = std::move(*opened);
            return m_client->version();
        });
    }
    ~Link()
    {
        m_abort.cancel();
        m_thread.quit();
        m_thread.wait();
    }

    bool serves(const BrokerAccess& access) const { return access == m_access && !m_isBroken; }

    /// Gives the broker's version. Connecting runs the thread's event loop, so nothing may be asked before.
    Result<QString> awaitOpen(const CancelFlag& abort) const
    {
        const std::shared_future<Result<QString>> opened = m_opened;
        MQ_TRY(awaitUnlessAborted(opened, abort));
        return opened.get();
    }

    template <typename T, typename Request>
    Result<T> call(const CancelFlag& abort, Request request)
    {
        auto answer = post([this, request = std::move(request)]() -> Result<T> {
            Result<T> outcome = request(*m_client);
            m_isBroken = m_client->isBroken();
            return outcome;
        });
        MQ_TRY(awaitUnlessAborted(answer, abort));
        return answer.get();
    }

private:
    template <typename Task>
    std::future<std::invoke_result_t<Task>> post(Task task)
    {
        const auto packaged = std::make_shared<std::packaged_task<std::invoke_result_t<Task>()>>(std::move(task));
        auto future = packaged->get_future();
        QMetaObject::invokeMethod(m_inThread, [packaged] { (*packaged)(); });
        return future;
    }

    const BrokerAccess m_access;
    CancelFlag m_abort;
    std::atomic<bool> m_isBroken = false;
    std::shared_future<Result<QString>> m_opened;
    std::unique_ptr<AdminClient> m_client; ///< Used in the thread only.
    QThread m_thread;
    QObject* m_inThread;
};

class AdminPool::Client final : public AdminClient
{
public:
    Client(std::shared_ptr<Link> link, QString version, CancelFlag abort)
        : m_link(std::move(link)), m_version(std::move(version)), m_abort(std::move(abort))
    {
    }

    bool isBroken() const override
    {
        const Result<bool> answer = m_link->call<bool>(m_abort, [](AdminClient& client) { return client.isBroken(); });
        return !answer || *answer;
    }
    const QString& version() const override { return m_version; }
    bool isClusterServiceOff() const override
    {
        const auto answer =
            m_link->call<bool>(m_abort, [](AdminClient& client) { return client.isClusterServiceOff(); });
        return answer && *answer;
    }
    Result<JavaValue> ask(qint32 type, Properties properties, const JavaValue& body) override
    {
        MQ_TRY(m_abort.check());
        return m_link->call<JavaValue>(m_abort,
                                       [=](AdminClient& client) { return client.ask(type, properties, body); });
    }

private:
    std::shared_ptr<Link> m_link;
    QString m_version;
    CancelFlag m_abort;
};

Result<std::unique_ptr<AdminClient>> AdminPool::share(const BrokerAccess& access, const CancelFlag& abort)
{
    std::shared_ptr<Link> link;
    {
        const QMutexLocker lock(&m_mutex);
        std::erase_if(m_links, [](const std::weak_ptr<Link>& known) { return known.expired(); });
        for (const std::weak_ptr<Link>& known : m_links) {
            if (const auto candidate = known.lock(); candidate && candidate->serves(access))
                link = candidate;
        }
        if (!link)
            m_links.push_back(link = std::make_shared<Link>(access));
    }
    MQ_LET(version, link->awaitOpen(abort));
    return std::make_unique<Client>(link, version, abort);
}

} // namespace mqdesk
