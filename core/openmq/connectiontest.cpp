#include "openmq/connectiontest.h"

#include "openmq/channel.h"
#include "wire/protocol.h"

namespace mqdesk {

namespace {

Result<void> tryService(const BrokerAccess& access, ServiceKind kind, const CancelFlag& abort, ServiceTest& test)
{
    MQ_LET(channel, Channel::open(access, kind, abort, &test.trace));
    test.brokerVersion = channel->brokerVersion();
    if (kind == ServiceKind::Admin)
        return {};
    // The selector keeps the reply short however many messages there are.
    Properties asked = destinationProperties(DestinationKey::deadMessageQueue());
    asked.set(u"JMQSelector"_s, u"JMSPriority < 0"_s);
    MQ_TRY(channel->request(controlPacket(PacketType::Browse, asked)));
    return {};
}

} // namespace

std::vector<ServiceTest> testConnection(const BrokerAccess& access, const CancelFlag& abort)
{
    std::vector<ServiceTest> tests;
    for (const ServiceKind kind : {ServiceKind::Admin, ServiceKind::Jms}) {
        if (kind == ServiceKind::Admin && !access.hasAdminAccount())
            continue;
        ServiceTest& test = tests.emplace_back();
        test.service = serviceName(access, kind);
        test.user = kind == ServiceKind::Admin ? access.user : access.messagingAccount().first;
        const Result<void> outcome = tryService(access, kind, abort, test);
        if (outcome)
            continue;
        test.failure = outcome.error();
        // The other service would fail the same way, and a second refused login could lock the account.
        const ConnectStep step = test.trace.steps.back();
        if (step <= ConnectStep::PortMapper || step == ConnectStep::Tls
            || (step == ConnectStep::Login && access.messagingUser.isEmpty()))
            break;
    }
    return tests;
}

QString connectStepName(ConnectStep step)
{
    return QStringList{Tr::tr("Name lookup"), Tr::tr("Port mapper"), Tr::tr("Service"), Tr::tr("Service port"),
                       Tr::tr("TLS"),         Tr::tr("Login"),       Tr::tr("Rights")}
        .at(int(step));
}

} // namespace mqdesk
