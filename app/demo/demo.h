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

    void start(const BrokerAccess& access);
    void stop();

signals:
    void failed(const QString& text);

private:
    CancelFlag m_cancel;
    std::unique_ptr<QThread> m_thread;
};

} // namespace mqdesk
