#pragma once

#include "triage/sendfacts.h"

namespace mqdesk {

/// The check before sending: what would go where, and what is held back.
struct SendAssessment
{
    std::vector<std::optional<Hazard>> holds; ///< For each message, the first hazard that is not overridden.
    std::map<Hazard, qint64> hazards;         ///< How many messages meet each, overridden or not.
    std::map<DestinationKey, qint64> sends;   ///< How many would go where.
    QStringList warnings;                     ///< About those that would go.

    std::map<Hazard, std::set<DestinationKey>> endangered; ///< Where the messages that meet each would go.

    qint64 sendCount() const;
    /// The first few destinations of a hazard in `hazards`.
    QString targetsOf(Hazard hazard) const;
};

SendAssessment assess(const SendRequest& request, const SendFacts& facts);
/// Gives a result the outcome and the reason for this hazard.
void holdBack(MessageResult& result, Hazard hazard, const SendFacts& facts);

/// For a broker that `revivesDeadMessages`.
QString revivalWarning();
/// Empty unless the dead message queue is so full that it may lose messages while a job works on it.
QString fullQueueWarning(const DestinationStatus& queue);

} // namespace mqdesk
