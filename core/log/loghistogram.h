#pragma once

#include "base/clock.h"

#include <deque>

namespace mqdesk {

/// Counts records over time, in bars that get wider as the span grows.
class LogHistogram
{
public:
    struct Bar
    {
        int records = 0;
        int deadEvents = 0;
    };
    static constexpr qint64 MostBars = 120;

    /// A count of -1 takes a record back.
    void add(EpochMs time, bool isDeadEvent, int count = 1);

    const std::deque<Bar>& bars() const { return m_bars; }
    EpochMs startOf(qint64 bar) const { return m_start + bar * m_barMs; }

private:
    Bar& barAt(EpochMs time);
    void widen();

    std::deque<Bar> m_bars;
    EpochMs m_start = 0;
    qint64 m_barMs = 1000;
};

} // namespace mqdesk
