// BrokerMonitor's rules for when alerts begin and go on.

#include "index/explanation.h"
#include "monitor/brokermonitor.h"
#include "monitor/standstill.h"

namespace mqdesk {

namespace {

QString causeWords(const CauseKey& key)
{
    const QString words = u"%1 · %2"_s.arg(subjectName(key.origin), reasonLabel(key.reason));
    return key.exception.isEmpty() ? words : words + u" · "_s + key.exception;
}

} // namespace

void BrokerMonitor::setRules(const AlertRules& rules)
{
    m_rules = rules;
    m_alerts.endIf(m_clock.now(), [&](const Alert& alert) { return rules.ignored.contains(alert.kind); });
}

void BrokerMonitor::raise(const Alert& alert, qint64 calmMs)
{
    if (!m_rules.ignored.contains(alert.kind))
        m_alerts.report(alert, m_now, calmMs);
}

void BrokerMonitor::miss(const QString& problem)
{
    const EpochMs now = m_clock.now();
    m_seenSince = 0;
    m_alerts.resume(AlertCalmMs);
    m_outlooks.clear();
    if (m_missedSince == 0)
        m_missedSince = now;
    if (now - m_missedSince >= m_rules.unreachableSeconds * 1000LL || m_alerts.isActive(AlertKind::Unreachable))
        alertOnSilence(problem);
}

void BrokerMonitor::alertOnSilence(const QString& problem)
{
    const EpochMs now = m_clock.now();
    // The next reading postpones every episode by the time since the last, so this one is reckoned from there.
    if (!m_rules.ignored.contains(AlertKind::Unreachable)) {
        m_alerts.report({.kind = AlertKind::Unreachable, .text = problem, .isCritical = true}, now,
                        AlertCalmMs - (m_now == 0 ? 0 : now - m_now));
    }
}

void BrokerMonitor::alertOnDeaths(const DeathRound& deaths)
{
    // Exceptions whose text varies in words make causes without end.
    constexpr qsizetype MostCauses = 2000;
    const qint64 quietMs = m_rules.quietSeconds * 1000LL;
    const DestinationKey queue = DestinationKey::deadMessageQueue();
    for (const Cause& cause : deaths.before)
        m_knownCauses.insert(cause.id);
    if (deaths.count() == 0)
        return;

    if (m_recentDeaths == 0 || (m_now - m_lastDeath >= quietMs && !m_alerts.isActive(AlertKind::DeadMessages, queue))) {
        m_recentDeaths = 0;
        m_firstDeath = m_now;
    }
    m_lastDeath = m_now;
    m_recentDeaths += deaths.count();
    if (m_recentDeaths >= m_rules.deadCount) {
        const int count = int(std::min<qint64>(m_recentDeaths, std::numeric_limits<int>::max()));
        QString text = Tr::tr("%Ln message(s) died since %1.", nullptr, count).arg(shortTime(m_firstDeath));
        const CauseKey latest = deaths.causes.empty() ? CauseKey() : deaths.causes.front().key;
        if (!deaths.causes.empty())
            text += u' ' + Tr::tr("Latest cause: %1").arg(causeWords(latest));
        raise({.kind = AlertKind::DeadMessages, .destination = queue, .text = text, .exception = latest.exception},
              quietMs);
    }

    for (const Cause& cause : deaths.causes) {
        const bool isNew = !m_knownCauses.contains(cause.id) && m_knownCauses.size() < MostCauses;
        if (isNew)
            m_knownCauses.insert(cause.id);
        if (isNew || m_alerts.isActive(AlertKind::NewCause, queue, cause.id)) {
            raise({.kind = AlertKind::NewCause,
                   .destination = queue,
                   .cause = cause.id,
                   .text = Tr::tr("Messages die in a new way: %1").arg(causeWords(cause.key)),
                   .exception = cause.key.exception},
                  quietMs);
        }
    }
}

void BrokerMonitor::alertOnLoops(const CounterRound& counters)
{
    for (const auto& [key, text] : counters.loops)
        raise({AlertKind::RedeliveryLoop, key, {}, u"%1: %2"_s.arg(subjectName(key), text)}, AlertCalmMs);
}

void BrokerMonitor::alertOnFullness(const Outlook& outlook)
{
    // It takes less to keep an episode going than to begin one.
    const bool isActive = m_alerts.isActive(AlertKind::NearlyFull, outlook.status.key);
    const double share = m_rules.fullPercent / 100.0 * (isActive ? 0.9 : 1);
    const qint64 withinMs = m_rules.fullWithinMinutes * 60'000LL * (isActive ? 3 : 1);
    if (outlook.isFull || outlook.fullness >= share || (outlook.fullInMs && *outlook.fullInMs < withinMs)) {
        raise({AlertKind::NearlyFull, outlook.status.key, {}, outlook.namedText(), outlook.isLosing()}, AlertCalmMs);
    }
}

void BrokerMonitor::alertOnPauses(const BrokerReading& reading)
{
    if (const auto pause = pauseOf(reading.counters.services))
        raise({.kind = AlertKind::Paused, .text = pause->text, .isCritical = pause->isTotal}, AlertCalmMs);
    for (const DestinationStatus& status : reading.destinations) {
        if (status.pause != PauseState::Running)
            raise({AlertKind::Paused, status.key, {}, pausedText(status.key)}, AlertCalmMs);
    }
}

void BrokerMonitor::alertOnConsumers(const DestinationStatus& status, Watched& watched)
{
    const qint64 before = std::exchange(watched.messages, status.messages).value_or(status.messages);
    const auto unconsumed = unconsumedIn(status, m_lastRound.idleSubscriptions);
    if (!unconsumed) {
        watched.unconsumedSince = 0;
        return;
    }
    // Where consumers are not known, growth is the only sign of their absence.
    if (watched.unconsumedSince == 0 && (m_lastRound.isAdministered() || status.messages > before))
        watched.unconsumedSince = m_now;
    const bool isDue =
        watched.unconsumedSince != 0 && m_now - watched.unconsumedSince >= m_rules.unconsumedSeconds * 1000LL;
    if (isDue || m_alerts.isActive(AlertKind::NoConsumers, status.key))
        raise({AlertKind::NoConsumers, status.key, {}, unconsumed->text}, AlertCalmMs);
}

} // namespace mqdesk
