#include "openmq/topicwatch.h"

#include "openmq/messageclient.h"

namespace mqdesk {

SourceRef TopicWatch::start(const BrokerAccess& access, const DestinationKey& topic)
{
    auto watch = std::make_shared<TopicWatch>();
    watch->m_thread.reset(QThread::create([self = watch.get(), access, topic] {
        const Result<void> outcome = self->run(access, topic);
        const QMutexLocker lock(&self->m_mutex);
        self->m_outcome = outcome;
    }));
    watch->m_thread->start();
    return {.kind = SourceRef::Kind::Watch, .name = topic.name, .type = topic.type, .watch = watch};
}

TopicWatch::~TopicWatch()
{
    m_cancel.cancel();
    if (m_thread)
        m_thread->wait();
}

Result<void> TopicWatch::run(const BrokerAccess& access, const DestinationKey& topic)
{
    MQ_LET(client, MessageClient::open(access, m_cancel));
    MQ_LET(receiver, client->openWatch(topic));
    for (;;) {
        MQ_TRY(m_cancel.check());
        MQ_LET(message, client->receive(receiver, std::chrono::seconds(1)));
        if (!message.isNull())
            keep(message);
    }
}

void TopicWatch::keep(const Packet& message)
{
    const QMutexLocker lock(&m_mutex);
    if (m_messages.contains(message.id()))
        return;
    m_order.push_back(message.id());
    m_messages.insert(message.id(), message);
    m_bytes += message.size();
    for (; m_order.size() > MostMessages || (m_bytes > MostBytes && m_order.size() > 1); m_order.pop_front()) {
        m_bytes -= m_messages.take(m_order.front()).size();
        ++m_dropped;
    }
}

Result<std::vector<MessageId>> TopicWatch::ids()
{
    const QMutexLocker lock(&m_mutex);
    MQ_TRY(m_outcome);
    return std::vector(m_order.begin(), m_order.end());
}

Result<void> TopicWatch::read(const std::vector<MessageId>& ids, const Visitor& visit)
{
    for (const MessageId& id : ids) {
        QMutexLocker lock(&m_mutex);
        const Packet message = m_messages.value(id);
        lock.unlock();
        if (!message.isNull())
            MQ_TRY(visit(id, message));
    }
    return {};
}

QString TopicWatch::problem() const
{
    const QMutexLocker lock(&m_mutex);
    return m_dropped == 0
               ? QString()
               : Tr::tr("The watch is full, and has let go of its oldest messages: %L1 so far.").arg(m_dropped);
}

} // namespace mqdesk
