#pragma once

#include "base/result.h"
#include "javaobject/javavalue.h"
#include "message/traceevent.h"

namespace mqdesk {

/// The built-in broker's answer to a request for its trace.
struct TracePage
{
    static constexpr size_t MostEvents = 20'000;

    qint64 run = 0;     ///< Tells one run of the broker from another, since each numbers its events from 1.
    qint64 dropped = 0; ///< The events up to this number have had to make room.
    qint64 latest = 0;
    std::vector<TraceEvent> events; ///< Oldest first.

    JavaValue encode() const;
    static Result<TracePage> decode(const JavaValue& reply);
};

} // namespace mqdesk
