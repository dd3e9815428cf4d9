#pragma once

#include "admin/admincontext.h"
#include "triage/jobreport.h"

namespace mqdesk {

/// A message that the user makes up, to be sent any number of times.
struct TestMessage
{
    DestinationKey to;
    BodyType type = BodyType::Text;
    QByteArray body;
    Properties properties;
    int priority = 4;
    qint64 lifetimeMs = 0; ///< 0 never expires.
    bool persistent = true;
    qint64 count = 1;
};

/// The body that typed text stands for: itself for text and bytes, `name=value` lines for a map, one string a line
/// for a stream, and a Java String for an object.
Result<QByteArray> bodyFromText(BodyType type, const QString& text);

/// Stops at the first batch in which the broker refuses one. Enters the sends in the history.
Result<JobReport> sendTestMessages(AdminContext& context, const TestMessage& message, const JobControl& control = {});

} // namespace mqdesk
