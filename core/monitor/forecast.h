#pragma once

#include "monitor/fix.h"
#include "monitor/reading.h"
#include "monitor/track.h"

namespace mqdesk {

/// How many messages fit, at their present size where the limit on bytes is the tighter. Absent without limits.
std::optional<double> roomOf(const DestinationStatus& status);

/// What a destination holds, in words. The limit that it will reach first goes with its amount: "33 of at most 1,000".
struct HeldAmounts
{
    QString messages;
    QString bytes;
};
HeldAmounts heldAmounts(const DestinationStatus& status);

/// Milliseconds until `depth`, now at `held`, reaches `room`. Absent unless it has kept growing since some time after
/// `since`: one burst is no trend, and neither is growth that has given way to draining.
std::optional<qint64> timeToFill(const Track& depth, double held, double room, EpochMs since, EpochMs now);

/// How near a limited destination is to its limit, and what comes of it.
struct Outlook
{
    DestinationStatus status;
    double fullness = 0;
    bool isFull = false;
    std::optional<qint64> fullInMs;
    std::optional<FlowCounters> counters;

    /// Whether reaching the limit destroys messages without telling their sender.
    bool losesMessages() const;
    bool isLosing() const { return isFull && losesMessages(); }
    /// Evicted or refused since the broker started.
    qint64 turnedAway() const;
    /// Such as "91% full. Full in about 4 minutes at this rate; then the oldest are lost."
    QString text() const;
    /// The same, starting with the destination's name.
    QString namedText() const;
    Fix fix() const;
};

/// "Dead messages" for the dead message queue, else the name.
QString subjectName(const DestinationKey& key);

} // namespace mqdesk
