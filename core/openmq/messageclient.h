#pragma once

#include "openmq/channel.h"
#include "wire/queuechanges.h"

namespace mqdesk {

/// Browsing, sending and consuming on a broker's jms service. Every send and acknowledgement asks for a reply.
class MessageClient
{
public:
    struct Receiver
    {
        qint64 session = 0;
        qint64 consumer = 0;
        bool renewsPrefetch = false;
    };

    static Result<std::unique_ptr<MessageClient>> open(const BrokerAccess& access, const CancelFlag& abort);
    bool isBroken() const { return m_channel->isBroken(); }

    /// Before anything else.
    Result<void> setClientId(const QString& clientId);

    /// Consumes nothing and creates no queue.
    Result<std::vector<MessageId>> browse(const DestinationKey& queue, const QString& selector = {});
    /// A page of changes from the built-in broker, and all ids from any other.
    Result<QueueChanges> deadChanges(const ChangeRequest& request);
    /// How many messages `browse` would list.
    Result<qint64> count(const DestinationKey& queue);
    /// Visits those that still exist, in order, in pages that stay small. A failing visitor ends it.
    Result<void> fetch(const std::vector<MessageId>& ids, const std::function<Result<void>(const Packet&)>& visit,
                       bool alsoUncommitted = false);

    MessageId nextMessageId() { return m_channel->nextMessageId(); }
    /// Sends drafts that have their ids, and returns the broker's verdict on each. It may create their destinations,
    /// and honours flow control: a destination that keeps producers waiting refuses as Full.
    Result<std::vector<Result<void>>> send(std::vector<PacketDraft> drafts, qint64 transaction = 0);
    /// Frees the places that `send` took among the destinations' producers.
    void closeProducers();

    /// Returns once the broker has finished with every packet sent so far.
    Result<void> synchronize();

    Result<qint64> begin();
    Result<void> commit(qint64 transaction);
    /// Acknowledged messages go back to their queue when their receiver is closed.
    Result<void> rollBack(qint64 transaction);

    /// One receiver at a time. It gets at most `prefetch` messages.
    Result<Receiver> openReceiver(const DestinationKey& from, const QString& selector, qint32 prefetch);
    /// A subscription that the broker forgets each message of as it sends it, and that never runs out of prefetch.
    Result<Receiver> openWatch(const DestinationKey& topic);
    /// Null if none comes in time.
    Result<Packet> receive(const Receiver& receiver, std::chrono::milliseconds patience);
    Result<void> acknowledge(const Receiver& receiver, const std::vector<MessageId>& ids, qint64 transaction = 0);
    /// Has the broker move a received message to the dead message queue. `exception` is a serialized Throwable.
    Result<void> giveUp(const Receiver& receiver, const MessageId& id, const QByteArray& exception, qint32 deliveries);
    /// Gives back what was not acknowledged.
    Result<void> closeReceiver(const Receiver& receiver);

private:
    struct Sender
    {
        qint64 id = 0;
        qint64 allowance = -1;
        bool hasWaited = false; ///< In vain, so the next message need not wait as well.
    };

    explicit MessageClient(std::unique_ptr<Channel> channel) : m_channel(std::move(channel)) {}
    Result<Sender*> senderFor(const DestinationKey& to);
    Result<Channel::Ticket> postMessage(PacketDraft draft, const DestinationKey& to, qint64 transaction);
    Result<Receiver> subscribe(const DestinationKey& from, const QString& selector, qint32 prefetch, qint32 mode);
    Result<void> tell(PacketDraft draft);

    std::unique_ptr<Channel> m_channel;
    std::map<DestinationKey, Sender> m_senders;
    qint64 m_lastPage = 0;
};

/// The selector that picks just these messages.
QString selectorForIds(const std::vector<MessageId>& ids);

} // namespace mqdesk
