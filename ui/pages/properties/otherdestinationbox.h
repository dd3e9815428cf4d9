#pragma once

#include "ui/shell/shell.h"

#include <QComboBox>

namespace mqdesk {

/// Chooses among the destinations of all connected brokers, by any part of a name.
class OtherDestinationBox : public QComboBox
{
public:
    explicit OtherDestinationBox(const Shell& shell);
    /// Without a session while none is chosen.
    Place chosen() const;

private:
    std::vector<Place> m_places;
};

/// Such as "orders (queue) on production".
QString destinationOnBroker(const Place& place);

} // namespace mqdesk
