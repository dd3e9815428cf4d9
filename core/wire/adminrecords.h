#pragma once

#include "base/clock.h"
#include "javaobject/javavalue.h"
#include "message/packet.h"
#include "wire/admin.h"

#include <QMap>

/// What a broker reports about its services, clients and cluster, read from the records of any Open MQ version.
namespace mqdesk {

struct ServiceStatus
{
    /// Open MQ's numbers. A service that is configured but not active is Unknown.
    enum State { Unknown = -1, Running = 3, Paused = 4, Quiesced = 8 };

    QString name;
    QString protocol;
    bool isAdmin = false;
    int state = Unknown;
    int port = -1; ///< 0 while a dynamic port is closed.
    bool hasDynamicPort = false;
    qint64 connections = 0;
    qint64 threads = 0;
    qint64 minThreads = 0;
    qint64 maxThreads = 0;

    static ServiceStatus from(const JavaValue& record);
    bool operator==(const ServiceStatus&) const = default;
};

struct ConnectionStatus
{
    qint64 id = 0;
    QString user;
    QString service;
    QString host;
    int port = 0;
    QString clientId;
    QString platform;
    qint64 producers = 0;
    qint64 consumers = 0;

    static ConnectionStatus from(const JavaValue& record);
    bool operator==(const ConnectionStatus&) const = default;
};

struct ConsumerStatus
{
    QString id;
    qint64 connection = 0; ///< 0 for a durable subscription that nobody holds.
    DestinationKey destination;
    QString selector;
    QString durableName;
    QString clientId;
    bool isDurableActive = false;
    bool isFlowPaused = false;
    qint64 delivered = 0;
    qint64 unacknowledged = 0;
    EpochMs lastAcknowledged = 0;
    QString peer; ///< `user@host`, with the port where the broker tells it.
    // From the built-in broker only.
    std::optional<bool> isStarted;
    std::optional<qint64> prefetch; ///< -1 is unlimited.

    /// The selector of mqdesk's own watch on a topic. It takes everything, and lets any mqdesk recognise one.
    static inline const QString WatchSelector = u"'mqdesk watch' = 'mqdesk watch'"_s;
    bool isWatch() const { return selector == WatchSelector; }
    const QString& client() const { return clientId.isEmpty() ? peer : clientId; }
    static ConsumerStatus from(const JavaValue& record);
    bool operator==(const ConsumerStatus&) const = default;
};

/// Only the built-in broker lists producers.
struct ProducerStatus
{
    qint64 id = 0;
    QString clientId;
    QString peer;
    bool isFlowPaused = false;

    static ProducerStatus from(const JavaValue& record);
};

/// One message that a destination holds. All but `id` and `headers` come from the built-in broker only.
struct MessageStatus
{
    MessageId id;
    Packet headers; ///< As much of it as a selector sees, if that was asked for.
    MessageState state = MessageState::Unknown;
    QString holder; ///< A client, or the subscriptions in which it waits.
    qint64 deliveries = 0;
    EpochMs deliveryTime = 0;

    static MessageStatus from(const JavaValue& record);
};

struct DurableStatus
{
    QString name;
    QString clientId;
    QString topic;
    QString selector;
    bool isActive = false;
    bool isDurable = true; ///< Shared subscriptions that are not durable are listed too.
    bool isShared = false;
    bool isJmsShared = false;
    qint64 activeConsumers = 0;
    std::optional<qint64> backlog; ///< Absent where the broker fails to list the subscription.

    static DurableStatus from(const JavaValue& record);
    bool operator==(const DurableStatus&) const = default;
};

struct TransactionStatus
{
    /// Open MQ's numbers.
    enum State { Created, Started, Failed, Incomplete, Complete, Prepared, Committed, RolledBack, TimedOut };
    enum Scope { Local, Cluster, Remote };

    qint64 id = 0;
    int state = Created;
    int scope = Local;
    qint64 sends = 0;
    qint64 acknowledgements = 0;
    EpochMs began = 0;
    qint64 connection = 0;
    QString connectionText;
    QString user;
    QString clientId;
    QString xid;
    QString homeBroker;

    static TransactionStatus from(const JavaValue& record);
    bool operator==(const TransactionStatus&) const = default;
};

struct ClusterMember
{
    /// Open MQ's numbers; 1 to 3 are steps of a takeover.
    enum State { Operating = 0, Quiescing = 4, Quiesced = 5, ShuttingDown = 6, Down = 7 };

    QString id; ///< With high availability only.
    QString address;
    QString version;
    int state = Operating;

    static ClusterMember from(const JavaValue& record);
    bool operator==(const ClusterMember&) const = default;
};

/// Counters under Open MQ's names, such as `numMsgsIn` or `messagesIn`, with `timeStamp`.
using Figures = QMap<QString, qint64>;
/// Reads MetricCounters and DestMetricsCounters alike.
Figures readFigures(const JavaValue& record);

} // namespace mqdesk
