#pragma once

#include "message/packet.h"

namespace mqdesk {

/// A message's JMS headers as name and readable value. Those that are not set are left out.
std::vector<std::pair<QString, QString>> headerRows(const Packet& message);

} // namespace mqdesk
