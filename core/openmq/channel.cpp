#include "openmq/channel.h"

#include "base/bytes.h"
#include "base/limits.h"
#include "openmq/readonly.h"
#include "wire/credentials.h"
#include "wire/protocol.h"

#include <QDeadlineTimer>
#include <QRandomGenerator>
#include <QSslSocket>

namespace mqdesk {

namespace {

/// Leaves room to add lifetimes to whatever a broker claims.
constexpr EpochMs LatestBrokerTime = EpochMs(1) << 60;

/// A TLS socket encrypts all that it is given at once, and then no longer counts it in `bytesToWrite`.
qint64 unsentBytesOf(const QTcpSocket& socket)
{
    const auto* secure = qobject_cast<const QSslSocket*>(&socket);
    return socket.bytesToWrite() + (secure ? secure->encryptedBytesToWrite() : 0);
}

/// The key of `accesscontrol.properties` that governs a request; empty if none does.
QString accessRuleFor(const PacketDraft& draft)
{
    const DestinationKey key = destinationOf(draft.properties);
    const QString type = key.isQueue() ? u"queue"_s : u"topic"_s;
    switch (draft.type) {
    case PacketType::Browse:
        return key.isQueue() ? u"queue.%1.browse"_s.arg(key.name) : QString();
    case PacketType::AddProducer:
        return u"%1.%2.produce"_s.arg(type, key.name);
    case PacketType::AddConsumer:
        return u"%1.%2.consume"_s.arg(type, key.name);
    case PacketType::CreateDestination:
        return type + u".create"_s;
    default:
        return {};
    }
}

} // namespace

Channel::Channel(std::unique_ptr<QTcpSocket> socket, BrokerAccess access, ServiceKind service, CancelFlag abort)
    : m_access(std::move(access)), m_service(service), m_address(m_access.endpoint.text()), m_abort(std::move(abort)),
      m_ids(QRandomGenerator::system()->generate64()), m_socket(std::move(socket))
{
    // Also from the thread's event loop, so that an idle connection answers pings.
    QObject::connect(m_socket.get(), &QTcpSocket::readyRead, m_socket.get(), [this] { readPackets(); });
}

Channel::~Channel()
{
    send(controlPacket(PacketType::Goodbye));
    m_socket->flush();
}

Result<std::unique_ptr<Channel>> Channel::open(const BrokerAccess& access, ServiceKind service, const CancelFlag& abort,
                                               ConnectTrace* trace)
{
    if (service == ServiceKind::Admin && !access.hasAdminAccount())
        return Error{ErrorCode::Forbidden,
                     Tr::tr("This needs an administrator's account, and the connection has none.")};
    ConnectTrace unread;
    ConnectTrace& progress = trace ? *trace : unread;
    // An older broker answers with its own level and closes, and then gets a second try.
    for (qint64 level = ProtocolLevel;;) {
        progress = {};
        MQ_LET(socket, dial(access, service, abort, progress));
        std::unique_ptr<Channel> channel(new Channel(std::move(socket), access, service, abort));
        progress.steps.push_back(ConnectStep::Login);
        const Result<qint64> spoken = channel->logIn(level);
        if (spoken || spoken.error().code == ErrorCode::Forbidden)
            progress.steps.push_back(ConnectStep::Rights);
        MQ_TRY(spoken);
        if (*spoken == level)
            return channel;
        if (level != ProtocolLevel)
            return Error{
                ErrorCode::NotSupported,
                Tr::tr("The broker at %1 speaks no protocol level that mqdesk knows.").arg(access.endpoint.text())};
        level = *spoken;
    }
}

std::pair<QString, QString> Channel::account() const
{
    return m_service == ServiceKind::Admin ? std::pair(m_access.user, m_access.password) : m_access.messagingAccount();
}

Result<qint64> Channel::logIn(qint64 level)
{
    const auto [user, password] = account();
    const Ticket hello = post(controlPacket(PacketType::Hello, {{u"JMQProtocolLevel"_s, qint32(level)},
                                                                {u"JMQUserAgent"_s, u"mqdesk/" MQDESK_VERSION ""_s}}));
    if (const auto greeted = require([&] { return m_replies.contains(hello); }); !greeted)
        return explainHangUp(greeted.error(), m_access, m_service);
    const Properties answer = m_replies.at(hello)->properties();
    if (answer.number(u"JMQStatus") == Status::BadVersion)
        return answer.number(u"JMQProtocolLevel");
    m_brokerVersion = answer.text(u"JMQVersion");
    MQ_TRY(await(hello));
    MQ_TRY(require([&] { return !m_challenge.isNull(); }));

    const QString method = m_challenge.properties().text(u"JMQAuthType");
    QByteArray body;
    appendUtf(body, user);
    appendUtf(body, method == u"basic"
                        ? QString::fromLatin1(password.toUtf8().toBase64())
                        : digestCredential(passwordHash(user, password), QString::fromLatin1(m_challenge.rawBody())));
    const auto verdict = request(controlPacket(PacketType::Authenticate, {{u"JMQAuthType"_s, method}}, body));
    if (!verdict && verdict.error().code == ErrorCode::BadLogin)
        return Error{ErrorCode::BadLogin,
                     Tr::tr("The broker at %1 does not accept this password for the user “%2”.").arg(m_address, user)};
    if (!verdict && verdict.error().code == ErrorCode::Forbidden) {
        // JAAS and LDAP need `basic`. Their failures have the status of missing rights, but words of their own.
        const QString reason = oneLine(verdict.error().message.section(u'\n', 0, 0), 300);
        const bool lacksRights = reason == u"Forbidden" || reason.startsWith(u"Only administrators"); // The built-in's.
        if (method == u"basic" && !lacksRights) {
            return Error{ErrorCode::Directory,
                         Tr::tr("The broker at %1 could not log the user “%2” in. The password is wrong, or its user "
                                "directory has failed. It says: %3")
                             .arg(m_address, user, reason)};
        }
        return Error{ErrorCode::Forbidden,
                     Tr::tr("The user “%2” lacks the rights for this on the broker at %1.").arg(m_address, user)};
    }
    MQ_TRY(verdict);
    return level;
}

Error Channel::fail(const Error& error)
{
    if (!m_failure)
        m_failure = error;
    m_socket->abort();
    return m_failure.value();
}

Result<void> Channel::permits(const PacketDraft& draft) const
{
    if (m_access.isReadOnly && !onlyReads(draft, m_service == ServiceKind::Admin))
        return m_access.checkWritable();
    return {};
}

void Channel::send(const PacketDraft& draft)
{
    if (!isBroken() && permits(draft))
        m_socket->write(draft.encode().bytes());
}

Channel::Ticket Channel::post(PacketDraft draft)
{
    draft.setFlag(PacketFlag::WantsReply, true);
    draft.consumerId = ++m_lastTicket;
    if (const auto permitted = permits(draft); !permitted)
        m_replies.emplace(m_lastTicket, permitted.error());
    send(draft);
    return m_lastTicket;
}

Result<Packet> Channel::await(Ticket ticket)
{
    MQ_TRY(require([&] { return m_replies.contains(ticket); }));
    MQ_LET(reply, m_replies.extract(ticket).mapped());
    MQ_TRY(checkStatus(reply.properties(), u"JMQReason"));
    return reply;
}

Result<Packet> Channel::request(PacketDraft draft)
{
    const QString rule = accessRuleFor(draft);
    const Ticket ticket = post(std::move(draft));
    MQ_TRY(require([&] { return m_replies.contains(ticket); }));
    const Result<Packet>& reply = m_replies.at(ticket);
    // Access control gives no reason, unlike the broker's other refusals.
    const bool mayBeDenied = !rule.isEmpty() && reply && reply->properties().text(u"JMQReason").isEmpty();
    Result<Packet> outcome = await(ticket);
    if (outcome || !mayBeDenied || outcome.error().code != ErrorCode::Forbidden)
        return outcome;
    return Error{ErrorCode::Forbidden,
                 Tr::tr("The broker's access control denies this to the user “%1”. Its accesscontrol.properties needs "
                        "%2.allow.user=%1, and no rule that denies it.")
                     .arg(account().first, rule)};
}

Result<qint64> Channel::requestNumber(PacketDraft draft, QStringView property)
{
    MQ_LET(reply, request(std::move(draft)));
    if (const qint64 number = reply.properties().number(property))
        return number;
    return Error{ErrorCode::Malformed, Tr::tr("The broker's reply lacks %1.").arg(property)};
}

Result<Packet> Channel::receive(qint64 consumer, std::chrono::milliseconds patience)
{
    const auto hasOne = [&] {
        while (!m_messages.empty() && m_messages.front().consumerId() != consumer)
            m_messages.pop_front();
        return !m_messages.empty();
    };
    MQ_LET(arrived, waitUntil(hasOne, patience));
    if (!arrived)
        return Packet();
    Packet message = std::move(m_messages.front());
    m_messages.pop_front();
    return message;
}

Result<std::optional<qint64>> Channel::takeAllowance(qint64 producer, std::chrono::milliseconds patience)
{
    MQ_LET(arrived, waitUntil([&] { return m_allowances.contains(producer); }, patience));
    return arrived ? std::optional(m_allowances.extract(producer).mapped()) : std::nullopt;
}

Result<bool> Channel::waitUntil(const std::function<bool()>& isDone, std::chrono::milliseconds patience)
{
    QDeadlineTimer deadline(patience);
    while (!isDone()) {
        if (const auto aborted = m_abort.check(); !aborted)
            return fail(aborted.error());
        if (isBroken())
            return fail({ErrorCode::Network, Tr::tr("The connection to the broker at %1 was lost.").arg(m_address)});
        if (deadline.hasExpired())
            return false;
        const qint64 unsent = unsentBytesOf(*m_socket);
        // A large packet on its way, in either direction, is not silence.
        if (m_socket->waitForReadyRead(int(CancelFlag::CheckInterval.count())) || unsentBytesOf(*m_socket) < unsent)
            deadline.setRemainingTime(patience);
    }
    return true;
}

Result<void> Channel::require(const std::function<bool()>& isDone)
{
    MQ_LET(inTime, waitUntil(isDone, timeout()));
    if (!inTime)
        return fail({ErrorCode::Timeout, Tr::tr("The broker at %1 has not answered for %2 seconds.")
                                             .arg(m_address, QString::number(double(timeout().count()) / 1000))});
    return {};
}

void Channel::readPackets()
{

    m_reader.feed(m_socket->readAll());
    while (!m_failure) {
        const auto next = m_reader.next(limits::PacketBytesFromBroker);
        if (!next)
            m_failure = {ErrorCode::Network, u"%1: %2."_s.arg(m_address, next.error().message)};
        if (!next || !next->has_value())
            return;
        file(next->value().packet);
    }
}

void Channel::file(const Packet& packet)
{
    const quint16 type = packet.type();
    if (packet.isMessage()) {
        m_messages.push_back(packet);
    } else if (type == PacketType::Ping) {
        if (packet.has(PacketFlag::WantsReply))
            send(replyPacket(packet, Properties()));
    } else if (type == PacketType::AuthenticateRequest) {
        m_challenge = packet;
    } else if (type == PacketType::ResumeFlow) {
        const Properties given = packet.properties();
        m_allowances[given.number(u"JMQProducerID")] = given.number(u"JMQSize", -1);
    } else if (type == PacketType::Goodbye) {
        m_failure = {ErrorCode::Network, Tr::tr("The broker at %1 closed the connection: %2")
                                             .arg(m_address, packet.properties().text(u"JMQGoodbyeReasonString"))};
    } else if (packet.consumerId() > 0 && packet.consumerId() <= m_lastTicket) {
        m_replies.insert_or_assign(packet.consumerId(), packet);
        m_replyTime = std::min(packet.id().timestamp(), LatestBrokerTime);
        m_sinceReply.start();
    }
}

} // namespace mqdesk
