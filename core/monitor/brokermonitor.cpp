#include "monitor/brokermonitor.h"

#include "schema/brokerschema.h"

namespace mqdesk {

namespace {

double perSecond(qint64 count, EpochMs from, EpochMs until)
{
    return until > from ? 1000 * double(count) / double(until - from) : 0;
}

} // namespace

void BrokerMonitor::observe(const BrokerReading& reading)
{
    // A silence this long, without a failed request, is a suspended computer or a changed clock.
    constexpr qint64 LongestStepMs = 120'000;
    constexpr qint64 FirstStepMs = 1000;
    // Two readings in one millisecond still need some time between them.
    const EpochMs now = m_clock.now();
    EpochMs from = std::exchange(m_now, now <= m_now && now > m_now - FirstStepMs ? m_now + 1 : now);
    if (m_seenSince == 0 || m_now < from || m_now - from > LongestStepMs) {
        m_alerts.postpone(from == 0 ? 0 : m_now - from);
        m_seenSince = from = m_now < from ? m_now - FirstStepMs : std::max(from, m_now - FirstStepMs);
        m_traffic.reset();
    }
    m_missedSince = 0;
    m_lastRound = reading.counters;
    m_alerts.resume(AlertCalmMs);
    m_outlooks.clear();
    if (m_watched.size() > std::ssize(reading.destinations))
        m_watched.removeIf([&](const auto& entry) { return !statusIn(reading.destinations, entry.key()); });

    alertOnDeaths(m_ruleAlerts.takeUnhandled().value_or(reading.deaths));
    for (const Alert& alert : m_ruleAlerts.current())
        raise(alert, RuleAlerts::CalmMs);
    alertOnPauses(reading);
    alertOnLoops(reading.counters);
    recordBroker(reading, from);
    for (const DestinationStatus& status : reading.destinations) {
        Watched& watched = m_watched[status.key];
        const auto room = roomOf(status);
        ActivityHistory::Subject& subject = m_history.subject(status.key);
        subject.add(Measure::Depth, from, m_now, double(status.messages));
        subject.add(Measure::Consumers, from, m_now, double(status.consumers));
        if (room)
            subject.add(Measure::Limit, from, m_now, *room);
        recordDeaths(status.key, reading.deaths, from);
        if (const auto read = reading.counters.destinations.find(status.key);
            read != reading.counters.destinations.end())
            recordFlow(status, read->second, watched);
        if (room && status.messages > 0)
            lookAhead(status, *room, watched);
        alertOnConsumers(status, watched);
    }
    m_history.tidy(m_now);
    m_alerts.endCalm(m_now);
}

void BrokerMonitor::recordBroker(const BrokerReading& reading, EpochMs from)
{
    qint64 messages = 0;
    qint64 consumers = 0;
    for (const DestinationStatus& status : reading.destinations) {
        messages += status.messages;
        consumers += status.consumers;
    }
    ActivityHistory::Subject& broker = m_history.subject(ActivityHistory::broker());
    broker.add(Measure::Depth, from, m_now, double(messages));
    broker.add(Measure::Consumers, from, m_now, double(consumers));
    if (const qint64 most = settingNumber(reading.properties, BrokerProperty::MaxMessages); most > 0)
        broker.add(Measure::Limit, from, m_now, double(most));

    const auto& traffic = reading.counters.traffic;
    // A service counts a browsed message as out, and a destination does not.
    m_ownReads += hasDirectService(reading.counters.services) ? 0 : reading.deaths.fetched;
    if (const auto rise = traffic && m_traffic ? traffic->since(*m_traffic) : std::nullopt) {
        const qint64 own = std::min(m_ownReads, rise->out);
        m_ownReads -= own;
        broker.add(Measure::In, from, m_now, perSecond(rise->in, from, m_now));
        broker.add(Measure::Out, from, m_now, perSecond(rise->out - own, from, m_now));
    }
    // They show in this reading's counters or in the next one's.
    m_ownReads = std::min(m_ownReads, reading.deaths.fetched);
    m_traffic = traffic;
    recordDeaths(ActivityHistory::broker(), reading.deaths, from);
}

void BrokerMonitor::recordFlow(const DestinationStatus& status, const FlowCounters& counters, Watched& watched)
{
    const EpochMs from = std::exchange(watched.countedAt, m_now);
    const auto earlier = std::exchange(watched.counters, counters);
    const auto rise = earlier && from > m_seenSince && from < m_now ? counters.since(*earlier) : std::nullopt;
    if (!rise)
        return;
    // Rises are exact, while one look can only estimate this.
    watched.counters->evictedEarlier = earlier->evictedEarlier;
    if (rise->turnedAway() > 0)
        watched.turnedAwayAt = m_now;
    const bool keepsDead = settingFlag(status.settings, DestinationProperty::UseDmq);
    const double dropped = perSecond(rise->refused + (keepsDead ? 0 : rise->evicted + rise->expired), from, m_now);
    ActivityHistory::Subject& subject = m_history.subject(status.key);
    subject.add(Measure::In, from, m_now, perSecond(rise->in, from, m_now));
    subject.add(Measure::Out, from, m_now, perSecond(rise->out, from, m_now));
    subject.add(Measure::Dropped, from, m_now, dropped);
}

void BrokerMonitor::recordDeaths(const DestinationKey& key, const DeathRound& deaths, EpochMs from)
{
    const bool takesAll = key.isDeadMessageQueue() || key == ActivityHistory::broker();
    std::array<qint64, MeasureCount> counts{};
    counts[size_t(Measure::Unread)] = takesAll ? deaths.unread : 0;
    for (const Cause& cause : deaths.causes) {
        if (takesAll || cause.key.origin == key)
            counts[size_t(measureOf(cause.key.reason))] += cause.count;
    }
    ActivityHistory::Subject& subject = m_history.subject(key);
    for (auto index = size_t(Measure::Expired); index < MeasureCount; ++index)
        subject.add(Measure(index), from, m_now, perSecond(counts[index], from, m_now));
}

void BrokerMonitor::lookAhead(const DestinationStatus& status, double room, const Watched& watched)
{
    constexpr double Noteworthy = 0.8;
    constexpr qint64 JustNowMs = 10'000;
    Outlook outlook{.status = status, .fullness = status.fullness().value_or(0), .counters = watched.counters};
    // A limit on bytes turns messages away before it is reached to the byte.
    outlook.isFull = outlook.fullness >= 1
                     || (double(status.messages) >= room - 1 && outlook.fullness >= Noteworthy
                         && m_now - watched.turnedAwayAt < JustNowMs);
    if (!outlook.isFull) {
        outlook.fullInMs = timeToFill(m_history.subject(status.key).track(Measure::Depth), double(status.messages),
                                      room, m_seenSince, m_now);
    }
    alertOnFullness(outlook);
    if (outlook.fullInMs || outlook.fullness >= std::min(Noteworthy, m_rules.fullPercent / 100.0))
        m_outlooks.emplace(status.key, std::move(outlook));
}

std::optional<FlowCounters> BrokerMonitor::countersOf(const DestinationKey& key) const
{
    return m_watched.value(key).counters;
}

void BrokerMonitor::restore(MonitorFile file)
{
    m_alerts.restore(file.alerts, file.saved);
    m_history = std::move(file.history);
}

void BrokerMonitor::stop(const QString& problem)
{
    const bool wasWatched = !m_watched.isEmpty();
    m_seenSince = m_missedSince = 0;
    m_recentDeaths = 0;
    m_outlooks.clear();
    m_watched.clear();
    m_lastRound = {};
    const bool isSilent = wasWatched && !problem.isEmpty();
    m_alerts.endIf(m_clock.now(),
                   [&](const Alert& alert) { return !isSilent || alert.kind != AlertKind::Unreachable; });
    if (isSilent)
        alertOnSilence(problem);
}

} // namespace mqdesk
