#include "broker/queuebrowse.h"

#include "broker/broker.h"

namespace mqdesk {

QueueBrowse::QueueBrowse(Broker& broker, DestinationKey queue, Selector selector)
    : m_broker(broker), m_queue(std::move(queue)), m_selector(std::move(selector)), m_walk(broker.nextId<qint64>())
{
}

Result<bool> QueueBrowse::step()
{
    constexpr size_t IdsPerStep = 20 * BackgroundTasks::MessagesPerStep;
    MQ_LET(queue, m_broker.destinations().require(m_queue));
    const auto named = m_broker.messages().namedBy(m_selector, *queue);
    const size_t most = m_selector.selectsAll() ? IdsPerStep : BackgroundTasks::MessagesPerStep;
    const EpochMs now = m_broker.now();
    for (const Entry* entry : named ? *named : m_walk.step(queue->messages, most)) {
        if (!entry->isVisible() || entry->hasExpired(now))
            continue;
        if (!m_selector.selectsAll()) {
            MQ_LET(message, m_broker.messages().bytesOf(*entry));
            if (!m_selector.matches(message))
                continue;
        }
        m_ids.push_back(entry->id);
    }
    return !named && !m_walk.isDone();
}

} // namespace mqdesk
