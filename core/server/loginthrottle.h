#pragma once

#include "base/clock.h"

#include <QHostAddress>

#include <array>

namespace mqdesk {

/// Slows the guessing of passwords. After a few failures of one name from one address, each further attempt waits,
/// twice as long each time. It waits before its password is checked, so many connections at once guess no faster than
/// one.
class LoginThrottle
{
public:
    static constexpr int FreeFailures = 3;
    static constexpr EpochMs FirstWaitMs = 250;
    static constexpr EpochMs LongestWaitMs = 8000;
    /// Only time resets the count. A successful login does not, since it may come from somebody other than the guesser.
    static constexpr EpochMs ResetAfterMs = 60'000;

    bool mustWait(const QHostAddress& peer, const QString& user, EpochMs now) const;
    void countFailure(const QHostAddress& peer, const QString& user, EpochMs now);

private:
    struct Failures
    {
        int count = 0;
        EpochMs last = 0;
    };

    size_t slotOf(const QHostAddress& peer, const QString& user) const;

    /// Of fixed size, so that clients cannot make it grow. A collision only causes extra waiting.
    std::array<Failures, 1024> m_slots;
};

} // namespace mqdesk
