#pragma once

#include "ui/bodies/valuetable.h"

namespace mqdesk {

/// Edits a message's properties. Those that the user leaves alone stay bit for bit, and in their order.
class PropertyTable : public ValueTable
{
    Q_OBJECT

public:
    explicit PropertyTable(QWidget* parent = nullptr);

    /// Does not emit `changed`.
    void setProperties(const Properties& properties);
    /// The error names the first faulty row.
    Result<Properties> properties() const;
};

} // namespace mqdesk
