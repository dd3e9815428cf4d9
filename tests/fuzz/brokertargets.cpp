// The broker's real handlers. Random bytes seldom make a packet, let alone a conversation, so the target `requests`
// reads a script. Each line is `CLIENT VERB NAME=VALUE…`:
//
//   CLIENT  a or b (logged in to jms), m (to admin), s or t (to STOMP)
//   VERB    a packet's type, a STOMP command, `admin`, `drop`, or `wait` with ms=…
//   VALUE   a number, true, false, max, min, text with %XX, or $NAME for what the broker last gave under that name
//
// Names in lower case are the packet's own fields, as in `request` and `bodyOf`; the others are properties.

#include "base/bytes.h"
#include "base/limits.h"
#include "javaobject/javacollections.h"
#include "javaobject/javastream.h"
#include "tests/fuzz/fuzzedbroker.h"
#include "wire/adminclasses.h"
#include "wire/destinationinfo.h"
#include "wire/packetreader.h"
#include "wire/protocol.h"
#include "wire/stompframe.h"

#include <QRegularExpression>

namespace mqdesk::fuzz {

namespace {

class ScriptPlayer
{
public:
    /// Whether the broker granted every request.
    bool play(const QByteArray& script)
    {
        for (const QByteArray& line : script.split('\n')) {
            const QByteArrayList words = line.split(' ');
            if (words.size() >= 2 && words[0].size() == 1 && QByteArray("abmst").contains(words[0]))
                step(words[0][0], words[1], valuesOf(words.mid(2)));
        }
        return m_granted > 0 && m_granted == m_asked;
    }

private:
    struct Client
    {
        std::unique_ptr<QTcpSocket> socket;
        PacketReader packets;
        StompReader frames;
        Packet delivered;
    };

    static bool speaksStomp(char name) { return name >= 's'; }
    static DestinationKey adminReplies() { return DestinationKey::queue(TemporaryPrefix + "queue/fuzz/1"); }

    PropertyValue valueOf(const QByteArray& word)
    {
        const QString text = QString::fromUtf8(QByteArray::fromPercentEncoding(word));
        if (text.startsWith('$')) {
            const QString name = text.mid(1);
            FuzzedBroker::run([&] { return m_told.contains(name); });
            return m_told.contains(name) ? *m_told.find(name) : text;
        }
        if (text == "true" || text == "false")
            return text == "true";
        if (text == "max" || text == "min")
            return text == "max" ? std::numeric_limits<qint64>::max() : std::numeric_limits<qint64>::min();
        bool isNumber = false;
        const qint64 number = text.toLongLong(&isNumber);
        return isNumber ? PropertyValue(number) : text;
    }

    Properties valuesOf(const QByteArrayList& words)
    {
        Properties values;
        for (const QByteArray& word : words) {
            const qsizetype equals = word.indexOf('=');
            values.set(QString::fromUtf8(word.left(equals)), valueOf(word.mid(equals + 1)));
        }
        return values;
    }

