#pragma once

#include "base/cancelflag.h"
#include "source/messagesource.h"

#include <QMutex>
#include <QThread>

#include <deque>

namespace mqdesk {

/// The latest messages published to a topic, through a non-durable subscription that lasts as long as this does. Its
/// own thread takes each at once, so that none waits in the topic and counts against a limit. For any thread.
class TopicWatch final : public MessageSource
{
public:
    static constexpr size_t MostMessages = 5000;
    static constexpr qint64 MostBytes = 32 * limits::MiB;

    /// A source that watches until its last copy is gone. Subscribing creates a topic that does not exist.
    static SourceRef start(const BrokerAccess& access, const DestinationKey& topic);
    ~TopicWatch() override;

    /// Fails once the subscription has.
    Result<std::vector<MessageId>> ids() override;
    Result<void> read(const std::vector<MessageId>& ids, const Visitor& visit) override;
    QString problem() const override;

private:
    Result<void> run(const BrokerAccess& access, const DestinationKey& topic);
    void keep(const Packet& message);

    CancelFlag m_cancel;
    std::unique_ptr<QThread> m_thread;
    mutable QMutex m_mutex;
    std::deque<MessageId> m_order;
    QHash<MessageId, Packet> m_messages;
    qint64 m_bytes = 0;
    qint64 m_dropped = 0;
    Result<void> m_outcome;
};

} // namespace mqdesk
