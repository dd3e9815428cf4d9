#pragma once

#include "message/traceevent.h"
#include "wire/adminrecords.h"

/// Plain words on how a message stands, and on what happened to it.
namespace mqdesk {

/// The stable word for scripts, such as `rolled-back`.
QString traceKindName(TraceEvent::Kind kind);
/// A few words for a table, such as "Delivered to billing".
QString traceHeadline(const TraceEvent& event);
/// What that leaves out: the delivery, the transaction, the subscription and the cause.
QString traceDetail(const TraceEvent& event);
/// Empty for 0.
QString droppedEventsText(qint64 dropped);
/// Empty where the broker does not say.
QString standingText(const MessageStatus& message);

} // namespace mqdesk
