#include "app/cmd/watchcommand.h"

#include "app/cmd/output.h"
#include "app/common/terminal.h"
#include "monitor/advice.h"
#include "monitor/brokermonitor.h"
#include "monitor/countersampler.h"
#include "monitor/deathreader.h"

#include <QThread>

namespace mqdesk {

namespace {

/// Polls a broker, and prints what has happened since the last poll.
class EventStream
{
public:
    EventStream(AdminContext& context, const AlertRules& rules, const WatchHooks& hooks)
        : m_context(context), m_hooks(hooks), m_monitor(m_clock)
    {
        m_monitor.setRules(rules);
    }

    /// Fails only where trying again is of no use, or could lock the account.
    Result<void> poll()
    {
        if (m_hooks.beforePoll)
            MQ_TRY(m_hooks.beforePoll(m_monitor));
        const auto reading = read();
        if (reading) {
            printReading(*reading);
        } else {
            if (reading.error().needsOtherCredentials())
                return reading.error();
            if (std::exchange(m_isUp, false).value_or(true))
                print(u"disconnected"_s, {{u"text"_s, reading.error().message}});
            m_deaths.interrupt();
            m_monitor.miss(reading.error().message);
        }
        for (const Alert& alert : m_monitor.alerts().takeNews()) {
            QJsonObject fields = alert.destination.name.isEmpty() ? QJsonObject() : about(alert.destination);
            fields.insert(u"kind"_s, alertKindName(alert.kind));
            fields.insert(u"episode"_s, alert.number);
            fields.insert(u"critical"_s, alert.isCritical);
            fields.insert(u"text"_s, alert.text);
            if (!alert.cause.isEmpty())
                fields.insert(alert.kind == AlertKind::Rule ? u"rule"_s : u"cause"_s, alert.cause);
            fields = printEvent(m_context.brokerName(), alert.isActive() ? u"alert"_s : u"cleared"_s, fields);
            if (m_hooks.onAlert)
                m_hooks.onAlert(alert, fields);
        }
        return {};
    }

private:
    static QJsonObject about(const DestinationKey& key, QJsonObject fields = {})
    {
        fields.insert(u"destination"_s, key.name);
        fields.insert(u"type"_s, key.isQueue() ? u"queue"_s : u"topic"_s);
        return fields;
    }

    void print(const QString& event, const QJsonObject& fields) const
    {
        printEvent(m_context.brokerName(), event, fields);
    }

    Result<BrokerReading> read()
    {
        MQ_LET(admin, m_context.admin());
        MQ_LET(destinations, admin->destinations());
        std::erase_if(destinations, [](const DestinationStatus& status) { return status.temporary; });
        MQ_LET(properties, admin->brokerProperties());
        MQ_LET(counters, m_counters.read(*admin, destinations));
        return BrokerReading{destinations, properties, counters, m_deaths.read(m_context, counters, destinations)};
    }

    void printReading(const BrokerReading& reading)
    {
        const DestinationKey queue = DestinationKey::deadMessageQueue();
        const auto before = m_monitor.countersOf(queue);
        m_monitor.observe(reading);
        const bool wasUp = std::exchange(m_isUp, true).value_or(false);
        if (!wasUp) {
            const DestinationStatus* dead = statusIn(reading.destinations, queue);
            print(u"connected"_s, {{u"dead"_s, dead ? dead->messages : 0}});
        }
        for (const Cause& cause : reading.deaths.causes) {
            print(u"died"_s, about(cause.key.origin, {{u"count"_s, cause.count},
                                                      {u"reason"_s, deathReasonName(cause.key.reason)},
                                                      {u"exception"_s, cause.key.exception},
                                                      {u"cause"_s, cause.id}}));
        }
        if (reading.deaths.unread > 0)
            print(u"died"_s, {{u"count"_s, reading.deaths.unread}, {u"reason"_s, QJsonValue()}});
        const auto after = m_monitor.countersOf(queue);
        if (const auto rise = before && after ? after->since(*before) : std::nullopt; rise && rise->turnedAway() > 0)
            print(u"dropped"_s, about(queue, {{u"count"_s, rise->turnedAway()}}));
        printAdvice(reading);
    }

