#include "index/slotlookup.h"

#include <bit>

namespace mqdesk {

size_t SlotLookup::placeOf(const SummaryStore& store, const MessageId& id) const
{
    for (size_t place = std::hash<MessageId>()(id);; ++place) {
        place &= m_places.size() - 1;
        const Slot slot = m_places[place];
        if (slot == Free || (slot != Removed && store.row(slot).id == id))
            return place;
    }
}

std::optional<Slot> SlotLookup::find(const SummaryStore& store, const MessageId& id) const
{
    const Slot slot = m_places[placeOf(store, id)];
    return slot == Free ? std::nullopt : std::optional(slot);
}

void SlotLookup::insert(const SummaryStore& store, Slot slot)
{
    if (2 * ++m_used > m_places.size()) {
        const size_t length = std::bit_ceil(3 * size_t(m_size) + 64);
        for (const Slot known : std::exchange(m_places, std::vector<Slot>(length, Free))) {
            if (known < Removed)
                m_places[placeOf(store, store.row(known).id)] = known;
        }
        m_used = size_t(m_size) + 1;
    }
    m_places[placeOf(store, store.row(slot).id)] = slot;
    ++m_size;
}

void SlotLookup::remove(const SummaryStore& store, Slot slot)
{
    m_places[placeOf(store, store.row(slot).id)] = Removed;
    --m_size;
}

} // namespace mqdesk
