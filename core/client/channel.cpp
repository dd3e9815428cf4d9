#include "client/channel.h"

#include "base/bytes.h"
#include "base/limits.h"
#include "wire/credentials.h"
#include "wire/portmapper.h"
#include "wire/protocol.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QNetworkProxy>
#include <QRandomGenerator>
#include <QTimer>

namespace mqdesk {

namespace {
/// How often a wait looks at the abort flag.
constexpr std::chrono::milliseconds WaitSlice{50};
} // namespace

Channel::Channel(QString address, CancelFlag abort)
    : m_address(std::move(address)), m_abort(std::move(abort)), m_ids(QRandomGenerator::system()->generate64())
{
    m_socket.setProxy(QNetworkProxy::NoProxy);
    // Also from the thread's event loop, so that an idle connection answers pings.
    QObject::connect(&m_socket, &QTcpSocket::readyRead, &m_socket, [this] { readPackets(); });
}

Channel::~Channel()
{
    if (m_speaksPackets && !isBroken())
        send(controlPacket(PacketType::Goodbye));
    m_socket.flush();
}

Result<std::unique_ptr<Channel>> Channel::open(const BrokerAccess& access, ServiceKind service, const CancelFlag& abort)
{
    // An older broker answers with its own level and closes, and then gets a second try.
    for (qint64 level = ProtocolLevel;;) {
        std::unique_ptr<Channel> channel(new Channel(access.endpoint.text(), abort));
        const bool isDirect = service == ServiceKind::Jms && access.jmsPort != 0;
        MQ_LET(port, isDirect
                         ? access.jmsPort
                         : channel->lookUpPort(access.endpoint, service == ServiceKind::Jms ? u"jms"_s : u"admin"_s));
        MQ_TRY(channel->connectTo(access.endpoint.host, port));
        channel->m_speaksPackets = true;
        MQ_LET(spoken, channel->logIn(access, level));
        if (spoken == level)
            return channel;
        if (level != ProtocolLevel)
            return Error{
                ErrorCode::NotSupported,
                Tr::tr("The broker at %1 speaks no protocol level that mqdesk knows.").arg(access.endpoint.text())};
        level = spoken;
    }
}

Result<void> Channel::connectTo(const QString& host, quint16 port)
{
    m_socket.abort();
    m_socket.connectToHost(host, port);
    // waitForConnected cannot be interrupted, and gives the attempt up when it times out. No caller is re-entered,
    // since a worker takes its jobs one at a time.
    QEventLoop loop;
    QTimer slices;
    QObject::connect(&m_socket, &QTcpSocket::stateChanged, &loop, &QEventLoop::quit);
    QObject::connect(&slices, &QTimer::timeout, &loop, &QEventLoop::quit);
    slices.start(WaitSlice);
    const QDeadlineTimer deadline(limits::ClientTimeout);
    while (m_socket.state() != QAbstractSocket::ConnectedState && m_socket.bytesAvailable() == 0) {
        MQ_TRY(m_abort.check());
        if (m_socket.state() == QAbstractSocket::UnconnectedState || deadline.hasExpired()) {
            const QString cause = deadline.hasExpired() ? Tr::tr("No answer") : m_socket.errorString();
            return Error{ErrorCode::Network, Tr::tr("Cannot reach %1: %2.").arg(Endpoint{host, port}.text(), cause)};
        }
        loop.exec();
    }
    m_socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
    return {};
}

Result<quint16> Channel::lookUpPort(const Endpoint& endpoint, const QString& service)
{
    MQ_TRY(connectTo(endpoint.host, endpoint.port));
    m_socket.write("101\n");
    QByteArray received;
    Result<std::optional<PortMap>> map = std::nullopt;
    MQ_TRY(require([&] {
        map = PortMap::parse(received += m_socket.readAll());
        return !map || map->has_value();
    }));
    if (!map)
        return Error{ErrorCode::Network, u"%1: %2"_s.arg(m_address, map.error().message)};
    const PortMap::Service* found = map->value().find(service);
    if (!found || found->port == 0)
        return Error{ErrorCode::Unavailable,
                     Tr::tr("The %1 service of the broker at %2 is paused or not running.").arg(service, m_address)};
    return found->port;
}

Result<qint64> Channel::logIn(const BrokerAccess& access, qint64 level)
{
    const Ticket hello = post(controlPacket(PacketType::Hello, {{u"JMQProtocolLevel"_s, qint32(level)},
                                                                {u"JMQUserAgent"_s, u"mqdesk/" MQDESK_VERSION ""_s}}));
    MQ_TRY(require([&] { return m_replies.contains(hello); }));
    if (const Properties answer = m_replies.at(hello).properties(); answer.number(u"JMQStatus") == Status::BadVersion)
        return answer.number(u"JMQProtocolLevel");
    MQ_TRY(await(hello));
    MQ_TRY(require([&] { return !m_challenge.isNull(); }));

    const QString method = m_challenge.properties().text(u"JMQAuthType");
    QByteArray body;
    appendUtf(body, access.user);
    appendUtf(body, method == u"basic" ? QString::fromLatin1(access.password.toUtf8().toBase64())
                                       : digestCredential(passwordHash(access.user, access.password),
                                                          QString::fromLatin1(m_challenge.rawBody())));
    const auto verdict = request(controlPacket(PacketType::Authenticate, {{u"JMQAuthType"_s, method}}, body));
    if (!verdict && verdict.error().code == ErrorCode::BadLogin)
        return Error{
            ErrorCode::BadLogin,
            Tr::tr("The broker at %1 does not accept this password for the user “%2”.").arg(m_address, access.user)};
    if (!verdict && verdict.error().code == ErrorCode::Forbidden)
        return Error{
            ErrorCode::Forbidden,
            Tr::tr("The user “%2” lacks the rights for this on the broker at %1.").arg(m_address, access.user)};
    MQ_TRY(verdict);
    return level;
}

Error Channel::fail(const Error& error)
{
    if (!m_failure)
        m_failure = error;
    m_socket.abort();
    return m_failure.value();
}

void Channel::send(const PacketDraft& draft)
{
    if (!isBroken())
        m_socket.write(draft.encode().bytes());
}

Channel::Ticket Channel::post(PacketDraft draft)
{
    draft.setFlag(PacketFlag::WantsReply, true);
    draft.consumerId = ++m_lastTicket;
    send(draft);
    return m_lastTicket;
}

Result<Packet> Channel::await(Ticket ticket)
{
    MQ_TRY(require([&] { return m_replies.contains(ticket); }));
    const Packet reply = m_replies.extract(ticket).mapped();
    MQ_TRY(checkStatus(reply.properties(), u"JMQReason"));
    return reply;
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
        const qint64 unsent = m_socket.bytesToWrite();
        // A large packet on its way, in either direction, is not silence.
        if (m_socket.waitForReadyRead(int(WaitSlice.count())) || m_socket.bytesToWrite() < unsent)
            deadline.setRemainingTime(patience);
    }
    return true;
}

Result<void> Channel::require(const std::function<bool()>& isDone)
{
    MQ_LET(inTime, waitUntil(isDone, limits::ClientTimeout));
    if (!inTime)
        return fail({ErrorCode::Timeout, Tr::tr("The broker at %1 has not answered for %2 seconds.")
                                             .arg(m_address, QString::number(limits::ClientTimeout.count()))});
    return {};
}

void Channel::readPackets()
{
    if (!m_speaksPackets)
        return;
    m_reader.feed(m_socket.readAll());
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
        m_replies[packet.consumerId()] = packet;
    }
}

} // namespace mqdesk
