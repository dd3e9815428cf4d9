#pragma once

#include "app/cmd/invocation.h"

namespace mqdesk {

// Looking.
Result<void> listMessagesCommand(const Invocation& call);
Result<void> queryMessagesCommand(const Invocation& call);
Result<void> listCausesCommand(const Invocation& call);
Result<void> listHistoryCommand(const Invocation& call);

// Changing.
Result<void> resendCommand(const Invocation& call);
Result<void> moveCommand(const Invocation& call);
Result<void> restoreCommand(const Invocation& call);
Result<void> importCommand(const Invocation& call);
Result<void> discardCommand(const Invocation& call);
Result<void> exportCommand(const Invocation& call);
Result<void> sendCommand(const Invocation& call);
Result<void> followCommand(const Invocation& call);

} // namespace mqdesk
