#pragma once

#include "admin/flowfacts.h"

#include <map>

namespace mqdesk {

/// Looks for redelivery loops, which no counter of a destination shows. That takes several requests, so a round looks
/// at one destination at most, of those that have both messages and consumers. For one thread.
class LoopFinder
{
public:
    /// A sentence for each destination that had a loop when it was last looked at. `now` is by the broker's clock.
    std::map<DestinationKey, QString> look(AdminClient& admin, const std::vector<DestinationStatus>& destinations,
                                           EpochMs now);

private:
    struct Verdict
    {
        EpochMs time = 0;
        QString loop;
        RedeliveryCounter counter;
    };

    std::map<DestinationKey, Verdict> m_verdicts;
};

} // namespace mqdesk
