#include "app/cmd/commands.h"
#include "app/cmd/imq/dialogue.h"
#include "app/cmd/output.h"

#include <QEventLoop>
#include <QTimer>

namespace mqdesk {

namespace {

constexpr qint64 SamplesPerHeading = 20;

/// Some columns of a table of metrics, under one heading.
struct MetricGroup
{
    enum class Unit { Plain, PerSecond, Kilobytes };

    QString heading;
    QStringList titles;
    QString counters; ///< Open MQ's names, one for each title.
    Unit unit = Unit::Plain;
};
using MetricLayout = std::vector<MetricGroup>;

MetricLayout trafficLayout(bool asRates, const QString& messages, const QString& bytes)
{
    const QStringList inAndOut{Tr::tr("In"), Tr::tr("Out")};
    const auto unit = asRates ? MetricGroup::Unit::PerSecond : MetricGroup::Unit::Plain;
    return {{asRates ? Tr::tr("Msgs/sec") : Tr::tr("Msgs"), inAndOut, messages, unit},
            {asRates ? Tr::tr("Msg Bytes/sec") : Tr::tr("Msg Bytes"), inAndOut, bytes, unit}};
}

Result<MetricLayout> serviceMetricLayout(const Invocation& call)
{
    enum { Totals, Rates, Connections };
    MQ_LET(kind, choiceOf(call, u"m"_s, {u"ttl"_s, u"rts"_s, u"cxn"_s}, u"A3138"));
    if (kind == Connections)
        return MetricLayout{{Tr::tr("Num"), {Tr::tr("Connections")}, u"nConnections"_s},
                            {Tr::tr("JVM Heap Bytes"), {Tr::tr("Total"), Tr::tr("Free")}, u"totalMemory freeMemory"_s},
                            {Tr::tr("Threads"),
                             {Tr::tr("Active"), Tr::tr("Min"), Tr::tr("Max")},
                             u"threadsActive threadsLowWater threadsHighWater"_s}};
    MetricLayout layout =
        trafficLayout(kind == Rates, u"messagesIn messagesOut"_s, u"messageBytesIn messageBytesOut"_s);
    const MetricGroup first = layout.front();
    layout.push_back(
        {kind == Rates ? Tr::tr("Pkts/sec") : Tr::tr("Pkts"), first.titles, u"packetsIn packetsOut"_s, first.unit});
    layout.push_back({kind == Rates ? Tr::tr("Pkt Bytes/sec") : Tr::tr("Pkt Bytes"), first.titles,
                      u"packetBytesIn packetBytesOut"_s, first.unit});
    return layout;
}

Result<MetricLayout> destinationMetricLayout(const Invocation& call, bool isQueue)
{
    enum { Totals, Rates, Consumers, Disk, Removals };
    MQ_LET(kind, choiceOf(call, u"m"_s, {u"ttl"_s, u"rts"_s, u"con"_s, u"dsk"_s, u"rem"_s}, u"A3156"));
    const QStringList levels{Tr::tr("Current"), Tr::tr("Peak"), Tr::tr("Avg")};
    const auto counted = [&](const QString& heading, const QString& what) {
        return MetricGroup{heading, levels, u"num%1 peakNum%1 avgNum%1"_s.arg(what)};
    };
    const MetricGroup held = counted(Tr::tr("Msg Count"), u"Msgs"_s);
    if (kind == Consumers && isQueue)
        return MetricLayout{counted(Tr::tr("Active Consumers"), u"ActiveConsumers"_s),
                            counted(Tr::tr("Backup Consumers"), u"BackupConsumers"_s), held};
    if (kind == Consumers)
        return MetricLayout{counted(Tr::tr("Consumers"), u"ActiveConsumers"_s), held};
    if (kind == Disk)
        return MetricLayout{{QString(),
                             {Tr::tr("Reserved"), Tr::tr("Used"), Tr::tr("Utilization Ratio")},
                             u"diskReserved diskUsed diskUtilizationRatio"_s}};
    if (kind == Removals)
        return MetricLayout{{Tr::tr("Msgs Removed"),
                             {Tr::tr("Expired"), Tr::tr("Discarded"), Tr::tr("Purged")},
                             u"numExpiredMsgs numDiscardedMsgs numPurgedMsgs"_s}};
    MetricLayout layout = trafficLayout(kind == Rates, u"numMsgsIn numMsgsOut"_s, u"msgBytesIn msgBytesOut"_s);
    layout.push_back(held);
    layout.push_back({Tr::tr("Total Msg Bytes (k)"), levels, u"totalMsgBytes peakTotalMsgBytes avgTotalMsgBytes"_s,
                      MetricGroup::Unit::Kilobytes});
    layout.push_back({Tr::tr("Largest"), {Tr::tr("Msg (k)")}, u"peakMsgBytes"_s, MetricGroup::Unit::Kilobytes});
    return layout;
}

QString metricCell(MetricGroup::Unit unit, const QString& counter, const Figures& sample, const Figures& previous)
{
    qint64 amount = sample.value(counter);
    qint64 shown = amount;
    if (unit == MetricGroup::Unit::Kilobytes) {
        shown = amount / 1024;
    } else if (unit == MetricGroup::Unit::PerSecond) {
        amount = previous.isEmpty() ? 0 : amount - previous.value(counter);
        shown = amount * 1000 / std::max<qint64>(1, sample.value(u"timeStamp"_s) - previous.value(u"timeStamp"_s));
    }
    return shown == 0 && amount != 0 ? u"< 1"_s : QString::number(shown);
}

TextTable metricTable(const MetricLayout& layout, const Figures& sample, const Figures& previous)
{
    TextTable table{.rows = {QStringList()}, .gap = 2, .centred = TextTable::Centred::Everything};
    for (const MetricGroup& group : layout) {
        if (!group.heading.isEmpty())
            table.groups.push_back({group.heading, group.titles.size()});
        table.titles += group.titles;
        for (const QString& counter : group.counters.split(u' '))
            table.rows.front() += metricCell(group.unit, counter, sample, previous);
    }
    return table;
}

QJsonObject metricRecord(const Figures& sample)
{
    QJsonObject record{{u"time"_s, jsonTime(sample.value(u"timeStamp"_s))}};
    for (const auto& [counter, amount] : sample.asKeyValueRange())
        record.insert(counter, amount);
    return record;
}

Result<void> showMetrics(const Invocation& call, const BrokerChange::Wording& words, const MetricLayout& layout,
                         const std::function<Result<Figures>(AdminClient&)>& take)
{
    MQ_LET(interval, call.number(u"int"_s, 5, 0, 86'400));
    MQ_LET(samples, call.number(u"msp"_s, -1, -1, std::numeric_limits<qint32>::max()));
    return readFromBroker(call, words.request, words.failure, [&](AdminClient& admin) -> Result<QString> {
        Figures previous;
        for (qint64 taken = 0;;) {
            MQ_LET(sample, take(admin));
            say(call, metricTable(layout, sample, previous).text(taken % SamplesPerHeading == 0).chopped(1));
            emitRecord(call, metricRecord(sample));
            MQ_TRY(call.checkOutput());
            if (++taken == samples)
                return u'\n' + words.success;
            previous = sample;
            // Unlike a sleep, this answers the broker's pings.
            QEventLoop pause;
            QTimer::singleShot(std::chrono::seconds(interval), Qt::PreciseTimer, &pause, &QEventLoop::quit);
            pause.exec();
        }
    });
}

Result<void> brokerMetricsCommand(const Invocation& call)
{
    if (call.has(u"prometheus"_s))
        return prometheusCommand(call);
    MQ_LET(layout, serviceMetricLayout(call));
    return showMetrics(call,
                       {Tr::tr("Displaying broker metrics where:"), Tr::tr("Successfully displayed broker metrics."),
                        Tr::tr("Displaying broker metrics failed.")},
                       layout, [](AdminClient& admin) { return admin.serviceMetrics(); });
}

Result<void> serviceMetricsCommand(const Invocation& call)
{
    MQ_LET(name, requiredName(call));
    MQ_LET(layout, serviceMetricLayout(call));
    return showMetrics(call,
                       {requestAbout(Tr::tr("Displaying service metrics where:"), Tr::tr("Service Name"), name),
                        Tr::tr("Successfully displayed service metrics."),
                        Tr::tr("Displaying service metrics failed.")},
                       layout, [&](AdminClient& admin) { return admin.serviceMetrics(name); });
}

Result<void> destinationMetricsCommand(const Invocation& call)
{
    MQ_LET(key, requiredDestination(call));
    MQ_LET(layout, destinationMetricLayout(call, key.isQueue()));
    return showMetrics(call,
                       {requestAbout(Tr::tr("Displaying destination metrics where:"), key),
                        Tr::tr("Successfully displayed destination metrics."),
                        Tr::tr("Displaying destination metrics failed.")},
                       layout, [&](AdminClient& admin) { return admin.metrics(key); });
}

} // namespace

std::vector<Command> metricsCommands()
{
    return {{u"metrics bkr"_s,
             brokerMetricsCommand,
             u"m int msp"_s,
             Tr::tr("The broker's traffic, sample by sample."),
             u"-m rts -int 10"_s,
             {{u"prometheus"_s, Tr::tr("Print one sample of all figures in Prometheus's text format.")}}},
            {u"metrics svc"_s, serviceMetricsCommand, u"n m int msp"_s, Tr::tr("The same for one service."),
             u"-n jms -m cxn -msp 1"_s},
            {u"metrics dst"_s, destinationMetricsCommand, u"t n m int msp"_s, Tr::tr("The same for one destination."),
             u"-t q -n orders -m rts"_s}};
}

} // namespace mqdesk
