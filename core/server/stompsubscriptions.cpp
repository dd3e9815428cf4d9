// The frames of STOMP subscriptions. stomplink.cpp has those of the connection as a whole.

#include "server/brokerinstance.h"
#include "server/stomplink.h"

namespace mqdesk {

namespace {

/// STOMP 1.0 lets a client leave the id out, and name the destination again to unsubscribe.
QString subscriptionIdOf(const StompFrame& frame)
{
    return frame.header(u"id").value_or(u"/subscription-to/"_s + frame.header(u"destination").value_or(QString()));
}

} // namespace

void StompLink::deliver(const Delivery& delivery)
{
    Subscription& subscription = m_subscriptions.at(delivery.consumer);
    const bool isRedelivered = delivery.count > 1 || delivery.message.has(PacketFlag::Redelivered);
    std::vector<std::pair<QString, QString>> headers{{u"subscription"_s, subscription.id},
                                                     {u"redelivered"_s, isRedelivered ? u"true"_s : u"false"_s}};
    if (subscription.ack != Subscription::Ack::Auto) {
        subscription.unacknowledged.push_back(delivery.message.id());
        if (m_version == StompVersion::V12)
            headers.emplace_back(u"ack"_s,
                                 QString::number(qint64(delivery.consumer)) + u'@' + delivery.message.id().logText());
    }
    send(m_mapping.frame(delivery.message, std::move(headers)));
}

Result<void> StompLink::subscribe(const StompFrame& frame)
{
    const QString subscriptionId = subscriptionIdOf(frame);
    if (std::ranges::any_of(m_subscriptions, [&](const auto& other) { return other.second.id == subscriptionId; }))
        return Error{ErrorCode::Conflict, u"The subscription id %1 is in use."_s.arg(subscriptionId)};
    const qsizetype mode =
        QStringList{u"auto"_s, u"client"_s, u"client-individual"_s}.indexOf(frame.header(u"ack").value_or(u"auto"_s));
    if (mode < 0)
        return Error{ErrorCode::Invalid, u"The header ack must be auto, client or client-individual."_s};
    MQ_LET(key, m_mapping.destination(frame.header(u"destination").value_or(QString())));
    MQ_TRY(createIfOwnTemporary(key));
    MQ_TRY(MetricsPublisher::checkTopic(key));

    const bool acknowledges = Subscription::Ack(mode) != Subscription::Ack::Auto;
    const QString durableName = frame.header(u"durable-subscriber-name").value_or(QString());
    const ConsumerRequest request{.session = broker().connections().createSession(
                                      id(), acknowledges ? AckMode::Client : AckMode::None, acknowledges),
                                  .destination = key,
                                  .selector = frame.header(u"selector").value_or(QString()),
                                  .prefetch = broker().config().number(BrokerProperty::StompFlowLimit),
                                  .noLocal = !key.isQueue() && frame.header(u"no-local") == u"true"_s,
                                  .subscriptionName = durableName,
                                  .durable = !durableName.isEmpty(),
                                  .maxAttempts = broker().config().number(BrokerProperty::StompAttempts)};
    MQ_LET(consumer, broker().consumers().add(id(), request));
    if (!acknowledges)
        broker().consumers().allow(*consumer, -1);
    m_subscriptions[consumer->id] = {subscriptionId, Subscription::Ack(mode), request.session};
    instance().metrics().publish(key);
    return {};
}

Result<void> StompLink::unsubscribe(const StompFrame& frame)
{
    const auto durableName = frame.header(u"durable-subscriber-name");
    const auto found = std::ranges::find_if(m_subscriptions, [&](const auto& candidate) {
        const Consumer* consumer = broker().consumers().find(candidate.first);
        return candidate.second.id == subscriptionIdOf(frame)
               || (durableName && consumer && consumer->request.subscriptionName == *durableName);
    });
    if (found != m_subscriptions.end()) {
        MQ_TRY(broker().connections().destroySession(id(), found->second.session));
        m_subscriptions.erase(found);
    } else if (!durableName) {
        return Error{ErrorCode::NotFound, u"There is no subscription %1."_s.arg(subscriptionIdOf(frame))};
    }
    return durableName ? broker().feeds().unsubscribe(broker().connections().find(id())->clientId, *durableName)
                       : Result<void>();
}

Result<std::pair<ConsumerId, MessageId>> StompLink::acknowledgedBy(const StompFrame& frame) const
{
    // 1.2 echoes the ack header, which names the consumer. Earlier versions give the message id, and there a header
    // called id may be the application's own.
    const auto ackId = frame.header(u"id");
    const auto messageId = frame.header(u"message-id");
    const QString given = m_version == StompVersion::V12 ? ackId.value_or(messageId.value_or(QString()))
                                                         : messageId.value_or(ackId.value_or(QString()));
    const auto message = MessageId::fromText(given.section(u'@', -1));
    const auto owner = ConsumerId(given.contains(u'@') ? given.section(u'@', 0, 0).toLongLong() : 0);
    const auto named = frame.header(u"subscription");
    const auto found = std::ranges::find_if(m_subscriptions, [&](const auto& candidate) {
        const auto& pending = candidate.second.unacknowledged;
        return (isSet(owner) ? candidate.first == owner : !named || candidate.second.id == *named)
               && std::ranges::find(pending, message) != pending.end();
    });
    if (found == m_subscriptions.end())
        return Error{ErrorCode::NotFound, u"No message '%1' is waiting for an acknowledgement."_s.arg(given)};
    return std::pair(found->first, *message);
}

Result<void> StompLink::acknowledge(const StompFrame& frame)
{
    MQ_LET(transaction, transactionOf(frame));
    MQ_LET(named, acknowledgedBy(frame));
    const auto found = m_subscriptions.find(named.first);
    auto& pending = found->second.unacknowledged;
    const auto last = std::ranges::find(pending, named.second);
    const auto first = found->second.ack == Subscription::Ack::Cumulative ? pending.begin() : last;
    const std::vector<MessageId> covered(first, last + 1);
    pending.erase(first, last + 1);

    Consumers& consumers = broker().consumers();
    MQ_LET(consumer, consumers.require(id(), found->first));
    for (const MessageId& one : covered) {
        if (frame.command == u"ACK")
            MQ_TRY(consumers.acknowledge(*consumer, one, transaction));
        else if (frame.header(u"requeue") == u"false"_s)
            MQ_TRY(consumers.giveUp(*consumer, one, {.comment = frame.header(u"message").value_or(QString())}));
        else
            MQ_TRY(consumers.reject(*consumer, one));
    }
    consumers.allow(*consumer, std::max<qint64>(1, consumer->prefetch - std::ssize(pending)));
    return {};
}

} // namespace mqdesk
