#pragma once

#include "message/messageid.h"

#include <algorithm>
#include <deque>

namespace mqdesk {

/// The ids of the messages most recently removed from a destination, so that readers need not list it again.
struct Departures
{
    static constexpr size_t Capacity = 100'000;
    static constexpr size_t LeastCapacity = 2000;

    qint64 run = 0;   ///< Unique to this log.
    qint64 count = 0; ///< All since it began; `latest` holds the last of them.
    std::deque<MessageId> latest;

    /// `remaining` is the number of messages left. Keeping more ids than that is pointless, since listing the
    /// destination would be cheaper.
    void add(const MessageId& id, size_t remaining)
    {
        ++count;
        latest.push_back(id);
        while (latest.size() > std::clamp(remaining, LeastCapacity, Capacity))
            latest.pop_front();
    }
    bool knowsAllAfter(qint64 told) const { return told <= count && told >= count - std::ssize(latest); }
};

} // namespace mqdesk
