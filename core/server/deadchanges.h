#pragma once

#include "wire/queuechanges.h"

namespace mqdesk {

class Broker;

/// One page of what has changed in the dead message queue. Its cost depends on the page's size, not the queue's.
QueueChanges deadChanges(Broker& broker, const ChangeRequest& request);

} // namespace mqdesk
