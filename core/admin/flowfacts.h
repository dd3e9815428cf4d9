#pragma once

#include "openmq/adminclient.h"

namespace mqdesk {

/// Open MQ counts deliveries for a consumer but not for a message, so a redelivery loop shows only from one look at a
/// destination to the next.
class RedeliveryCounter
{
public:
    /// By consumer id: its deliveries since an earlier look that it neither holds nor can have consumed.
    /// `outBefore` and `outAfter` are the destination's departures before and after the consumers were read.
    QHash<QString, qint64> count(const std::vector<ConsumerStatus>& consumers, qint64 outBefore, qint64 outAfter);

private:
    struct Start
    {
        qint64 settled = 0;
        qint64 out = 0;
    };
    QHash<QString, Start> m_starts;
};

/// What a broker tells of one destination's messages and clients at one moment.
struct FlowFacts
{
    static constexpr qint64 SampleSize = 500;
    /// A real broker sorts all of a destination to list any of it.
    static constexpr qint64 LongestSampledOnOpenMq = 10'000;
    /// Messages are prefetched and uncommitted all the time. Only after this long does that need explaining.
    static constexpr qint64 PatienceMs = 2000;

    DestinationStatus status;
    Figures figures;
    EpochMs now = 0; ///< By the broker's clock.
    bool isBuiltIn = false;
    /// With the durable subscriptions that nobody holds, and mqdesk's watches.
    std::vector<ConsumerStatus> consumers;
    /// The first messages. Empty for a long queue on a real broker.
    std::vector<MessageStatus> sample;
    std::vector<TransactionStatus> transactions;
    /// The destination of the other type that has this name, and its consumers.
    std::optional<DestinationStatus> namesake;
    std::vector<ConsumerStatus> namesakeConsumers;
    QString owner; ///< The client that made a temporary destination, if that can be told.

    QHash<QString, qint64> redeliveries; ///< On Open MQ, as RedeliveryCounter gives them.

    /// `all` are the broker's destinations, as last listed. Asking for one that does not exist would be logged.
    static Result<FlowFacts> read(AdminClient& admin, const DestinationKey& key,
                                  const std::vector<DestinationStatus>& all, RedeliveryCounter& counter);
    /// Just what tells a redelivery loop, for which a real broker need not list messages.
    static Result<FlowFacts> readDeliveries(AdminClient& admin, const DestinationKey& key, RedeliveryCounter& counter);

    /// Slow consumers, and those that acknowledge in batches, make long pauses.
    bool isAcknowledging(const ConsumerStatus& consumer) const { return now - consumer.lastAcknowledged < 30'000; }
    /// Those that are connected, without watches.
    std::vector<ConsumerStatus> listeners() const;
    /// Those of the sample that are neither delayed nor uncommitted, nor held, as far as the broker says.
    std::vector<const MessageStatus*> waiting() const;
    /// How many of those its selector takes. Absent if that cannot be told.
    std::optional<qint64> matches(const ConsumerStatus& consumer) const;
    /// When the oldest message of the sample was sent; 0 without one.
    EpochMs oldest() const;
};

} // namespace mqdesk
