#include "bench/broker/rows.h"
#include "tests/support/rawclient.h"

#include <QElapsedTimer>
#include <QLocale>
#include <QTcpServer>
#include <QTextStream>
#include <QThread>

#include <future>

namespace mqdesk {

namespace {

constexpr int RelayedMessages = 300'000;
constexpr int RelayBatch = 100;
/// The producer stays this far ahead of the consumer at most, as flow control would keep it.
constexpr int RelayWindow = 2000;

/// Copies what one connection sends to another, in a thread of its own.
class PlainRelay
{
public:
    PlainRelay() { m_thread->start(); }
    ~PlainRelay() { m_thread->wait(); }
    Q_DISABLE_COPY_MOVE(PlainRelay)

    quint16 port() const { return m_knownPort.get(); }

private:
    void run()
    {
        QTcpServer listener;
        listener.setProxy(QNetworkProxy::NoProxy);
        m_port.set_value(listener.listen(QHostAddress::LocalHost) ? listener.serverPort() : 0);
        const auto accept = [&] {
            if (!listener.hasPendingConnections() && !listener.waitForNewConnection(RawSocket::PatienceMs))
                qFatal("Nobody connected to the relay.");
            return listener.nextPendingConnection();
        };
        QTcpSocket* from = accept();
        QTcpSocket* to = accept();
        to->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        while (from->waitForReadyRead(RawSocket::PatienceMs)) {
            to->write(from->readAll());
            while (to->bytesToWrite() > 0 && to->waitForBytesWritten(RawSocket::PatienceMs)) {
            }
        }
    }

    std::promise<quint16> m_port;
    std::shared_future<quint16> m_knownPort = m_port.get_future().share();
    std::unique_ptr<QThread> m_thread{QThread::create([this] { run(); })};
};

/// Messages a second. Each is encoded with an id of its own, and parsed on arrival.
double pumpStream(RawSocket& producer, RawSocket& consumer, const DestinationKey& queue, bool acknowledges)
{
    PacketDraft draft = PacketDraft::message(BodyType::Bytes, queue, QByteArray(1024, '\0'));
    MessageIdSource ids(5);
    PacketReader reader;
    for (RawSocket* socket : {&producer, &consumer})
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    QElapsedTimer timer;
    timer.start();
    for (int sent = 0, received = 0; received < RelayedMessages;) {
        for (; sent < RelayedMessages && sent - received < RelayWindow; sent += RelayBatch) {
            QByteArray batch;
            for (int number = 0; number < RelayBatch; ++number) {
                draft.id = ids.next(1);
                draft.properties.set("n", sent + number);
                batch += draft.encode().bytes();
            }
            producer.write(batch);
        }
        while (producer.flush()) {
        }
        if (!consumer.waitForReadyRead(1)) {
            if (timer.hasExpired(120'000))
                qFatal("Only %d messages arrived.", received);
            continue;
        }
        reader.feed(consumer.readAll());
        std::vector<AckEntry> arrived;
        while (const auto arrival = must(reader.next(limits::MiB)))
            arrived.push_back({arrival->packet.consumerId(), arrival->packet.id()});
        received += int(arrived.size());
        if (acknowledges && !arrived.empty()) {
            consumer.write(controlPacket(PacketType::Acknowledge, {}, encodeAckEntries(arrived)).encode().bytes());
            consumer.flush();
        }
    }
    return RelayedMessages * 1e9 / double(timer.nsecsElapsed());
}

double throughPlainRelay(const DestinationKey& queue)
{
    const PlainRelay relay;
    RawSocket producer(relay.port());
    RawSocket consumer(relay.port());
    return pumpStream(producer, consumer, queue, false);
}

double throughBroker(const DestinationKey& queue)
{
    const quint16 port = qEnvironmentVariable("MQ_ADDRESS").section(':', -1).toUShort();
    RawClient producer(port, "jms", "guest");
    RawClient consumer(port, "jms", "guest");
    const qint64 id = consumer.consume(queue).properties.number(u"JMQConsumerID");
    consumer.request(PacketType::ResumeFlow, {{"JMQConsumerID", id}, {"JMQSize", -1}});
    return pumpStream(producer.socket, consumer.socket, queue, true);
}

} // namespace

double relayMilliseconds(qint64 messages)
{
    std::array<double, 3> rates{};
    std::ranges::generate(rates, [] { return throughPlainRelay(DestinationKey::queue("stream")); });
    std::ranges::sort(rates);
    return double(messages) / rates[1] * 1000;
}

void measureRelay(int runs)
{
    std::vector<double> relay;
    std::vector<double> broker;
    for (int run = 0; run < runs; ++run) {
        const auto queue = DestinationKey::queue("stream" + QString::number(run));
        relay.push_back(throughPlainRelay(queue));
        broker.push_back(throughBroker(queue));
    }
    const auto summary = [](std::vector<double> rates) {
        std::ranges::sort(rates);
        const auto text = [](double rate) { return QLocale(QLocale::English).toString(rate, 'f', 0); };
        return QString("%1 (%2–%3)").arg(text(rates[rates.size() / 2]), text(rates.front()), text(rates.back()));
    };
    QTextStream(stdout) << "| `stream`, with mqdesk's own client, through | Messages a second |\n|---|--:|\n"
                        << "| A plain relay on loopback | " << summary(relay) << " |\n"
                        << "| mqdesk's broker | " << summary(broker) << " |\n\n";
}

} // namespace mqdesk
