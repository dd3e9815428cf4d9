#pragma once

#include "monitor/forecast.h"
#include "monitor/monitorfile.h"
#include "monitor/rulealerts.h"

#include <QSet>

namespace mqdesk {

/// Makes history, forecasts and alerts out of one broker's readings. It has no socket and no timer: readings and the
/// time come in, so the window, `watch bkr` and tests drive the same code.
class BrokerMonitor
{
public:
    explicit BrokerMonitor(const Clock& clock) : m_clock(clock) {}

    void observe(const BrokerReading& reading);
    /// Tell it how each round of rules went. While they act, deaths that they look after raise no alert.
    RuleAlerts& ruleAlerts() { return m_ruleAlerts; }
    /// The broker did not answer.
    void miss(const QString& problem);
    /// Nobody watches any more, which ends all alerts. `problem` says why, unless that was the user's wish.
    void stop(const QString& problem = {});

    /// Goes on from an earlier run, before the first reading. Trouble that has lasted is still the same episode.
    void restore(MonitorFile file);
    MonitorFile toFile() const { return {m_clock.now(), m_alerts.all(), m_history}; }

    const AlertRules& rules() const { return m_rules; }
    void setRules(const AlertRules& rules);

    /// 0 before the first.
    EpochMs lastReading() const { return m_now; }
    const ActivityHistory& history() const { return m_history; }
    AlertBook& alerts() { return m_alerts; }
    const AlertBook& alerts() const { return m_alerts; }
    /// Of the destinations that are nearly full or filling up. Empty while the broker cannot be seen.
    const std::map<DestinationKey, Outlook>& outlooks() const { return m_outlooks; }
    /// As last read.
    std::optional<FlowCounters> countersOf(const DestinationKey& key) const;
    const CounterRound& lastRound() const { return m_lastRound; }

private:
    /// How long a state must stay away before its episode is over.
    static constexpr qint64 AlertCalmMs = 30'000;

    struct Watched
    {
        std::optional<FlowCounters> counters;
        EpochMs countedAt = 0;
        EpochMs turnedAwayAt = 0;
        std::optional<qint64> messages;
        EpochMs unconsumedSince = 0;
    };

    // History and forecasts, in brokermonitor.cpp.
    void recordBroker(const BrokerReading& reading, EpochMs from);
    void recordFlow(const DestinationStatus& status, const FlowCounters& counters, Watched& watched);
    void recordDeaths(const DestinationKey& key, const DeathRound& deaths, EpochMs from);
    void lookAhead(const DestinationStatus& status, double room, const Watched& watched);
    // Alerts, in brokeralerts.cpp.
    void raise(const Alert& alert, qint64 calmMs);
    void alertOnSilence(const QString& problem);
    void alertOnDeaths(const DeathRound& deaths);
    void alertOnLoops(const CounterRound& counters);
    void alertOnFullness(const Outlook& outlook);
    void alertOnPauses(const BrokerReading& reading);
    void alertOnConsumers(const DestinationStatus& status, Watched& watched);

    const Clock& m_clock;
    AlertRules m_rules;
    ActivityHistory m_history;
    AlertBook m_alerts;
    RuleAlerts m_ruleAlerts;
    std::map<DestinationKey, Outlook> m_outlooks;
    QHash<DestinationKey, Watched> m_watched;

    EpochMs m_now = 0;         ///< Of the last reading.
    EpochMs m_seenSince = 0;   ///< Without a gap; 0 during one.
    EpochMs m_missedSince = 0; ///< 0 while the broker answers.
    CounterRound m_lastRound;
    std::optional<FlowCounters> m_traffic;
    qint64 m_ownReads = 0;

    QSet<QString> m_knownCauses;
    qint64 m_recentDeaths = 0;
    EpochMs m_firstDeath = 0;
    EpochMs m_lastDeath = 0;
};

} // namespace mqdesk
