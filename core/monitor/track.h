#pragma once

#include "base/clock.h"

#include <optional>
#include <vector>

namespace mqdesk {

/// One quantity over time, as stretches of one value each. Time that no stretch covers is a gap.
class Track
{
public:
    /// What stands for several values: the peak of a level, the mean of a rate.
    enum class Kind { Level, Rate };

    struct Stretch
    {
        EpochMs from;
        EpochMs until;
        double value;

        void absorb(const Stretch& next, Kind kind);
    };

    /// Replaces whatever lies after `from`, which happens when the clock is set back.
    void add(EpochMs from, EpochMs until, double value);
    /// Absent if all of that time is a gap.
    std::optional<double> over(EpochMs from, EpochMs until, Kind kind) const;
    bool falls(EpochMs from, EpochMs until) const;
    /// Since when the value has been what it is, without a gap.
    EpochMs steadySince() const { return m_stretches.empty() ? 0 : m_stretches.back().from; }

    void forgetBefore(EpochMs time);
    /// Merges the neighbours before `time` that share a step of the clock. `over` says the same of each whole step.
    void coarsen(EpochMs time, qint64 stepMs, Kind kind);
    /// Merges neighbours, so that detail fades with age. Peaks of a level and totals of a rate are kept.
    void thinTo(size_t count, Kind kind);
    const std::vector<Stretch>& stretches() const { return m_stretches; }
    size_t size() const { return m_stretches.size(); }
    size_t bytes() const { return m_stretches.capacity() * sizeof(Stretch); }

private:
    std::vector<Stretch>::const_iterator firstAfter(EpochMs time) const;

    std::vector<Stretch> m_stretches;
};

} // namespace mqdesk
