#include "log/logparser.h"
#include "schema/brokerschema.h"
#include "server/loginthrottle.h"
#include "server/users.h"
#include "tests/support/fakeclock.h"
#include "tests/support/files.h"
#include "tests/support/rawclient.h"
#include "tests/support/testserver.h"

#include <QTcpServer>
#include <QTemporaryDir>
#include <QTest>

using namespace mqdesk;

namespace {

const DestinationKey Orders = DestinationKey::queue("orders");
const DestinationKey Dmq = DestinationKey::deadMessageQueue();

QByteArray patched(QByteArray packet, qsizetype offset, const QByteArray& hex)
{
    const QByteArray bytes = QByteArray::fromHex(hex);
    return packet.replace(offset, bytes.size(), bytes);
}

} // namespace

class ServerTest : public QObject
{
    Q_OBJECT

private slots:
    void closesOnlyTheConnectionOfAMalformedPacket_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray ping = controlPacket(PacketType::Ping, {{"name", QString("value")}}).encode().bytes();
        const QByteArray message = RawClient::message(Orders, "order").encode().bytes();
        QTest::newRow("another protocol") << "GET / HTTP/1.1\r\n"_ba;
        QTest::newRow("unknown version") << patched(ping, 4, "0190");
        QTest::newRow("smaller than its header") << patched(ping, 8, "00000010");
        QTest::newRow("negative size") << patched(ping, 8, "ffffffff");
        QTest::newRow("properties inside the header") << patched(ping, 52, "00000004");
        QTest::newRow("properties past the end") << patched(ping, 56, "7fffffff");
        QTest::newRow("unknown property format") << patched(ping, 72, "00000009");
        QTest::newRow("more properties than bytes") << patched(ping, 76, "7fffffff");
        QTest::newRow("unknown property type") << patched(ping, 86, "0063");
        QTest::newRow("string past the end") << patched(ping, 88, "7fff");
        QTest::newRow("item past the end") << patched(message, 74, "7fff");
        QTest::newRow("second HELLO") << controlPacket(PacketType::Hello).encode().bytes();
        QTest::newRow("second AUTHENTICATE") << controlPacket(PacketType::Authenticate).encode().bytes();
    }

    void closesOnlyTheConnectionOfAMalformedPacket()
    {
        QFETCH(QByteArray, bytes);
        const TestServer server;
        RawClient bystander = server.guest();
        RawClient faulty = server.guest();
        const quint16 port = faulty.socket.localPort();
        faulty.socket.write(bytes);
        QVERIFY(faulty.socket.readUntilClosed());
        QCOMPARE(bystander.request(PacketType::Ping).status, 200);
        VERIFY_CONTAINS(server.log(), QString("Closed the connection from 127.0.0.1:%1 on jms: ").arg(port));
    }

    void answersEveryRequestThatLacksItsParts()
    {
        const TestServer server;
        RawClient client = server.guest();
        for (quint16 type = PacketType::AddConsumer; type <= 90; type += 2) {
            for (const QByteArray& body : {QByteArray(), "short"_ba}) {
                if (type != PacketType::Goodbye)
                    QVERIFY2(client.request(type, {}, body).status != 0, QByteArray::number(type));
            }
        }
        RawClient admin = server.admin();
        for (qint32 type = 0; type <= 100; type += 2) {
            if (type != AdminType::Shutdown)
                QVERIFY2(admin.administer(type).status != 0, QByteArray::number(type));
        }
    }

    void servesNothingBeforeLogin_data()
    {
        QTest::addColumn<QString>("service");
        QTest::newRow("jms") << "jms";
        QTest::newRow("admin") << "admin";
    }

    void servesNothingBeforeLogin()
    {
        QFETCH(QString, service);
        const TestServer server;
        RawClient guest = server.guest();
        guest.ensure(Orders);
        RawClient stranger(server.address.port, service);
        QCOMPARE(stranger.request(PacketType::Hello, {{"JMQProtocolLevel", ProtocolLevel}}).status, 200);
        QCOMPARE(stranger.send(Orders, "order").reason, "Log in first.");
        QCOMPARE(stranger.administer(AdminType::GetDestinations).reason, "Log in first.");
        for (quint16 type = PacketType::AddConsumer; type <= PacketType::GetLicense; type += 2) {
            if (type != PacketType::Goodbye)
                QCOMPARE(stranger.request(type, destinationProperties(Orders)).reason, "Log in first.");
        }
        QCOMPARE(guest.count(Orders), 0);
    }

    void servesNoStompFrameBeforeLogin()
    {
        const TestServer server;
        for (const QByteArray& command :
             "SEND SUBSCRIBE UNSUBSCRIBE ACK NACK BEGIN COMMIT ABORT DISCONNECT"_ba.split(' ')) {
            RawSocket socket(server.address.stompPort);
            socket.write(command + "\ndestination:/queue/orders\nid:1\ntransaction:t\n\n\0"_ba);
            VERIFY_CONTAINS(QString::fromUtf8(socket.readUntilClosed().value_or("still open")), "Send CONNECT first");
        }
        QCOMPARE(server.guest().count(Orders), -1);
    }

    void readsOnlyALittleBeforeLogin()
    {
        const TestServer server;
        RawClient stranger(server.address.port);
        stranger.socket.write(controlPacket(PacketType::PingReply).encode().bytes().repeated(1000));
        QVERIFY(stranger.socket.readUntilClosed());
        RawSocket stomp(server.address.stompPort);
        stomp.write(QByteArray(limits::PacketBytesBeforeLogin + 1, '\n'));
        QVERIFY(stomp.readUntilClosed());
        QTRY_COMPARE(server.log().count("more than 65536 bytes before logging in"), 2);

        // What a client sends behind its login does not count.
        RawSocket eager(server.address.stompPort);
        eager.write("CONNECT\n\n\0SEND\ndestination:/queue/orders\n\n"_ba + QByteArray(limits::MiB, 'x')
                    + "\0DISCONNECT\n\n\0"_ba);
        QVERIFY(eager.readUntilClosed());
        QCOMPARE(server.guest().count(Orders), 1);
    }

    void closesAConnectionThatDoesNotLogIn()
    {
        const TestServer server({{BrokerProperty::LoginTimeout, "1"}});
        RawClient guest = server.guest();
        RawClient silent(server.address.port);
        RawSocket stomp(server.address.stompPort);
        QVERIFY(silent.socket.readUntilClosed() && stomp.readUntilClosed());
        QTRY_COMPARE(server.log().count("did not log in in time"), 2);
        QCOMPARE(guest.request(PacketType::Ping).status, 200);
    }

    void limitsTheConnectionsOfEachService()
    {
        const TestServer server({{BrokerProperty::MaxConnections, "2"}});
        RawClient first = server.guest();
        RawClient silent(server.address.port);
        RawClient second = server.guest();
        QVERIFY(silent.socket.readUntilClosed());

        RawClient refused(server.address.port);
        const Packet goodbye = refused.next(PacketType::Goodbye);
        QVERIFY(!goodbye.isNull());
        VERIFY_CONTAINS(goodbye.properties().text(u"JMQGoodbyeReasonString"), BrokerProperty::MaxConnections);
        QCOMPARE(server.admin().administer(AdminType::GetDestinations).status, 200);
        first.request(PacketType::Goodbye);
        QVERIFY(first.socket.readUntilClosed());
        QCOMPARE(server.guest().request(PacketType::Ping).status, 200);
        QCOMPARE(second.request(PacketType::Ping).status, 200);
    }

    void doublesTheWaitAfterEachFailedLogin()
    {
        const QHostAddress peer(QHostAddress::LocalHost);
        LoginThrottle throttle;
        EpochMs now = 1'800'000'000'000;
        for (const EpochMs wait : {0, 0, 250, 500, 1000, 2000, 4000, 8000, 8000}) {
            throttle.countFailure(peer, "admin", now);
            QVERIFY(wait == 0 || throttle.mustWait(peer, "admin", now + wait - 1));
            now += wait;
            QVERIFY(!throttle.mustWait(peer, "admin", now));
        }
        QVERIFY(!throttle.mustWait(peer, "admin", now - 3'600'000));
        now += LoginThrottle::ResetAfterMs;
        throttle.countFailure(peer, "admin", now);
        QVERIFY(!throttle.mustWait(peer, "admin", now));
    }

    void judgesOneLoginAtATimeAfterFailures()
    {
        FakeClock clock;
        const TestServer server({}, &clock);
        RawClient bystander = server.admin();
        for (int left = LoginThrottle::FreeFailures; left > 0; --left)
            QCOMPARE(RawClient(server.address.port).logIn("guest", "wrong").status, 413);
        RawClient packets(server.address.port);
        packets.request(PacketType::Hello, {{"JMQProtocolLevel", ProtocolLevel}});
        packets.socket.write(controlPacket(PacketType::Authenticate, {}, "\0\5guest\0\1x"_ba).encode().bytes());
        RawSocket stomp(server.address.stompPort);
        stomp.write("CONNECT\nlogin:guest\npasscode:wrong\n\n\0"_ba);
        QVERIFY(packets.socket.flush() && stomp.flush());
        const auto refusals = [&] {
            // By these answers the broker has seen all that was sent before.
            for (int left = 3; left > 0; --left)
                bystander.request(PacketType::Ping);
            return server.log().count("Refused the login");
        };
        QCOMPARE(refusals(), 3);
        clock.advance(LoginThrottle::FirstWaitMs);
        QTRY_COMPARE(refusals(), 4);
        clock.advance(2 * LoginThrottle::FirstWaitMs);
        QTRY_COMPARE(refusals(), 5);
        clock.advance(4 * LoginThrottle::FirstWaitMs);
        QCOMPARE(server.guest().request(PacketType::Ping).status, 200);
    }

    void showsAGuestNoReplyToAnAdministrator()
    {
        const TestServer server;
        RawClient admin = server.admin();
        const auto replies = DestinationKey::queue(TemporaryPrefix + "queue/admin/1");
        admin.ensure(replies);
        PacketDraft asking = PacketDraft::message(BodyType::Object, DestinationKey::queue(AdminQueueName));
        asking.setReplyTo(replies);
        asking.properties.set("JMQMessageType", qint32(AdminType::GetBrokerProperties));
        QCOMPARE(admin.request(asking).status, 200);
        const QByteArray ids = admin.request(PacketType::Browse, destinationProperties(replies)).body;
        QCOMPARE(ids.size(), MessageId::Size);

        RawClient guest = server.guest();
        QCOMPARE(guest.request(asking).status, 403);
        QCOMPARE(guest.request(PacketType::Deliver, {}, ids).status, 404);
        QCOMPARE(server.admin().request(PacketType::Deliver, {}, ids).status, 404);
        for (const DestinationKey& key : {replies, DestinationKey::queue(AdminQueueName)}) {
            QCOMPARE(guest.count(key), -1);
            QCOMPARE(guest.consume(key).status, 403);
            QCOMPARE(guest.send(key, "forged").status, 403);
            QCOMPARE(guest.request(PacketType::AddProducer, destinationProperties(key)).status, 403);
        }
        RawSocket stomp(server.address.stompPort);
        stomp.write("CONNECT\n\n\0SEND\ndestination:/queue/"_ba + AdminQueueName.toUtf8() + "\n\n\0"_ba);
        VERIFY_CONTAINS(QString::fromUtf8(stomp.readUntilClosed().value_or("still open")), "admin service only");
        QCOMPARE(admin.request(PacketType::Deliver, {}, ids).status, 200);
    }

    void letsOthersOnlySendToATemporaryQueue()
    {
        const TestServer server;
        RawClient owner = server.guest();
        RawClient other = server.guest();
        const auto replies = DestinationKey::queue(TemporaryPrefix + "queue/owner/1");
        owner.ensure(replies);
        other.ensure(replies);
        const PacketDraft reply = RawClient::message(replies, "reply");
        QCOMPARE(other.request(reply).status, 200);
        QCOMPARE(other.request(PacketType::Browse, destinationProperties(replies)).status, 403);
        QCOMPARE(other.request(PacketType::Deliver, {}, encodeMessageIds({reply.id})).status, 404);
        QCOMPARE(other.consume(replies).status, 403);
        QCOMPARE(other.request(PacketType::DestroyDestination, destinationProperties(replies)).status, 403);
        QCOMPARE(owner.count(replies), 1);
        QCOMPARE(RawClient(server.address.port, "jms", "admin").count(replies), 1);
    }

    void keepsAConnectionsClientsFromOthers()
    {
        const TestServer server;
        RawClient owner = server.guest();
        RawClient other = server.guest();
        const auto prices = DestinationKey::topic("prices");
        const Properties session{
            {"JMQSessionID", owner.request(PacketType::CreateSession).properties.number(u"JMQSessionID")}};
        const Properties consumer = owner.consume(prices).properties;
        const Properties producer = owner.request(PacketType::AddProducer, destinationProperties(prices)).properties;
        owner.send(prices, "quote");
        const Packet quote = owner.next();

        QCOMPARE(other.acknowledge(quote).status, 404);
        QCOMPARE(other.acknowledge(quote, AckType::Dead).status, 404);
        QCOMPARE(other.request(PacketType::Deliver, {}, encodeMessageIds({quote.id()})).status, 404);
        QCOMPARE(other.request(PacketType::DeleteConsumer, consumer).status, 404);
        QCOMPARE(other.request(PacketType::Stop, session).status, 404);
        QCOMPARE(other.request(PacketType::DestroySession, session).status, 404);
        other.request(PacketType::DeleteProducer, producer);
        other.request(PacketType::Redeliver, {}, encodeAckEntries({{quote.consumerId(), quote.id()}}));

        QCOMPARE(owner.acknowledge(quote).status, 200);
        const JavaValue list = must(
            readJavaValue(server.admin().administer(AdminType::GetDestinations, destinationProperties(prices)).body));
        QCOMPARE(must(decodeDestinationInfo(vectorElements(list).at(0), InfoFields::All)).producers, 1);
    }

    void keepsATransactionFromOthers_data()
    {
        QTest::addColumn<QByteArray>("xid");
        QTest::newRow("local") << QByteArray();
        QTest::newRow("XA") << QByteArray::fromHex("0000000100010001") + QByteArray(128, 'x');
    }

    void keepsATransactionFromOthers()
    {
        QFETCH(QByteArray, xid);
        const TestServer server;
        RawClient owner = server.guest();
        RawClient other = server.guest();
        owner.ensure(Orders);
        const Properties named = owner.request(PacketType::StartTransaction, {}, xid).properties;
        PacketDraft message = RawClient::message(Orders, "order");
        message.setNumber(Item::Transaction, named.number(u"JMQTransactionID"));
        VERIFY_CONTAINS(other.request(message).reason, "is not open");
        for (const quint16 type : {PacketType::EndTransaction, PacketType::PrepareTransaction,
                                   PacketType::CommitTransaction, PacketType::RollbackTransaction}) {
            QCOMPARE(other.request(type, named).status, 404);
            QCOMPARE(RawClient(server.address.port, "jms", "admin").request(type, named, xid).status, 404);
        }
        QCOMPARE(owner.request(message).status, 200);
        QCOMPARE((xid.isEmpty() ? owner : other).request(PacketType::RollbackTransaction, named, xid).status, 200);
    }

    void refusesALogin_data()
    {
        QTest::addColumn<QString>("service");
        QTest::addColumn<QString>("user");
        QTest::addColumn<QString>("password");
        QTest::addColumn<int>("status");
        QTest::newRow("wrong password") << "jms"
                                        << "guest"
                                        << "secret" << 413;
        QTest::newRow("unknown user") << "jms"
                                      << "nobody"
                                      << "secret" << 413;
        QTest::newRow("guest on the admin service") << "admin"
                                                    << "guest"
                                                    << "guest" << 403;
        QTest::newRow("the owner, where there is none") << "admin"
                                                        << "mqdesk"
                                                        << "" << 413;
    }

    void refusesALogin()
    {
        QFETCH(QString, service);
        QFETCH(QString, user);
        QFETCH(QString, password);
        const TestServer server;
        RawClient client(server.address.port, service);
        QTEST(client.logIn(user, password).status, "status");
        QVERIFY(client.socket.readUntilClosed());
        QTRY_VERIFY(server.log().contains("Refused the login of '" + user));
    }

    void takesAdminRequestsOnlyOnTheAdminService()
    {
        const TestServer server;
        for (const char* user : {"guest", "admin"})
            QCOMPARE(RawClient(server.address.port, "jms", user).administer(AdminType::GetDestinations).status, 403);
        QCOMPARE(server.admin().administer(AdminType::GetDestinations).status, 200);
    }

    void followsChangesToItsUsers()
    {
        const TestServer server;
        Users users = must(Users::load(server.options.passwordFile()));
        must(users.add("運用", "pass word", true));
        must(users.setPassword("admin", "changed"));
        must(users.remove("guest"));
        must(users.save(server.options.passwordFile()));
        const auto status = [&](const char* service, const char* user, const char* password) {
            return RawClient(server.address.port, service).logIn(user, password).status;
        };
        QCOMPARE(status("admin", "運用", "pass word"), 200);
        QCOMPARE(status("admin", "admin", "changed"), 200);
        QCOMPARE(status("admin", "admin", "admin"), 413);
        QCOMPARE(status("jms", "guest", "guest"), 413);

        writeFile(server.options.passwordFile(), "admin=admin\n");
        QCOMPARE(status("admin", "admin", "admin"), 413);
        QTRY_VERIFY(server.log().contains("line 1: expected name:hash:group:active"));
    }

    void refusesAnOversizeMessageAndGoesOn_data()
    {
        QTest::addColumn<int>("size");
        QTest::newRow("read whole") << 20'000;
        QTest::newRow("skipped unread") << 3'000'000;
    }

    void refusesAnOversizeMessageAndGoesOn()
    {
        QFETCH(int, size);
        const TestServer server({{BrokerProperty::MaxMessageBytes, "10k"}});
        RawClient client = server.guest();
        client.ensure(Orders);
        const auto refusal = client.send(Orders, QByteArray(size, 'x'));
        QCOMPARE(refusal.status, 423);
        VERIFY_CONTAINS(refusal.reason, "imq.message.max_size is 10240");
        QCOMPARE(client.send(Orders, "small").status, 200);
        QCOMPARE(client.count(Orders), 1);
    }

    void closesOnALargePacketBeforeLogin()
    {
        const TestServer server;
        RawClient stranger(server.address.port);
        stranger.socket.write(patched(controlPacket(PacketType::Hello).encode().bytes(), 8, "00100000"));
        QVERIFY(stranger.socket.readUntilClosed());
        QTRY_VERIFY(server.log().contains("1048576 bytes before logging in"));
    }

    void refusesABadValueAndChangesNothing()
    {
        const TestServer server;
        RawClient admin = server.admin();
        const auto refusal = admin.administer(
            AdminType::UpdateBrokerProperties, {},
            javaProperties({{BrokerProperty::LogDeadMessages, "true"}, {BrokerProperty::MaxMessages, "many"}}));
        VERIFY_CONTAINS(refusal.reason, BrokerProperty::MaxMessages);
        QCOMPARE(admin.brokerProperties().value(BrokerProperty::LogDeadMessages), "false");

        VERIFY_CONTAINS(
            admin.configure(AdminType::UpdateDestination, Dmq, {{"maxNumMsgs", "5"}, {"useDMQ", "true"}}).reason,
            "B4189");
        const JavaValue list =
            must(readJavaValue(admin.administer(AdminType::GetDestinations, destinationProperties(Dmq)).body));
        QCOMPARE(must(decodeDestinationInfo(vectorElements(list).at(0), InfoFields::All)).settings["maxNumMsgs"],
                 "1000");
    }

    void refusesABadSelectorAndCreatesNothing()
    {
        const TestServer server;
        RawClient client = server.guest();
        const auto refusal = client.consume(Orders, "total != 3");
        QCOMPARE(refusal.status, 400);
        VERIFY_CONTAINS(refusal.reason, "position 7");
        QCOMPARE(client.count(Orders), -1);
    }

    void holdsBackFromASlowConsumerAndResumes()
    {
        constexpr int Messages = 64;
        const TestServer server;
        RawClient producer = server.guest();
        RawClient slow = server.guest();
        slow.consume(Orders);
        for (int number = 0; number < Messages; ++number)
            QCOMPARE(producer.send(Orders, QByteArray(limits::MiB, char('0' + number))).status, 200);

        const JavaValue list = must(
            readJavaValue(server.admin().administer(AdminType::GetDestinations, destinationProperties(Orders)).body));
        const qint64 sentOut = must(decodeDestinationInfo(vectorElements(list).at(0), InfoFields::All)).unacknowledged;
        // The kernel's buffers come on top of the broker's own.
        QVERIFY2(sentOut > 0 && sentOut < Messages / 2, QByteArray::number(sentOut));
        for (int number = 0; number < Messages; ++number) {
            const Packet message = slow.next();
            QVERIFY(!message.isNull());
            QCOMPARE(message.rawBody().back(), char('0' + number));
        }

        producer.request(PacketType::Deliver, {},
                         producer.request(PacketType::Browse, destinationProperties(Orders)).body);
        for (int number = 1; number <= Messages; ++number) {
            const Packet message = producer.next();
            QVERIFY(!message.isNull());
            QCOMPARE(message.has(PacketFlag::LastOfBatch), number == Messages);
        }
    }

    void namesATakenPort()
    {
        QTcpServer other;
        QVERIFY(other.listen(QHostAddress::LocalHost));
        const QString port = QString::number(other.serverPort());
        const TestServer mapper({{BrokerProperty::Port, port}});
        QCOMPARE(mapper.failure.value().code, ErrorCode::PortInUse);
        VERIFY_CONTAINS(mapper.failure->message, port);
        const TestServer service({{BrokerProperty::JmsPort, port}});
        VERIFY_CONTAINS(service.failure.value().message, BrokerProperty::JmsPort);
    }

    void refusesOtherAddressesWithTheDefaultPassword()
    {
        // Reserved for documentation, so that even without the check nothing could listen there.
        const TestServer server({{BrokerProperty::Host, "192.0.2.1"}});
        QCOMPARE(server.failure.value().code, ErrorCode::Forbidden);
        VERIFY_CONTAINS(server.failure->message, "user update -u admin");
    }

    void logsDeadMessageEvents_data()
    {
        QTest::addColumn<QString>("behaviour");
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("expected"); // kind of event, codes, and the number of the message named
        QTest::addColumn<bool>("isOn");
        const auto rows = [](const char* name, const char* behaviour, const char* action, const char* expected) {
            QTest::newRow(name) << behaviour << action << expected << true;
            QTest::addRow("%s, logging off", name) << behaviour << action << "" << false;
        };
        rows("evicted", "REMOVE_OLDEST", "send", "moved B1147 B0054 #0");
        rows("expired", "REJECT_NEWEST", "send expired", "moved B1147 B0065 #1");
        rows("given up", "REJECT_NEWEST", "give up", "moved B1147 B0055 #0");
        rows("discarded", "REMOVE_OLDEST", "send without a DMQ", "discarded B1146 B0054 #0");
        rows("dropped", "REMOVE_OLDEST", "send twice", "moved B1147 B0054 #0, dropped B1145 #0, moved B1147 B0054 #1");
        rows("refused", "REJECT_NEWEST", "send", "limit B2011 B4120 #1");
        rows("producers wait", "FLOW_CONTROL", "", "limit B0054 #-1");
    }

    void logsDeadMessageEvents()
    {
        QFETCH(QString, behaviour);
        QFETCH(QString, action);
        QFETCH(bool, isOn);
        const TestServer server({{BrokerProperty::LogDeadMessages, isOn ? "true" : "false"}});
        RawClient admin = server.admin();
        const Settings limits{{"maxNumMsgs", "1"},
                              {"limitBehavior", behaviour},
                              {"useDMQ", action.contains("without") ? "false" : "true"}};
        QCOMPARE(admin.configure(AdminType::CreateDestination, Orders, limits).status, 200);
        QCOMPARE(admin.configure(AdminType::UpdateDestination, Dmq, {{"maxNumMsgs", "1"}}).status, 200);
        RawClient client = server.guest();
        QStringList ids;
        for (int left = action == "send twice" ? 3 : action.startsWith("send") ? 2 : 1; left > 0; --left) {
            PacketDraft message = RawClient::message(Orders, "order");
            message.expiration = action == "send expired" && left == 1 ? 1 : 0;
            ids << message.id.text();
            client.request(message);
        }
        if (action == "give up") {
            client.consume(Orders);
            QCOMPARE(client.acknowledge(client.next(), AckType::Dead).status, 200);
        }

        const QStringList kinds{"other", "moved", "discarded", "dropped", "limit"};
        QStringList events;
        for (const LogRecord& record : LogParser().feed(server.log().toUtf8())) {
            if (record.event == LogEvent::Other)
                continue;
            QCOMPARE(record.destination, "Q:orders");
            events << QString("%1 %2 %3 #%4")
                          .arg(kinds[int(record.event)], record.code, record.reasonCode)
                          .arg(ids.indexOf(record.messageId))
                          .simplified();
        }
        QTEST(events.join(", "), "expected");
    }

    void endsAFaultyStompConnectionWithTheCause_data()
    {
        QTest::addColumn<QByteArray>("frames");
        QTest::addColumn<QString>("cause");
        const QByteArray connect = "CONNECT\naccept-version:1.2\n\n\0"_ba;
        const QByteArray send = connect + "SEND\ndestination:/queue/orders\n";
        QTest::newRow("before CONNECT") << "SEND\ndestination:/queue/orders\n\n\0"_ba
                                        << "Send CONNECT first";
        QTest::newRow("unknown version") << "CONNECT\naccept-version:2.0\n\n\0"_ba
                                         << "speaks STOMP 1.0";
        QTest::newRow("wrong password") << "CONNECT\nlogin:guest\npasscode:x\n\n\0"_ba
                                        << "password is wrong";
        QTest::newRow("large body before login") << "CONNECT\ncontent-length:99999\n\n"_ba
                                                 << "body exceeds";
        QTest::newRow("unknown command") << connect + "SHOUT\n\n\0"_ba
                                         << "not a STOMP command";
        QTest::newRow("header without a colon") << send + "priority\n\n\0"_ba
                                                << "not of the form";
        QTest::newRow("unknown escape") << send + "a:\\t\n\n\0"_ba
                                        << "no valid escape";
        QTest::newRow("negative length") << send + "content-length:-1\n\n\0"_ba
                                         << "not a number of bytes";
        QTest::newRow("wrong length") << send + "content-length:1\n\nabc\0"_ba
                                      << "does not end where";
        QTest::newRow("huge length") << send + "content-length:99999999999\n\n"_ba
                                     << "body exceeds";
        QTest::newRow("endless header") << send + QByteArray(limits::StompHeaderBytes, 'a') << "headers exceed";
        QTest::newRow("priority out of range") << send + "priority:10\n\n\0"_ba
                                               << "from 0 to 9";
        QTest::newRow("dead message queue") << connect + "SEND\ndestination:/queue/mq.sys.dmq\n\n\0"_ba
                                            << "B4183";
    }

    void endsAFaultyStompConnectionWithTheCause()
    {
        QFETCH(QByteArray, frames);
        QFETCH(QString, cause);
        const TestServer server;
        RawSocket socket(server.address.stompPort);
        socket.write(frames);
        const QString answer = QString::fromUtf8(socket.readUntilClosed().value_or("still open"));
        VERIFY_CONTAINS(answer, "ERROR\nmessage:");
        VERIFY_CONTAINS(answer, cause);
        QVERIFY(server.guest().count(Orders) <= 0);
    }

    void logsWhenAWaitingStompProducerLeaves()
    {
        const TestServer server;
        const Settings limits{{"maxNumMsgs", "1"}, {"limitBehavior", "FLOW_CONTROL"}};
        QCOMPARE(server.admin().configure(AdminType::CreateDestination, Orders, limits).status, 200);
        RawSocket socket(server.address.stompPort);
        socket.write("CONNECT\n\n\0"_ba + "SEND\ndestination:/queue/orders\n\norder\0"_ba.repeated(2));
        QVERIFY(socket.readSome().startsWith("CONNECTED"));
        socket.disconnectFromHost();
        QTRY_VERIFY(server.log().contains("that input is dropped"));
        QCOMPARE(server.guest().count(Orders), 1);
    }

    void commitsNoStompTransactionWithARefusedSend()
    {
        const TestServer server;
        QCOMPARE(server.admin().configure(AdminType::CreateDestination, Orders, {{"maxNumMsgs", "2"}}).status, 200);
        // The first send makes the refusal wait for the store, while COMMIT has arrived already.
        const QByteArray send = "SEND\ndestination:/queue/orders\npersistent:true\n";
        RawSocket socket(server.address.stompPort);
        socket.write("CONNECT\n\n\0"_ba + send + "\n\0BEGIN\ntransaction:t\n\n\0"_ba
                     + (send + "transaction:t\n\n\0"_ba).repeated(2) + "COMMIT\ntransaction:t\n\n\0"_ba);
        VERIFY_CONTAINS(QString::fromUtf8(socket.readUntilClosed().value_or("still open")), "B4120");
        QCOMPARE(server.guest().count(Orders), 1);
    }
};

QTEST_GUILESS_MAIN(ServerTest)
#include "tst_server.moc"
