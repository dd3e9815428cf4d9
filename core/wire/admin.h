#pragma once

#include "base/text.h"

namespace mqdesk {

/// Admin requests are ObjectMessages to this queue; the answer comes to the sender's reply-to queue.
inline const QString AdminQueueName = u"__JMQAdmin"_s;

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
};
}

/// Some admin records have other class names, serial numbers or value types in Open MQ 4.5.
enum class AdminDialect { Version4, Version5 };

} // namespace mqdesk
