#pragma once

#include "base/cancelflag.h"
#include "source/brokeraccess.h"

#include <QThread>

namespace mqdesk {

/// Runs the shop's workload against a broker, in a thread of its own.
class Demo : public QObject
{
    Q_OBJECT

public:
    ~Demo() override { stop(); }

    /// Its application server writes to `serverLog`.
    explicit Demo(QString serverLog) : m_serverLog(std::move(serverLog)) {}
    void start(const BrokerAccess& access);
    void stop();

signals:
    void failed(const QString& text);

private:
    QString m_serverLog;
    CancelFlag m_cancel;
    std::unique_ptr<QThread> m_thread;
};

} // namespace mqdesk
