#pragma once

#include "index/summary.h"

#include <array>

namespace mqdesk {

struct Cause
{
    static constexpr int Buckets = 24;

    CauseKey key;
    QString id;
    qint64 count = 0;
    EpochMs first = 0;
    EpochMs last = 0;
    /// Deaths in equal steps, from the first death of any cause to the last.
    std::array<qint64, Buckets> timeline{};
    QString bean; ///< Of one of its messages.
    QString location;

    bool operator==(const Cause&) const = default;
};

/// Which step of a timeline from `start` to `end` a death falls in.
int timelineBucket(EpochMs time, EpochMs start, EpochMs end);

/// The largest first. Messages that are not dead are left out.
std::vector<Cause> groupByCause(const Summaries& messages);

} // namespace mqdesk
