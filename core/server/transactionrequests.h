#pragma once

#include "message/packet.h"

namespace mqdesk {

class PacketLink;

/// Carries out a request about a local or an XA transaction. On success it has sent or scheduled the reply. Any other
/// packet is not supported.
Result<void> handleTransactionRequest(PacketLink& link, const Packet& request, const Properties& given);

/// An Xid as imqcmd prints it.
QString xidText(const QByteArray& xid);

} // namespace mqdesk
