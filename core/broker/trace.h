#pragma once

#include "broker/entry.h"
#include "message/traceevent.h"

#include <QHash>
#include <QSet>

#include <deque>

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
    /// For a message that the broker has not taken.
    void noteArrival(Kind kind, const Packet& message, ConnectionId sender, const QString& detail);
    /// Starts a new run, whose events count from 1.
    void clear();
    /// Differs from one start or `clear` to the next.
    qint64 run() const;

    /// At most so many of those after that number. With `wanted`, only the events of those messages.
    std::vector<TraceEvent> events(qint64 after = 0, size_t most = SIZE_MAX, const QSet<MessageId>& wanted = {}) const;
    /// The number of the last event, and of the last that had to make room. Both are 0 before the first.
    qint64 latest() const { return m_latest; }
    qint64 dropped() const { return m_dropped; }
    qint64 bytes() const { return m_bytes; }
    /// Null if the trace has no event of that message.
    Packet content(const MessageId& id) const;
    /// The replies to a request, or the request of a reply.
    std::vector<MessageId> partnersOf(const MessageId& id) const;

private:
    /// What many events have in common.
    struct Names
    {
        DestinationKey destination;
        QString clientId;
        QString peer;
        QString subscription;
        QString detail;
    };
    struct Record
    {
        MessageId id;
        EpochMs time;
        ConnectionId connection;
        TransactionId transaction;
        size_t contentStart;
        size_t contentSize; ///< 0 if it has none of its own.
        Kind kind;
        qint32 delivery;
        quint32 names;
    };
    /// Recording only appends to the newest block, and room is made by dropping the oldest whole, so that an event
    /// costs neither an allocation nor a lookup. An event's content is in its own block or in the one before.
    struct Block
    {
        qint64 first = 0; ///< The number of its first event.
        qint64 bytes = 0;
        std::vector<Record> records;
        std::vector<Names> names;
        std::vector<char> contents;
        /// Each message's first record with content, or else any. It is made only when somebody asks.
        mutable QHash<MessageId, size_t> index;
        mutable size_t indexed = 0;

        const Record* find(const MessageId& id) const;
        Packet contentOf(const Record& record) const;
    };

    void noteEntry(Kind kind, const Entry& entry, const Circumstances& how, const Packet& message);
    void startBlockIfFull();
    void record(Kind kind, const MessageId& id, const DestinationKey& place, const Circumstances& how,
                const Packet& message);
    quint32 namesFor(const DestinationKey& place, const Circumstances& how);
    void grow(qint64 bytes);
    void makeRoom();
    void dropOldest();

    Broker& m_broker;
    qint64 m_capacity = 0;
    qint64 m_bytes = 0;
    qint64 m_latest = 0;
    qint64 m_dropped = 0;
    qint64 m_clearings = 0;
    quint16 m_blockNumber = 2; ///< Of the newest. It may wrap.
    std::deque<Block> m_blocks;
};

} // namespace mqdesk
