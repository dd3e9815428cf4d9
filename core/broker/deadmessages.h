#pragma once

#include "broker/entry.h"

namespace mqdesk {

class Broker;

enum class DeathCause {
    ExpiredInSweep,
    ExpiredOnArrival,
    ExpiredOnDelivery,
    ExpiredInClient,
    Oldest,
    LowPriority,
    Undeliverable
};

struct DeathReport
{
    DeathCause cause = DeathCause::Undeliverable;
    QString comment; ///< Replaces the broker's own.
    std::optional<PropertyValue> exception;
    std::optional<qint32> deliveryCount;
};

/// The rules of the dead message queue.
class DeadMessages
{
public:
    explicit DeadMessages(Broker& broker) : m_broker(broker) {}

    /// Moves a message to the dead message queue, or discards it where the settings say so. Returns false, and leaves
    /// the message where it is, if the store cannot read it just now.
    bool kill(Entry& entry, const DeathReport& report);
    /// The same for one feed's hold. Other subscriptions keep the message, and it leaves one dead copy in all.
    bool giveUp(Entry& entry, FeedId feed, const DeathReport& report);

    /// Whether killing it now would lose neither it, nor its body, nor another dead message.
    bool wouldKeep(const Entry& entry, const Packet& message) const;

    static QString limitText(const Destination& destination);

private:
    bool leavesDeadCopy(const Entry& entry, FeedId feed, const DeathReport& report);
    bool moveOrDiscard(Entry& entry, const DeathReport& report, bool keepsOriginal);
    Packet makeDeadCopy(const Packet& message, const DeathReport& report, const QString& comment) const;

    Broker& m_broker;
};

} // namespace mqdesk
