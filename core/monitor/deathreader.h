#pragma once

#include "admin/admincontext.h"
#include "monitor/reading.h"
#include "source/arrivalfinder.h"

#include <QDeadlineTimer>

namespace mqdesk {

/// Finds out why new messages died. It browses only after the dead message queue's counter has moved, and reads each
/// message once. It keeps no messages. For one thread.
class DeathReader
{
public:
    static constexpr qsizetype MostPerRound = 2000;

    /// Where browsing fails, the deaths are still counted, as unread.
    DeathRound read(AdminContext& context, const CounterRound& counters,
                    const std::vector<DestinationStatus>& destinations);
    /// The broker may have restarted, so its counter no longer compares with the last.
    void interrupt() { m_arrivals.reset(); }
    /// After a slow round it reads nothing for a while, and then catches up.
    bool isResting() const { return !m_rest.hasExpired(); }

private:
    Result<Summaries> readNew(AdminContext& context, const std::vector<ServiceStatus>& services);

    std::optional<qint64> m_arrivals;

    /// Arrivals less messages read. Below 0 while a message was read before its arrival was counted.
    qint64 m_balance = 0;
    ArrivalFinder m_finder;
    bool m_hasBaseline = false;
    QDeadlineTimer m_rest{0};
};

} // namespace mqdesk
