#include "tests/ui/adminscene.h"

#include "wire/protocol.h"

#include <QSignalSpy>

namespace mqdesk {

namespace {

void waitUntil(const char* what, const std::function<bool()>& condition)
{
    if (!QTest::qWaitFor(condition, 30'000))
        throw std::runtime_error(std::string("waited in vain for ") + what);
}

} // namespace

Administrator::Administrator()
{
    useOutsideBroker();
    waitUntil("the connection", [this] { return shell().lastSession().isOnline(); });
}

BrokerSession* Administrator::connectAs(const QString& name, const BrokerAccess& access)
{
    BrokerSession* session = shell().openSession({.name = name, .access = access});
    shell().goTo(Place::deadMessagesOf(session));
    waitUntil("the connection", [session] { return session->isOnline(); });
    return session;
}

void Administrator::showOverview()
{
    shell().goTo(Place::of(&shell().lastSession()), Shell::Tab::Overview);
}

bool Administrator::mayUse(const QString& action)
{
    return window().findChild<QAction*>(action + "Action")->isEnabled();
}

void Administrator::confirm(const QString& action, const QString& part)
{
    command(action);
    awaitText("confirmation", part);
    awaitText("confirmation", shell().lastSession().name());
    click("proceedButton");
}

QString Administrator::history()
{
    QString lines;
    AdminContext local({}, shell().archivePath());
    for (const HistoryEntry& entry : must(must(local.archive())->history()))
        lines += QString("%1 %2: %3\n").arg(entry.action, entry.shownSubject(), entry.result);
    return lines;
}

ServiceStatus Administrator::service(const QString& name)
{
    for (const ServiceStatus& service : must(admin().services())) {
        if (service.name == name)
            return service;
    }
    throw std::runtime_error("no such service");
}

void Administrator::awaitPolls(int count)
{
    const QSignalSpy polls(&shell().lastSession(), &BrokerSession::polled);
    waitUntil("polls", [&] { return polls.size() >= count; });
}

void Administrator::photograph(const QString& name)
{
    if (const QString folder = qEnvironmentVariable("MQDESK_SCREENSHOTS"); !folder.isEmpty()) {
        QWidget* dialog = QApplication::activeModalWidget();
        (dialog ? dialog : &window())->grab().save(folder + '/' + name + ".png");
    }
}

ClientApplication::ClientApplication(const BrokerAccess& access, const QString& clientId)
    : m_channel(must(Channel::open(access, ServiceKind::Jms, {})))
{
    must(m_channel->request(controlPacket(PacketType::SetClientId, {{"JMQClientID", clientId}})));
    m_session = must(m_channel->requestNumber(
        controlPacket(PacketType::CreateSession, {{"JMQAckMode", qint32(AckMode::Client)}}), u"JMQSessionID"));
    m_channel->send(controlPacket(PacketType::Start));
}

void ClientApplication::consume(const DestinationKey& from, const QString& selector, const QString& durableName)
{
    Properties asked = destinationProperties(from);
    asked.set("JMQSessionID", m_session);
    asked.set("JMQSize", qint32(10));
    asked.set("JMQSelector", selector);
    if (!durableName.isEmpty())
        asked.set("JMQDurableName", durableName);
    must(m_channel->request(controlPacket(PacketType::AddConsumer, asked)));
}

void ClientApplication::send(const DestinationKey& to, int count, qint64 transaction)
{
    Properties asked = destinationProperties(to);
    asked.set("JMQSessionID", m_session);
    const qint64 producer =
        must(m_channel->requestNumber(controlPacket(PacketType::AddProducer, asked), u"JMQProducerID"));
    for (int sent = 0; sent < count; ++sent) {
        PacketDraft draft = PacketDraft::message(BodyType::Text, to, "text");
        draft.id = m_channel->nextMessageId();
        draft.setFlag(PacketFlag::Persistent, true);
        draft.setNumber(Item::Producer, producer);
        draft.setNumber(Item::Transaction, transaction);
        must(m_channel->request(draft));
    }
}

qint64 ClientApplication::leaveInDoubt(const DestinationKey& to, char name)
{
    constexpr qint32 EndedWell = 0x4000000;
    const QByteArray xid = QByteArray::fromHex("00000001 0001 0001") + QByteArray(1, name).leftJustified(64, '\0')
                           + QByteArray("b").leftJustified(64, '\0');
    const qint64 id = must(m_channel->requestNumber(
        controlPacket(PacketType::StartTransaction, {{"JMQXAFlags", qint32(0)}}, xid), u"JMQTransactionID"));
    send(to, 1, id);
    must(m_channel->request(
        controlPacket(PacketType::EndTransaction, {{"JMQTransactionID", id}, {"JMQXAFlags", EndedWell}}, xid)));
    must(m_channel->request(controlPacket(PacketType::PrepareTransaction, {{"JMQTransactionID", id}}, xid)));
    return id;
}

} // namespace mqdesk
