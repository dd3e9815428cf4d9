// Returning a broker to its state at start, between two tests.

#include "broker/broker.h"

namespace mqdesk {

void Broker::markStart()
{
    m_startConfig = m_config;
    for (const auto& [key, destination] : m_destinations.all())
        m_startDestinations[key] = {key, destination.settings, destination.autoCreated};
    for (const auto& [id, feed] : m_feeds.all()) {
        if (feed.terms.durable)
            m_startSubscriptions.push_back(feed.terms);
    }
}

bool Broker::holdsMessages(ConnectionId id)
{
    const Connection* connection = m_connections.find(id);
    if (!connection || connection->isAdmin)
        return false;
    const auto hasSome = [this](ConsumerId consumerId) {
        const Consumer& consumer = *m_consumers.find(consumerId);
        const Session* session = m_connections.findSession(consumer.session);
        // Without acknowledgements, nothing tells whether the application has read what was delivered.
        return !consumer.unacknowledged.empty() || (session && !session->acknowledges && consumer.deliveries > 0);
    };
    return std::ranges::any_of(connection->consumers, hasSome)
           || std::ranges::any_of(m_transactions.all(), [id](const auto& entry) {
                  const Transaction& transaction = entry.second;
                  return transaction.members.contains(id)
                         && (!transaction.sends.empty() || !transaction.acknowledgements.empty());
              });
}

void Broker::clear()
{
    resetProperties(m_startConfig);
    m_faults.clear();
    removeMessages();
    removeIdleSubscriptions();
    resetDestinations();
    m_trace.clear();
}

void Broker::resetProperties(const Config& config)
{
    m_config = config;
    m_journal.touchProperties();
    m_trace.resize();
}

void Broker::removeMessages()
{
    // A transacted session always has one open, and goes on with it.
    std::vector<TransactionId> unfinished;
    for (const auto& [id, transaction] : m_transactions.all()) {
        if (transaction.state != TransactionState::Started || !m_connections.find(transaction.connection))
            unfinished.push_back(id);
    }
    for (const TransactionId id : unfinished)
        m_transactions.rollBack(*m_transactions.find(id), {}, [](const Result<void>&) {});
    for (auto& [key, destination] : m_destinations.all()) {
        while (!destination.internal && !destination.messages.empty())
            m_messages.remove(*destination.messages.begin()->second, Removal::Other);
    }
}

void Broker::removeIdleSubscriptions()
{
    std::vector<SubscriptionTerms> idle;
    for (const auto& [id, feed] : m_feeds.all()) {
        if (feed.terms.durable && feed.consumers.empty())
            idle.push_back(feed.terms);
    }
    for (const SubscriptionTerms& terms : idle)
        (void)m_feeds.unsubscribe(terms.clientId, terms.name);
}

void Broker::resetDestinations()
{
    for (auto next = m_destinations.all().begin(); next != m_destinations.all().end();) {
        Destination& destination = (next++)->second;
        const DestinationKey key = destination.key;
        const bool isInUse =
            isSet(destination.owner) || m_producers.countOn(key) > 0 || m_feeds.consumerCount(destination) > 0;
        if (destination.internal)
            continue;
        if (!isInUse && !m_startDestinations.contains(key)) {
            (void)m_destinations.destroy(key);
            continue;
        }
        destination.counters = {};
        destination.pause = PauseState::Running;
        destination.autoCreated = true;
        destination.settings = destinationDefaults(key);
        m_destinations.put(key, destination.isDmq ? Settings() : autoCreatedSettings(key, m_config.all()), true);
    }
    for (const auto& [key, stored] : m_startDestinations)
        m_destinations.put(key, stored.settings, stored.autoCreated).autoCreated = stored.autoCreated;
    // One that is active stays as its consumer has made it.
    for (const SubscriptionTerms& terms : m_startSubscriptions)
        (void)m_feeds.subscribe(terms, {});
}

} // namespace mqdesk
