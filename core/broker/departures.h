#pragma once

#include "message/messageid.h"

#include <deque>

namespace mqdesk {

/// The ids that last left a destination, so that its readers need not list it again to learn what is gone.
struct Departures
{
    static constexpr size_t Capacity = 100'000;

    qint64 run = 0;   ///< Unique to this log.
    qint64 count = 0; ///< All since it began; `latest` holds the last of them.
    std::deque<MessageId> latest;

    void add(const MessageId& id)
    {
        ++count;
        latest.push_back(id);
        if (latest.size() > Capacity)
            latest.pop_front();
    }
    bool knowsAllAfter(qint64 told) const { return told <= count && told >= count - std::ssize(latest); }
};

} // namespace mqdesk
