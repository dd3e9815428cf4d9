#include "server/messagingrequests.h"

#include "base/bytes.h"
#include "message/wildcard.h"
#include "server/adminrequest.h"
#include "server/brokerinstance.h"
#include "server/deadchanges.h"
#include "server/packetlink.h"
#include "server/transactionrequests.h"
#include "wire/destinationinfo.h"

namespace mqdesk {

namespace {

/// Each method carries out one kind of request. On success it has sent or scheduled the reply.
class MessagingRequest
{
public:
    MessagingRequest(PacketLink& link, const Packet& packet)
        : m_link(link), m_broker(link.broker()), m_packet(packet), m_given(packet.properties())
    {
    }

    Result<void> carryOut()
    {
        switch (m_packet.type()) {
        case PacketType::GetLicense:
            return answer({{u"imq.enable_failover"_s, u"true"_s}});
        case PacketType::SetClientId:
            return setClientId();
        case PacketType::GenerateUid:
            return generateUids();
        case PacketType::CreateSession:
            return createSession();
        case PacketType::DestroySession:
            MQ_TRY(m_broker.connections().destroySession(m_link.id(), session()));
            return answer();
        case PacketType::Start:
        case PacketType::Stop:
            return startOrStop(m_packet.type() == PacketType::Start);
        case PacketType::CreateDestination:
            return createDestination();
        case PacketType::DestroyDestination:
            return destroyDestination();
        case PacketType::VerifyDestination:
        case PacketType::Browse:
            return verifyOrBrowse();
        case PacketType::Deliver:
            return deliver();
        case PacketType::AddProducer:
            return addProducer();
        case PacketType::DeleteProducer:
            return deleteProducer();
        case PacketType::AddConsumer:
            return addConsumer();
        case PacketType::DeleteConsumer:
            return deleteConsumer();
        case PacketType::ResumeFlow:
            return resumeFlow();
        case PacketType::Acknowledge:
            return acknowledge();
        case PacketType::Redeliver:
            return redeliver();
        default:
            return handleTransactionRequest(m_link, m_packet, m_given);
        }
    }

private:
    Result<void> answer(const Properties& properties = {}, const QByteArray& body = {})
    {
        const bool isWildcard = m_given.contains(u"JMQDestination") && destination().isWildcard();
        m_link.reply(m_packet, properties, body, isWildcard ? PacketFlag::Wildcard : 0);
        return {};
    }

    /// For a change that has taken effect and is tried again if the store fails, so the answer is yes either way.
    Result<void> answerOnceStored(const Properties& properties = {})
    {
        if (m_packet.has(PacketFlag::WantsReply))
            m_broker.journal().delayRepliesUntilStored();
        return answer(properties);
    }

    DestinationKey destination() const { return destinationOf(m_given); }
    SessionId session() const { return SessionId(m_given.number(u"JMQSessionID")); }
    Result<Consumer*> consumer(qint64 id) const { return m_broker.consumers().require(m_link.id(), ConsumerId(id)); }

    /// True for the admin queue on the admin service, where it exists only by name.
    Result<bool> namesAdminQueue() const
    {
        if (destination().name != AdminQueueName)
            return false;
        MQ_TRY(checkAdminService(m_link));
        return true;
    }

    Result<void> setClientId()
    {
        const auto clientId =
            m_given.contains(u"JMQClientID") ? std::optional(m_given.text(u"JMQClientID")) : std::nullopt;
        MQ_TRY(m_broker.connections().setClientId(m_link.id(), clientId,
                                                  m_given.flag(u"JMQShare", m_given.contains(u"JMQNamespace")),
                                                  m_given.text(u"JMQNamespace")));
        return answer();
    }

    Result<void> generateUids()
    {
        const auto quantity = qint32(std::clamp<qint64>(m_given.number(u"JMQQuantity", 1), 0, 1000));
        QByteArray body;
        for (int made = 0; made < quantity; ++made)
            appendBigEndian(body, m_broker.nextId<qint64>());
        return answer({{u"JMQQuantity"_s, quantity}}, body);
    }

