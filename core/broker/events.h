#pragma once

#include "broker/ids.h"
#include "message/packet.h"

#include <functional>

namespace mqdesk {

/// Called once, with the outcome of an operation that may have to wait for the store.
using Completion = std::function<void(const Result<void>&)>;

struct Delivery
{
    ConnectionId connection{};
    ConsumerId consumer{};
    Packet message;
    qint32 count = 1;           ///< 1 at the first delivery.
    bool usesAllowance = false; ///< The consumer gets no more until it asks.
};

/// Why a message leaves the broker, as far as the destination's counters tell the reasons apart.
enum class Removal { Consumed, Purged, RolledBack, Other };

enum class Severity { Info, Warning, Error };

/// The callbacks through which the broker reaches connections and the log. Handlers must not call back into it.
class BrokerEvents
{
public:
    virtual ~BrokerEvents() = default;

    /// Returns false if the connection can take no more until `Connections::drained` is called.
    virtual bool deliver(const Delivery& delivery) = 0;
    /// Replaces the number of messages that a producer may send.
    virtual void allowProducer(ConnectionId connection, ProducerId producer, const DestinationKey& destination,
                               qint32 messages) = 0;
    /// `text` starts with Open MQ's code for the event, where it has one.
    virtual void log(Severity severity, const QString& text) = 0;
};

} // namespace mqdesk
