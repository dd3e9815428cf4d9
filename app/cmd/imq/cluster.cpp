#include "app/cmd/commands.h"
#include "app/cmd/imq/attributes.h"
#include "app/cmd/imq/dialogue.h"
#include "app/cmd/output.h"
#include "javaobject/javacollections.h"
#include "schema/propertyspec.h"
#include "wire/admin.h"

namespace mqdesk {

namespace {

/// Admin requests that only the members of a real cluster know.
enum ClusterRequest : qint32 { ReloadCluster = 58, TakeOverBroker = 76, ChangeMasterBroker = 96, MigrateStore = 98 };

QString memberStateWord(const ClusterMember& member)
{
    static const QStringList states = u"OPERATING TAKEOVER_STARTED TAKEOVER_COMPLETE TAKEOVER_FAILED QUIESCE_STARTED "
                                      u"QUIESCE_COMPLETE SHUTDOWN_STARTED BROKER_DOWN INITIALIZING"_s.split(u' ');
    return states.value(member.state, u"UNKNOWN"_s);
}

QString ageText(EpochMs since)
{
    const qint64 age = SystemClock().now() - since;
    if (age < 1000)
        return Tr::tr("%1 milliseconds").arg(age);
    if (age < 60'000)
        return Tr::tr("%1 seconds").arg(age / 1000);
    return age < 3'600'000 ? Tr::tr("%1 minutes").arg(age / 60'000) : Tr::tr("> 1 hour");
}

Result<QString> showMembers(const Invocation& call, AdminClient& admin)
{
    MQ_LET(properties, admin.brokerProperties());
    const bool isHighlyAvailable = settingFlag(properties, u"imq.cluster.ha"_s);
    const bool hasIds = isHighlyAvailable || settingFlag(properties, u"imq.storemigratable"_s);
    say(call, TextTable{.rows = {{Tr::tr("Cluster ID"), properties.value(u"imq.cluster.clusterid"_s)},
                                 {Tr::tr("Cluster is Highly Available"), boolText(isHighlyAvailable)}},
                        .gap = 3}
                  .text());
    const auto columns = [&](const QStringList& all) {
        return isHighlyAvailable ? all : all.first(3).mid(hasIds ? 0 : 1);
    };
    TextTable table{.titles = columns({Tr::tr("Broker ID"), Tr::tr("Address"), Tr::tr("State"), Tr::tr("Msgs in store"),
                                       Tr::tr("performing takeover"), Tr::tr("status timestamp")}),
                    .gap = 3,
                    .centred = TextTable::Centred::Headings};
    if (isHighlyAvailable)
        table.groups = {{}, {}, {}, {}, {Tr::tr("ID of broker")}, {Tr::tr("Time since last")}};
    MQ_LET(reply, admin.ask(AdminType::GetCluster));
    for (const JavaValue& record : vectorElements(reply)) {
        const ClusterMember member = ClusterMember::from(record);
        const JavaRecord given(record);
        table.rows.push_back(
            columns({member.id, member.address, memberStateWord(member), QString::number(given.number(u"NumMsgs")),
                     given.text(u"TakeoverBrokerID"), ageText(given.number(u"StatusTimestamp"))}));
        emitRecord(call, {{u"id"_s, jsonText(member.id)},
                          {u"address"_s, member.address},
                          {u"state"_s, memberStateWord(member)},
                          {u"version"_s, jsonText(member.version)}});
    }
    say(call, table.text());
    return Tr::tr("Successfully listed brokers in the cluster.");
}

Result<void> listMembersCommand(const Invocation& call)
{
    return readFromBroker(call,
                          Tr::tr("Listing all the brokers in the cluster that the following broker is a member of:"),
                          Tr::tr("Listing the brokers in the cluster failed."),
                          [&](AdminClient& admin) { return showMembers(call, admin); });
}

Result<void> reloadClusterCommand(const Invocation& call)
{
    return changeBroker(call, {.words = {Tr::tr("Reloading cluster configuration at the broker specified by:"),
                                         Tr::tr("Successfully reloaded broker cluster configuration."),
                                         Tr::tr("Reloading broker cluster configuration failed.")},
                               .make = [](AdminClient& admin) { return admin.tell(ReloadCluster); }});
}

Result<void> changeMasterCommand(const Invocation& call)
{
    MQ_LET(given, givenAttributes(call, AttributeRule::Required));
    const QString master = given.canonical.first();
    return changeBroker(
        call, {{requestAbout(Tr::tr("Changing cluster master broker to:") + u'\n', given.table()),
                Tr::tr("Successfully changed cluster master broker."), Tr::tr("Changing cluster master broker failed."),
                Tr::tr("Are you sure you want to change the cluster master broker?"),
                Tr::tr("Cluster master broker is not changed.")},
               master,
               [&](AdminClient& admin) {
                   return admin.tell(ChangeMasterBroker, {{u"JMQClusterNewMasterBroker"_s, master}});
               }});
}

/// Refuses unless one of the broker's properties `features` is true.
auto requireFeature(const QStringList& features, const Error& refusal)
{
    return [=](AdminClient& admin) -> Result<QString> {
        MQ_LET(properties, admin.brokerProperties());
        if (std::ranges::none_of(features, [&](const QString& key) { return settingFlag(properties, key); }))
            return refusal;
        return QString();
    };
}

Result<void> takeOverCommand(const Invocation& call)
{
    MQ_LET(id, requiredName(call));
    return changeBroker(
        call,
        {{requestAbout(Tr::tr("Taking over another broker where:"), Tr::tr("Broker ID"), id),
          Tr::tr("Successfully performed broker takeover."), Tr::tr("Taking over another broker failed."),
          Tr::tr("Are you sure you want to takeover the broker?"), Tr::tr("The broker specified was not taken over.")},
         id,
         [&](AdminClient& admin) {
             return admin.tell(TakeOverBroker, {{u"JMQBrokerID"_s, id}});
         },
         requireFeature({u"imq.cluster.ha"_s, u"imq.storemigratable"_s},
                        usageError(u"A3171", Tr::tr("The broker does not support takeover operation.")))});
}

Result<void> migrateStoreCommand(const Invocation& call)
{
    MQ_LET(given, givenAttributes(call, AttributeRule::Optional));
    const bool isPartition = !given.canonical.isEmpty();
    Properties asked;
    if (isPartition || call.has(u"n"_s)) {
        MQ_LET(id, requiredName(call));
        asked.set(u"JMQBrokerID"_s, id);
    }
    if (isPartition)
        asked.set(u"JMQMigrateStorePartition"_s, given.canonical.first());
    return changeBroker(
        call, {{Tr::tr("Request migrate this broker's store:"), Tr::tr("Successfully migrated the store."),
                Tr::tr("Migrating the store failed."), Tr::tr("Are you sure you want to migrate this broker's store?"),
                Tr::tr("This broker's store was not migrated to another broker.")},
               (call.value(u"n"_s) + u' ' + settingsText(given.canonical)).trimmed(),
               [&](AdminClient& admin) { return admin.tell(MigrateStore, asked); },
               requireFeature({isPartition ? u"imq.partitionmigratable"_s : u"imq.storemigratable"_s},
                              usageError(u"A3172", Tr::tr("The broker does not support store migration.")))});
}

} // namespace

std::vector<Command> clusterCommands()
{
    return {{u"list bkr"_s, listMembersCommand, QString(), Tr::tr("The members of the broker's cluster."), u"--json"_s},
            {u"reload cls"_s, reloadClusterCommand, QString(),
             Tr::tr("Have all members read the cluster's configuration again."), u"-b mq1:7676"_s},
            {u"changemaster cls"_s, changeMasterCommand, u"o"_s, Tr::tr("Make another member the master broker."),
             u"-b mq1:7676 -o imq.cluster.masterbroker=mq2:7676"_s},
            {u"takeover bkr"_s, takeOverCommand, u"n"_s,
             Tr::tr("Take over the store of a failed member of a highly available cluster."), u"-n broker2"_s},
            {u"migratestore bkr"_s, migrateStoreCommand, u"n o"_s,
             Tr::tr("Hand the store, or one partition, to another member."), u"-n broker2"_s}};
}

} // namespace mqdesk
