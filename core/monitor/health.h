#pragma once

#include "monitor/brokermonitor.h"

namespace mqdesk {

/// One answer to "is anything wrong?".
struct Finding
{
    enum class Severity { Critical, Warning, Advice };

    Severity severity = Severity::Warning;
    QString text;
    DestinationKey destination; ///< Where to look, if there is no fix. Without a name, at the broker's services.
    std::optional<Fix> fix;

    bool operator==(const Finding&) const = default;
};

/// Of a broker that answers, the gravest first. It tells what is so now, whichever alerts are switched off.
std::vector<Finding> healthOf(const BrokerMonitor& monitor, const std::vector<DestinationStatus>& destinations,
                              const Settings& brokerProperties);

} // namespace mqdesk