    Result<void> createSession()
    {
        const auto mode = qint32(m_given.number(u"JMQAckMode"));
        return answer({{u"JMQSessionID"_s,
                        qint64(m_broker.connections().createSession(m_link.id(), mode, mode != AckMode::None))}});
    }

    Result<void> startOrStop(bool starts)
    {
        if (isSet(session()))
            MQ_TRY(m_broker.connections().setSessionPaused(m_link.id(), session(), !starts));
        else
            m_broker.connections().setStarted(m_link.id(), starts);
        return answer();
    }

    Result<void> createDestination()
    {
        const DestinationKey key = destination();
        MQ_LET(isAdminQueue, namesAdminQueue());
        Properties details{{u"JMQDestType"_s, qint32(m_given.number(u"JMQDestType"))}, {u"JMQDestUID"_s, key.name}};
        if (isAdminQueue || key.isWildcard()) {
            MQ_TRY(isAdminQueue ? Result<void>() : checkWildcard(key));
            return answer(details);
        }
        if (m_given.number(u"JMQDestType") & DestinationBit::Temporary)
            MQ_TRY(m_broker.destinations().createTemporary(key, m_link.id()));
        MQ_LET(found, m_broker.destinations().ensure(key));
        // The client validates, not the broker.
        const Settings& settings = found->settings;
        details.set(u"JMQValidateXMLSchema"_s, settingFlag(settings, DestinationProperty::ValidateXml));
        details.set(u"JMQReloadXMLSchemaOnFailure"_s, settingFlag(settings, DestinationProperty::ReloadXmlSchemas));
        if (const QString schemas = settings.value(DestinationProperty::XmlSchemas); !schemas.isEmpty())
            details.set(u"JMQXMLSchemaURIList"_s, schemas);
        return answer(details);
    }

    Result<void> destroyDestination()
    {
        if (const Destination* found = m_broker.destinations().find(destination())) {
            if (found->owner != m_link.id())
                return Error{ErrorCode::Forbidden, u"A client may destroy only its own temporary destinations."_s};
            MQ_TRY(m_broker.destinations().destroy(destination()));
        }
        return answer();
    }

    Result<void> verifyOrBrowse()
    {
        const bool browses = m_packet.type() == PacketType::Browse;
        const DestinationKey key = browses ? DestinationKey::queue(destination().name) : destination();
        const QString selector = m_given.text(u"JMQSelector");
        MQ_LET(filter, Selector::parseFromClient(selector));
        const auto found = m_broker.destinations().require(key);
        if (!found) {
            PacketDraft refusal = replyPacket(m_packet, found.error());
            refusal.properties.set(u"JMQCanCreate"_s, m_broker.destinations().canAutoCreate(key));
            if (m_packet.has(PacketFlag::WantsReply))
                m_link.send(refusal);
            return {};
        }
        if ((browses || (*found)->internal) && !m_link.mayBrowse(**found))
            return Error{ErrorCode::Forbidden, u"%1 belongs to another connection."_s.arg(key.uid())};
        if (!browses)
            return answer({{u"JMQDestType"_s, destinationTypeBits(m_broker.destinations().status(**found))}});

        m_link.setBrowsedQueue(key);
        if (const auto asked = ChangeRequest::of(m_given); asked && key.isDeadMessageQueue() && selector.isEmpty()) {
            const QueueChanges changes = deadChanges(m_broker, *asked);
            return answer(changes.replyProperties(), changes.replyBody());
        }
        m_link.browse(m_packet, key, filter);
        return {};
    }

    Result<void> deliver()
    {
        MQ_LET(ids, decodeMessageIds(m_packet.rawBody()));
        m_link.sendBrowsed(m_packet, m_given.number(u"JMQConsumerID"), ids);
        return {};
    }

    Result<void> addProducer()
    {
        MQ_LET(isAdminQueue, namesAdminQueue());
        const Producer unlimited{.id = m_broker.nextId<ProducerId>(), .allowance = -1};
        MQ_LET(producer, isAdminQueue ? &unlimited : m_broker.producers().add(m_link.id(), session(), destination()));
        // Sent at once, so that no later allowance can overtake it.
        m_link.replyCallback(m_packet, {{u"JMQProducerID"_s, qint64(producer->id)},
                                        {u"JMQSize"_s, producer->allowance},
                                        {u"JMQBytes"_s, qint64(-1)},
                                        {u"JMQDestinationID"_s, destination().uid()}})({});
        return {};
    }

