#pragma once

#include "base/clock.h"

#include <atomic>

namespace mqdesk {

/// A clock that the test sets. Another thread may read it.
class FakeClock final : public Clock
{
public:
    enum class Mode {
        Stopped, ///< Starts at a fixed time, and moves only when the test moves it.
        Running, ///< Follows the system's clock, at an offset.
    };

    explicit FakeClock(Mode mode = Mode::Stopped) : m_mode(mode) {}

    EpochMs now() const override { return (m_mode == Mode::Running ? SystemClock().now() : Start) + m_offset; }
    /// A negative amount sets it back.
    void advance(qint64 milliseconds) { m_offset += milliseconds; }
    /// Replaces all earlier moves.
    void setOffset(qint64 milliseconds) { m_offset = milliseconds; }

private:
    static constexpr EpochMs Start = 1'800'000'000'000;

    Mode m_mode;
    std::atomic<qint64> m_offset = 0;
};

} // namespace mqdesk
