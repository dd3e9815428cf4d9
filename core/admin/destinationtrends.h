#pragma once

#include "admin/admincontext.h"
#include "index/messageindex.h"

namespace mqdesk {

/// What a broker's list of destinations leaves out. Each part is absent until it is known.
struct DestinationTrend
{
    std::optional<qint64> oldestMs; ///< The age of the message that is first in line.
    std::optional<double> inPerSecond;
    std::optional<double> outPerSecond;
    std::optional<qint64> dead; ///< Now in the dead message queue.
};
using DestinationTrends = QHash<DestinationKey, DestinationTrend>;

/// Each destination costs requests, so a round asks about some of them, in turn. For one thread.
class TrendReader
{
public:
    Result<DestinationTrends> read(AdminContext& context, const std::vector<DestinationStatus>& destinations);

private:
    Result<void> readOne(AdminClient& admin, const DestinationStatus& status);
    void countDead(AdminContext& context, const std::vector<DestinationStatus>& destinations);

    size_t m_next = 0;
    QHash<DestinationKey, Figures> m_figures;
    DestinationTrends m_trends;
    MessageIndex m_dead{SourceRef::queue(DeadMessageQueueName)};
};

} // namespace mqdesk
