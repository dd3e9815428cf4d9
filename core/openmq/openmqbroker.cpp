#include "openmq/openmqbroker.h"

#include "schema/brokerschema.h"

#include <QRegularExpression>

#include <chrono>

namespace mqdesk {

template <typename Open>
std::invoke_result_t<Open> OpenMqBroker::Login::attempt(const Open& open)
{
    using namespace std::chrono_literals;
    static const QRegularExpression outage(u"(Communication|Connect|UnknownHost|NoRouteToHost)Exception|"
                                           "connection refused|timed out|unreachable|unavailable"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    if (!m_failureHolds.hasExpired())
        return m_failure;
    auto opened = open();
    if (opened) {
        m_hasWorked = true;
        m_pause = 0s;
    }
    if (opened || opened.error().code != ErrorCode::Directory)
        return opened;
    m_failure = opened.error();
    if (m_hasWorked || m_failure.message.contains(outage))
        m_failure.code = ErrorCode::Unavailable;
    m_pause = std::clamp<std::chrono::seconds>(3 * m_pause, 5s, 5min);
    m_failureHolds.setRemainingTime(m_pause);
    return m_failure;
}

Result<AdminClient*> OpenMqBroker::admin()
{
    if (!m_refusalHolds.hasExpired())
        return m_refusal;
    if (!m_admin || m_admin->isBroken()) {
        m_admin.reset();
        auto opened = m_login.attempt(
            [this] { return m_pool ? m_pool->share(m_access, m_abort) : AdminClient::open(m_access, m_abort); });
        // Each try of an account that is no administrator's leaves a stack trace in the broker's log.
        if (!opened && opened.error().code == ErrorCode::Forbidden) {
            m_refusal = opened.error();
            m_refusalHolds.setRemainingTime(std::chrono::minutes(5));
        }
        MQ_TRY(opened);
        m_admin = std::move(*opened);
    }
    return m_admin.get();
}

Result<MessageClient*> OpenMqBroker::messages()
{
    if (!m_messages || m_messages->isBroken()) {
        m_messages.reset();
        Login& login = m_access.messagingUser.isEmpty() ? m_login : m_messagingLogin;
        MQ_LET(opened, login.attempt([this] { return MessageClient::open(m_access, m_abort); }));
        m_messages = std::move(opened);
    }
    return m_messages.get();
}

Result<qint64> OpenMqBroker::clockAheadMs()
{
    MQ_LET(client, messages());
    return client->nextMessageId().timestamp() - SystemClock().now();
}

Result<MessageBroker::Traits> OpenMqBroker::traits()
{
    const auto client = admin();
    m_isAdministered = client.ok();
    if (!client && client.error().code == ErrorCode::Forbidden)
        return Traits();
    MQ_TRY(client);
    MQ_LET(properties, (*client)->brokerProperties());
    // With this off, a real broker's selectors see ids without their prefix.
    m_selectsBareIds = properties.value(u"imq.fix.JMSMessageID"_s).compare(u"false", Qt::CaseInsensitive) == 0;
    // A real broker commits just the part of a transaction that fitted.
    qint64 length = 100;
    for (const QString& name : {BrokerProperty::MaxTransactionAcks, BrokerProperty::MaxTransactionSends}) {
        if (const qint64 limit = properties.contains(name) ? settingNumber(properties, name) : 1; limit > 0)
            length = std::min(length, limit);
    }
    return Traits{true, length, revivesDeadMessages(properties), !(*client)->version().startsWith(u"4.")};
}

Result<std::vector<DestinationStatus>> OpenMqBroker::destinations()
{
    MQ_LET(client, admin());
    return client->destinations();
}

Result<DestinationStatus> OpenMqBroker::destination(const DestinationKey& key)
{
    MQ_LET(client, admin());
    return client->destination(key);
}

Result<std::vector<ConsumerStatus>> OpenMqBroker::consumers(const DestinationKey& key)
{
    MQ_LET(client, admin());
    return client->consumers(key);
}

} // namespace mqdesk
