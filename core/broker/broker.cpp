#include "broker/broker.h"

namespace mqdesk {

namespace {
constexpr EpochMs ReapEveryMs = 1000;
}

Broker::Broker(const Clock& clock, BrokerEvents& events, Storage* storage, Config config, qint64 firstId)
    : m_clock(clock), m_events(events), m_storage(storage), m_config(std::move(config)), m_run(firstId),
      m_lastId(firstId), m_messageIds(firstId)
{
}

Result<void> Broker::updateConfig(const Settings& typed)
{
    MQ_TRY(m_config.update(typed));
    m_journal.touchProperties();
    m_trace.resize();
    return {};
}

EpochMs Broker::nextSweep() const
{
    return m_lastSweep + m_config.number(BrokerProperty::ExpiryInterval) * 1000;
}

void Broker::settle()
{
    const EpochMs time = now();
    m_backgroundTasks.advance();
    // The store goes first: a message must not reach a consumer while its send can still fail.
    for (EpochMs due = m_journal.dueAt(); due != 0 && due <= now(); due = m_journal.dueAt()) {
        if (!m_journal.flush() && m_journal.dueAt() > now())
            break;
    }
    m_messages.releaseDelayed();
    if (time >= nextSweep() || time < m_lastSweep) {
        m_lastSweep = time;
        m_messages.sweepExpired();
        m_dispatcher.retryUnreadable();
    }
    if (time >= m_lastReap + ReapEveryMs || time < m_lastReap) {
        m_lastReap = time;
        m_destinations.reapUnused();
    }
    m_dispatcher.dispatch();
    m_producers.grantAllowances();
}

EpochMs Broker::nextWake() const
{
    if (!m_backgroundTasks.isEmpty() || m_dispatcher.hasPostponed())
        return now();
    EpochMs wake = std::min(nextSweep(), m_lastReap + ReapEveryMs);
    for (const EpochMs due : {m_journal.dueAt(), m_messages.nextDeliveryTime()}) {
        if (due != 0)
            wake = std::min(wake, due);
    }
    return wake;
}

} // namespace mqdesk
