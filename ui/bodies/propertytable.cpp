#include "ui/bodies/propertytable.h"

#include "content/draftedit.h"

namespace mqdesk {

PropertyTable::PropertyTable(QWidget* parent) : ValueTable(ValueKind::Property, parent) {}

void PropertyTable::setProperties(const Properties& properties)
{
    JavaEntries entries;
    for (const auto& [name, value] : properties)
        entries.emplace_back(name, fromProperty(value));
    setValues(entries);
}

Result<Properties> PropertyTable::properties() const
{
    MQ_LET(edited, values());
    std::vector<Properties::Entry> entries;
    entries.reserve(edited.size());
    for (const auto& [name, value] : edited)
        entries.emplace_back(name, toProperty(value));
    return Properties(entries);
}

} // namespace mqdesk
