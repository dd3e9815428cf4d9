#include "ui/pages/monitor/brokerwatch.h"

#include "base/settingsfile.h"
#include "ui/shell/rulesession.h"

#include <QSettings>

namespace mqdesk {

namespace {

constexpr std::chrono::seconds ShortestSavingPause{30};
constexpr std::chrono::seconds LongestSavingPause{300};

} // namespace

BrokerWatch::BrokerWatch(BrokerSession& session, QSettings& settings, QString folder)
    : QObject(&session), m_session(session), m_settings(settings), m_folder(std::move(folder))
{
    connect(&m_saving, &QTimer::timeout, this, &BrokerWatch::saveInBackground);
    m_saving.start(ShortestSavingPause);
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

BrokerWatch::~BrokerWatch()
{
    saveAndLetGo();
}

void BrokerWatch::load()
{
    m_path = MonitorFile::pathIn(m_folder, m_rulesGroup);
    if (auto file = MonitorFile::read(m_path)) {
        m_monitor->restore(std::move(*file));
    } else {
        emit m_session.warned(tr("Earlier alerts and charts cannot be shown: %1").arg(file.error().message));
        if (file.error().code == ErrorCode::NotSupported)
            m_path.clear();
    }
    m_saved = {0, m_monitor->alerts().all()};
}

std::optional<MonitorFile> BrokerWatch::takeUnsaved()
{
    // So a connection that is only listed does not overwrite what another one to the same broker has saved.
    const decltype(m_saved) state{m_monitor->lastReading(), m_monitor->alerts().all()};
    if (m_path.isEmpty() || std::exchange(m_saved, state) == state)
        return {};
    return m_monitor->toFile();
}

void BrokerWatch::saveInBackground()
{
    constexpr qsizetype BytesPerSecond = 20'000;
    const auto file = m_browser ? takeUnsaved() : std::nullopt;
    if (!file)
        return;
    ++m_savesUnderWay;
    m_browser->run(
        this, [file = *file, path = m_path](AdminContext&) { return file.write(path); },
        [this](const Result<qsizetype>& size) {
            m_savesUnderWay = std::max(m_savesUnderWay - 1, 0);
            if (size)
                m_saving.start(
                    std::clamp(std::chrono::seconds(*size / BytesPerSecond), ShortestSavingPause, LongestSavingPause));
            else
                m_saved = {};
            if (!std::exchange(m_hasFailedToSave, !size) && !size)
                emit m_session.warned(tr("Alerts and charts are not being saved: %1").arg(size.error().message));
        });
}

void BrokerWatch::saveAndLetGo()
{
    // That ends its jobs, so that no older save can follow this one.
    m_browser.reset();
    m_isReadingDeaths = false;
    if (std::exchange(m_savesUnderWay, 0) > 0)
        m_saved = {};
    if (const auto file = takeUnsaved())
        (void)file->write(m_path); // Nobody is left to tell.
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
        if (m_monitor)
            saveAndLetGo();
        Settings stored = AlertRules().toSettings();
        for (auto entry = stored.begin(); entry != stored.end(); ++entry)
            entry.value() = m_settings.value(group + u'/' + entry.key()).toString();
        m_monitor = std::make_unique<BrokerMonitor>(m_clock);
        m_monitor->setRules(AlertRules::fromSettings(stored));
        load();
        m_access.reset();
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
