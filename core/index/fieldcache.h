#pragma once

#include "fields/messagefields.h"
#include "index/summarystore.h"

namespace mqdesk {

/// The values of the last few fields that were asked about, for each message, so that the next question about them
/// reads no message.
class FieldCache
{
public:
    /// Chooses the fields for the calls that follow. With too many, nothing is kept or found.
    void choose(std::vector<Field> fields);
    void clear();

    /// In the order of the slots; any other is passed over.
    void keep(Slot slot, MessageFields& message);
    /// False unless it has all chosen fields. Then `into` is good until the next call.
    bool find(Slot slot, MessageFields& into) const;

private:
    struct Column
    {
        Field field;
        TextColumn values;
    };

    std::vector<Column> m_columns; ///< The chosen ones come first, and the least recently chosen last.
    size_t m_chosen = 0;
};

} // namespace mqdesk
