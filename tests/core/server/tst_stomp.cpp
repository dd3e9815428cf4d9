// Where the STOMP specifications ask for something other than the obvious.
#include "server/loginthrottle.h"
#include "tests/support/fakeclock.h"
#include "tests/support/stompclient.h"
#include "tests/support/testserver.h"

#include <QTest>

using namespace mqdesk;

namespace {

/// The next frame's command, and the receipt that it answers.
QString nextReply(StompClient& client)
{
    const StompFrame frame = must(client.next());
    return frame.command + ' ' + frame.header(u"receipt-id").value_or("-");
}

} // namespace

class StompTest : public QObject
{
    Q_OBJECT

private slots:
    void confirmsEarlierFramesBeforeRefusingAMalformedOne()
    {
        const TestServer server;
        StompClient peer;
        must(peer.connectTo(server.address.stompPort));
        peer.write("CONNECT\naccept-version:1.2\n\n\0"
                   "SEND\ndestination:/queue/orders\npersistent:true\nreceipt:good\n\norder\0"
                   "SEND\ndestination:/queue/orders\nreceipt:bad\ncontent-length:1\n\norder\0"_ba);
        QCOMPARE(nextReply(peer), "CONNECTED -");
        QCOMPARE(nextReply(peer), "RECEIPT good");
        QCOMPARE(nextReply(peer), "ERROR bad");
    }

    void acknowledgesWithAllHeadersOfTheMessage_data()
    {
        QTest::addColumn<int>("minor");
        QTest::newRow("1.0") << 0;
        QTest::newRow("1.1") << 1;
    }

    void acknowledgesWithAllHeadersOfTheMessage()
    {
        QFETCH(int, minor);
        const auto version = StompVersion(minor);
        const TestServer server;
        StompClient peer(version);
        must(peer.connectTo(server.address.stompPort));
        peer.write("CONNECT\naccept-version:1." + QByteArray::number(minor)
                   + "\n\n\0SUBSCRIBE\ndestination:/queue/orders\nid:s\nack:client\n\n\0"
                     "SEND\ndestination:/queue/orders\nid:4711\n\norder\0"_ba);
        QCOMPARE(nextReply(peer), "CONNECTED -");
        StompFrame ack{"ACK", must(peer.next()).headers};
        QCOMPARE(ack.header(u"id").value_or(QString()), "4711");
        ack.headers.emplace_back("receipt", "ack");
        peer.write(ack.encode(version));
        QCOMPARE(nextReply(peer), "RECEIPT ack");
    }

    void expectsNoHeartBeatWhileALoginWaits()
    {
        FakeClock clock;
        const TestServer server({{BrokerProperty::MetricsInterval, "60"}}, &clock);
        const quint16 port = server.address.stompPort;
        StompClient metrics;
        must(metrics.open(port));
        for (int left = LoginThrottle::FreeFailures; left > 0; --left) {
            StompClient mistaken;
            must(mistaken.connectTo(port));
            mistaken.write("CONNECT\nlogin:guest\npasscode:wrong\n\n\0"_ba);
            QCOMPARE(nextReply(mistaken), "ERROR -");
        }
        StompClient peer;
        must(peer.connectTo(port));
        peer.write("CONNECT\naccept-version:1.2\nheart-beat:1200,0\n\n\0"_ba);

        // Silence is measured in real time. Once the broker drops a client that came later and promised the same
        // heart-beats, the peer has been silent for longer than the broker tolerates.
        StompClient silent;
        must(silent.connectTo(port));
        silent.write("CONNECT\naccept-version:1.2\nlogin:admin\npasscode:admin\nheart-beat:1200,0\n\n\0"_ba);
        QCOMPARE(nextReply(silent), "CONNECTED -");
        QCOMPARE(must(silent.next()).header(u"message").value_or(QString()), "No heart-beat has arrived.");

        // A subscription gets one sample at once. Later ones come from the timer that also checks heart-beats.
        must(metrics.ask({"SUBSCRIBE", {{"destination", "/topic/mq.metrics.broker"}, {"id", "m"}}}));
        QVERIFY(metrics.takeMessage() || nextReply(metrics) == "MESSAGE -");
        clock.advance(LoginThrottle::FirstWaitMs);
        QCOMPARE(nextReply(peer), "CONNECTED -");
        clock.advance(60'000);
        QCOMPARE(nextReply(metrics), "MESSAGE -");
        peer.write("DISCONNECT\nreceipt:bye\n\n\0"_ba);
        QCOMPARE(nextReply(peer), "RECEIPT bye");
    }
};

QTEST_GUILESS_MAIN(StompTest)
#include "tst_stomp.moc"
