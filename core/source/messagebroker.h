#pragma once

#include "base/cancelflag.h"
#include "schema/destinationschema.h"
#include "source/messagesource.h"
#include "wire/adminrecords.h"
#include "wire/tracepage.h"

namespace mqdesk {

/// Takes messages from a queue and sends copies, in transactions on one connection. Once that breaks, every call fails.
class Transfer
{
public:
    struct Taken
    {
        std::vector<Packet> messages;
        std::vector<MessageId> gone;
        std::vector<MessageId> busy; ///< Another consumer has them.
    };

    virtual ~Transfer() = default;

    /// Visits those that are anywhere on the broker, and takes none.
    virtual Result<void> fetch(const std::vector<MessageId>& ids, const MessageSource::Visitor& visit) = 0;
    /// Holds messages until `release`. Ids that the answer leaves out are worth another try.
    virtual Result<Taken> take(const QString& queue, const std::vector<MessageId>& ids, const CancelFlag& cancel) = 0;
    /// Gives back what no commit has consumed.
    virtual Result<void> release() = 0;

    virtual Result<void> begin() = 0;
    /// Consumes held messages with the commit. Returns those that their queue has evicted meanwhile; if there are any,
    /// the transaction has to be rolled back. RollbackLimit, here and from `send`, asks for a shorter transaction.
    virtual Result<std::vector<MessageId>> acknowledge(const std::vector<MessageId>& ids) = 0;
    /// By the broker's clock.
    virtual MessageId nextMessageId() = 0;
    /// The broker's verdict on each.
    virtual Result<std::vector<Result<void>>> send(std::vector<PacketDraft> copies) = 0;
    /// Returns the acknowledged messages that have been evicted since, if the broker refuses to commit for that. The
    /// transaction has had no effect then, and has to be rolled back. After an error its fate is unknown.
    virtual Result<std::vector<MessageId>> commit() = 0;
    virtual Result<void> rollBack() = 0;
    /// Returns once the broker has finished all that it was asked, the routing after a commit included.
    virtual Result<void> synchronize() = 0;
};

/// What jobs need of a broker. For one thread.
class MessageBroker
{
public:
    struct Traits
    {
        bool isAdministered = false; ///< Otherwise nothing can be asked about destinations.
        qint64 longestTransaction = 1;
        bool revivesDeadMessages = false;
        bool knowsDeliveryDelay = true;
    };

    virtual ~MessageBroker() = default;

    virtual Result<Traits> traits() = 0;
    /// By how much its clock is ahead of this machine's.
    virtual Result<qint64> clockAheadMs() = 0;
    /// Good for as long as the broker is.
    virtual std::shared_ptr<MessageSource> queue(const QString& name) = 0;
    virtual std::shared_ptr<MessageSource> held(const DestinationKey& key) = 0;
    virtual std::shared_ptr<MessageSource> trace() = 0;
    /// The traced events of a message, and of its request or replies.
    virtual Result<TracePage> traceOf(const MessageId& id) = 0;
    virtual Result<std::vector<DestinationStatus>> destinations() = 0;
    virtual Result<DestinationStatus> destination(const DestinationKey& key) = 0;
    virtual Result<std::vector<ConsumerStatus>> consumers(const DestinationKey& key) = 0;
    /// After `traits`.
    virtual Result<std::unique_ptr<Transfer>> startTransfer() = 0;
};

} // namespace mqdesk