    void step(char name, const QByteArray& verb, const Properties& values)
    {
        if (verb == "wait")
            m_broker.advance(std::clamp<qint64>(values.number(u"ms"), 0, 1'000'000'000));
        else if (verb == "drop")
            m_clients.erase(name);
        else if (m_clients.contains(name) || logIn(name))
            speaksStomp(name) ? sendFrame(name, verb, values) : sendPacket(name, request(name, verb, values));
        FuzzedBroker::run([&] { return m_answered >= m_asked; });
    }

    bool logIn(char name)
    {
        auto socket = m_broker.connectTo(speaksStomp(name) ? "stomp" : name == 'm' ? "admin" : "jms");
        if (!socket)
            return false;
        QObject::connect(socket.get(), &QTcpSocket::readyRead, socket.get(), [this, name] { read(name); });
        m_clients[name].socket = std::move(socket);
        if (speaksStomp(name)) {
            sendFrame(name, "CONNECT", {{"accept-version", QString(name == 's' ? "1.2" : "1.0")}});
            return true;
        }
        const QByteArray user = name == 'm' ? "admin" : "guest";
        QByteArray credential;
        appendUtf(credential, QString(user));
        appendUtf(credential, QString(user.toBase64()));
        sendPacket(name, controlPacket(PacketType::Hello, {{"JMQProtocolLevel", ProtocolLevel}}));
        sendPacket(name, controlPacket(PacketType::Authenticate, {}, credential));
        if (name == 'm') {
            for (const quint16 type : {PacketType::Start, PacketType::CreateDestination, PacketType::AddConsumer})
                sendPacket(name, controlPacket(type, destinationProperties(adminReplies())));
        }
        return true;
    }

    PacketDraft request(char name, const QByteArray& verb, Properties values)
    {
        PacketDraft draft{.type = verb.toUShort(),
                          .id = MessageIdSource(values.number(u"id", m_asked)).next(m_broker.now()),
                          .expiration = values.number(u"expires"),
                          .priority = quint8(values.number(u"priority", 4)),
                          .body = bodyOf(name, values)};
        draft.flags = quint16(values.number(u"flags"));
        if (values.contains(u"to"))
            draft.setDestination(DestinationKey::parse(values.text(u"to")));
        draft.setNumber(Item::Transaction, values.number(u"transaction"));
        draft.setNumber(Item::Producer, values.number(u"producer"));
        draft.setNumber(Item::DeliveryTime, values.number(u"delivery"));
        draft.setNumber(Item::DeliveryCount, values.number(u"count"));
        if (verb == "admin") {
            draft.type = quint16(BodyType::Object);
            draft.setDestination(DestinationKey::queue(AdminQueueName));
            draft.setReplyTo(adminReplies());
            ++m_asked;
        }
        draft.properties = std::move(values);
        return draft;
    }

    /// No script can move a listener to a port or an address of its choice.
    QByteArray bodyOf(char name, const Properties& values)
    {
        static const QRegularExpression listener("port|host|tls", QRegularExpression::CaseInsensitiveOption);
        const QString kind = values.text(u"body");
        Settings settings;
        for (const auto& [key, value] : values) {
            if (key != "body" && !key.startsWith("JMQ") && !key.contains(listener))
                settings.insert(key, propertyText(value));
        }
        if (kind == "settings")
            return writeJavaStream({javaProperties(settings)});
        if (kind == "destination")
            return writeJavaStream({encodeDestinationInfo({destinationOf(values), settings})});
        if (kind == "service") {
            return writeJavaStream({javaInstance(adminclass::serviceInfo(AdminDialect::Version5),
                                                 {{"name", values.text(u"JMQServiceName")},
                                                  {"updateMask", 6},
                                                  {"minThreads", values.number(u"least")},
                                                  {"maxThreads", values.number(u"most")}})});
        }
        if (kind == "ack" || kind == "id") {
            const Packet& last = m_clients[name].delivered;
            FuzzedBroker::run([&] { return !last.isNull(); });
            if (!last.isNull())
                return encodeAckEntries({{last.consumerId(), last.id()}}).sliced(kind == "id" ? sizeof(qint64) : 0);
        }
        if (kind == "browsed")
            return m_browsed;
        if (kind.startsWith("xid"))
            return QByteArray::fromHex("00000001 0008 0000") + kind.toUtf8().leftJustified(128);
        return name == 'm' ? QByteArray() : kind.toUtf8();
    }

    void sendPacket(char name, PacketDraft draft)
    {
        draft.setFlag(PacketFlag::WantsReply, !draft.properties.contains(u"quiet"));
        m_asked += (draft.flags & PacketFlag::WantsReply) != 0;
        write(name, draft.encode().bytes());
    }

    void sendFrame(char name, const QByteArray& command, const Properties& values)
    {
        StompFrame frame{command, {}, values.text(u"body").toUtf8()};
        for (const auto& [header, value] : values)
            frame.headers.emplace_back(header, propertyText(value));
        if (command != "CONNECT")
            frame.headers.emplace_back("receipt", "1");
        ++m_asked;
        write(name, frame.encode(StompVersion::V12));
    }

    void write(char name, const QByteArray& bytes)
    {
        if (QTcpSocket& socket = *m_clients[name].socket; socket.state() == QAbstractSocket::ConnectedState)
            socket.write(bytes);
    }

    /// Whatever it was asked, the broker must answer in good form.
    void read(char name)
    {
        Client& client = m_clients[name];
        if (speaksStomp(name)) {
            client.frames.feed(client.socket->readAll());
            const StompVersion version = name == 's' ? StompVersion::V12 : StompVersion::V10;
            for (auto next = client.frames.next(version, limits::GiB); next && next->has_value();
                 next = client.frames.next(version, limits::GiB))
                note(next->value());
        } else {
            client.packets.feed(client.socket->readAll());
            while (const auto arrival = must(client.packets.next(limits::PacketBytesFromBroker)))
                note(client, arrival->packet);
        }
    }

    void note(const StompFrame& frame)
    {
        for (const auto& [header, value] : frame.headers)
            m_told.set(header, value);
        if (frame.command != "MESSAGE")
            noteAnswer(frame.command != "ERROR");
    }

    void note(Client& client, const Packet& packet)
    {
        const Properties properties = packet.properties();
        for (const auto& [key, value] : properties)
            m_told.set(key, value);
        if (packet.isMessage() && packet.destination() != adminReplies()) {
            client.delivered = packet;
            m_told.set("JMQMessageID", packet.id().text());
        }
        if (packet.type() == PacketType::Browse + 1)
            m_browsed = packet.rawBody().toByteArray();
        if (properties.contains(u"JMQStatus") && packet.type() != PacketType::AuthenticateRequest)
            noteAnswer(properties.number(u"JMQStatus") == Status::Ok);
    }

    void noteAnswer(bool isGranted)
    {
        ++m_answered;
        m_granted += isGranted;
    }

    FuzzedBroker m_broker;
    Properties m_told;
    QByteArray m_browsed;
    int m_asked = 0;
    int m_answered = 0;
    int m_granted = 0;
    std::map<char, Client> m_clients;
};

bool scriptedRequests(const QByteArray& input)
{
    return ScriptPlayer().play(input);
}

/// Raw bytes from a stranger. Accepted if either service greets it.
bool rawConnection(const QByteArray& input)
{
    FuzzedBroker broker;
    bool isGreeted = false;
    for (const char* service : {"jms", "stomp"}) {
        const auto socket = broker.connectTo(service);
        socket->write(input);
        FuzzedBroker::run(
            [&] { return socket->bytesAvailable() > 0 || socket->state() != QAbstractSocket::ConnectedState; });
        const QByteArray answer = socket->readAll();
        isGreeted = isGreeted || answer.startsWith("CONNECTED") || answer.contains("JMQConnectionID");
    }
    return isGreeted;
}

} // namespace

Targets brokerTargets()
{
    return {{"connection", rawConnection}, {"requests", scriptedRequests}};
}

} // namespace mqdesk::fuzz
