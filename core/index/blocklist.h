#pragma once

#include <QList>

#include <algorithm>
#include <vector>

namespace mqdesk {

/// A long list in blocks. A copy costs nothing, and a change after it copies one block and the list of blocks, so
/// that another thread can keep each state of a list that goes on changing.
template <typename T>
class BlockList
{
public:
    BlockList() = default;
    explicit BlockList(const std::vector<T>& values)
    {
        for (auto next = values.begin(); next != values.end();) {
            const auto end = next + std::min<qsizetype>(BlockLength, values.end() - next);
            m_blocks.append(QList<T>(next, end));
            m_ends.append(end - values.begin());
            next = end;
        }
    }

    qsizetype size() const { return m_ends.isEmpty() ? 0 : m_ends.last(); }
    T at(qsizetype index) const
    {
        const qsizetype block = blockOf(index);
        return m_blocks[block][index - startOf(block)];
    }

    /// How many values at the front satisfy `isBefore`, in a list where those come first.
    template <typename Predicate>
    qsizetype partitionPoint(const Predicate& isBefore) const
    {
        const auto block = std::partition_point(m_blocks.begin(), m_blocks.end(),
                                                [&](const QList<T>& values) { return isBefore(values.last()); });
        if (block == m_blocks.end())
            return size();
        return startOf(block - m_blocks.begin())
               + (std::partition_point(block->begin(), block->end(), isBefore) - block->begin());
    }

    /// The first index from `from` up to `until` whose value satisfies `isWanted`, or else `until`.
    template <typename Predicate>
    qsizetype find(qsizetype from, qsizetype until, const Predicate& isWanted) const
    {
        for (qsizetype block = blockOf(from); from < until; ++block) {
            const T* value = m_blocks[block].constData() + (from - startOf(block));
            for (const qsizetype end = std::min(until, m_ends[block]); from < end; ++from, ++value) {
                if (isWanted(*value))
                    return from;
            }
        }
        return until;
    }

    void insert(qsizetype index, T value)
    {
        if (m_blocks.isEmpty()) {
            *this = BlockList(std::vector<T>{value});
            return;
        }
        const qsizetype block = std::min(blockOf(index), m_blocks.size() - 1);
        m_blocks[block].insert(index - startOf(block), value);
        shiftEnds(block, 1);
        if (m_blocks.at(block).size() < 2 * BlockLength)
            return;
        const QList<T> whole = m_blocks.at(block);
        m_blocks[block] = whole.sliced(BlockLength);
        m_blocks.insert(block, whole.first(BlockLength));
        m_ends.insert(block, startOf(block) + BlockLength);
    }

    void removeAt(qsizetype index)
    {
        const qsizetype block = blockOf(index);
        m_blocks[block].removeAt(index - startOf(block));
        shiftEnds(block, -1);
        if (m_blocks.at(block).isEmpty()) {
            m_blocks.removeAt(block);
            m_ends.removeAt(block);
        }
    }

private:
    static constexpr qsizetype BlockLength = 1024;

    qsizetype blockOf(qsizetype index) const
    {
        return std::upper_bound(m_ends.begin(), m_ends.end(), index) - m_ends.begin();
    }
    qsizetype startOf(qsizetype block) const { return block == 0 ? 0 : m_ends[block - 1]; }
    void shiftEnds(qsizetype block, qsizetype by)
    {
        std::for_each(m_ends.begin() + block, m_ends.end(), [by](qsizetype& end) { end += by; });
    }

    QList<QList<T>> m_blocks; ///< None is empty.
    QList<qsizetype> m_ends;  ///< The index after each block.
};

} // namespace mqdesk
