#include "openmq/adminclient.h"

#include "javaobject/javacollections.h"
#include "javaobject/javastream.h"
#include "schema/brokerschema.h"
#include "schema/secretproperties.h"
#include "schema/settingchange.h"
#include "wire/admin.h"
#include "wire/destinationinfo.h"
#include "wire/protocol.h"

#include <QUuid>

namespace mqdesk {

namespace {

class DirectAdminClient final : public AdminClient
{
public:
    DirectAdminClient(std::unique_ptr<Channel> channel, bool isClusterServiceOff)
        : m_channel(std::move(channel)), m_isClusterServiceOff(isClusterServiceOff)
    {
    }

    Result<void> listenForReplies();
    bool isBroken() const override { return m_channel->isBroken(); }
    const QString& version() const override { return m_channel->brokerVersion(); }
    bool isClusterServiceOff() const override { return m_isClusterServiceOff; }
    Result<JavaValue> ask(qint32 type, Properties properties, const JavaValue& body) override;

private:
    std::unique_ptr<Channel> m_channel;
    bool m_isClusterServiceOff;
    DestinationKey m_replyQueue;
    qint64 m_consumer = 0;
};

Result<void> DirectAdminClient::listenForReplies()
{
    Channel& channel = *m_channel;
    m_replyQueue = DestinationKey::queue(OwnReplyQueuePrefix + QUuid::createUuid().toString(QUuid::Id128));
    Properties replies = destinationProperties(m_replyQueue);

    channel.send(controlPacket(PacketType::Start));
    MQ_LET(session,
           channel.requestNumber(controlPacket(PacketType::CreateSession, {{u"JMQAckMode"_s, qint32(AckMode::Client)}}),
                                 u"JMQSessionID"));
    MQ_TRY(channel.request(controlPacket(PacketType::CreateDestination, replies)));
    replies.set(u"JMQSessionID"_s, session);
    MQ_LET(consumer, channel.requestNumber(controlPacket(PacketType::AddConsumer, replies), u"JMQConsumerID"));
    m_consumer = consumer;
    return {};
}

Result<JavaValue> DirectAdminClient::ask(qint32 type, Properties properties, const JavaValue& body)
{
    const bool hasBody = !std::holds_alternative<std::monostate>(body);
    PacketDraft request = PacketDraft::message(BodyType::Object, DestinationKey::queue(AdminQueueName),
                                               hasBody ? writeJavaStream({body}) : QByteArray());
    request.id = m_channel->nextMessageId();
    request.setReplyTo(m_replyQueue);
    request.properties = std::move(properties);
    request.properties.set(u"JMQMessageType"_s, type);
    MQ_TRY(m_channel->permits(request));
    m_channel->send(request);

    // Replies carry no correlation, so after a missing or stray one the connection is of no further use.
    MQ_LET(reply, m_channel->receive(m_consumer, m_channel->timeout()));
    const Properties answer = reply.isNull() ? Properties() : reply.properties();
    if (answer.number(u"JMQMessageType") != type + 1)
        return m_channel->fail({ErrorCode::Timeout, Tr::tr("The broker did not answer an admin request.")});
    m_channel->send(controlPacket(PacketType::Acknowledge, {}, encodeAckEntries({{m_consumer, reply.id()}})));
    if (reply.has(PacketFlag::AllowanceUsed))
        m_channel->send(controlPacket(PacketType::ResumeFlow, {{u"JMQConsumerID"_s, m_consumer}, {u"JMQSize"_s, -1}}));

    MQ_TRY(checkStatus(answer, u"JMQErrorString"));
    return reply.rawBody().isEmpty() ? JavaValue() : readJavaValue(reply.rawBody());
}

} // namespace

Result<std::unique_ptr<AdminClient>> AdminClient::open(const BrokerAccess& access, const CancelFlag& abort)
{
    ConnectTrace trace;
    MQ_LET(channel, Channel::open(access, Channel::ServiceKind::Admin, abort, &trace));
    auto client = std::make_unique<DirectAdminClient>(std::move(channel), trace.isClusterServiceOff);
    MQ_TRY(client->listenForReplies());
    return client;
}

Result<void> AdminClient::tell(qint32 type, Properties properties, const JavaValue& body)
{
    MQ_TRY(ask(type, std::move(properties), body));
    return {};
}

Result<std::vector<DestinationStatus>> AdminClient::destinations()
{
    MQ_LET(records, ask(AdminType::GetDestinations));
    std::vector<DestinationStatus> all;
    for (const JavaValue& record : vectorElements(records)) {
        MQ_LET(status, decodeDestinationInfo(record, InfoFields::All));
        if (!status.internal)
            all.push_back(std::move(status));
    }
    std::ranges::sort(all, std::less(), &DestinationStatus::key);
    return all;
}

Result<DestinationStatus> AdminClient::destination(const DestinationKey& key)
{
    MQ_LET(reply, ask(AdminType::GetDestinations, destinationProperties(key)));
    const std::vector<JavaValue> records = vectorElements(reply);
    return decodeDestinationInfo(records.empty() ? JavaValue() : records.front(), InfoFields::All);
}

Result<void> AdminClient::create(const DestinationKey& key, const Settings& typed)
{
    MQ_TRY(checkDestinationName(key.name));
    MQ_LET(settings, checkDestinationSettings(key, typed, DestinationChange::Create));
    return tell(AdminType::CreateDestination, {}, encodeDestinationInfo({key, settings}));
}

Result<void> AdminClient::update(const DestinationKey& key, const Settings& typed)
{
    MQ_LET(settings, checkDestinationSettings(key, typed, DestinationChange::Update));
    // If that cannot be read, the update names the cause.
    const auto before = m_changes ? destination(key) : Error();
    MQ_TRY(tell(AdminType::UpdateDestination, {}, encodeDestinationInfo({key, settings})));
    for (const auto& [name, value] : settings.asKeyValueRange()) {
        if (before && before->settings.value(name) != value)
            *m_changes += SettingChange{key, name, before->settings.value(name), value}.line();
    }
    return {};
}

Result<void> AdminClient::setPause(const DestinationKey& key, PauseState state)
{
    Properties target = destinationProperties(key);
    target.set(u"JMQPauseTarget"_s, u"JMQDestination"_s);
    if (state == PauseState::Running)
        return tell(AdminType::Resume, target);
    target.set(u"JMQDestState"_s, qint32(state));
    return tell(AdminType::Pause, target);
}

Result<void> AdminClient::purge(const DestinationKey& key)
{
    return tell(AdminType::PurgeDestination, destinationProperties(key));
}

Result<void> AdminClient::destroy(const DestinationKey& key)
{
    return tell(AdminType::DestroyDestination, destinationProperties(key));
}

Result<Figures> AdminClient::metrics(const DestinationKey& key)
{
    MQ_LET(record, ask(AdminType::GetMetrics, destinationProperties(key)));
    return readFigures(record);
}

Result<qint64> AdminClient::arrivals(const DestinationKey& key)
{
    MQ_LET(figures, metrics(key));
    return figures.value(u"numMsgsIn"_s);
}

Result<Settings> AdminClient::brokerProperties()
{
    MQ_LET(properties, ask(AdminType::GetBrokerProperties));
    return mapSettings(properties);
}

Result<void> AdminClient::updateBroker(const Settings& typed)
{
    MQ_LET(settings, checkBrokerSettings(typed));
    const auto before = m_changes ? brokerProperties() : Error();
    MQ_TRY(tell(AdminType::UpdateBrokerProperties, {}, javaProperties(settings)));
    for (const PropertySpec& spec : brokerSpecs()) {
        if (before && settings.contains(spec.name) && !isSecretProperty(spec.name)
            && effectiveValue(*before, spec) != settings[spec.name])
            *m_changes += SettingChange{{}, spec.name, effectiveValue(*before, spec), settings[spec.name]}.line();
    }
    return {};
}

} // namespace mqdesk
