#pragma once

#include "message/selector.h"
#include "source/messagebroker.h"

#include <QSet>

namespace mqdesk {

/// Who listens to topics at one moment. A topic keeps a message only for a subscription whose selector matches it.
class Subscribers
{
public:
    /// Asks the broker about a topic, or about all that a wildcard matches, unless it has done so already.
    Result<void> learn(MessageBroker& broker, const DestinationKey& topic);

    bool takeEverything(const DestinationKey& topic) const;
    /// Names for the subscriptions that would get this message, which stay the same for as long as those last.
    QSet<QString> takersOf(const Packet& message) const;

private:
    std::map<DestinationKey, std::vector<std::pair<QString, Selector>>> m_byTopic;
};

} // namespace mqdesk
