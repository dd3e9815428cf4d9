#include "monitor/track.h"

#include <algorithm>

namespace mqdesk {

void Track::add(EpochMs from, EpochMs until, double value)
{
    if (until <= from)
        return;
    while (!m_stretches.empty() && m_stretches.back().from >= from)
        m_stretches.pop_back();
    if (!m_stretches.empty() && m_stretches.back().until >= from) {
        Stretch& last = m_stretches.back();
        last.until = last.value == value ? until : from;
        if (last.value == value)
            return;
    }
    m_stretches.push_back({from, until, value});
}

std::vector<Track::Stretch>::const_iterator Track::firstAfter(EpochMs time) const
{
    return std::ranges::upper_bound(m_stretches, time, std::less(), &Stretch::until);
}

std::optional<double> Track::over(EpochMs from, EpochMs until, Kind kind) const
{
    double peak = 0;
    double total = 0;
    double covered = 0;
    for (auto next = firstAfter(from); next != m_stretches.end() && next->from < until; ++next) {
        const auto overlap = double(std::min(until, next->until) - std::max(from, next->from));
        peak = std::max(peak, next->value);
        total += next->value * overlap;
        covered += overlap;
    }
    if (covered <= 0)
        return {};
    return kind == Kind::Level ? peak : total / covered;
}

bool Track::falls(EpochMs from, EpochMs until) const
{
    const auto end = firstAfter(until);
    return std::adjacent_find(firstAfter(from), end,
                              [](const Stretch& one, const Stretch& next) { return next.value < one.value; })
           != end;
}

void Track::forgetBefore(EpochMs time)
{
    m_stretches.erase(m_stretches.begin(), firstAfter(time));
    if (!m_stretches.empty())
        m_stretches.front().from = std::max(m_stretches.front().from, time);
}

void Track::Stretch::absorb(const Stretch& next, Kind kind)
{
    const double total = value * double(until - from) + next.value * double(next.until - next.from);
    until = next.until;
    value = kind == Kind::Level ? std::max(value, next.value) : total / double(until - from);
}

void Track::coarsen(EpochMs time, qint64 stepMs, Kind kind)
{
    size_t kept = 0;
    for (const Stretch& next : m_stretches) {
        Stretch* last = kept > 0 ? &m_stretches[kept - 1] : nullptr;
        if (last && next.until <= time && last->until == next.from && last->from / stepMs == (next.until - 1) / stepMs)
            last->absorb(next, kind);
        else
            m_stretches[kept++] = next;
    }
    m_stretches.resize(kept);
}

void Track::thinTo(size_t count, Kind kind)
{
    constexpr double GapPenalty = 50;
    while (m_stretches.size() > std::max<size_t>(count, 1)) {
        // The cost of a merge is its length against its age.
        const EpochMs now = m_stretches.back().until;
        std::vector<double> costs(m_stretches.size() - 1);
        for (size_t index = 0; index < costs.size(); ++index) {
            const Stretch& one = m_stretches[index];
            const Stretch& next = m_stretches[index + 1];
            costs[index] = double(next.until - one.from) / double(now - next.until + 1000)
                           * (one.until < next.from ? GapPenalty : 1);
        }
        std::vector<double> ranked = costs;
        const auto dearest = ranked.begin() + qsizetype(std::min(m_stretches.size() - count - 1, ranked.size() / 3));
        std::nth_element(ranked.begin(), dearest, ranked.end());

        size_t kept = 0;
        for (size_t index = 0; index < m_stretches.size(); ++index) {
            Stretch merged = m_stretches[index];
            if (index < costs.size() && costs[index] <= *dearest)
                merged.absorb(m_stretches[++index], kind);
            m_stretches[kept++] = merged;
        }
        m_stretches.resize(kept);
    }
    m_stretches.shrink_to_fit();
}

} // namespace mqdesk
