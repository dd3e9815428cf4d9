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

Result<FlowFacts> readFlow(AdminClient& admin, const DestinationKey& key, qint64 longestSampledOnOpenMq)
{
    MQ_LET(status, admin.destination(key));
    MQ_LET(isBuiltIn, admin.isBuiltIn());
    // Before the figures, so that what is consumed in between cannot look like redeliveries.
    MQ_LET(consumers, admin.consumers(key));
    MQ_LET(figures, admin.metrics(key));
    std::ranges::sort(consumers, {}, &ConsumerStatus::id);
    FlowFacts facts{status, figures, figures.value(u"timeStamp"_s), isBuiltIn, consumers};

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

Result<FlowFacts> FlowFacts::readDeliveries(AdminClient& admin, const DestinationKey& key)
{
    return readFlow(admin, key, 0);
}

Result<FlowFacts> FlowFacts::read(AdminClient& admin, const DestinationKey& key,
                                  const std::vector<DestinationStatus>& all)
{
    MQ_LET(facts, readFlow(admin, key, LongestSampledOnOpenMq));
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
