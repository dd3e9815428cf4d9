#pragma once

#include "message/selector.h"

#include <vector>

namespace mqdesk {

/// The ids outside which a selector matches nothing, if it demands `JMSMessageID = '…'` or `JMSMessageID IN (…)`.
std::optional<std::vector<MessageId>> selectedIds(const Selector& selector);

} // namespace mqdesk
