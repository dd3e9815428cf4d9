#pragma once

#include "broker/ids.h"
#include "message/packet.h"

#include <QVarLengthArray>

namespace mqdesk {

struct Destination;

/// Sorts by priority, highest first, then by arrival.
namespace order {
constexpr int PriorityShift = 59;
constexpr int Bands = 10;

constexpr quint64 of(int priority, qint64 sequence)
{
    return quint64(Bands - 1 - priority) << PriorityShift | quint64(sequence);
}
constexpr int band(quint64 order)
{
    return int(order >> PriorityShift);
}
constexpr quint64 bandStart(int band)
{
    return quint64(band) << PriorityShift;
}
constexpr qint64 sequence(quint64 order)
{
    return qint64(order - bandStart(band(order)));
}
} // namespace order

/// One feed's claim on a message: the queue's, or that of one subscription.
struct Hold
{
    FeedId feed{};
    ConsumerId consumer{}; ///< Who has it and has not acknowledged it for good.
    TransactionId acknowledgedIn{};
    qint32 redeliveries = 0;
    qint16 rollbacks = 0;
    bool seen = false; ///< The application has read this delivery, so the next one is a redelivery.

    bool isFree() const { return !isSet(consumer) && !isSet(acknowledgedIn); }
    qint32 deliveries() const { return redeliveries + (isFree() ? 0 : 1); }
};

/// What the broker keeps in memory for each message.
struct Entry
{
    EntryKey key{};
    Destination* destination = nullptr;
    quint64 order = 0;
    MessageId id;
    EpochMs arrival = 0;
    EpochMs expiration = 0;   ///< 0 in the dead message queue.
    EpochMs deliveryTime = 0; ///< 0 once it is due.
    qint64 size = 0;
    ConnectionId sender{};
    TransactionId sentIn{};
    QVarLengthArray<Hold, 1> holds; ///< None while it is uncommitted or delayed.
    Packet bytes;                   ///< Null while they are on disk only.
    Entry* nextWithIdHash = nullptr;
    bool persistent = false;
    bool hasDeadCopy = false; ///< One subscription gave it up while others still held it.
    bool spills = false;      ///< Goes to disk to spare memory, even if it need not outlive a restart.
    bool mayHaveRow = false;
    bool bytesAreStored = false;
    mutable quint16 tracedIn = 0; ///< The last block of the trace that got its content.

    bool isVisible() const { return !isSet(sentIn) && deliveryTime == 0; }
    bool hasExpired(EpochMs now) const { return expiration != 0 && expiration <= now; }
    bool isFree() const { return !isSet(sentIn) && std::ranges::all_of(holds, &Hold::isFree); }
    Hold* holdOf(FeedId feed)
    {
        auto* const found = std::ranges::find(holds, feed, &Hold::feed);
        return found == holds.end() ? nullptr : found;
    }
};

} // namespace mqdesk
