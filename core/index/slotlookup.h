#pragma once

#include "index/summarystore.h"

namespace mqdesk {

/// Finds the messages of a store by id, in a few bytes for each: it holds slots, and leaves the ids in the store.
class SlotLookup
{
public:
    std::optional<Slot> find(const SummaryStore& store, const MessageId& id) const;
    /// For an id that is not there yet.
    void insert(const SummaryStore& store, Slot slot);
    void remove(const SummaryStore& store, Slot slot);
    qint64 size() const { return m_size; }

private:
    static constexpr Slot Free = ~Slot(0);
    static constexpr Slot Removed = Free - 1;

    /// The place of the id, or else the free one where the search for it ends.
    size_t placeOf(const SummaryStore& store, const MessageId& id) const;

    std::vector<Slot> m_places = std::vector<Slot>(64, Free); ///< A power of two, and at most half in use.
    size_t m_used = 0;                                        ///< Removed ones too.
    qint64 m_size = 0;
};

} // namespace mqdesk
