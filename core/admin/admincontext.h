#pragma once

#include "openmq/openmqbroker.h"
#include "triage/jobcontext.h"

#include <list>

namespace mqdesk {

/// A JobContext whose brokers are Open MQ, with its clients for administration.
class AdminContext final : public JobContext
{
public:
    AdminContext(std::optional<BrokerAccess> access, QString archivePath, CancelFlag abort = {},
                 std::shared_ptr<AdminPool> pool = {})
        : JobContext(std::move(access), std::move(archivePath), std::move(abort)), m_pool(std::move(pool))
    {
    }

    /// As in OpenMqBroker.
    Result<AdminClient*> admin();
    Result<MessageClient*> messages();
    /// Makes a change to the broker, and enters it and its result in the history.
    Result<void> administer(const QString& action, const QString& subject,
                            const std::function<Result<void>(AdminClient&)>& change);
    void disconnect() override;

    OpenMqBroker& brokerAt(const BrokerAccess& access) override;

private:
    std::shared_ptr<AdminPool> m_pool;
    std::list<OpenMqBroker> m_brokers;
};

/// `name=value` for each, as the history shows a change of properties.
QString settingsText(const Settings& settings);

} // namespace mqdesk
