#include "admin/flowfacts.h"

#include "message/selector.h"

namespace mqdesk {

namespace {

/// The stock client names a temporary destination `…/HOST/PORT/NUMBER`, or `…/HOST/CLIENT-ID/PORT/NUMBER`.
Result<QString> temporaryOwner(AdminClient& admin, const DestinationKey& key)
{
    MQ_LET(connections, admin.connections());
    const QString port = key.name.section(u'/', -2, -2);
    for (const ConnectionStatus& connection : connections) {
        if (QString::number(connection.port) == port)
            return connection.clientId.isEmpty() ? u"%1@%2:%3"_s.arg(connection.user, connection.host, port)
                                                 : connection.clientId;
    }
    return QString();
}

Result<FlowFacts> readFlow(AdminClient& admin, const DestinationKey& key, qint64 longestSampledOnOpenMq,
                           RedeliveryCounter& counter)
{
    MQ_LET(status, admin.destination(key));
    MQ_LET(isBuiltIn, admin.isBuiltIn());
    const bool infersLoops = !isBuiltIn && status.messages > 0;
    MQ_LET(before, infersLoops ? admin.metrics(key) : Figures());
    MQ_LET(consumers, admin.consumers(key));
    MQ_LET(figures, admin.metrics(key));
    std::ranges::sort(consumers, {}, &ConsumerStatus::id);
    FlowFacts facts{status, figures, figures.value(u"timeStamp"_s), isBuiltIn, consumers};
    facts.redeliveries = counter.count(infersLoops ? consumers : std::vector<ConsumerStatus>(),
                                       before.value(u"numMsgsOut"_s), figures.value(u"numMsgsOut"_s));

    if (status.messages > 0 && (isBuiltIn || status.messages <= longestSampledOnOpenMq)) {
        const bool selects =
            std::ranges::any_of(consumers, [](const ConsumerStatus& one) { return !one.selector.isEmpty(); });
        // Open MQ 4.5 fails on some messages, and the rest is still worth telling.
        const auto sample = admin.heldMessages(key, FlowFacts::SampleSize, selects);
        if (!sample && admin.isBroken())
            return sample.error();
        facts.sample = sample ? *sample : std::vector<MessageStatus>();
    }
    return facts;
}

} // namespace

QHash<QString, qint64> RedeliveryCounter::count(const std::vector<ConsumerStatus>& consumers, qint64 outBefore,
                                                qint64 outAfter)
{
    QHash<QString, qint64> counts;
    const QHash<QString, Start> earlier = std::exchange(m_starts, {});
    for (const ConsumerStatus& consumer : consumers) {
        const Start now{consumer.delivered - consumer.unacknowledged, outBefore};
        const Start start = earlier.value(consumer.id, now);
        // Counting starts again whenever a message has left, or the counters were reset.
        const bool isBlocked = outAfter == start.out && now.settled >= start.settled;
        m_starts.insert(consumer.id, isBlocked ? start : now);
        counts.insert(consumer.id, isBlocked ? now.settled - start.settled : 0);
    }
    return counts;
}

Result<FlowFacts> FlowFacts::readDeliveries(AdminClient& admin, const DestinationKey& key, RedeliveryCounter& counter)
{
    return readFlow(admin, key, 0, counter);
}

Result<FlowFacts> FlowFacts::read(AdminClient& admin, const DestinationKey& key,
                                  const std::vector<DestinationStatus>& all, RedeliveryCounter& counter)
{
    MQ_LET(facts, readFlow(admin, key, LongestSampledOnOpenMq, counter));
    const DestinationStatus& status = facts.status;
    if (status.uncommitted + status.unacknowledged > 0) {
        MQ_LET(transactions, admin.transactions());
        facts.transactions = transactions;
    }
    const DestinationKey other = key.namesake();
    if (const auto found = std::ranges::find(all, other, &DestinationStatus::key); found != all.end()) {
        facts.namesake = *found;
        if (const auto theirs = admin.consumers(other))
            std::ranges::copy_if(*theirs, std::back_inserter(facts.namesakeConsumers),
                                 [](const ConsumerStatus& one) { return !one.isWatch(); });
    }
    if (key.isTemporary()) {
        MQ_LET(owner, temporaryOwner(admin, key));
        facts.owner = owner;
    }
    return facts;
}

std::vector<ConsumerStatus> FlowFacts::listeners() const
{
    std::vector<ConsumerStatus> found;
    std::ranges::copy_if(consumers, std::back_inserter(found),
                         [](const ConsumerStatus& one) { return one.connection != 0 && !one.isWatch(); });
    return found;
}

std::vector<const MessageStatus*> FlowFacts::waiting() const
{
    std::vector<const MessageStatus*> found;
    for (const MessageStatus& message : sample) {
        if (message.state == MessageState::Waiting || message.state == MessageState::Unknown)
            found.push_back(&message);
    }
    return found;
}

std::optional<qint64> FlowFacts::matches(const ConsumerStatus& consumer) const
{
    const auto selector = Selector::parse(consumer.selector);
    if (!selector || (sample.empty() && status.messages > 0))
        return {};
    return std::ranges::count_if(waiting(), [&](const MessageStatus* message) {
        return selector->selectsAll() || (!message->headers.isNull() && selector->matches(message->headers));
    });
}

EpochMs FlowFacts::oldest() const
{
    const auto sent = [](const MessageStatus& message) { return message.id.timestamp(); };
    return sample.empty() ? 0 : sent(std::ranges::min(sample, {}, sent));
}

} // namespace mqdesk
