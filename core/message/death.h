#pragma once

#include "message/packet.h"

namespace mqdesk {

/// The properties that a broker adds to a dead message, and those by which a sender overrides the broker's settings.
namespace DmqProperty {
inline const QString Prefix = u"JMS_SUN_DMQ_"_s;
inline const QString Reason = u"JMS_SUN_DMQ_UNDELIVERED_REASON"_s;
inline const QString Comment = u"JMS_SUN_DMQ_UNDELIVERED_COMMENT"_s;
inline const QString Timestamp = u"JMS_SUN_DMQ_UNDELIVERED_TIMESTAMP"_s;
inline const QString Exception = u"JMS_SUN_DMQ_UNDELIVERED_EXCEPTION"_s;
inline const QString BodyTruncated = u"JMS_SUN_DMQ_BODY_TRUNCATED"_s;
inline const QString ProducingBroker = u"JMS_SUN_DMQ_PRODUCING_BROKER"_s;
inline const QString DeadBroker = u"JMS_SUN_DMQ_DEAD_BROKER"_s;
inline const QString DeliveryCount = u"JMS_SUN_DMQ_DELIVERY_COUNT"_s;
inline const QString Preserve = u"JMS_SUN_PRESERVE_UNDELIVERED"_s;
inline const QString Log = u"JMS_SUN_LOG_DEAD_MESSAGES"_s;
inline const QString Truncate = u"JMS_SUN_TRUNCATE_MSG_BODY"_s;
} // namespace DmqProperty

enum class DeathReason : quint8 { Expired, Oldest, LowPriority, Undeliverable, Error };

/// Open MQ's word for it, such as `LOW_PRIORITY`.
QString deathReasonName(DeathReason reason);

/// What a dead message says about its own death.
struct Death
{
    DeathReason reason = DeathReason::Error;
    EpochMs time = 0;
    QString comment;
    QString exception; ///< A stack trace, if the client sent one.
    qint64 deliveryCount = 0;
    bool bodyTruncated = false;

    /// Absent if the message carries no reason.
    static std::optional<Death> of(const Properties& properties);
};

} // namespace mqdesk
