#include "index/fieldcache.h"

namespace mqdesk {

void FieldCache::choose(std::vector<Field> fields)
{
    constexpr size_t MostFields = 4;
    m_chosen = 0;
    if (fields.size() > MostFields)
        return;
    for (Field& field : fields) {
        auto column =
            std::ranges::find_if(m_columns, [&](const Column& known) { return known.field.text == field.text; });
        if (column == m_columns.end())
            column = m_columns.insert(column, {std::move(field)});
        if (const auto place = m_columns.begin() + qsizetype(m_chosen); column >= place) {
            std::rotate(place, column, column + 1);
            ++m_chosen;
        }
    }
    m_columns.resize(std::min(m_columns.size(), MostFields));
}

void FieldCache::clear()
{
    for (Column& column : m_columns)
        column.values = {};
}

void FieldCache::keep(Slot slot, MessageFields& message)
{
    for (Column& column : std::span(m_columns).first(m_chosen)) {
        if (slot >= column.values.size())
            column.values.setBytes(slot, message.pack(column.field));
    }
}

bool FieldCache::find(Slot slot, MessageFields& into) const
{
    for (const Column& column : std::span(m_columns).first(m_chosen)) {
        const QByteArrayView packed = column.values.at(slot);
        if (packed.isEmpty())
            return false;
        into.unpack(column.field, packed);
    }
    return m_chosen > 0;
}

} // namespace mqdesk
