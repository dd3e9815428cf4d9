#pragma once

#include <QtGlobal>

#include <map>
#include <vector>

namespace mqdesk {

struct Entry;

/// Entries sorted by `Entry::order`. It reads like a std::map, but keeps them in short arrays: a quarter of the memory,
/// and no allocation for each message. Any change invalidates all iterators.
class SortedEntries
{
public:
    using Element = std::pair<quint64, Entry*>;

private:
    /// No run is empty, and its key is at most the order of its first element.
    using Runs = std::map<quint64, std::vector<Element>>;

public:
    class Iterator
    {
    public:
        Iterator(Runs::const_iterator run, size_t index) : m_run(run), m_index(index) {}

        const Element& operator*() const { return m_run->second[m_index]; }
        const Element* operator->() const { return &**this; }
        Iterator& operator++()
        {
            if (++m_index == m_run->second.size())
                *this = {std::next(m_run), 0};
            return *this;
        }
        Iterator& operator--()
        {
            if (m_index == 0)
                m_index = (--m_run)->second.size();
            --m_index;
            return *this;
        }
        bool operator==(const Iterator&) const = default;

    private:
        Runs::const_iterator m_run;
        size_t m_index;
    };

    Iterator begin() const { return {m_runs.begin(), 0}; }
    Iterator end() const { return {m_runs.end(), 0}; }
    Iterator lower_bound(quint64 order) const;
    Iterator upper_bound(quint64 order) const { return lower_bound(order + 1); }
    /// Skips whole runs. Past the last entry it is `end()`.
    Iterator nth(size_t index) const;
    Entry* find(quint64 order) const;
    bool empty() const { return m_size == 0; }
    size_t size() const { return m_size; }

    /// Does nothing if the order is there already.
    void insert(quint64 order, Entry* entry);
    void erase(quint64 order);

private:
    Runs m_runs;
    size_t m_size = 0;
};

/// Iterates over entries in steps, between which they may change. Entries that arrive after the start are left out.
class EntryCursor
{
public:
    /// `lastSequence` is a fresh id from the broker, which all later arrivals exceed.
    explicit EntryCursor(qint64 lastSequence) : m_lastSequence(lastSequence) {}

    /// The next entries, `most` at most.
    std::vector<Entry*> step(const SortedEntries& line, size_t most);
    bool isDone() const { return m_isDone; }

private:
    qint64 m_lastSequence;
    quint64 m_next = 0;
    bool m_isDone = false;
};

} // namespace mqdesk
