#pragma once

#include "monitor/fix.h"

namespace mqdesk {

/// A setting that loses messages or the trace of them.
struct Advice
{
    QString code; ///< For scripts, such as `evicts-without-dmq`.
    QString text;
    Fix fix;

    bool operator==(const Advice&) const = default;
};

/// `destinations` are sorted by key. The gravest comes first.
std::vector<Advice> adviceOn(const std::vector<DestinationStatus>& destinations, const Settings& brokerProperties);

} // namespace mqdesk
