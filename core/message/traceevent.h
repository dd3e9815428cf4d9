#pragma once

#include "message/destination.h"
#include "message/messageid.h"

namespace mqdesk {

/// One thing that happened to a message in the built-in broker.
struct TraceEvent
{
    /// A commit is no event: a message counts as acknowledged once that is final. The numbers go over the wire.
    enum class Kind { Sent, Delivered, Acknowledged, RolledBack, Died, Dropped, Refused, Purged, Fault };

    qint64 number = 0; ///< Counts up without gaps while the broker runs.
    EpochMs time = 0;
    Kind kind = Kind::Sent;
    qint32 delivery = 0; ///< Which delivery it belongs to, from 1; otherwise 0.
    MessageId id;
    DestinationKey destination; ///< Where the message was at the time.
    qint64 connection = 0;      ///< 0 if the broker or an administrator did it.
    qint64 transaction = 0;
    QString clientId;
    QString peer; ///< `user@host:port`.
    QString subscription;
    QString detail;

    const QString& client() const { return clientId.isEmpty() ? peer : clientId; }
};

} // namespace mqdesk
