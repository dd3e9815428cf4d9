#pragma once

#include "broker/deadmessages.h"
#include "broker/storage.h"
#include "message/selector.h"

#include <deque>
#include <map>
#include <set>
#include <unordered_map>

namespace mqdesk {

class Broker;

struct ConsumerRequest
{
    SessionId session{}; ///< None for a ConnectionConsumer.
    DestinationKey destination;
    QString selector;
    qint64 prefetch = -1; ///< 0 or less is unlimited.
    bool noLocal = false;
    QString subscriptionName;
    bool durable = false;
    bool shared = false;
    /// If above 0, a message dies when this many deliveries have failed. For clients that cannot give one up.
    qint64 maxAttempts = 0;
};

struct Consumer
{
    struct Outstanding
    {
        EntryKey key{};
        qint64 number = 0; ///< Counts the consumer's deliveries.
    };

    ConsumerId id{};
    ConnectionId connection{};
    SessionId session{};
    FeedId feed{}; ///< Gone if the destination was destroyed.
    ConsumerRequest request;
    Selector selector; ///< On a queue; a subscription selects as it routes.
    bool closed = false;
    qint64 prefetch = -1;
    qint64 allowance = -1; ///< -1 is unlimited.
    qint64 deliveries = 0;
    EpochMs lastAcknowledged = 0;
    /// An evicted message stays listed, so that its acknowledgement is not an error.
    std::unordered_multimap<MessageId, Outstanding> unacknowledged;
    std::deque<EntryKey> toRedeliver;
    /// For each priority, where the selector's search resumes. Earlier messages do not match, except perhaps those in
    /// `toRevisit`.
    std::array<quint64, order::Bands> searchFrom{};
    std::set<quint64> toRevisit;
};

/// What a closing consumer's application has read of its unacknowledged messages. The rest goes back unmarked.
struct ReadSoFar
{
    enum class Extent { Nothing, UpToLast, Everything };
    Extent extent = Extent::Everything;
    MessageId last;
};

/// Consumers and their acknowledgements. A closed consumer is destroyed by the call that settles
/// its last message.
class Consumers
{
public:
    explicit Consumers(Broker& broker) : m_broker(broker) {}

    /// A refusal is logged, since many applications swallow the exception and just get nothing.
    Result<Consumer*> add(ConnectionId connection, const ConsumerRequest& request);
    Consumer* find(ConsumerId id) { return findIn(m_consumers, id); }
    Result<Consumer*> require(ConnectionId owner, ConsumerId id);
    /// Messages that were read stay with the session and can still be acknowledged.
    void close(Consumer& consumer, const ReadSoFar& read);
    /// Ends a consumer for good. Its unacknowledged messages go back, marked as redelivered.
    void release(Consumer& consumer);
    /// Replaces the number of messages that the consumer may get; 0 or less is unlimited.
    void allow(Consumer& consumer, qint64 messages);

    /// With a transaction, the message goes when that commits.
    Result<void> acknowledge(Consumer& consumer, const MessageId& message, TransactionId transaction);
    /// Puts a message back for any consumer.
    Result<void> reject(Consumer& consumer, const MessageId& message);
    Result<void> giveUp(Consumer& consumer, const MessageId& message, const DeathReport& report);
    /// Delivers messages again to the same consumer, before any others and in this order.
    /// `undone` is the transaction that has been rolled back, for the trace.
    void redeliver(Consumer& consumer, const std::vector<MessageId>& messages, bool markRedelivered,
                   TransactionId undone = {});

    /// The consumer's hold on a message that it still has.
    Hold* holdOf(const Consumer& consumer, Entry* entry) const;
    /// Takes a message off the list of the consumer that had it, if that is still there.
    void forget(ConsumerId id, const MessageId& message, EntryKey key);

private:
    using Listed = std::unordered_multimap<MessageId, Consumer::Outstanding>::iterator;

    Result<FeedId> feedFor(ConnectionId connection, const ConsumerRequest& request);
    Result<Listed> requireOutstanding(Consumer& consumer, const MessageId& message);
    /// Gives back the messages of deliveries after `lastKept` that no transaction has acknowledged.
    void giveBackAfter(Consumer& consumer, qint64 lastKept, bool markRedelivered);
    void giveBackOne(const Consumer& consumer, Entry& entry, Hold& hold, bool markRedelivered,
                     TransactionId undone = {});
    void traceReturn(const Consumer& consumer, const Entry& entry, const Hold& hold, bool markRedelivered,
                     TransactionId undone);
    Result<Consumer*> admit(ConnectionId connection, const ConsumerRequest& request);
    void leaveFeed(Consumer& consumer);
    void eraseIfDone(Consumer& consumer);

    Broker& m_broker;
    std::map<ConsumerId, Consumer> m_consumers;
};

} // namespace mqdesk
