#include "log/loghistogram.h"

#include <algorithm>
#include <array>

namespace mqdesk {

void LogHistogram::add(EpochMs time, bool isDeadEvent, int count)
{
    if (time <= 0)
        return;
    while (!m_bars.empty()
           && std::max(time + m_barMs, startOf(std::ssize(m_bars))) - std::min(time, m_start) > MostBars * m_barMs)
        widen();
    Bar& bar = barAt(time);
    bar.records += count;
    bar.deadEvents += isDeadEvent ? count : 0;
}

LogHistogram::Bar& LogHistogram::barAt(EpochMs time)
{
    if (m_bars.empty())
        m_start = time - time % m_barMs;
    for (; time < m_start; m_start -= m_barMs)
        m_bars.emplace_front();
    const size_t bar = (time - m_start) / m_barMs;
    if (bar >= m_bars.size())
        m_bars.resize(bar + 1);
    return m_bars[bar];
}

void LogHistogram::widen()
{
    // Each is a multiple of the one before, so bars merge whole.
    constexpr std::array Seconds{5, 15, 30, 60, 300, 900, 1800, 3600, 3 * 3600, 6 * 3600, 12 * 3600, 24 * 3600};
    const auto next = std::ranges::upper_bound(Seconds, m_barMs / 1000);
    const LogHistogram narrow = *this;
    m_bars.clear();
    m_barMs = next == Seconds.end() ? 2 * m_barMs : *next * 1000LL;
    for (qint64 index = 0; index < std::ssize(narrow.m_bars); ++index) {
        Bar& bar = barAt(narrow.startOf(index));
        bar.records += narrow.m_bars[index].records;
        bar.deadEvents += narrow.m_bars[index].deadEvents;
    }
}

} // namespace mqdesk
