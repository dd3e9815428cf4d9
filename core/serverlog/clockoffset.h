#pragma once

#include "base/clock.h"

#include <vector>

namespace mqdesk {

/// The broker stamps a death this long after the server has logged the failure. Below 0 allows for an offset's error.
constexpr qint64 ShortestDeathDelayMs = -25;
constexpr qint64 LongestDeathDelayMs = 300;

struct ClockOffset
{
    enum class Verdict {
        Unrelated, ///< The log seems to be of another time or broker.
        Unsure,    ///< That, or another offset, fits nearly as well.
        Sure,
    };

    Verdict verdict = Verdict::Unrelated;
    qint64 ms = 0; ///< To add to the server's times.
};

/// Finds how far a server's clock is from the broker's, by laying the times of its failures over those of the deaths.
/// Both ascend. `anchors` are the differences in time of pairs that share a rare value; without any, the search goes
/// an hour each way.
ClockOffset findClockOffset(const std::vector<EpochMs>& failures, const std::vector<EpochMs>& deaths,
                            std::vector<qint64> anchors);

} // namespace mqdesk
