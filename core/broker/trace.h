#pragma once

#include "broker/entry.h"
#include "message/traceevent.h"

#include <deque>
#include <unordered_map>

namespace mqdesk {

class Broker;

/// The latest events of all messages, with their content, within `mqdesk.trace.size` bytes of memory.
class Trace
{
public:
    using Kind = TraceEvent::Kind;
    struct Circumstances
    {
        ConnectionId connection{};
        TransactionId transaction{};
        FeedId feed{};
        qint32 delivery = 0;
        QString detail;
    };

    explicit Trace(Broker& broker) : m_broker(broker) {}

    /// Follows the broker's property. A smaller size drops the oldest at once.
    void resize();
    bool isOn() const { return m_capacity > 0; }

    /// `message` is for an entry whose bytes may be on disk only.
    void note(Kind kind, const Entry& entry, const Circumstances& how, const Packet& message = {})
    {
        if (isOn())
            noteEntry(kind, entry, how, message);
    }
    void noteRefusal(const Packet& message, ConnectionId sender, const QString& cause);

    const std::deque<TraceEvent>& events() const { return m_events; }
    /// The number of the last event, and of the last that had to make room. Both are 0 before the first.
    qint64 latest() const { return m_latest; }
    qint64 dropped() const { return m_latest - std::ssize(m_events); }
    qint64 bytes() const { return m_bytes; }
    /// Null if the trace has no event of that message.
    Packet content(const MessageId& id) const;
    /// The replies to a request, or the request of a reply.
    std::vector<MessageId> partnersOf(const MessageId& id) const;

private:
    struct Content
    {
        Packet message;
        qint64 events = 0;
    };

    void noteEntry(Kind kind, const Entry& entry, const Circumstances& how, const Packet& message);
    void record(Kind kind, const MessageId& id, const DestinationKey& place, const Circumstances& how,
                const Packet& message);
    void makeRoom();

    Broker& m_broker;
    qint64 m_capacity = 0;
    qint64 m_bytes = 0;
    qint64 m_latest = 0;
    std::deque<TraceEvent> m_events;
    std::unordered_map<MessageId, Content> m_contents;
};

} // namespace mqdesk
