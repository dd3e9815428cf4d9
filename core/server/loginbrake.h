#pragma once

#include "base/clock.h"

#include <QHostAddress>

#include <array>

namespace mqdesk {

/// Slows the guessing of passwords. After a few failures of one name from one address, each further attempt waits,
/// twice as long each time. It waits before it is judged, so many connections at once guess no faster than one.
class LoginBrake
{
public:
    static constexpr int FreeFailures = 3;
    static constexpr EpochMs FirstWaitMs = 250;
    static constexpr EpochMs LongestWaitMs = 8000;
    /// Only time forgives: a success may be somebody else's.
    static constexpr EpochMs ForgivenAfterMs = 60'000;

    bool holds(const QHostAddress& peer, const QString& user, EpochMs now) const;
    void countFailure(const QHostAddress& peer, const QString& user, EpochMs now);

private:
    struct Failures
    {
        int count = 0;
        EpochMs last = 0;
    };

    size_t slotOf(const QHostAddress& peer, const QString& user) const;

    /// Fixed, so that strangers cannot make it grow. Two that share a slot only wait for each other.
    std::array<Failures, 1024> m_slots;
};

} // namespace mqdesk
