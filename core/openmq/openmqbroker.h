#pragma once

#include "openmq/adminpool.h"
#include "openmq/messageclient.h"
#include "source/messagebroker.h"

#include <QDeadlineTimer>

namespace mqdesk {

/// One thread's connections to a broker. Each is opened on first use, and a broken one is replaced on the next, so a
/// pointer from `admin` or `messages` is good only until the same call is made again.
class OpenMqBroker final : public MessageBroker
{
public:
    /// `abort` ends every wait. Without a pool the admin connection is its own.
    OpenMqBroker(BrokerAccess access, CancelFlag abort, std::shared_ptr<AdminPool> pool)
        : m_access(std::move(access)), m_abort(std::move(abort)), m_pool(std::move(pool))
    {
    }

    const BrokerAccess& access() const { return m_access; }
    Result<AdminClient*> admin();
    Result<MessageClient*> messages();

    Result<Traits> traits() override;
    Result<qint64> clockAheadMs() override;
    std::shared_ptr<MessageSource> queue(const QString& name) override;
    std::shared_ptr<MessageSource> held(const DestinationKey& key) override;
    std::shared_ptr<MessageSource> trace() override;
    Result<TracePage> traceOf(const MessageId& id) override;
    Result<std::vector<DestinationStatus>> destinations() override;
    Result<DestinationStatus> destination(const DestinationKey& key) override;
    Result<std::vector<ConsumerStatus>> consumers(const DestinationKey& key) override;
    Result<std::unique_ptr<Transfer>> startTransfer() override;

private:
    friend class OpenMqTransfer;

    /// One account's logins. A broker's user directory fails alike for a wrong password and an outage, so after a
    /// failure it is left alone for a growing time, and the failure counts as Unavailable if an outage is the likelier.
    class Login
    {
    public:
        template <typename Open>
        std::invoke_result_t<Open> attempt(const Open& open);

    private:
        bool m_hasWorked = false;
        Error m_failure;
        std::chrono::seconds m_pause{0};
        QDeadlineTimer m_failureHolds;
    };

    BrokerAccess m_access;
    CancelFlag m_abort;
    std::shared_ptr<AdminPool> m_pool;
    std::unique_ptr<AdminClient> m_admin;
    std::shared_ptr<MessageClient> m_messages;
    Login m_login;
    Login m_messagingLogin; ///< If that is another account.
    Error m_refusal;
    QDeadlineTimer m_refusalHolds;
    // As `traits` last found them.
    bool m_isAdministered = false;
    bool m_selectsBareIds = false;
};

} // namespace mqdesk
