#include "server/loginthrottle.h"

#include <algorithm>

namespace mqdesk {

size_t LoginThrottle::slotOf(const QHostAddress& peer, const QString& user) const
{
    return qHashMulti(QHashSeed::globalSeed(), peer, user) % m_slots.size();
}

bool LoginThrottle::mustWait(const QHostAddress& peer, const QString& user, EpochMs now) const
{
    const Failures& failures = m_slots[slotOf(peer, user)];
    if (failures.count < FreeFailures || now < failures.last)
        return false;
    return now - failures.last < std::min(LongestWaitMs, FirstWaitMs << (failures.count - FreeFailures));
}

void LoginThrottle::countFailure(const QHostAddress& peer, const QString& user, EpochMs now)
{
    constexpr int MostCounted = 30;
    Failures& failures = m_slots[slotOf(peer, user)];
    failures = {now - failures.last > ResetAfterMs ? 1 : std::min(failures.count + 1, MostCounted), now};
}

} // namespace mqdesk
