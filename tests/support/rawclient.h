#pragma once

#include "base/bytes.h"
#include "base/limits.h"
#include "javaobject/javacollections.h"
#include "javaobject/javastream.h"
#include "tests/support/must.h"
#include "wire/admin.h"
#include "wire/credentials.h"
#include "wire/destinationinfo.h"
#include "wire/packetreader.h"
#include "wire/portmapper.h"
#include "wire/protocol.h"

#include <QNetworkProxy>
#include <QTcpSocket>

#include <deque>

namespace mqdesk {

/// A blocking socket to a broker on loopback that runs in another thread or process.
class RawSocket : public QTcpSocket
{
public:
    static constexpr int PatienceMs = 20'000;

    explicit RawSocket(quint16 port)
    {
        setProxy(QNetworkProxy::NoProxy);
        connectToHost(QHostAddress::LocalHost, port);
        if (!waitForConnected(PatienceMs))
            qFatal("Cannot connect to port %d: %s", port, qUtf8Printable(errorString()));
    }

    /// Empty once the broker has closed the connection.
    QByteArray readSome() { return bytesAvailable() > 0 || waitForReadyRead(PatienceMs) ? readAll() : QByteArray(); }

    /// Absent if the broker keeps the connection open.
    std::optional<QByteArray> readUntilClosed()
    {
        QByteArray all;
        for (QByteArray more = readSome(); !more.isEmpty(); more = readSome())
            all += more;
        return state() == UnconnectedState ? std::optional(all) : std::nullopt;
    }
};

/// Speaks Open MQ's packets one by one, including those that no proper client would send.
class RawClient
{
public:
    struct Reply
    {
        int status = 0; ///< 0 if the connection closed instead.
        QString reason;
        Properties properties;
        QByteArray body;
    };

    RawSocket socket;

    explicit RawClient(quint16 portMapper, const QString& service = "jms") : socket(servicePort(portMapper, service)) {}
    /// Logs in as a user whose name is the password.
    RawClient(quint16 portMapper, const QString& service, const QString& user) : RawClient(portMapper, service)
    {
        if (const Reply reply = logIn(user, user); reply.status != Status::Ok)
            qFatal("Cannot log in: %s", qUtf8Printable(reply.reason));
    }

    static quint16 servicePort(quint16 portMapper, const QString& service)
    {
        RawSocket asking(portMapper);
        asking.write("101\n");
        return must(PortMap::parse(asking.readUntilClosed().value())).value().find(service)->port;
    }

    Reply logIn(const QString& user, const QString& password)
    {
        request(PacketType::Hello, {{"JMQProtocolLevel", ProtocolLevel}});
        const QString nonce = QString::fromLatin1(next(PacketType::AuthenticateRequest).rawBody());
        QByteArray body;
        appendUtf(body, user);
        appendUtf(body, digestCredential(passwordHash(user, password), nonce));
        return request(PacketType::Authenticate, {}, body);
    }

    Reply request(quint16 type, const Properties& properties = {}, const QByteArray& body = {})
    {
        return request(controlPacket(type, properties, body));
    }

    Reply request(PacketDraft draft)
    {
        draft.setFlag(PacketFlag::WantsReply, true);
        const Packet packet = draft.encode();
        socket.write(packet.bytes());
        return replyOf(next(replyTypeOf(packet)));
    }

    static PacketDraft message(const DestinationKey& to, const QByteArray& body)
    {
        static MessageIdSource ids(11);
        PacketDraft draft = PacketDraft::message(BodyType::Text, to, body);
        draft.id = ids.next(1'800'000'000'000);
        draft.setFlag(PacketFlag::Persistent, true);
        return draft;
    }

    Reply send(const DestinationKey& to, const QByteArray& body) { return request(message(to, body)); }
    Reply ensure(const DestinationKey& key)
    {
        return request(PacketType::CreateDestination, destinationProperties(key));
    }

    /// -1 if the broker refuses.
    qsizetype count(const DestinationKey& queue)
    {
        const Reply reply = request(PacketType::Browse, destinationProperties(queue));
        return reply.status == Status::Ok ? reply.body.size() / MessageId::Size : -1;
    }

    /// Starts the connection, with a consumer that has no limit on its prefetch.
    Reply consume(const DestinationKey& from, const QString& selector = {})
    {
        Properties wish = destinationProperties(from);
        wish.set("JMQSelector", selector);
        request(PacketType::Start);
        return request(PacketType::AddConsumer, wish);
    }

    Reply acknowledge(const Packet& delivered, qint32 type = AckType::Consumed)
    {
        return request(PacketType::Acknowledge, {{"JMQAckType", type}},
                       encodeAckEntries({{delivered.consumerId(), delivered.id()}}));
    }

    Reply administer(qint32 type, Properties properties = {}, const std::optional<JavaValue>& body = {})
    {
        const auto replies =
            DestinationKey::queue(TemporaryPrefix + "queue/test/" + QString::number(socket.localPort()));
        if (!std::exchange(m_hasReplyQueue, true)) {
            ensure(replies);
            consume(replies);
        }
        PacketDraft draft = PacketDraft::message(BodyType::Object, DestinationKey::queue(AdminQueueName),
                                                 body ? writeJavaStream({*body}) : QByteArray());
        draft.setReplyTo(replies);
        properties.set("JMQMessageType", type);
        draft.properties = properties;
        const Reply taken = request(draft);
        return taken.status == Status::Ok ? replyOf(next(quint16(BodyType::Object))) : taken;
    }

    Reply configure(qint32 createOrUpdate, const DestinationKey& key, const Settings& settings)
    {
        return administer(createOrUpdate, destinationProperties(key), encodeDestinationInfo({key, settings}));
    }

    Settings brokerProperties()
    {
        return mapSettings(must(readJavaValue(administer(AdminType::GetBrokerProperties).body)));
    }

    /// The next packet of this type; others wait. Null if the connection closes first.
    Packet next(quint16 type = quint16(BodyType::Text))
    {
        for (;;) {
            while (const auto arrival = must(m_reader.next(limits::PacketBytesFromBroker)))
                m_arrived.push_back(arrival->packet);
            if (const auto found = std::ranges::find(m_arrived, type, &Packet::type); found != m_arrived.end()) {
                Packet packet = std::move(*found);
                m_arrived.erase(found);
                return packet;
            }
            const QByteArray more = socket.readSome();
            if (more.isEmpty())
                return {};
            m_reader.feed(more);
        }
    }

private:
    static Reply replyOf(const Packet& packet)
    {
        if (packet.isNull())
            return {};
        const Properties properties = packet.properties();
        return {int(properties.number(u"JMQStatus")),
                properties.text(u"JMQReason") + properties.text(u"JMQErrorString"), properties,
                packet.rawBody().toByteArray()};
    }

    PacketReader m_reader;
    std::deque<Packet> m_arrived;
    bool m_hasReplyQueue = false;
};

} // namespace mqdesk
