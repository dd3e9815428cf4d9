#pragma once

#include "message/packet.h"

namespace mqdesk {

/// Whether a packet is known to leave a broker's messages, destinations, settings and other clients as they are.
/// A read-only connection sends no other.
bool onlyReads(const PacketDraft& draft, bool isAdminService);

} // namespace mqdesk
