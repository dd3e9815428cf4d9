#pragma once

#include "fields/repair.h"
#include "index/summary.h"
#include "triage/hazard.h"
#include "triage/jobcontext.h"

#include <set>

namespace mqdesk {

/// Sending messages again: from a queue (resend, move, copy), from the archive (restore), from a job's originals, or
/// from a file (import).
struct SendRequest
{
    SourceRef source;
    Summaries messages;
    std::optional<DestinationKey> target; ///< Absent sends each to its origin.
    bool keepsOriginal = false; ///< Copies instead of moving. Only a queue and the archive can give theirs up.
    bool renewsLifetime = true; ///< Else the copies never expire.
    std::set<Hazard> overrides;
    Packet edited; ///< If not null, the content to send in place of the one message's.
    Repair repair;
    bool stopsIfCopiesDie = true;
    QString rule; ///< Its name, if a rule and not a person asks.

    DestinationKey targetOf(const MessageSummary& message) const { return target.value_or(message.origin); }
    bool changesContent() const { return !edited.isNull() || !repair.isEmpty(); }
    bool takesFromQueue() const { return source.isQueue() && !keepsOriginal; }
    bool takesFromArchive() const { return source.kind == SourceRef::Kind::Archive && !keepsOriginal; }
    /// Whether a message leaves its source as it is sent.
    bool takes() const { return takesFromQueue() || takesFromArchive(); }
    /// A stable word: resend, move, copy, restore or import.
    QString action() const;
    /// Where the archive journals these sends.
    QString journalScope(const QString& broker) const;
    /// What is sent for one of its messages. `freshId` gives the time. Fails if the repair does.
    Result<PacketDraft> copyOf(const Packet& message, const DestinationKey& to, const MessageId& freshId) const;
};

/// The copy that is sent in place of a message. It keeps body bytes, type, properties, correlation id, reply-to,
/// priority, persistence and a delivery time that is still to come. It drops what a death added, and records the first
/// id and the number of resends.
PacketDraft resendCopy(const Packet& message, const DestinationKey& target, const MessageId& freshId,
                       bool renewsLifetime);

} // namespace mqdesk
