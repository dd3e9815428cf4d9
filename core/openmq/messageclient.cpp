#include "openmq/messageclient.h"

#include "base/limits.h"
#include "wire/adminrecords.h"
#include "wire/protocol.h"

namespace mqdesk {

using namespace std::chrono_literals;

QString selectorForIds(const std::vector<MessageId>& ids)
{
    QStringList texts;
    for (const MessageId& id : ids)
        texts += id.text();
    return u"JMSMessageID IN ('%1')"_s.arg(texts.join(u"','"));
}

Result<std::unique_ptr<MessageClient>> MessageClient::open(const BrokerAccess& access, const CancelFlag& abort)
{
    MQ_LET(channel, Channel::open(access, Channel::ServiceKind::Jms, abort));
    channel->send(controlPacket(PacketType::Start));
    return std::unique_ptr<MessageClient>(new MessageClient(std::move(channel)));
}

Result<void> MessageClient::tell(PacketDraft draft)
{
    MQ_TRY(m_channel->request(std::move(draft)));
    return {};
}

Result<void> MessageClient::setClientId(const QString& clientId)
{
    return tell(controlPacket(PacketType::SetClientId, {{u"JMQClientID"_s, clientId}}));
}

Result<std::vector<MessageId>> MessageClient::browse(const DestinationKey& queue, const QString& selector)
{
    if (!queue.isQueue())
        return Error{ErrorCode::Invalid, Tr::tr("Only queues can be browsed, and %1 is a topic.").arg(queue.name)};
    Properties asked = destinationProperties(queue);
    if (!selector.isEmpty())
        asked.set(u"JMQSelector"_s, selector);
    const auto reply = m_channel->request(controlPacket(PacketType::Browse, asked));
    if (!reply && reply.error().code == ErrorCode::NotFound)
        return Error{ErrorCode::NotFound, Tr::tr("The broker has no queue named %1.").arg(queue.name)};
    MQ_TRY(reply);
    return decodeMessageIds(reply->rawBody());
}

Result<QueueChanges> MessageClient::deadChanges(const ChangeRequest& request)
{
    Properties asked = destinationProperties(DestinationKey::deadMessageQueue());
    request.addTo(asked);
    MQ_LET(reply, m_channel->request(controlPacket(PacketType::Browse, asked)));
    return QueueChanges::ofReply(reply);
}

Result<qint64> MessageClient::count(const DestinationKey& queue)
{
    if (queue.isDeadMessageQueue()) {
        MQ_LET(changes, deadChanges({}));
        return changes.total;
    }
    MQ_LET(ids, browse(queue));
    return std::ssize(ids);
}

Result<void> MessageClient::fetch(const std::vector<MessageId>& ids,
                                  const std::function<Result<void>(const Packet&)>& visit, bool alsoUncommitted)
{
    // A real broker holds whole pages in memory, so a page's length follows the sizes seen in one before.
    constexpr qint64 PageBytes = 4 * limits::MiB;
    constexpr qint64 LongestPage = 1000;
    qint64 pageLength = 10;
    // Once sizes are known, the broker prepares one page while another is read.
    size_t pagesAtOnce = 1;
    std::deque<std::pair<Channel::Ticket, qint64>> asked;
    Result<void> outcome;
    for (auto next = ids.begin();; asked.pop_front()) {
        while (outcome && next != ids.end() && asked.size() < pagesAtOnce) {
            const auto end = next + std::min<qint64>(pageLength, ids.end() - next);
            const qint64 tag = ++m_lastPage;
            Properties page{{u"JMQConsumerID"_s, tag}};
            if (alsoUncommitted)
                page.set(AdminExtension::WantsUncommitted, true);
            asked.emplace_back(m_channel->post(controlPacket(PacketType::Deliver, page, encodeMessageIds({next, end}))),
                               tag);
            next = end;
        }
        if (asked.empty())
            return outcome;
        m_channel->flush();
        if (const auto reply = m_channel->await(asked.front().first); !reply) {
            if (outcome && reply.error().code != ErrorCode::NotFound)
                outcome = reply.error();
            continue;
        }
        qint64 largest = 1;
        for (bool isLast = false; !isLast;) {
            MQ_LET(message, m_channel->receive(asked.front().second, m_channel->timeout()));
            if (message.isNull())
                return m_channel->fail(
                    {ErrorCode::Timeout, Tr::tr("The broker stopped in the middle of sending messages.")});
            isLast = message.has(PacketFlag::LastOfBatch);
            largest = std::max(largest, message.size());
            if (outcome)
                outcome = visit(message);
        }
        pageLength = std::clamp<qint64>(PageBytes / largest, 1, std::min(LongestPage, pageLength * 10));
        pagesAtOnce = 2;
    }
}

Result<MessageClient::Sender*> MessageClient::senderFor(const DestinationKey& to)
{
    if (const auto known = m_senders.find(to); known != m_senders.end())
        return &known->second;
    MQ_LET(reply, m_channel->request(controlPacket(PacketType::AddProducer, destinationProperties(to))));
    const Properties granted = reply.properties();
    return &(m_senders[to] = {granted.number(u"JMQProducerID"), granted.number(u"JMQSize", -1)});
}

Result<Channel::Ticket> MessageClient::postMessage(PacketDraft draft, const DestinationKey& to, qint64 transaction)
{
    MQ_LET(sender, senderFor(to));
    MQ_LET(fresh, m_channel->takeAllowance(sender->id, 0ms));
    sender->allowance = fresh.value_or(sender->allowance);
    while (sender->allowance == 0) {
        MQ_LET(granted, m_channel->takeAllowance(sender->id, sender->hasWaited ? 0ms : 2s));
        sender->hasWaited = !granted;
        if (!granted)
            return Error{ErrorCode::Full, Tr::tr("%1 makes its producers wait: it is full or paused.").arg(to.name)};
        sender->allowance = *granted;
    }
    draft.setFlag(PacketFlag::AllowanceUsed, sender->allowance > 0 && --sender->allowance == 0);
    draft.setNumber(Item::Producer, sender->id);
    draft.setNumber(Item::Transaction, transaction);
    return m_channel->post(std::move(draft));
}

Result<std::vector<Result<void>>> MessageClient::send(std::vector<PacketDraft> drafts, qint64 transaction)
{
    std::vector<Result<Channel::Ticket>> tickets;
    tickets.reserve(drafts.size());
    for (PacketDraft& draft : drafts) {
        const DestinationKey to = draft.destination();
        tickets.push_back(postMessage(std::move(draft), to, transaction));
    }
    std::vector<Result<void>> verdicts;
    for (const auto& ticket : tickets) {
        const Result<Packet> reply = ticket ? m_channel->await(*ticket) : ticket.error();
        if (!reply && isBroken())
            return m_channel->fail(reply.error());
        verdicts.push_back(reply ? Result<void>() : reply.error());
    }
    return verdicts;
}

void MessageClient::closeProducers()
{
    // A producer that is left over goes with the connection.
    for (const auto& [to, sender] : std::exchange(m_senders, {}))
        (void)tell(controlPacket(PacketType::DeleteProducer, {{u"JMQProducerID"_s, sender.id}}));
}

Result<void> MessageClient::synchronize()
{
    return tell(controlPacket(PacketType::Ping));
}

Result<qint64> MessageClient::begin()
{
    return m_channel->requestNumber(controlPacket(PacketType::StartTransaction), u"JMQTransactionID");
}

Result<void> MessageClient::commit(qint64 transaction)
{
    return tell(controlPacket(PacketType::CommitTransaction, {{u"JMQTransactionID"_s, transaction}}));
}

Result<void> MessageClient::rollBack(qint64 transaction)
{
    return tell(controlPacket(PacketType::RollbackTransaction, {{u"JMQTransactionID"_s, transaction}}));
}

Result<MessageClient::Receiver> MessageClient::openReceiver(const DestinationKey& from, const QString& selector,
                                                            qint32 prefetch)
{
    return subscribe(from, selector, prefetch, AckMode::Client);
}

Result<MessageClient::Receiver> MessageClient::openWatch(const DestinationKey& topic)
{
    MQ_LET(receiver, subscribe(topic, ConsumerStatus::WatchSelector, -1, AckMode::None));
    receiver.renewsPrefetch = true;
    return receiver;
}

Result<MessageClient::Receiver> MessageClient::subscribe(const DestinationKey& from, const QString& selector,
                                                         qint32 prefetch, qint32 mode)
{
    MQ_LET(session, m_channel->requestNumber(controlPacket(PacketType::CreateSession, {{u"JMQAckMode"_s, mode}}),
                                             u"JMQSessionID"));
    Properties asked = destinationProperties(from);
    asked.set(u"JMQSessionID"_s, session);
    asked.set(u"JMQSize"_s, prefetch);
    if (!selector.isEmpty())
        asked.set(u"JMQSelector"_s, selector);
    const auto consumer = m_channel->requestNumber(controlPacket(PacketType::AddConsumer, asked), u"JMQConsumerID");
    if (consumer)
        return Receiver{session, *consumer};
    MQ_TRY(closeReceiver({session}));
    return consumer.error();
}

Result<Packet> MessageClient::receive(const Receiver& receiver, std::chrono::milliseconds patience)
{
    MQ_LET(message, m_channel->receive(receiver.consumer, patience));
    if (receiver.renewsPrefetch && !message.isNull() && message.has(PacketFlag::AllowanceUsed))
        m_channel->send(
            controlPacket(PacketType::ResumeFlow, {{u"JMQConsumerID"_s, receiver.consumer}, {u"JMQSize"_s, -1}}));
    return message;
}

Result<void> MessageClient::acknowledge(const Receiver& receiver, const std::vector<MessageId>& ids, qint64 transaction)
{
    std::vector<AckEntry> entries;
    entries.reserve(ids.size());
    for (const MessageId& id : ids)
        entries.push_back({receiver.consumer, id});
    // A real broker expects properties on an acknowledgement in a transaction.
    PacketDraft draft = controlPacket(PacketType::Acknowledge, {{u"JMQAckType"_s, qint32(AckType::Consumed)}},
                                      encodeAckEntries(entries));
    draft.setNumber(Item::Transaction, transaction);
    return tell(std::move(draft));
}

Result<void> MessageClient::giveUp(const Receiver& receiver, const MessageId& id, const QByteArray& exception,
                                   qint32 deliveries)
{
    // The broker stores one more than it is told.
    Properties report{{u"JMQAckType"_s, qint32(AckType::Dead)}, {u"JMSXDeliveryCount"_s, deliveries - 1}};
    if (!exception.isEmpty())
        report.set(u"JMQException"_s, SerializedObject{exception});
    return tell(controlPacket(PacketType::Acknowledge, report, encodeAckEntries({{receiver.consumer, id}})));
}

Result<void> MessageClient::closeReceiver(const Receiver& receiver)
{
    // Saying that none was read keeps an application from getting the rest marked as redelivered.
    if (receiver.consumer != 0) {
        MQ_TRY(tell(controlPacket(PacketType::DeleteConsumer, {{u"JMQConsumerID"_s, receiver.consumer},
                                                               {u"JMQBlock"_s, true},
                                                               {u"JMQRedeliverAll"_s, true},
                                                               {u"JMQBodyType"_s, 0}})));
    }
    return tell(controlPacket(PacketType::DestroySession, {{u"JMQSessionID"_s, receiver.session}}));
}

} // namespace mqdesk
