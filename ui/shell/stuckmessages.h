#pragma once

#include "ui/shell/shell.h"

namespace mqdesk {

/// Has the built-in broker move messages of a destination to its dead message queue, and tells the user the outcome.
/// On any other broker it says what does work.
void moveToDeadMessages(Shell& shell, const Place& place, const std::vector<MessageId>& ids);

} // namespace mqdesk
