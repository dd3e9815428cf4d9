#pragma once

#include "message/death.h"
#include "serverlog/pairing.h"

#include <memory>

namespace mqdesk {

/// The properties that mqdesk adds to a message that it sends again.
namespace ResendProperty {
inline const QString OriginalId = u"mqdeskOriginalMessageID"_s;
inline const QString Count = u"mqdeskResendCount"_s;
inline const QString Rule = u"mqdeskRule"_s; ///< Only if a rule has sent this very copy.
} // namespace ResendProperty

/// Marks a message whose row in the archive fails its checksum.
inline const QString DamagedProperty = u"mqdeskDamaged"_s;

/// What dead messages are grouped by.
struct CauseKey
{
    DestinationKey origin;
    DeathReason reason = DeathReason::Error;
    QString exception; ///< The root cause's class and message, with ids and numbers masked.

    /// Eight hex digits that stay the same from run to run.
    QString id() const;
    bool operator==(const CauseKey&) const = default;
};

/// What lists need to know of a message, without its body.
struct MessageSummary
{
    MessageId id; ///< In its source.
    DestinationKey origin;
    EpochMs sent = 0;
    EpochMs died = 0;
    std::optional<DeathReason> reason; ///< Absent for a message that is not dead.
    QString exception;                 ///< As in CauseKey.
    Match match = Match::None;         ///< How sure that is. An ambiguous one has no `exception`.
    QString bean;                      ///< As in LoggedException.
    QString location;
    qint64 size = 0;
    int priority = 0;
    BodyType bodyType = BodyType::None;
    bool bodyTruncated = false;
    bool isDamaged = false;
    bool isRevived = false; ///< A copy that the archive saw dead, and that has lived again since.
    qint64 resendCount = 0;
    QString preview;
    QStringList columns; ///< The values of the fields that were asked for.
    QString broker;      ///< Where an archived message came from, or which of several has it.
    QString place;       ///< Which of several queues or local stores has it, or how it stands in its source.

    static MessageSummary of(const MessageId& id, const Packet& message);
    EpochMs time() const { return died != 0 ? died : sent; }
    bool hasDiedAgain() const { return reason && resendCount > 0; }
    std::optional<CauseKey> cause() const;
};

using SummaryPtr = std::shared_ptr<const MessageSummary>;
using Summaries = std::vector<SummaryPtr>;

std::vector<MessageId> idsOf(const Summaries& messages);

} // namespace mqdesk
