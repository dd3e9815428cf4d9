#pragma once

#include "broker/sortedentries.h"
#include "message/selector.h"

namespace mqdesk {

class Broker;

/// Lists the ids of a queue's visible, unexpired messages that match, in delivery order, a step at a time.
class QueueBrowse
{
public:
    QueueBrowse(Broker& broker, DestinationKey queue, Selector selector);

    /// True while there is more to do.
    Result<bool> step();
    const std::vector<MessageId>& ids() const { return m_ids; }

private:
    Broker& m_broker;
    DestinationKey m_queue;
    Selector m_selector;
    EntryCursor m_walk;
    std::vector<MessageId> m_ids;
};

} // namespace mqdesk
