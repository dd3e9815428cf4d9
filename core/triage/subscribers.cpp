#include "triage/subscribers.h"

#include "message/wildcard.h"

namespace mqdesk {

Result<void> Subscribers::learn(MessageBroker& broker, const DestinationKey& topic)
{
    const auto [known, isNew] = m_byTopic.try_emplace(topic);
    if (!isNew)
        return {};
    std::vector<DestinationKey> topics{topic};
    if (topic.isWildcard()) {
        MQ_LET(all, broker.destinations());
        topics.clear();
        for (const DestinationStatus& status : all) {
            if (matchesWildcard(topic, status.key))
                topics.push_back(status.key);
        }
    }
    for (const DestinationKey& key : topics) {
        const auto consumers = broker.consumers(key);
        if (!consumers && consumers.error().code == ErrorCode::NotFound)
            continue;
        MQ_TRY(consumers);
        for (const ConsumerStatus& consumer : *consumers) {
            // A selector that mqdesk cannot read is no evidence that anyone would get the message.
            if (const auto selector = Selector::parse(consumer.selector); selector && !consumer.isWatch())
                known->second.emplace_back(
                    consumer.durableName.isEmpty() ? consumer.id : consumer.clientId + u'\n' + consumer.durableName,
                    *selector);
        }
    }
    return {};
}

bool Subscribers::takeEverything(const DestinationKey& topic) const
{
    return std::ranges::any_of(m_byTopic.at(topic),
                               [](const auto& subscription) { return subscription.second.selectsAll(); });
}

QSet<QString> Subscribers::takersOf(const Packet& message) const
{
    QSet<QString> takers;
    for (const auto& [name, selector] : m_byTopic.at(message.destination())) {
        if (selector.matches(message))
            takers.insert(name);
    }
    return takers;
}

} // namespace mqdesk
