#include "tests/support/testbroker.h"

#include "javaobject/javastream.h"
#include "javaobject/javathrowable.h"
#include "schema/brokerschema.h"

#include <QTest>
#include <QUuid>

namespace mqdesk {

TestClient::TestClient(const BrokerAccess& access) : m_access(access), m_context(access, archivePath()) {}

QString TestClient::createQueue(const Settings& settings)
{
    const QString name = "q" + QUuid::createUuid().toString(QUuid::Id128).left(10);
    must(admin().create(DestinationKey::queue(name), settings));
    return name;
}

void TestClient::send(const QString& queue, const QStringList& texts, qint64 lifetimeMs)
{
    MessageClient& client = *must(m_context.messages());
    std::vector<PacketDraft> drafts;
    for (const QString& text : texts) {
        PacketDraft draft = PacketDraft::message(BodyType::Text, DestinationKey::queue(queue), text.toUtf8());
        draft.id = client.nextMessageId();
        draft.expiration = lifetimeMs == 0 ? 0 : draft.id.timestamp() + lifetimeMs;
        draft.properties = {{"n", qint32(drafts.size())}};
        draft.setFlag(PacketFlag::Persistent, drafts.size() % 2 == 0);
        drafts.push_back(draft);
    }
    for (const Result<void>& verdict : must(client.send(drafts)))
        must(verdict);
    client.closeProducers();
}

void TestClient::kill(const QString& queue, const QStringList& texts, const QString& exception)
{
    send(queue, texts);
    MessageClient& client = *must(m_context.messages());
    const auto receiver = must(client.openReceiver(DestinationKey::queue(queue), {}, qint32(texts.size())));
    for (qsizetype index = 0; index < texts.size(); ++index) {
        const Packet message = must(client.receive(receiver, std::chrono::seconds(10)));
        if (message.isNull())
            throw std::runtime_error("a message to give up did not arrive");
        const QByteArray thrown = exception.isEmpty()
                                      ? QByteArray()
                                      : writeJavaStream({javaIllegalState(exception + QString::number(index))});
        must(client.giveUp(receiver, message.id(), thrown, 1));
    }
    must(client.closeReceiver(receiver));
}

void TestClient::awaitCount(const QString& queue, qint64 count)
{
    if (!QTest::qWaitFor([&] { return std::ssize(must(m_context.ids(SourceRef::queue(queue)))) == count; }, 15'000))
        throw std::runtime_error(QString("%1 never held %2 messages").arg(queue).arg(count).toStdString());
}

QStringList TestClient::texts(const SourceRef& source)
{
    QStringList bodies;
    for (const SummaryPtr& message : list(source))
        bodies += message->preview;
    return bodies;
}

Summaries TestClient::list(const SourceRef& source, const MessageQuery& query)
{
    return must(MessageIndex(source).list(m_context, query)).rows;
}

TestBroker::TestBroker() : m_access{{}, "admin", "admin"}
{
    if (const QString address = qEnvironmentVariable("MQ_ADDRESS"); !address.isEmpty()) {
        m_access.endpoint = must(Endpoint::parse(address));
        return;
    }
    m_access.endpoint.port = 0;
    QObject::connect(&m_broker, &EmbeddedBroker::started, &m_broker, [this](const ServerAddress& address) {
        m_access.endpoint = {address.host, address.port};
    });
    m_broker.start({.varHome = m_folder.path(),
                    .properties = {{BrokerProperty::Port, "0"}, {BrokerProperty::ExpiryInterval, "1"}}});
    if (!QTest::qWaitFor([this] { return m_access.endpoint.port != 0; }, 15'000))
        throw std::runtime_error("the broker did not start");
}

QStringList numbered(const QString& prefix, int count)
{
    QStringList texts;
    for (int number = 0; number < count; ++number)
        texts += prefix + QString::number(number);
    return texts;
}

QStringList sorted(QStringList texts)
{
    texts.sort();
    return texts;
}

} // namespace mqdesk
