#pragma once

#include "triage/jobreport.h"
#include "triage/sendcheck.h"

namespace mqdesk {

/// The copy that is sent in place of a message. It keeps body bytes, type, properties, correlation id, reply-to,
/// priority and persistence, drops what a death added, and records the first id and the number of resends.
PacketDraft resendCopy(const Packet& message, const DestinationKey& target, const MessageId& freshId,
                       bool renewsLifetime);

/// Checks anew, holds back what the check says, and sends the rest. An error means that nothing was tried.
Result<JobReport> sendAgain(Workspace& workspace, const SendRequest& request, const JobControl& control = {});

} // namespace mqdesk
