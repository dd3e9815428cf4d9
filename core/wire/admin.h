#pragma once

#include "message/destination.h"

namespace mqdesk {

/// Admin requests are ObjectMessages to this queue; the answer comes to the sender's reply-to queue.
inline const QString AdminQueueName = u"__JMQAdmin"_s;

/// Where mqdesk gets its own admin replies. Not every broker marks such a queue as internal.
inline const QString OwnReplyQueuePrefix = u"temporary_destination://queue/mqdesk/"_s;
inline bool isOwnReplyQueue(const DestinationKey& key)
{
    return key.name.startsWith(OwnReplyQueuePrefix);
}

/// JMQMessageType. A reply's is the request's plus one.
namespace AdminType {
enum : qint32 {
    CreateDestination = 10,
    DestroyDestination = 12,
    DestroyDurable = 14,
    GetConnections = 16,
    GetConsumers = 18,
    GetDestinations = 20,
    GetDurables = 22,
    GetServices = 26,
    Hello = 28,
    Pause = 30,
    PurgeDestination = 32,
    Resume = 36,
    Shutdown = 38,
    UpdateDestination = 40,
    UpdateService = 46,
    GetMetrics = 52,
    GetBrokerProperties = 54,
    UpdateBrokerProperties = 56,
    GetTransactions = 60,
    CommitTransaction = 62,
    RollbackTransaction = 64,
    PurgeDurable = 66,
    CompactDestination = 68,
    DestroyConnection = 70,
    Quiesce = 74,
    GetCluster = 78,
    GetJmx = 80,
    Unquiesce = 82,
    ResetBroker = 84,
    GetMessages = 86,
    DeleteMessage = 88,
    Checkpoint = 92,
    // The built-in broker's own.
    GetTrace = 1000,
    GetTracedMessages = 1002,
    GetProducers = 1004,
    KillMessage = 1006,
    ClearBroker = 1008,
    AdvanceTime = 1010,
    CreateFault = 1012,
    DestroyFault = 1014,
};
}

/// What the built-in broker understands in requests, and adds to records, beside Open MQ's names.
namespace AdminExtension {
inline const QString Run = u"mqdeskRun"_s;
inline const QString After = u"mqdeskAfter"_s;
inline const QString WantsStates = u"mqdeskWantsStates"_s;
inline const QString WantsHeaders = u"mqdeskWantsHeaders"_s;
inline const QString WantsUncommitted = u"mqdeskWantsUncommitted"_s;
inline const QString State = u"mqdeskState"_s;
inline const QString Holder = u"mqdeskHolder"_s;
inline const QString Deliveries = u"mqdeskDeliveries"_s;
inline const QString DeliveryTime = u"mqdeskDeliveryTime"_s;
inline const QString Started = u"mqdeskStarted"_s;
inline const QString Prefetch = u"mqdeskPrefetch"_s;
inline const QString Fault = u"mqdeskFault"_s;
inline const QString Milliseconds = u"mqdeskMilliseconds"_s;
inline const QString Peer = u"mqdeskPeer"_s;
} // namespace AdminExtension

/// Where a message stands in its destination. Real Open MQ does not say.
enum class MessageState { Unknown, Waiting, Delayed, Uncommitted, Delivered, AcknowledgedUncommitted, Expired };

/// Some admin records have other class names, serial numbers or value types in Open MQ 4.5.
enum class AdminDialect { Version4, Version5 };

} // namespace mqdesk
