#include "openmq/readonly.h"

#include "wire/admin.h"
#include "wire/protocol.h"

namespace mqdesk {

namespace {

bool isAdminQuestion(qint64 type)
{
    using namespace AdminType;
    const std::array questions{Hello,       GetConnections,    GetConsumers,        GetDestinations,
                               GetDurables, GetServices,       GetBrokerProperties, GetTransactions,
                               GetMetrics,  GetCluster,        GetMessages,         GetJmx,
                               GetTrace,    GetTracedMessages, GetProducers};
    return std::ranges::find(questions, type) != questions.end();
}

} // namespace

bool onlyReads(const PacketDraft& draft, bool isAdminService)
{
    switch (draft.type) {
    case PacketType::Hello:
    case PacketType::Authenticate:
    case PacketType::Start:
    case PacketType::Browse:
    case PacketType::Deliver:
    case PacketType::Ping:
    case PacketType::PingReply:
    case PacketType::Goodbye:
        return true;
    // Admin replies come through a temporary queue, the only one that an admin connection may then consume from.
    case PacketType::CreateDestination:
    case PacketType::AddConsumer:
        return isAdminService && destinationOf(draft.properties).name.startsWith(TemporaryPrefix);
    case PacketType::CreateSession:
    case PacketType::Acknowledge:
    case PacketType::ResumeFlow:
        return isAdminService;
    default:
        return isAdminService && draft.type == quint16(BodyType::Object) && draft.destination().name == AdminQueueName
               && isAdminQuestion(draft.properties.number(u"JMQMessageType"));
    }
}

} // namespace mqdesk
