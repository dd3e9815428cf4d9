#include "monitor/prometheus.h"

#include "monitor/standstill.h"
#include "schema/brokerschema.h"

namespace mqdesk {

namespace {

/// Collects samples, and prints those of one metric together, as the format demands.
class Exposition
{
public:
    explicit Exposition(const QString& brokerName, QString prefix = u"openmq_"_s)
        : m_prefix(std::move(prefix)), m_broker(label(u"broker"_s, brokerName))
    {
    }

    static QString label(const QString& name, QString value)
    {
        value.replace(u'\\', uR"(\\)"_s).replace(u'"', uR"(\")"_s).replace(u'\n', uR"(\n)"_s);
        return u"%1=\"%2\""_s.arg(name, oneLine(value, value.size()));
    }

    /// A name that ends in `_total` is a counter. Scripts read the help too, so it is not translated.
    void add(const char* name, const char* help, qint64 value, const QStringList& labels = {})
    {
        const QString metric = m_prefix + QLatin1String(name);
        QStringList& lines = m_metrics[metric];
        if (lines.isEmpty()) {
            lines << u"# HELP %1 %2"_s.arg(metric, QLatin1String(help))
                  << u"# TYPE %1 %2"_s.arg(metric, metric.endsWith(u"_total") ? u"counter" : u"gauge");
        }
        lines << u"%1{%2} %3"_s.arg(metric, (QStringList{m_broker} + labels).join(u','), QString::number(value));
    }

    void addUp(bool isUp) { add("up", "Whether the broker answered.", isUp ? 1 : 0); }

