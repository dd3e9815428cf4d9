#pragma once

#include "admin/admincontext.h"
#include "source/arrivalfinder.h"

namespace mqdesk {

/// Copies each message of a broker's dead message queue to the archive, so that what the broker later drops at its
/// limit is still there. It consumes nothing. For one thread; call `poll` every second or so.
class DeadMessageArchiver
{
public:
    struct Round
    {
        qint64 copied = 0;
        QString gap; ///< If not empty, says what may be missing. It is in the history too.
    };

    Result<Round> poll(AdminContext& context);

private:
    std::optional<HistoryResult> findGap(qint64 arrivalsBefore, qint64 arrivalsAfter, bool isFull);

    ArrivalFinder m_finder;
    std::vector<MessageId> m_toCopy;      ///< Not empty after a round that failed.
    std::optional<qint64> m_accountedFor; ///< Of the queue's count of arrivals: copied, or reported as missed.
    qint64 m_lastArrivals = 0;
};

} // namespace mqdesk
