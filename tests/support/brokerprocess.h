#pragma once

#include "source/brokeraccess.h"

#include <QProcess>
#include <QTemporaryDir>

namespace mqdesk {

/// A broker in a process of its own, which a test can restart: real Open MQ if `TEST_BROKER` is 4, 5 or 6, else ours.
/// Flags for the broker may follow in that variable.
class BrokerProcess
{
public:
    BrokerProcess();
    ~BrokerProcess();

    const BrokerAccess& access() const { return m_access; }
    bool isReal() const { return m_broker.first().size() == 1; }
    /// Whether it runs as Open MQ does unless told otherwise, with the log that revives dead messages.
    bool hasTransactionLog() const
    {
        return isReal() && !m_broker.contains("-Dimq.persist.file.newTxnLog.enabled=false");
    }
    QString logPath() const { return m_folder.filePath("instances/test/log/log.txt"); }
    /// Stops it cleanly, and starts it on the same port with the same store.
    void restart();

private:
    void start();
    bool stop();

    QStringList m_broker;
    QTemporaryDir m_folder;
    QProcess m_process;
    BrokerAccess m_access{{}, "admin", "admin"};
};

} // namespace mqdesk
