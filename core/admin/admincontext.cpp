#include "admin/admincontext.h"

#include "triage/historyrecord.h"

namespace mqdesk {

QString settingsText(const Settings& settings)
{
    QStringList pairs;
    for (const auto& [name, value] : settings.asKeyValueRange())
        pairs += name + u'=' + value;
    return pairs.join(u' ');
}

OpenMqBroker& AdminContext::brokerAt(const BrokerAccess& access)
{
    const auto known = std::ranges::find(m_brokers, access, &OpenMqBroker::access);
    return known != m_brokers.end() ? *known : m_brokers.emplace_back(access, abort(), m_pool);
}

Result<AdminClient*> AdminContext::admin()
{
    MQ_TRY(broker());
    return brokerAt(*access()).admin();
}

Result<MessageClient*> AdminContext::messages()
{
    MQ_TRY(broker());
    return brokerAt(*access()).messages();
}

void AdminContext::disconnect()
{
    JobContext::disconnect();
    m_brokers.clear();
}

Result<void> AdminContext::administer(const QString& action, const QString& subject,
                                      const std::function<Result<void>(AdminClient&)>& change)
{
    MQ_LET(client, admin());
    MQ_LET(record, HistoryRecord::beginChange(*this, action, subject));
    client->noteChanges();
    const Result<void> outcome = change(*client);
    record.finish(HistoryResult::of(outcome), client->takeChanges());
    return outcome;
}

} // namespace mqdesk