    void printAdvice(const BrokerReading& reading)
    {
        for (const Advice& advice : adviceOn(reading.destinations, reading.properties)) {
            const auto& key = advice.fix.destination;
            if (!m_advised.insert(advice.code + (key ? key->uid() : QString())).second)
                continue;
            const QJsonObject fields{
                {u"code"_s, advice.code}, {u"text"_s, advice.text}, {u"fix"_s, settingsText(advice.fix.settings)}};
            print(u"advice"_s, key ? about(*key, fields) : fields);
        }
    }

    AdminContext& m_context;
    const WatchHooks& m_hooks;
    SystemClock m_clock;
    BrokerMonitor m_monitor;
    CounterSampler m_counters;
    DeathReader m_deaths;
    std::optional<bool> m_isUp;
    std::set<QString> m_advised;
};

Result<AlertRules> alertRulesOf(const Invocation& call)
{
    AlertRules rules;
    for (const AlertRules::Threshold& threshold : AlertRules::thresholds()) {
        MQ_LET(value, call.number(threshold.name, rules.*threshold.value, threshold.minimum, threshold.maximum));
        rules.*threshold.value = int(value);
    }
    for (const QString& name : call.value(u"ignore"_s).split(u',', Qt::SkipEmptyParts)) {
        const qsizetype index = alertKindNames().indexOf(name.trimmed());
        if (index < 0)
            return Error{ErrorCode::Invalid,
                         Tr::tr("--ignore takes some of %1, not “%2”.").arg(alertKindNames().join(u", "), name)};
        rules.ignored.insert(AlertKind(index));
    }
    return rules;
}

Result<void> watchBroker(const Invocation& call)
{
    MQ_TRY(alertRulesOf(call));
    MQ_LET(context, call.context(true));
    return watchUntilStopped(call, *context, {});
}

} // namespace

QJsonObject printEvent(const QString& broker, const QString& event, QJsonObject fields)
{
    fields.insert(u"event"_s, event);
    fields.insert(u"time"_s, jsonTime(SystemClock().now()));
    fields.insert(u"broker"_s, broker);
    printJson(fields);
    return fields;
}

Result<void> watchUntilStopped(const Invocation& call, AdminContext& context, const WatchHooks& hooks)
{
    MQ_LET(rules, alertRulesOf(call));
    MQ_LET(seconds, call.number(u"every"_s, 1, 1, 60));
    cancelOnTerminationSignals(call.cancel());
    EventStream stream(context, rules, hooks);
    while (!call.cancel().isCancelled()) {
        const QDeadlineTimer next(seconds * 1000);
        MQ_TRY(stream.poll());
        while (!next.hasExpired() && !call.cancel().isCancelled())
            QThread::msleep(std::min<qint64>(next.remainingTime(), 200));
    }
    return {};
}

Command watchBrokerCommand()
{
    QList<QCommandLineOption> flags{
        {u"every"_s, Tr::tr("Seconds between checks."), u"SECONDS"_s},
        {u"ignore"_s, Tr::tr("Raise no alerts of these kinds: %1.").arg(alertKindNames().join(u", ")), u"KIND,…"_s}};
    for (const AlertRules::Threshold& threshold : AlertRules::thresholds()) {
        flags.append({threshold.name,
                      fillIn(Tr::tr("“%1”: %2 (%3 unless given)."), alertKindLabel(threshold.kind), threshold.label,
                             AlertRules().*threshold.value),
                      u"N"_s});
    }
    return {.name = u"watch bkr"_s,
            .run = watchBroker,
            .help = Tr::tr("Print deaths, losses and alerts as JSON Lines, until stopped."),
            .example = u"--full-percent 90 --ignore no-consumers"_s,
            .ownFlags = flags};
}

} // namespace mqdesk
