#pragma once

#include "admin/admincontext.h"
#include "index/messageindex.h"
#include "server/embeddedbroker.h"
#include "tests/support/must.h"

#include <QTemporaryDir>

namespace mqdesk {

/// A client for setting the scene on a broker and for looking at it, with an archive of its own.
class TestClient
{
public:
    explicit TestClient(const BrokerAccess& access);

    const BrokerAccess& access() const { return m_access; }
    QString folder() const { return m_folder.path(); }
    /// Where mqdesk-cmd finds it with `folder()` as MQDESK_HOME.
    QString archivePath() const { return m_folder.filePath(u"archive/archive.sqlite"_s); }
    AdminContext& context() { return m_context; }
    AdminClient& admin() { return *must(m_context.admin()); }

    /// A queue with a name that no earlier test has used.
    QString createQueue(const Settings& settings = {});
    /// Sends text messages; every other one is persistent.
    void send(const QString& queue, const QStringList& texts, qint64 lifetimeMs = 0);
    /// Sends them to an empty queue without limits, and has a consumer give each up.
    void kill(const QString& queue, const QStringList& texts, const QString& exception = {});
    /// Waits, since a real broker acts a moment after it has answered.
    void awaitCount(const QString& queue, qint64 count);

    /// In the source's order.
    QStringList texts(const SourceRef& source);
    QStringList texts(const QString& queue) { return texts(SourceRef::queue(queue)); }
    Summaries list(const SourceRef& source, const MessageQuery& query = {});
    Summaries dead(const MessageQuery& query = {}) { return list(SourceRef::queue(DeadMessageQueueName), query); }

private:
    BrokerAccess m_access;
    QTemporaryDir m_folder;
    AdminContext m_context;
};

/// The broker at `MQ_ADDRESS` if that is set, which is how the same tests run on real Open MQ; else a built-in one.
class TestBroker
{
public:
    TestBroker();
    const BrokerAccess& access() const { return m_access; }

private:
    QTemporaryDir m_folder;
    EmbeddedBroker m_broker;
    BrokerAccess m_access;
};

/// `prefix0`, `prefix1` and so on.
QStringList numbered(const QString& prefix, int count);
QStringList sorted(QStringList texts);

} // namespace mqdesk
