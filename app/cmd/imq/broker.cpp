#include "app/cmd/commands.h"
#include "app/cmd/imq/dialogue.h"
#include "base/bytesize.h"
#include "javaobject/javacollections.h"
#include "schema/brokerschema.h"
#include "wire/admin.h"

namespace mqdesk {

namespace {

struct BrokerLine
{
    enum class NoLimit { Never, MinusOne, MinusOneOrZero };

    QString label; ///< Empty for a blank line.
    QString key;
    NoLimit noLimit = NoLimit::Never;

    QString shown(const QString& value) const
    {
        const auto number = value == u"-1" ? -1 : parseByteSize(value);
        const bool isUnlimited =
            (noLimit != NoLimit::Never && number == -1) || (noLimit == NoLimit::MinusOneOrZero && number == 0);
        return isUnlimited ? unlimitedWord() : value;
    }
};

std::vector<BrokerLine> brokerLines(bool isOld)
{
    namespace Key = BrokerProperty;
    using enum BrokerLine::NoLimit;
    return {
        {Tr::tr("Version"), Key::Version},
        {Tr::tr("Instance Name"), Key::InstanceName},
        {Tr::tr("Broker ID"), u"imq.brokerid"_s},
        {Tr::tr("Primary Port"), Key::Port},
        {Tr::tr("Broker is Embedded"), u"imq.embedded"_s},
        {Tr::tr("Instance Configuration/Data Root Directory"), u"imq.varhome"_s},
        {},
        {Tr::tr("Current Number of Messages in System"), u"imq.system.current_count"_s},
        {Tr::tr("Current Total Message Bytes in System"), u"imq.system.current_size"_s},
        {},
        {Tr::tr("Current Number of Messages in Dead Message Queue"), u"imq.dmq.current_count"_s},
        {Tr::tr("Current Total Message Bytes in Dead Message Queue"), u"imq.dmq.current_size"_s},
        {},
        {Tr::tr("Log Dead Messages"), Key::LogDeadMessages},
        {Tr::tr("Truncate Message Body in Dead Message Queue"), Key::TruncateBody},
        {},
        {Tr::tr("Max Number of Messages in System"), Key::MaxMessages, MinusOneOrZero},
        {Tr::tr("Max Total Message Bytes in System"), Key::MaxTotalBytes, MinusOneOrZero},
        {Tr::tr("Max Message Size"), Key::MaxMessageBytes, MinusOneOrZero},
        {},
        {Tr::tr("Auto Create Queues"), Key::AutoCreateQueues},
        {Tr::tr("Auto Create Topics"), Key::AutoCreateTopics},
        {Tr::tr("Auto Created Queue Max Number of Active Consumers"), u"imq.autocreate.queue.maxNumActiveConsumers"_s,
         MinusOne},
        {Tr::tr("Auto Created Queue Max Number of Backup Consumers"), u"imq.autocreate.queue.maxNumBackupConsumers"_s,
         MinusOne},
        {Tr::tr("Auto Created Destination useDMQ"), u"imq.autocreate.destination.useDMQ"_s},
        {},
        {Tr::tr("Cluster ID"), u"imq.cluster.clusterid"_s},
        {Tr::tr("Cluster is Highly Available"), u"imq.cluster.ha"_s},
        {Tr::tr("Cluster Broker List (active)"), u"imq.cluster.brokerlist.active"_s},
        {Tr::tr("Cluster Broker List (configured)"), u"imq.cluster.brokerlist"_s},
        {Tr::tr("Cluster Master Broker"), u"imq.cluster.masterbroker"_s},
        {Tr::tr("Cluster URL"), u"imq.cluster.url"_s},
        {},
        {Tr::tr("Log Level"), isOld ? u"imq.log.level"_s : Key::LogLevel},
        {Tr::tr("Log Rollover Interval (seconds)"), u"imq.log.file.rolloversecs"_s, MinusOneOrZero},
        {Tr::tr("Log Rollover Size (bytes)"), isOld ? u"imq.log.file.rolloverbytes"_s : Key::LogRolloverBytes,
         MinusOneOrZero},
    };
}

std::vector<BrokerLine> linesForAll(const Settings& properties)
{
    std::vector<BrokerLine> lines;
    for (auto key = properties.keyBegin(); key != properties.keyEnd(); ++key)
        lines.push_back({*key, *key});
    return lines;
}

Result<void> queryBrokerCommand(const Invocation& call)
{
    const auto show = [&](AdminClient& admin) -> Result<QString> {
        MQ_LET(properties, admin.brokerProperties());
        properties.insert(u"imq.cluster.ha"_s, boolText(settingFlag(properties, u"imq.cluster.ha"_s)));
        hidePasswords(properties);
        TextTable table;
        QJsonObject record;
        for (const BrokerLine& line : call.has(u"all"_s) ? linesForAll(properties) : brokerLines(isVersion4(admin))) {
            table.rows.push_back({line.label, line.shown(properties.value(line.key))});
            if (!line.key.isEmpty())
                record.insert(line.key, properties.contains(line.key) ? properties.value(line.key) : QJsonValue());
        }
        say(call, table.text());
        emitRecord(call, record);
        return Tr::tr("Successfully queried the broker.");
    };
    return readFromBroker(call, Tr::tr("Querying the broker specified by:"), Tr::tr("Querying the broker failed."),
                          show);
}

Result<void> listJmxCommand(const Invocation& call)
{
    const auto show = [&](AdminClient& admin) -> Result<QString> {
        MQ_LET(reply, admin.ask(AdminType::GetJmx));
        TextTable table{.titles = {Tr::tr("Name"), Tr::tr("Active"), Tr::tr("URL")}, .isRuled = false};
        for (const JavaValue& record : vectorElements(reply)) {
            const JavaRecord given(record);
            const QString name = given.text(u"name");
            const QString url = given.text(u"url");
            const bool isActive = given.flag(u"active");
            table.rows.push_back({name, boolText(isActive), url});
            emitRecord(call, {{u"name"_s, name}, {u"active"_s, isActive}, {u"url"_s, url}});
        }
        table.sort();
        say(call, asObject(reply) ? table.text() : Tr::tr("There are no JMX Connectors on the broker.") + u'\n');
        return Tr::tr("Successfully listed JMX Connectors.");
    };
    return readFromBroker(call, Tr::tr("Listing JMX Connectors on the broker specified by:"),
                          Tr::tr("Listing JMX Connectors failed."), show);
}

} // namespace

std::vector<Command> brokerReadCommands()
{
    return {{u"query bkr"_s, queryBrokerCommand, u"all"_s,
             Tr::tr("The broker's version, totals and main properties; with --all, every property."), u"--all"_s},
            {u"list jmx"_s, listJmxCommand, QString(), Tr::tr("The broker's JMX connectors."), u"--json"_s}};
}

} // namespace mqdesk
