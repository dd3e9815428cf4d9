#pragma once

#include "message/packet.h"

namespace mqdesk {

class PacketLink;
struct Transaction;

/// Null unless the request is a commit of a transaction that exists.
const Transaction* transactionToCommit(PacketLink& link, const Packet& request);

/// Carries out a request about a local or an XA transaction. On success it has sent or scheduled the reply. Any other
/// packet is not supported.
Result<void> handleTransactionRequest(PacketLink& link, const Packet& request, const Properties& given);

/// An Xid as imqcmd prints it.
QString xidText(const QByteArray& xid);

} // namespace mqdesk
