#pragma once

#include "message/packet.h"

namespace mqdesk {

/// Refuses a packet with more properties than our broker takes, without decoding any.
Result<void> checkPropertyCount(const Packet& packet);

} // namespace mqdesk
