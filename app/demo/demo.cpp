#include "app/demo/demo.h"

#include "app/demo/shop.h"

namespace mqdesk {

void Demo::start(const BrokerAccess& access)
{
    stop();
    m_cancel = {};
    m_thread.reset(QThread::create([this, access, cancel = m_cancel] {
        // Losing the broker is the user's doing, and shows in the window anyway.
        const Result<void> outcome = runShop(access, m_serverLog, cancel);
        if (!outcome && outcome.error().code != ErrorCode::Cancelled && outcome.error().code != ErrorCode::Network)
            emit failed(tr("The demo has stopped: %1").arg(outcome.error().message));
    }));
    m_thread->start();
}

void Demo::stop()
{
    m_cancel.cancel();
    if (m_thread)
        m_thread->wait();
}

} // namespace mqdesk