    Result<void> deleteProducer()
    {
        const Producer* producer = m_broker.producers().find(ProducerId(m_given.number(u"JMQProducerID")));
        if (producer && producer->connection == m_link.id())
            m_broker.producers().remove(*producer);
        return answer();
    }

    Result<void> addConsumer()
    {
        const QString durableName = m_given.text(u"JMQDurableName");
        const bool isDurable = !durableName.isEmpty();
        const ConsumerRequest request{session(),
                                      destination(),
                                      m_given.text(u"JMQSelector"),
                                      m_given.number(u"JMQSize", -1),
                                      m_given.flag(u"JMQNoLocal"),
                                      isDurable ? durableName : m_given.text(u"JMQSharedSubscriptionName"),
                                      isDurable,
                                      m_given.flag(u"JMQJMSShare")
                                          || (m_given.flag(u"JMQShare") && !destination().isQueue())};
        if (request.destination.name == AdminQueueName)
            return Error{ErrorCode::Forbidden, u"Nobody can consume from %1."_s.arg(AdminQueueName)};
        MQ_TRY(MetricsPublisher::checkTopic(request.destination));
        MQ_LET(added, m_broker.consumers().add(m_link.id(), request));
        m_link.instance().metrics().publish(request.destination);
        const Properties details{{u"JMQConsumerID"_s, qint64(added->id)}, {u"JMQSize"_s, qint32(added->prefetch)}};
        if (!isDurable)
            return answer(details);
        // A durable subscription is confirmed only once it is stored.
        m_broker.journal().afterStore([&broker = m_broker, id = added->id,
                                       done = m_link.replyCallback(m_packet, details)](const Result<void>& stored) {
            if (Consumer* unstored = stored ? nullptr : broker.consumers().find(id))
                broker.consumers().release(*unstored);
            done(stored);
        });
        return {};
    }

    Result<void> deleteConsumer()
    {
        constexpr qint64 BodyIsMessageId = 3;
        const QString durableName = m_given.text(u"JMQDurableName");
        if (m_given.contains(u"JMQConsumerID") || durableName.isEmpty()) {
            MQ_LET(closing, consumer(m_given.number(u"JMQConsumerID")));
            ReadSoFar read;
            if (m_given.flag(u"JMQRedeliverAll") || m_given.flag(u"JMQLastDeliveredIDInTransaction"))
                read.extent = ReadSoFar::Extent::Nothing;
            else if (m_given.number(u"JMQBodyType") == BodyIsMessageId && m_packet.rawBody().size() >= MessageId::Size)
                read = {ReadSoFar::Extent::UpToLast, MessageId(m_packet.rawBody())};
            m_broker.consumers().close(*closing, read);
        }
        if (durableName.isEmpty())
            return answer();
        MQ_TRY(m_broker.feeds().unsubscribe(m_broker.connections().find(m_link.id())->clientId, durableName));
        return answerOnceStored();
    }

    Result<void> resumeFlow()
    {
        if (const auto flowing = consumer(m_given.number(u"JMQConsumerID")))
            m_broker.consumers().allow(**flowing, m_given.number(u"JMQSize", (*flowing)->prefetch));
        return answer();
    }

    DeathReport deathReport() const
    {
        constexpr qint64 BecauseExpired = 1;
        DeathReport report{m_given.number(u"JMQDeadReason") == BecauseExpired ? DeathCause::ExpiredInClient
                                                                              : DeathCause::Undeliverable,
                           m_given.text(u"JMQComment")};
        if (const PropertyValue* exception = m_given.find(u"JMQException"))
            report.exception = *exception;
        // Open MQ stores one more than the client says, and 0 if it says nothing.
        report.deliveryCount = qint32(quint64(m_given.number(u"JMSXDeliveryCount", -1)) + 1);
        return report;
    }

