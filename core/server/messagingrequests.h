#pragma once

#include "message/packet.h"

namespace mqdesk {

class PacketLink;

/// Carries out a packet of a logged-in client, and answers it.
void handleMessagingRequest(PacketLink& link, const Packet& request);

} // namespace mqdesk
