#pragma once

#include "tests/support/testbroker.h"

namespace mqdesk {

/// Makes many dead messages quickly: JSON orders to four queues, which have expired when they arrive.
class DeadLoad
{
public:
    /// Lifts the limits of the dead message queue.
    explicit DeadLoad(const BrokerAccess& access, qsizetype bodyBytes = 1024);

    TestClient& client() { return m_client; }
    /// Empties the dead message queue and the four.
    void purge();
    /// Returns once the broker has them all. Their property `n` counts up.
    void add(qint64 count, bool persistent = false);

private:
    TestClient m_client;
    qsizetype m_bodyBytes;
    QStringList m_queues;
    qint32 m_next = 0;
};

} // namespace mqdesk
