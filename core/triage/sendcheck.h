#pragma once

#include "triage/summary.h"
#include "triage/workspace.h"

#include <set>

namespace mqdesk {

/// Why a message is held back from sending, unless the user overrides that kind.
enum class Hazard {
    InDoubt,
    StillQueued,
    OtherBroker,
    Truncated,
    Temporary,
    Wildcard,
    Missing,
    NoSubscribers,
    Rebroadcast,
    Overflow,
    Paused,
    Unchecked
};

/// Stable words for scripts, in the order of Hazard.
QStringList hazardNames();
QString hazardText(Hazard hazard);

/// Sending messages again: from a queue (resend, move, copy), from the archive (restore) or from a file (import).
struct SendRequest
{
    SourceRef source;
    Summaries messages;
    std::optional<DestinationKey> target; ///< Absent sends each to its origin.
    bool keepsOriginal = false;           ///< Copies instead of moving. A file always keeps its messages.
    bool renewsLifetime = true;           ///< Else the copies never expire.
    std::set<Hazard> overrides;
    Packet edited; ///< If not null, the content to send in place of the one message's.

    DestinationKey targetOf(const MessageSummary& message) const { return target.value_or(message.origin); }
    bool takesFromQueue() const { return source.isQueue() && !keepsOriginal; }
    /// A stable word: resend, move, copy, restore or import.
    QString action() const;
    /// Where the archive journals these sends.
    QString journalScope(const QString& broker) const;
};

/// What the check needs to know from the broker and the archive.
struct SendFacts
{
    std::optional<std::map<DestinationKey, DestinationStatus>>
        destinations; ///< Absent without an administrator's rights.
    QSet<MessageId> inDoubt;
    QSet<MessageId> stillQueued;
    QSet<MessageId> fromOtherBroker;
};

/// Refuses a queue that would not hand out its messages.
Result<void> checkNotPaused(const DestinationStatus& queue);

/// Changes nothing on the broker.
Result<SendFacts> gatherFacts(Workspace& workspace, const SendRequest& request);

struct SendAssessment
{
    std::vector<std::optional<Hazard>> holds; ///< For each message, the first hazard that is not overridden.
    std::map<Hazard, qint64> hazards;         ///< How many messages meet each, overridden or not.
    std::map<DestinationKey, qint64> sends;   ///< How many would go where.
    qint64 returning = 0;                     ///< Of those, how many have died again after an earlier resend.

    std::map<Hazard, std::set<DestinationKey>> endangered; ///< Where the messages that meet each would go.

    qint64 sendCount() const;
    /// The first few destinations of a hazard in `hazards`.
    QString targetsOf(Hazard hazard) const;
};

SendAssessment assess(const SendRequest& request, const SendFacts& facts);
QString returningWarning(qint64 count);

} // namespace mqdesk
