#pragma once

#include "wire/queuechanges.h"

namespace mqdesk {

class Broker;

/// One page of what has changed in the dead message queue. Its cost follows the page, not the queue.
QueueChanges deadChanges(Broker& broker, const ChangeRequest& request);

} // namespace mqdesk
