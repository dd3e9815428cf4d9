#include "broker/sortedentries.h"

#include "broker/entry.h"

#include <algorithm>

namespace mqdesk {

namespace {

constexpr size_t LongestRun = 128;

template <typename Run>
auto placeInRun(Run& run, quint64 order)
{
    return std::ranges::lower_bound(run, order, std::less(), &SortedEntries::Element::first);
}

} // namespace

SortedEntries::Iterator SortedEntries::lower_bound(quint64 order) const
{
    const auto following = m_runs.upper_bound(order);
    if (following != m_runs.begin()) {
        const auto run = std::prev(following);
        if (const auto place = placeInRun(run->second, order); place != run->second.end())
            return {run, size_t(place - run->second.begin())};
    }
    return {following, 0};
}

SortedEntries::Iterator SortedEntries::nth(size_t index) const
{
    for (auto run = m_runs.begin(); run != m_runs.end(); ++run) {
        if (index < run->second.size())
            return {run, index};
        index -= run->second.size();
    }
    return end();
}

Entry* SortedEntries::find(quint64 order) const
{
    const Iterator found = lower_bound(order);
    return found != end() && found->first == order ? found->second : nullptr;
}

void SortedEntries::insert(quint64 order, Entry* entry)
{
    const auto following = m_runs.upper_bound(order);
    // A new first run gets the key 0, so that it also takes entries that are later put in front of it.
    std::vector<Element>& run = following == m_runs.begin() ? m_runs[0] : std::prev(following)->second;
    const auto place = placeInRun(run, order);
    if (place != run.end() && place->first == order)
        return;
    ++m_size;
    if (run.size() == LongestRun && place == run.end()) {
        m_runs[order].emplace_back(order, entry);
        return;
    }
    run.emplace(place, order, entry);
    if (run.size() > LongestRun) {
        const auto half = run.begin() + LongestRun / 2;
        m_runs[half->first].assign(half, run.end());
        run.erase(half, run.end());
    }
}

void SortedEntries::erase(quint64 order)
{
    const auto following = m_runs.upper_bound(order);
    if (following == m_runs.begin())
        return;
    const auto run = std::prev(following);
    const auto place = placeInRun(run->second, order);
    if (place == run->second.end() || place->first != order)
        return;
    --m_size;
    run->second.erase(place);
    if (run->second.empty())
        m_runs.erase(run);
    else if (run->second.size() * 8 < run->second.capacity())
        run->second.shrink_to_fit();
}

std::vector<Entry*> EntryCursor::step(const SortedEntries& line, size_t most)
{
    std::vector<Entry*> entries;
    auto next = line.lower_bound(m_next);
    while (next != line.end() && entries.size() < most) {
        if (order::sequence(next->first) > m_lastSequence) {
            next = line.lower_bound(order::bandStart(order::band(next->first) + 1));
        } else {
            entries.push_back(next->second);
            m_next = next->first + 1;
            ++next;
        }
    }
    m_isDone = next == line.end();
    return entries;
}

} // namespace mqdesk