    Result<void> acknowledgeOne(const AckEntry& entry, qint64 type, TransactionId transaction)
    {
        MQ_LET(holder, consumer(entry.consumer));
        Consumers& consumers = m_broker.consumers();
        switch (type) {
        case AckType::Consumed:
            return consumers.acknowledge(*holder, entry.message, transaction);
        case AckType::Undeliverable:
            // This form only tells Open MQ a delivery count, and the client keeps the message.
            return m_given.flag(u"JMSXDeliveryCountUpdateOnly") ? Result<void>()
                                                                : consumers.reject(*holder, entry.message);
        case AckType::Dead:
            return consumers.giveUp(*holder, entry.message, deathReport());
        default:
            return Error{ErrorCode::Failed, u"The acknowledgement type %1 is unknown."_s.arg(type)};
        }
    }

    Result<void> acknowledge()
    {
        MQ_LET(entries, decodeAckEntries(m_packet.rawBody()));
        const qint64 type = m_given.number(u"JMQAckType");
        const auto transaction = TransactionId(m_packet.number(Item::Transaction));
        // One stale entry must not leave the others unacknowledged.
        Result<void> outcome;
        for (const AckEntry& entry : entries) {
            if (const Result<void> one = acknowledgeOne(entry, type, transaction); !one)
                outcome = one;
        }
        MQ_TRY(outcome);
        return isSet(transaction) && type == AckType::Consumed ? answer() : answerOnceStored();
    }

    Result<void> redeliver()
    {
        MQ_LET(entries, decodeAckEntries(m_packet.rawBody()));
        std::map<qint64, std::vector<MessageId>> byConsumer;
        for (const AckEntry& entry : entries)
            byConsumer[entry.consumer].push_back(entry.message);
        for (const auto& [id, messages] : byConsumer) {
            if (const auto holder = consumer(id))
                m_broker.consumers().redeliver(**holder, messages, m_given.flag(u"JMQSetRedelivered"));
        }
        return answer();
    }

    PacketLink& m_link;
    Broker& m_broker;
    const Packet& m_packet;
    Properties m_given;
};

void carryOutRequest(PacketLink& link, const Packet& request)
{
    static const QByteArray adminQueue = AdminQueueName.toLatin1();
    Result<void> outcome;
    if (!request.isMessage())
        outcome = MessagingRequest(link, request).carryOut();
    else if (request.item(Item::Destination) == QByteArrayView(adminQueue))
        outcome = handleAdminMessage(link, request);
    else
        link.broker().admission().send(link.id(), request, link.replyCallback(request));
    if (!outcome)
        link.reply(request, outcome.error());
}

std::vector<const Entry*> acknowledgedBy(PacketLink& link, const Packet& request)
{
    std::vector<const Entry*> messages;
    const auto entries = decodeAckEntries(request.rawBody());
    for (const AckEntry& entry : entries ? *entries : std::vector<AckEntry>())
        messages.push_back(link.heldBy(ConsumerId(entry.consumer), entry.message));
    std::erase(messages, nullptr);
    return messages;
}

} // namespace

void handleMessagingRequest(PacketLink& link, const Packet& request)
{
    if (!link.mayMeetFault())
        return carryOutRequest(link, request);
    const auto carryOut = [&link, request] { carryOutRequest(link, request); };
    if (request.isMessage()) {
        link.stageFault({Fault::Point::Send, request, {}, carryOut, [&](const Error& error) {
                             link.broker().admission().refuse(link.id(), request, error);
                             link.reply(request, error);
                         }});
    } else if (request.type() == PacketType::Acknowledge
               && request.properties().number(u"JMQAckType") == AckType::Consumed) {
        link.stageFault(
            {Fault::Point::Acknowledge, {}, acknowledgedBy(link, request), carryOut, [&](const Error& error) {
                 link.reply(request, error);
             }});
    } else if (const Transaction* transaction = transactionToCommit(link, request)) {
        link.stageFault({Fault::Point::Commit, {}, link.messagesOf(*transaction), carryOut, [&](const Error& error) {
                             link.reply(request, link.refuseCommit(transaction->id, error));
                         }});
    } else {
        carryOut();
    }
}

} // namespace mqdesk
