#include "server/packetlink.h"

#include "base/bytes.h"
#include "base/limits.h"
#include "server/brokerinstance.h"
#include "server/messagingrequests.h"
#include "wire/credentials.h"

#include <QRandomGenerator>

namespace mqdesk {

void PacketLink::send(PacketDraft draft)
{
    // As Open MQ does, which lets a client read the broker's clock.
    draft.id = draft.id.withTimestamp(broker().now());
    const Packet packet = draft.encode();
    service().out.count(packet.size(), false);
    output() += packet.bytes();
}

void PacketLink::reply(const Packet& request, const Result<Properties>& outcome, const QByteArray& body, quint16 flags)
{
    if (!request.has(PacketFlag::WantsReply))
        return;
    PacketDraft answer = replyPacket(request, outcome);
    answer.body = body;
    answer.flags = flags;
    broker().journal().afterPendingReplies([link = QPointer(this), answer = std::move(answer)] {
        if (link)
            link->send(answer);
    });
}

Completion PacketLink::replyCallback(const Packet& request, Properties onSuccess)
{
    if (!request.has(PacketFlag::WantsReply))
        return [](const Result<void>&) {};
    return [link = QPointer(this), request, onSuccess = std::move(onSuccess)](const Result<void>& outcome) {
        if (link)
            link->send(replyPacket(request, outcome ? Result<Properties>(onSuccess) : outcome.error()));
    };
}

void PacketLink::sendMessage(const Packet& message, qint64 consumerId, quint16 extraFlags, qint32 deliveryCount)
{
    constexpr quint16 PerHop = PacketFlag::AllowanceUsed | PacketFlag::ConnectionFlow | PacketFlag::LastOfBatch;
    service().out.count(message.size(), true);
    message.appendDelivery(output(), consumerId, (message.flags() & ~PerHop) | extraFlags, deliveryCount);
}

void PacketLink::deliver(const Delivery& delivery)
{
    const quint16 flags =
        (delivery.count > 1 ? PacketFlag::Redelivered : 0) | (delivery.usesAllowance ? PacketFlag::AllowanceUsed : 0);
    sendMessage(delivery.message, qint64(delivery.consumer), flags, delivery.count);
}

void PacketLink::allowProducer(ProducerId producer, const DestinationKey& destination, qint32 messages)
{
    send(controlPacket(PacketType::ResumeFlow, {{u"JMQProducerID"_s, qint64(producer)},
                                                {u"JMQSize"_s, messages},
                                                {u"JMQBytes"_s, qint64(-1)},
                                                {u"JMQMaxMsgBytes"_s, qint64(-1)},
                                                {u"JMQDestinationID"_s, destination.uid()}}));
}

void PacketLink::sendGoodbye(GoodbyeReason reason, const QString& text)
{
    const bool mayReconnect = reason == GoodbyeReason::Restart || reason == GoodbyeReason::Shutdown;
    send(controlPacket(
        PacketType::Goodbye,
        {{u"JMQGoodbyeReason"_s, qint32(reason)}, {u"JMQGoodbyeReasonString"_s, text}, {u"JMQExit"_s, !mayReconnect}}));
    close();
}

void PacketLink::tick()
{
    constexpr int SilentIntervals = 6;
    Link::tick();
    const qint64 intervalMs = broker().config().number(BrokerProperty::PingInterval) * 1000;
    if (!isLoggedIn() || isClosed() || intervalMs <= 0 || service().state == Service::State::Paused)
        return;
    if (idleMs() < m_pingedAfterMs)
        m_pingedAfterMs = 0;
    if (idleMs() > SilentIntervals * intervalMs) {
        closeWithWarning(u"it answered no ping"_s);
    } else if (idleMs() - m_pingedAfterMs >= intervalMs) {
        m_pingedAfterMs = idleMs();
        PacketDraft ping = controlPacket(PacketType::Ping);
        ping.flags = PacketFlag::WantsReply;
        send(ping);
    }
}

void PacketLink::browse(const Packet& request, const DestinationKey& queue, const Selector& selector)
{
    m_unfinished = [this, request, listing = QueueBrowse(broker(), queue, selector)]() mutable {
        const Result<bool> hasMore = listing.step();
        if (!hasMore)
            reply(request, hasMore.error());
        else if (*hasMore)
            processIn({});
        else
            reply(request, Properties{{u"JMQConsumerID"_s, broker().nextId<qint64>()}},
                  encodeMessageIds(listing.ids()));
        return hasMore && *hasMore;
    };
}

Packet PacketLink::takeBrowsed()
{
    const Destination* browsed = m_browsedQueue ? broker().destinations().find(*m_browsedQueue) : nullptr;
    while (!m_toBrowse.empty()) {
        const Entry* entry =
            browsed && mayBrowse(*browsed) ? broker().messages().find(m_toBrowse.front(), *browsed) : nullptr;
        if (!entry)
            entry = broker().messages().findIf(m_toBrowse.front(),
                                               [this](const Entry& other) { return mayBrowse(*other.destination); });
        m_toBrowse.pop_front();
        const bool isShown = entry && (!isSet(entry->sentIn) || m_browsesUncommitted);
        if (const auto message = isShown ? broker().messages().bytesOf(*entry) : Error())
            return *message;
    }
    return {};
}

void PacketLink::sendBrowsed(const Packet& request, qint64 tag, const std::vector<MessageId>& ids)
{
    m_toBrowse.assign(ids.begin(), ids.end());
    m_browseTag = tag;
    m_browsesUncommitted = userIsAdmin() && request.properties().flag(AdminExtension::WantsUncommitted);
    m_nextBrowsed = takeBrowsed();
    // Sent at once, because the reply has to precede the messages.
    replyCallback(request)(m_nextBrowsed.isNull()
                               ? Error{ErrorCode::NotFound, u"None of these messages exists any more."_s}
                               : Result<void>());
}

bool PacketLink::handleNext()
{
    if (m_unfinished && m_unfinished())
        return false;
    const bool hadUnfinished = std::exchange(m_unfinished, nullptr) != nullptr;
    if (isClosed() || hadUnfinished)
        return !isClosed();
    if (!m_nextBrowsed.isNull()) {
        const Packet message = std::exchange(m_nextBrowsed, takeBrowsed());
        sendMessage(message, m_browseTag, m_nextBrowsed.isNull() ? PacketFlag::LastOfBatch : 0, 0);
        return true;
    }
    // A low limit on messages must not lock out the requests that could raise it.
    const qint64 maxBytes = isLoggedIn() ? std::max(maxMessageBytes(), limits::MiB) : limits::PacketBytesBeforeLogin;
    const auto next = m_reader.next(maxBytes);
    if (!next) {
        if (next.error().code == ErrorCode::NotSupported)
            send(controlPacket(PacketType::Hello + 1, {{u"JMQStatus"_s, qint32(Status::BadVersion)}}));
        closeWithWarning(next.error().message);
        return false;
    }
    if (!next->has_value())
        return false;
    const PacketReader::Arrival& arrival = next->value();
    const Packet& packet = arrival.packet;
    service().in.count(packet.size(), packet.isMessage());
    if (arrival.oversize > 0)
        refuseOversize(packet, arrival.oversize);
    else if (isLoggedIn() && packet.isMessage() && service().kind == Service::Kind::Jms
             && packet.size() > maxMessageBytes())
        refuseOversize(packet, packet.size());
    else
        handle(packet);
    return true;
}

void PacketLink::refuseOversize(const Packet& packet, qint64 size)
{
    if (!isLoggedIn())
        return closeWithWarning(u"it sent a packet of %1 bytes before logging in"_s.arg(size));
    const QString cause = u"[B4026]: Message %1 has %2 bytes, and %3 is %4."_s.arg(
        packet.id().logText(), QString::number(size), BrokerProperty::MaxMessageBytes,
        QString::number(maxMessageBytes()));
    instance().log(Severity::Warning, cause);
    broker().trace().noteArrival(Trace::Kind::Refused, packet, id(), cause);
    // Its producer id was skipped with the rest, so all of the connection's producers get a new allowance.
    if (packet.has(PacketFlag::AllowanceUsed)) {
        for (const ProducerId producer : broker().connections().find(id())->producers)
            broker().producers().usedAllowance(id(), producer);
    }
    reply(packet, Error{ErrorCode::TooLarge, cause});
}

void PacketLink::handle(const Packet& packet)
{
    switch (packet.type()) {
    case PacketType::Hello:
        return hello(packet);
    case PacketType::Authenticate:
        return authenticate(packet);
    case PacketType::PingReply:
        return;
    case PacketType::Goodbye:
        reply(packet, Properties());
        return broker().journal().afterPendingReplies([link = QPointer(this)] {
            if (link)
                link->close();
        });
    default:
        if (!isLoggedIn())
            return reply(packet, Error{ErrorCode::Failed, u"Log in first."_s});
        if (packet.type() == PacketType::Ping)
            return reply(packet, Properties());
        return handleMessagingRequest(*this, packet);
    }
}

void PacketLink::hello(const Packet& request)
{
    if (m_protocolLevel != 0)
        return closeWithWarning(u"it said HELLO twice"_s);
    const Properties given = request.properties();
    const qint64 level = given.number(u"JMQProtocolLevel");
    const bool isSupported = level >= OldestProtocolLevel && level <= ProtocolLevel;
    PacketDraft answer =
        replyPacket(request, Properties{{u"JMQConnectionID"_s, qint64(id())},
                                        {u"JMQProtocolLevel"_s, qint32(isSupported ? level : ProtocolLevel)},
                                        {u"JMQVersion"_s, BrokerInstance::ProtocolVersion},
                                        {u"JMQService"_s, service().name},
                                        {u"JMQBrokerSessionID"_s, instance().sessionId()},
                                        {u"JMQHA"_s, false}});
    if (!isSupported)
        answer.properties.set(u"JMQStatus"_s, qint32(Status::BadVersion));
    send(answer);
    if (!isSupported)
        return sendGoodbye(GoodbyeReason::Fatal, u"The protocol level %1 is not supported."_s.arg(level));

    m_protocolLevel = level;
    setUserAgent(given.text(u"JMQUserAgent"));
    const QString method = broker().config().all().value(BrokerProperty::AuthenticationType);
    if (method == u"digest")
        m_nonce = QString::number(QRandomGenerator::system()->generate64(), 16)
                  + QString::number(QRandomGenerator::system()->generate64(), 16);
    PacketDraft challenge = controlPacket(PacketType::AuthenticateRequest,
                                          {{u"JMQStatus"_s, qint32(Status::Ok)},
                                           {u"JMQAuthType"_s, method},
                                           {u"JMQChallenge"_s, true},
                                           {u"JMQSequence"_s, request.id().sequence()}},
                                          m_nonce.toLatin1());
    challenge.consumerId = request.consumerId();
    send(challenge);
}

void PacketLink::authenticate(const Packet& request)
{
    if (m_protocolLevel == 0 || isLoggedIn())
        return closeWithWarning(u"it sent AUTHENTICATE out of turn"_s);
    const auto given = parseBytes(request.rawBody(), [](ByteReader& in) {
        return QStringList{in.readUtf(), in.readUtf()};
    });
    if (!given)
        return closeWithWarning(given.error().message);
    m_unfinished = [this, request, user = given->front(), credential = given->back()] {
        if (waitsToLogIn(user))
            return true;
        finishLogin(request, user, credential);
        return false;
    };
}

void PacketLink::finishLogin(const Packet& request, const QString& user, const QString& credential)
{
    const Result<void> outcome = logIn(user, [&](const QString& hash) {
        return m_nonce.isEmpty()
                   ? passwordHash(user, QString::fromUtf8(QByteArray::fromBase64(credential.toLatin1()))) == hash
                   : digestCredential(hash, m_nonce) == credential;
    });
    const auto refuse = [this, request](const Error& error) {
        replyCallback(request)(error);
        sendGoodbye(GoodbyeReason::Fatal, error.message);
    };
    if (outcome)
        stageFault({Fault::Point::Connect, {}, {}, [this, request] { replyCallback(request)({}); }, refuse});
    else
        refuse(outcome.error());
}

} // namespace mqdesk
