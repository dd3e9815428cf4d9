#include "serverlog/clockoffset.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace mqdesk {

namespace {

constexpr qint64 UsualDelayMs = 20;

template <typename Times>
std::span<const qint64> timesBetween(const Times& times, qint64 from, qint64 until)
{
    return {std::ranges::lower_bound(times, from), std::ranges::upper_bound(times, until)};
}

/// Per millisecond. Most delays are some tens of milliseconds.
double delayDensity(qint64 delay)
{
    constexpr double Mean = 35;
    return 0.85 * std::exp(-double(delay < 0 ? -4 * delay : delay) / Mean) / Mean + 0.15 / LongestDeathDelayMs;
}

/// Where most of some differences lie together.
std::vector<qint64> densest(std::vector<qint64> differences)
{
    constexpr qint64 Width = 100;
    constexpr size_t Most = 6;
    std::ranges::sort(differences);
    std::vector<std::pair<size_t, qint64>> windows;
    for (size_t first = 0, end = 0; first < differences.size(); ++first) {
        while (end < differences.size() && differences[end] < differences[first] + Width)
            ++end;
        windows.emplace_back(end - first, differences[(first + end) / 2] - UsualDelayMs);
    }
    std::ranges::sort(windows, std::greater());
    std::vector<qint64> peaks;
    for (auto window = windows.begin(); window != windows.end() && peaks.size() < Most; ++window) {
        if (std::ranges::none_of(peaks, [&](qint64 peak) { return std::abs(peak - window->second) < 2 * Width; }))
            peaks.push_back(window->second);
    }
    return peaks;
}

/// Weighs offsets by how much better than chance they explain the times. Evidence is a natural logarithm of odds.
class OffsetSearch
{
public:
    /// Either side may have lost some, so it asks of the smaller one whether each has a partner.
    OffsetSearch(const std::vector<EpochMs>& failures, const std::vector<EpochMs>& deaths, std::vector<qint64> anchors)
        : m_sign(failures.size() <= deaths.size() ? 1 : -1), m_others(m_sign > 0 ? deaths : failures),
          m_anchors(std::move(anchors))
    {
        constexpr size_t MostProbes = 1000;
        const std::vector<EpochMs>& smaller = m_sign > 0 ? failures : deaths;
        for (size_t index = 0; index < smaller.size(); index += smaller.size() / MostProbes + 1)
            m_probes.push_back(smaller[index]);
        std::ranges::sort(m_anchors);
    }

    ClockOffset run() const
    {
        constexpr double Unrelated = -3;
        constexpr double Related = 5;
        constexpr double Decisive = 6;
        std::vector<std::pair<double, qint64>> ranked{bestNear(0)};
        for (const std::vector<qint64>& peaks : {densest(m_anchors), densest(differences())}) {
            for (const qint64 peak : peaks)
                ranked.push_back(bestNear(peak));
        }
        std::ranges::sort(ranked, std::greater());
        const double best = ranked.front().first;
        const qint64 offset = ranked.front().second;
        const auto rival =
            std::ranges::find_if(ranked, [&](const auto& other) { return std::abs(other.second - offset) > 100; });
        if (best < Unrelated)
            return {};
        const bool isSure = best >= Related && (rival == ranked.end() || best - rival->first >= Decisive);
        return {isSure ? ClockOffset::Verdict::Sure : ClockOffset::Verdict::Unsure, offset};
    }

private:
    std::vector<qint64> differences() const
    {
        constexpr qint64 Reach = 3'600'000;
        constexpr size_t Most = 300'000;
        std::vector<qint64> all;
        const size_t step =
            std::max(m_probes.size() / 100, std::min(m_probes.size() * m_others.size() / Most, m_probes.size() / 3))
            + 1;
        for (size_t index = 0; index < m_probes.size(); index += step) {
            for (const EpochMs other : timesBetween(m_others, m_probes[index] - Reach, m_probes[index] + Reach))
                all.push_back(m_sign * (other - m_probes[index]));
        }
        return all;
    }

    std::pair<double, qint64> bestNear(qint64 centre) const
    {
        std::pair best(evidence(centre), centre);
        for (qint64 offset = centre - 48; offset <= centre + 48; offset += 12)
            best = std::max(best, std::pair(evidence(offset), offset));
        return best;
    }

    double evidence(qint64 offset) const
    {
        // How many still have their partner is not known.
        constexpr std::array Shares{0.95, 0.6, 0.15};
        std::array<double, Shares.size()> sums{};
        qint64 covered = 0;
        qint64 partnered = 0;
        for (const EpochMs probe : m_probes) {
            const EpochMs centre = probe + m_sign * offset;
            if (centre < m_others.front() - LongestDeathDelayMs || centre > m_others.back() + LongestDeathDelayMs)
                continue;
            const auto [from, until] =
                std::minmax({centre + m_sign * ShortestDeathDelayMs, centre + m_sign * LongestDeathDelayMs});
            const std::span<const qint64> near = timesBetween(m_others, from, until);
            const size_t step = near.size() / 64 + 1;
            double density = 0;
            for (size_t index = 0; index < near.size(); index += step)
                density += double(step) * delayDensity(m_sign * (near[index] - centre));
            const double chance =
                std::max({(double(timesBetween(m_others, centre - 1000, centre + 1000).size()) - 1) / 2000,
                          (double(timesBetween(m_others, centre - 30'000, centre + 30'000).size()) - 1) / 60'000,
                          1.0 / 600'000});
            for (size_t share = 0; share < Shares.size(); ++share)
                sums[share] += std::log(1 - Shares[share] + Shares[share] * density / chance);
            ++covered;
            partnered += near.empty() ? 0 : 1;
        }
        const auto agreeing =
            double(timesBetween(m_anchors, offset + ShortestDeathDelayMs, offset + LongestDeathDelayMs).size());
        // Most clocks are synchronised. Regular traffic of another hour can fit in part, so a far offset must fit well.
        const bool fitsWell =
            agreeing >= 2
            || (partnered >= 5 && partnered >= 0.85 * double(covered) && 2 * covered >= std::ssize(m_probes));
        const double prior = std::abs(offset) <= 50     ? -std::abs(double(offset)) / 50
                             : std::abs(offset) <= 2000 ? -6
                                                        : -13;
        return covered == 0 || (std::abs(offset) > 50 && !fitsWell) ? -100
                                                                    : prior + 8 * agreeing + std::ranges::max(sums);
    }

    qint64 m_sign; ///< 1 if the probes are failures.
    const std::vector<EpochMs>& m_others;
    std::vector<EpochMs> m_probes;
    std::vector<qint64> m_anchors;
};

} // namespace

ClockOffset findClockOffset(const std::vector<EpochMs>& failures, const std::vector<EpochMs>& deaths,
                            std::vector<qint64> anchors)
{
    return failures.empty() || deaths.empty() ? ClockOffset()
                                              : OffsetSearch(failures, deaths, std::move(anchors)).run();
}

} // namespace mqdesk