    QString text() const
    {
        QStringList all;
        for (const QStringList& lines : m_metrics)
            all += lines;
        return all.join(u'\n');
    }

private:
    QString m_prefix;
    QString m_broker;
    QMap<QString, QStringList> m_metrics;
};

void exposeDestination(Exposition& out, const DestinationStatus& status, Figures figures, const IdleSubscriptions& idle)
{
    if (figures.contains(u"numDiscardedMsgs"_s))
        figures[u"numDiscardedMsgs"_s] = FlowCounters::from(figures, status).evictedSinceStart();
    const QStringList labels{Exposition::label(u"destination"_s, status.key.name),
                             Exposition::label(u"type"_s, status.key.isQueue() ? u"queue"_s : u"topic"_s)};
    out.add("destination_messages", "Messages held.", status.messages, labels);
    out.add("destination_unacknowledged_messages", "Messages delivered and not acknowledged.", status.unacknowledged,
            labels);
    out.add("destination_unconsumed_messages", "Messages of a queue or a durable subscription without consumers.",
            unconsumedIn(status, idle).value_or(Unconsumed()).messages, labels);
    out.add("destination_bytes", "Bytes held.", status.bytes, labels);
    out.add("destination_consumers", "Consumers.", status.consumers, labels);
    out.add("destination_producers", "Producers.", status.producers, labels);
    out.add("destination_paused", "Whether producers or consumers are paused.",
            status.pause == PauseState::Running ? 0 : 1, labels);
    if (const qint64 most = settingNumber(status.settings, DestinationProperty::MaxMessages); most > 0)
        out.add("destination_limit_messages", "maxNumMsgs; absent if unlimited.", most, labels);
    if (const qint64 most = settingNumber(status.settings, DestinationProperty::MaxTotalBytes); most > 0)
        out.add("destination_limit_bytes", "maxTotalMsgBytes; absent if unlimited.", most, labels);

    const auto count = [&](const char* name, const char* help, const QString& figure) {
        if (figures.contains(figure))
            out.add(name, help, figures.value(figure), labels);
    };
    count("destination_messages_in_total", "Messages that entered.", u"numMsgsIn"_s);
    count("destination_messages_out_total", "Messages that left, for any reason.", u"numMsgsOut"_s);
    count("destination_in_bytes_total", "Bytes that entered.", u"msgBytesIn"_s);
    count("destination_out_bytes_total", "Bytes that left.", u"msgBytesOut"_s);
    count("destination_messages_expired_total", "Messages that expired.", u"numExpiredMsgs"_s);
    count("destination_messages_evicted_total", "Messages removed at a limit.", u"numDiscardedMsgs"_s);
    count("destination_messages_refused_total", "Messages refused.", u"numRejectedMsgs"_s);
    count("destination_messages_purged_total", "Messages purged.", u"numPurgedMsgs"_s);
}

} // namespace

Result<QString> prometheusText(AdminClient& admin, const QString& brokerName)
{
    MQ_LET(destinations, admin.destinations());
    MQ_LET(properties, admin.brokerProperties());
    MQ_LET(totals, admin.serviceMetrics());
    MQ_LET(services, admin.services());
    Exposition out(brokerName);
    out.addUp(true);
    out.add("broker_info", "The broker's version and instance.", 1,
            {Exposition::label(u"version"_s, properties.value(BrokerProperty::Version)),
             Exposition::label(u"instance_name"_s, properties.value(BrokerProperty::InstanceName))});
    out.add("broker_connections", "Open connections.", totals.value(u"nConnections"_s));
    out.add("broker_paused", "Whether a service for applications is paused or quiesced.", pauseOf(services) ? 1 : 0);
    out.add("broker_memory_bytes", "The size of the heap.", totals.value(u"totalMemory"_s));
    out.add("broker_memory_free_bytes", "The free part of the heap.", totals.value(u"freeMemory"_s));
    FlowCounters flow;
    for (const DestinationStatus& status : destinations) {
        // Their names never come again, and each would stay in Prometheus as a series.
        if (status.temporary)
            continue;
        const auto figures = admin.metrics(status.key);
        const auto idle = idleSubscriptionsOf(admin, status);
        if (admin.isBroken()) {
            MQ_TRY(figures);
            MQ_TRY(idle);
        }
        exposeDestination(out, status, figures ? *figures : Figures(),
                          idle ? IdleSubscriptions{{status.key, *idle}} : IdleSubscriptions());
        if (figures && !status.key.isDeadMessageQueue()) {
            flow.in += figures->value(u"numMsgsIn"_s);
            flow.out += figures->value(u"numMsgsOut"_s);
        }
    }
    const bool isDirect = hasDirectService(services);
    out.add("broker_messages_in_total",
            "Messages received, admin requests included; in an embedded broker, the sum of its destinations.",
            isDirect ? flow.in : totals.value(u"messagesIn"_s));
    out.add("broker_messages_out_total",
            "Messages sent, admin replies included; in an embedded broker, the sum of its destinations.",
            isDirect ? flow.out : totals.value(u"messagesOut"_s));
    return out.text();
}

QString prometheusRulesText(const std::vector<RuleStatus>& statuses, const QString& brokerName, EpochMs lastRound)
{
    Exposition out(brokerName, u"mqdesk_"_s);
    out.add("rules_last_run_timestamp_seconds", "When the rules last ran without an error.", lastRound / 1000);
    for (const RuleStatus& status : statuses) {
        const QString rule = Exposition::label(u"rule"_s, status.name);
        for (const auto& [action, count] : {std::pair(u"resend"_s, status.record.resent),
                                            {u"move"_s, status.record.moved},
                                            {u"discard"_s, status.record.discarded}})
            out.add("rule_messages_total", "Messages that the rule has acted on.", count,
                    {rule, Exposition::label(u"action"_s, action)});
        out.add("rule_matching_messages", "Dead messages that it matches now.", status.matches, {rule});
        out.add("rule_given_up_messages", "Of those, the ones whose attempts are used up.", status.givenUp, {rule});
        out.add("rule_held_messages", "Of those, the ones on which it cannot act.", status.held, {rule});
        out.add("rule_stopped", "Whether it has stopped because its copies keep dying.", status.isStopped ? 1 : 0,
                {rule});
    }
    return out.text();
}

QString prometheusDownText(const QString& brokerName)
{
    Exposition out(brokerName);
    out.addUp(false);
    return out.text();
}

} // namespace mqdesk
