#pragma once

#include "base/propertiesfile.h"
#include "broker/ids.h"
#include "message/packet.h"

#include <functional>

namespace mqdesk {

struct StoredHold
{
    FeedId subscription{}; ///< None for a queue's own hold.
    qint32 deliveries = 0;
    TransactionId acknowledgedIn{}; ///< A prepared transaction.
};

struct StoredMessage
{
    EntryKey key{};
    DestinationKey destination;
    quint64 order = 0;
    MessageId id;
    EpochMs arrival = 0;
    EpochMs expiration = 0;
    EpochMs deliveryTime = 0;
    qint64 size = 0;
    bool persistent = false;
    bool outlivesRestart = false;  ///< False for a message that is on disk only to spare memory.
    TransactionId sentIn{};        ///< A prepared transaction.
    std::vector<StoredHold> holds; ///< None while it is uncommitted or delayed.
    Packet bytes;                  ///< Null when loading, and when the store has them already.
    bool hasDeadCopy = false;
};

struct StoredDestination
{
    DestinationKey key;
    Settings settings;
    bool autoCreated = false;
};

/// What a subscription asks for. A queue's feed has only the destination.
struct SubscriptionTerms
{
    DestinationKey destination; ///< May be a wildcard.
    QString selector;
    bool noLocal = false;
    QString clientId;
    QString name; ///< Of a durable or a shared subscription.
    bool durable = false;
    bool shared = false;

    bool operator==(const SubscriptionTerms&) const = default;
};

struct StoredSubscription
{
    FeedId id{};
    SubscriptionTerms terms;
};

struct StoredTransaction
{
    TransactionId id{};
    QByteArray xid;
    QString user;
    QString clientId;
    EpochMs started = 0;
};

/// Records to insert or replace, and records to remove.
struct StoreBatch
{
    std::vector<StoredMessage> messages;
    std::vector<EntryKey> removedMessages;
    std::vector<StoredDestination> destinations;
    std::vector<DestinationKey> removedDestinations;
    std::vector<StoredSubscription> subscriptions;
    std::vector<FeedId> removedSubscriptions;
    std::vector<StoredTransaction> transactions;
    std::vector<TransactionId> removedTransactions;
    std::optional<Settings> properties; ///< Replaces all.
};

/// Where a broker keeps what outlives it.
class Storage
{
public:
    virtual ~Storage() = default;

    /// Lands whole or not at all. With `sync` it also survives a power failure.
    virtual Result<void> write(const StoreBatch& batch, bool sync) = 0;
    virtual Result<Packet> read(EntryKey key) = 0;

    /// Everything but the messages.
    virtual Result<StoreBatch> loadCatalog() = 0;
    /// Visits the messages that outlive a restart, in the order of their keys, and forgets the others.
    virtual Result<void> loadMessages(const std::function<void(const StoredMessage&)>& visit) = 0;
};

} // namespace mqdesk
