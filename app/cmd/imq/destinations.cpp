#include "app/cmd/commands.h"
#include "app/cmd/imq/attributes.h"
#include "app/cmd/imq/dialogue.h"
#include "javaobject/javacollections.h"
#include "wire/admin.h"
#include "wire/destinationinfo.h"
#include "wire/protocol.h"

#include <numeric>

namespace mqdesk {

namespace {

struct ShownDestination : DestinationStatus
{
    qint64 remote = 0; ///< Messages from other members of a cluster.
    qint64 remoteBytes = 0;

    qint64 committed() const { return messages - uncommitted; }
    QString state() const
    {
        return QStringList{u"RUNNING"_s, u"CONSUMERS_PAUSED"_s, u"PRODUCERS_PAUSED"_s, u"PAUSED"_s}.at(int(pause));
    }
    QString typeWord() const
    {
        return temporary ? Tr::tr("%1 (temporary)").arg(destinationTypeWord(key.type)) : destinationTypeWord(key.type);
    }
};

Result<std::vector<ShownDestination>> shownDestinations(AdminClient& admin, const Properties& asked)
{
    MQ_LET(reply, admin.ask(AdminType::GetDestinations, asked));
    std::vector<ShownDestination> all;
    for (const JavaValue& record : vectorElements(reply)) {
        MQ_LET(status, decodeDestinationInfo(record, InfoFields::All));
        const JavaObject& fields = *asObject(record);
        all.push_back({std::move(status), asNumber(fields.field(u"nRemoteMessages")),
                       asNumber(fields.field(u"nRemoteMessageBytes"))});
    }
    std::ranges::sort(all, std::less(),
                      [](const ShownDestination& one) { return std::tie(one.key.name, one.key.type); });
    return all;
}

/// As Java prints a float: the fewest digits that identify it, and an exponent from ten million on.
QString javaFloatText(float value)
{
    const char format = value < 1e7F ? 'f' : 'E';
    QString text;
    for (int decimals = 1; decimals <= 9 && (text.isEmpty() || text.toFloat() != value); ++decimals)
        text = QString::number(value, format, decimals);
    return text.replace(u"E+0"_s, u"E"_s).remove(u'+');
}

QString wildcardTotal(const QMap<QString, int>& counts)
{
    return QString::number(std::accumulate(counts.begin(), counts.end(), qint64(0)));
}

QJsonObject destinationRecord(const ShownDestination& shown)
{
    QJsonObject attributes;
    for (const PropertySpec& spec : destinationSpecs()) {
        if (!shown.settings.contains(spec.name))
            continue;
        if (spec.kind == PropertySpec::Kind::Flag)
            attributes.insert(spec.name, settingFlag(shown.settings, spec.name));
        else if (spec.kind == PropertySpec::Kind::Choice || spec.kind == PropertySpec::Kind::Text)
            attributes.insert(spec.name, shown.settings.value(spec.name));
        else
            attributes.insert(spec.name, settingNumber(shown.settings, spec.name));
    }
    return {{u"name"_s, shown.key.name},
            {u"type"_s, shown.key.isQueue() ? u"queue"_s : u"topic"_s},
            {u"state"_s, shown.state()},
            {u"temporary"_s, shown.temporary},
            {u"autoCreated"_s, shown.autoCreated},
            {u"producers"_s, shown.producers},
            {u"consumers"_s, shown.key.isQueue() ? shown.activeConsumers + shown.backupConsumers : shown.consumers},
            {u"messages"_s, shown.committed()},
            {u"bytes"_s, shown.bytes - shown.uncommittedBytes},
            {u"remote"_s, shown.remote},
            {u"unacknowledged"_s, shown.unacknowledged},
            {u"delayed"_s, shown.delayed},
            {u"uncommitted"_s, shown.uncommitted},
            {u"attributes"_s, attributes}};
}

TextTable destinationListHeading(bool onlyQueues, bool withDelay)
{
    TextTable table{.titles = QStringList(3), .gap = 2, .centred = TextTable::Centred::Headings};
    table.groups = {{Tr::tr("Name")},         {Tr::tr("Type")},
                    {Tr::tr("State")},        {Tr::tr("Producers"), onlyQueues ? 1 : 2},
                    {Tr::tr("Consumers"), 2}, {Tr::tr("Msgs"), withDelay ? 5 : 4}};
    if (onlyQueues)
        table.titles << QString() << Tr::tr("Active") << Tr::tr("Backup");
    else
        table.titles << Tr::tr("Total") << Tr::tr("Wildcard") << Tr::tr("Total") << Tr::tr("Wildcard");
    table.titles << Tr::tr("Count") << Tr::tr("Remote") << Tr::tr("UnAck");
    if (withDelay)
        table.titles << Tr::tr("InDelay");
    table.titles << Tr::tr("Avg Size");
    return table;
}

QStringList destinationListRow(const ShownDestination& shown, bool onlyQueues, bool withDelay)
{
    QStringList row{shown.key.name, shown.typeWord(), shown.state(), QString::number(shown.producers)};
    if (onlyQueues)
        row << QString::number(shown.activeConsumers) << QString::number(shown.backupConsumers);
    else if (shown.key.isQueue())
        row << u"-"_s << QString::number(shown.activeConsumers + shown.backupConsumers) << u"-"_s;
    else
        row << wildcardTotal(shown.producerWildcards) << QString::number(shown.consumers)
            << wildcardTotal(shown.consumerWildcards);
    row << QString::number(shown.committed()) << QString::number(shown.remote) << QString::number(shown.unacknowledged);
    if (withDelay)
        row << QString::number(shown.delayed);
    return row << javaFloatText(shown.committed() > 0 ? float(shown.bytes) / float(shown.committed()) : 0);
}

Result<void> listDestinationsCommand(const Invocation& call)
{
    MQ_LET(type, givenType(call));
    const bool onlyQueues = type == DestinationType::Queue;
    const QString request = !type        ? Tr::tr("Listing all the destinations on the broker specified by:")
                            : onlyQueues ? Tr::tr("Listing all the queue destinations on the broker specified by:")
                                         : Tr::tr("Listing all the topic destinations on the broker specified by:");
    return readFromBroker(
        call, request, Tr::tr("Listing destinations failed."), [&](AdminClient& admin) -> Result<QString> {
            MQ_LET(all, shownDestinations(admin, {{u"JMQLoadDestination"_s, call.has(u"load"_s)},
                                                  {u"JMQShowPartition"_s, call.has(u"showpartition"_s)}}));
            const bool withDelay = !isVersion4(admin);
            TextTable table = destinationListHeading(onlyQueues, withDelay);
            for (const ShownDestination& shown : all) {
                if (shown.internal || (shown.temporary && !call.has(u"tmp"_s)) || (type && shown.key.type != type))
                    continue;
                if (call.wantsJson())
                    emitRecord(call, destinationRecord(shown));
                else
                    table.rows.push_back(destinationListRow(shown, onlyQueues, withDelay));
            }
            table.sort(2);
            say(call, table.text());
            return Tr::tr("Successfully listed destinations.");
        });
}

TextTable destinationDetails(const ShownDestination& shown, bool withDelay)
{
    TextTable table{.rows = {{Tr::tr("Destination Name"), shown.key.name},
                             {Tr::tr("Destination Type"), shown.typeWord()},
                             {Tr::tr("Destination State"), shown.state()},
                             {Tr::tr("Created Administratively"), boolText(!shown.autoCreated)},
                             QStringList(2)}};
    const QString indent(4, u' ');
    const auto add = [&](const QString& label, qint64 number) {
        table.rows.push_back({label, QString::number(number)});
    };
    const auto addShares = [&](const QString& label, qint64 held, qint64 remote, qint64 delayed, qint64 uncommitted) {
        table.rows.push_back({label, QString()});
        add(indent + Tr::tr("Actual"), held - uncommitted);
        add(indent + Tr::tr("Remote"), remote);
        if (withDelay)
            add(indent + Tr::tr("In Delay Delivery"), delayed);
        add(indent + Tr::tr("Held in Transaction"), uncommitted);
    };
    const auto addWildcards = [&](const QString& label, const QMap<QString, int>& counts) {
        table.rows.push_back({label, wildcardTotal(counts)});
        for (const auto& [pattern, count] : counts.asKeyValueRange())
            table.rows.push_back({indent + u"%1  (%2)"_s.arg(pattern, QString::number(count)), QString()});
    };
    addShares(Tr::tr("Current Number of Messages"), shown.messages, shown.remote, shown.delayed, shown.uncommitted);
    addShares(Tr::tr("Current Message Bytes"), shown.bytes, shown.remoteBytes, shown.delayedBytes,
              shown.uncommittedBytes);
    add(Tr::tr("Current Number of Producers"), shown.producers);
    if (shown.key.isQueue()) {
        add(Tr::tr("Current Number of Active Consumers"), shown.activeConsumers);
        add(Tr::tr("Current Number of Backup Consumers"), shown.backupConsumers);
    } else {
        addWildcards(Tr::tr("Current Number of Producer Wildcards"), shown.producerWildcards);
        add(Tr::tr("Current Number of Consumers"), shown.consumers);
        addWildcards(Tr::tr("Current Number of Consumer Wildcards"), shown.consumerWildcards);
    }
    for (const auto& [name, label] : destinationLabels()) {
        if (name == DestinationProperty::MaxMessages || name == DestinationProperty::LimitBehavior)
            table.rows.emplace_back(2);
        if (!shown.settings.contains(name))
            continue;
        const QString value = shown.settings.value(name);
        if (value == u"-1")
            table.rows.push_back({label, unlimitedWord()});
        else if (findSpec(destinationSpecs(), name)->kind == PropertySpec::Kind::Bytes)
            add(label, settingNumber(shown.settings, name));
        else
            table.rows.push_back({label, value.isEmpty() ? u"-"_s : value});
    }
    return table;
}

Result<void> queryDestinationCommand(const Invocation& call)
{
    MQ_LET(key, requiredDestination(call));
    return readFromBroker(call, requestAbout(Tr::tr("Querying the destination where:"), key),
                          Tr::tr("Querying the destination failed."), [&](AdminClient& admin) -> Result<QString> {
                              MQ_LET(found, shownDestinations(admin, destinationProperties(key)));
                              for (const ShownDestination& shown : found) {
                                  say(call, destinationDetails(shown, !isVersion4(admin)).text());
                                  emitRecord(call, destinationRecord(shown));
                              }
                              return Tr::tr("Successfully queried the destination.");
                          });
}

} // namespace

std::vector<Command> destinationReadCommands()
{
    return {{u"list dst"_s, listDestinationsCommand, u"t tmp load showpartition"_s,
             Tr::tr("Queues and topics, with their messages and clients."), u"-t q"_s},
            {u"query dst"_s, queryDestinationCommand, u"t n"_s, Tr::tr("One destination's counts and attributes."),
             u"-t q -n mq.sys.dmq"_s}};
}

} // namespace mqdesk
