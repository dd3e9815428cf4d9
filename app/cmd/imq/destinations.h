#pragma once

#include <QStringList>

#include <vector>

namespace mqdesk {

/// Each destination property with imqcmd's label, in imqcmd's order.
std::vector<std::pair<QString, QString>> destinationLabels();

} // namespace mqdesk
