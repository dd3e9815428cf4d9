#pragma once

#include "openmq/savedconnections.h"
#include "schema/propertyspec.h"
#include "wire/adminrecords.h"

namespace mqdesk {

/// Whether a broker's properties name other brokers of its cluster.
bool namesOtherMembers(const Settings& brokerProperties);

/// Sorted by address, each once.
std::vector<ClusterMember> distinctMembers(std::vector<ClusterMember> members);

/// Which member is the broker at `reachedAt`; empty if that is not certain. Open MQ does not say, and lists its members
/// by IP address while the connection may use a name or a tunnel. It may block on looking up a name.
QString ownMemberAddress(const std::vector<ClusterMember>& members, const Endpoint& reachedAt,
                         const Settings& brokerProperties);

/// The way to another member, with the accounts, TLS and read-only switch of `through`. Direct ports and a trusted
/// certificate belong to one broker, so they come only from a connection in `known` that has the member's address.
Result<SavedConnection> memberConnection(const SavedConnection& through, const QString& address,
                                         const std::vector<SavedConnection>& known);

QString memberStateText(int state);

} // namespace mqdesk
