#include "ui/pages/monitor/brokerwatch.h"

#include "base/settingsfile.h"
#include "ui/shell/rulesession.h"
#include <QSettings>

namespace mqdesk {

BrokerWatch::BrokerWatch(BrokerSession& session, QSettings& settings)
    : QObject(&session), m_session(session), m_settings(settings)
{
    connect(&session, &BrokerSession::changed, this, &BrokerWatch::updateForSession);
    connect(&session, &BrokerSession::polled, this, &BrokerWatch::poll);
    const RuleSession* rules = &RuleSession::of(session);
    connect(rules, &RuleSession::ran, this,
            [this](const Result<RuleRound>& round) { m_monitor->ruleAlerts().note(round); });
    connect(rules, &RuleSession::changed, this, [this, rules] {
        if (m_monitor && !rules->isRunning())
            m_monitor->ruleAlerts() = {};
        if (m_monitor)
            m_monitor->ruleAlerts().noteFile(rules->fileProblem());
    });
    updateForSession();
}

BrokerWatch* BrokerWatch::of(const BrokerSession* session)
{
    return session ? session->findChild<BrokerWatch*>(QString(), Qt::FindDirectChildrenOnly) : nullptr;
}

QString BrokerWatch::rulesGroup() const
{
    return u"alerts/"_s + (m_session.isBuiltIn() ? u"builtIn"_s : m_session.connection().access.endpoint.text());
}

void BrokerWatch::setRules(const AlertRules& rules)
{
    const Settings values = rules.toSettings();
    for (const auto& [name, value] : values.asKeyValueRange())
        storeSetting(m_settings, m_rulesGroup + u'/' + name, value);
    m_monitor->setRules(rules);
    emit updated();
}

void BrokerWatch::updateForSession()
{
    // Another address is another broker, with a history and rules of its own.
    if (const QString group = rulesGroup(); std::exchange(m_rulesGroup, group) != group) {
        Settings stored = AlertRules().toSettings();
        for (auto entry = stored.begin(); entry != stored.end(); ++entry)
            entry.value() = m_settings.value(group + u'/' + entry.key()).toString();
        m_monitor = std::make_unique<BrokerMonitor>(m_clock);
        m_monitor->setRules(AlertRules::fromSettings(stored));
    }
    if (m_access == m_session.access())
        return;
    m_access = m_session.access();
    m_readers = std::make_shared<Readers>();
    m_deaths = {};
    if (m_access && !m_browser)
        m_browser = std::make_unique<Worker>(m_session.control().setup());
    if (m_browser)
        m_browser->setAccess(m_access);
    if (!m_access)
        m_monitor->stop(m_session.problem().value_or(Error()).message);
    emit updated();
}

void BrokerWatch::poll()
{
    if (!m_session.isOnline()) {
        m_wasInterrupted = true;
        m_monitor->miss(m_session.problem().value_or(Error()).message);
        return emit updated();
    }
    BrokerReading reading{m_session.destinations(), m_session.properties()};
    if (!m_session.hasAdminAccount()) {
        m_monitor->observe(reading);
        return emit updated();
    }
    if (std::exchange(m_isCounting, true))
        return;
    const auto count = [readers = m_readers, seen = std::move(reading),
                        focus = m_focus](AdminContext& context) -> Result<BrokerReading> {
        MQ_LET(admin, context.admin());
        MQ_LET(counters, readers->counters.read(*admin, seen.destinations, focus));
        return BrokerReading{seen.destinations, seen.properties, counters};
    };
    m_session.control().run(this, count, [this, readers = m_readers](Result<BrokerReading> counted) {
        m_isCounting = false;
        // The session's next poll finds a broker that has gone.
        if (!counted || readers != m_readers || !m_session.isOnline())
            return;
        counted->deaths = std::exchange(m_deaths, {});
        m_monitor->observe(*counted);
        readDeaths(*counted);
        emit updated();
    });
}

void BrokerWatch::readDeaths(const BrokerReading& reading)
{
    if (std::exchange(m_isReadingDeaths, true))
        return;
    const auto read = [readers = m_readers, reading,
                       wasInterrupted = std::exchange(m_wasInterrupted, false)](AdminContext& context) {
        if (wasInterrupted)
            readers->deaths.interrupt();
        return readers->deaths.read(context, reading.counters, reading.destinations);
    };
    m_browser->run(this, read, [this, readers = m_readers](const DeathRound& deaths) {
        m_isReadingDeaths = false;
        if (readers == m_readers)
            m_deaths = deaths;
    });
}

} // namespace mqdesk
