#include "app/cmd/commands.h"
#include "app/cmd/imq/attributes.h"
#include "app/cmd/imq/dialogue.h"
#include "wire/admin.h"
#include "wire/protocol.h"

namespace mqdesk {

namespace {

/// One destination, or all where neither -t nor -n is given.
struct DestinationScope
{
    std::optional<DestinationKey> key;

    static Result<DestinationScope> of(const Invocation& call)
    {
        if (!call.has(u"t"_s) && !call.has(u"n"_s))
            return DestinationScope();
        MQ_LET(key, requiredDestination(call));
        return DestinationScope{key};
    }
    QString subject() const { return key ? key->uid() : u"*"_s; }
    Properties properties() const { return key ? destinationProperties(*key) : Properties(); }
    Properties pauseTarget() const
    {
        Properties target = properties();
        target.set(u"JMQPauseTarget"_s, u"JMQDestination"_s);
        return target;
    }
};

Result<void> createDestinationCommand(const Invocation& call)
{
    MQ_LET(key, requiredDestination(call));
    MQ_LET(given, givenAttributes(call, AttributeRule::Optional, key.type));
    TextTable table{
        .rows = {{Tr::tr("Destination Name"), key.name}, {Tr::tr("Destination Type"), destinationTypeWord(key.type)}}};
    for (const auto& [name, label] : destinationLabels()) {
        if (given.typed.contains(name))
            table.rows.push_back({label, given.typed.value(name)});
    }
    return changeBroker(call,
                        {{requestAbout(Tr::tr("Creating a destination with the following attributes:"), table),
                          Tr::tr("Successfully created the destination."), Tr::tr("Creating the destination failed.")},
                         (key.uid() + u' ' + settingsText(given.canonical)).trimmed(),
                         [&](AdminClient& admin) { return admin.create(key, given.canonical); }});
}

Result<void> updateDestinationCommand(const Invocation& call)
{
    MQ_LET(key, requiredDestination(call));
    MQ_LET(given, givenAttributes(call, AttributeRule::Required, key.type));
    const QString request =
        Tr::tr("Updating the %1 destination that has the name:\n\n%2\n\nwith the following updated attributes:")
            .arg(destinationTypeWord(key.type), key.name);
    return changeBroker(
        call, {{requestAbout(request, given.table()), Tr::tr("Successfully updated the destination."),
                Tr::tr("Updating the destination failed."), Tr::tr("Are you sure you want to update this destination?"),
                Tr::tr("The destination was not updated.")},
               key.uid() + u' ' + settingsText(given.canonical),
               [&](AdminClient& admin) { return admin.update(key, given.canonical); },
               [&](AdminClient& admin) -> Result<QString> {
                   MQ_LET(before, admin.destination(key));
                   return evictionWarning(before, given.canonical);
               }});
}

Result<void> purgeDestinationCommand(const Invocation& call)
{
    MQ_LET(key, requiredDestination(call));
    return changeBroker(
        call, {{requestAbout(Tr::tr("Purging the destination where:"), key),
                Tr::tr("Successfully purged the destination."), Tr::tr("Purging the destination failed."),
                Tr::tr("Are you sure you want to purge this destination?"), Tr::tr("The destination was not purged.")},
               key.uid(),
               [&](AdminClient& admin) { return admin.purge(key); }});
}

Result<void> destroyDestinationCommand(const Invocation& call)
{
    MQ_LET(key, requiredDestination(call));
    return changeBroker(
        call,
        {{requestAbout(Tr::tr("Destroying the destination where:"), key),
          Tr::tr("Successfully destroyed the destination."), Tr::tr("Destroying the destination failed."),
          Tr::tr("Are you sure you want to destroy this destination?"), Tr::tr("The destination was not destroyed.")},
         key.uid(),
         [&](AdminClient& admin) { return admin.destroy(key); }});
}

Result<void> pauseDestinationCommand(const Invocation& call)
{
    MQ_LET(scope, DestinationScope::of(call));
    const QStringList flows{u"ALL"_s, u"CONSUMERS"_s, u"PRODUCERS"_s};
    MQ_LET(flow, choiceOf(call, u"pst"_s, flows, u"A3119"));
    BrokerChange::Wording words{
        Tr::tr("Pausing all destinations") + u'\n', Tr::tr("Successfully paused all destinations."),
        Tr::tr("Pausing all destinations failed."), Tr::tr("Are you sure you want to pause all the destinations?"),
        Tr::tr("The destinations were not paused.")};
    if (scope.key) {
        words = {Tr::tr("Pausing the destination where:") + u"\n\n"_s + destinationSubject(*scope.key).text(),
                 Tr::tr("Successfully paused the destination."), Tr::tr("Pausing the destination failed."),
                 Tr::tr("Are you sure you want to pause this destination?"), Tr::tr("The destination was not paused.")};
    }
    words.request = requestUsing(call, words.request, u"pst"_s, Tr::tr("Pause Type"));
    Properties target = scope.pauseTarget();
    target.set(u"JMQDestState"_s,
               qint32(std::array{PauseState::All, PauseState::Consumers, PauseState::Producers}[flow]));
    return changeBroker(call, {words, scope.subject() + u' ' + flows[flow],
                               [&](AdminClient& admin) { return admin.tell(AdminType::Pause, target); }});
}

Result<void> resumeDestinationCommand(const Invocation& call)
{
    MQ_LET(scope, DestinationScope::of(call));
    BrokerChange::Wording words{
        Tr::tr("Resuming all the destinations on the broker specified by:"),
        Tr::tr("Successfully resumed all destinations."), Tr::tr("Resuming all destinations failed."),
        Tr::tr("Are you sure you want to resume all the destinations?"), Tr::tr("The destinations were not resumed.")};
    if (scope.key) {
        words = {requestAbout(Tr::tr("Resuming the destination where:"), *scope.key),
                 Tr::tr("Successfully resumed the destination."), Tr::tr("Resuming the destination failed."),
                 Tr::tr("Are you sure you want to resume this destination?"),
                 Tr::tr("The destination was not resumed.")};
    }
    return changeBroker(call, {words, scope.subject(),
                               [&](AdminClient& admin) { return admin.tell(AdminType::Resume, scope.pauseTarget()); }});
}

Result<void> compactDestinationCommand(const Invocation& call)
{
    MQ_LET(scope, DestinationScope::of(call));
    BrokerChange::Wording words{Tr::tr("Compacting all the destinations on the broker specified by:"),
                                Tr::tr("Successfully compacted the destinations."),
                                Tr::tr("Compacting the destinations failed."),
                                Tr::tr("Are you sure you want to compact all the destinations?"),
                                Tr::tr("The destinations were not compacted.")};
    if (scope.key) {
        words = {requestAbout(Tr::tr("Compacting the destination where:"), *scope.key),
                 Tr::tr("Successfully compacted the destination."), Tr::tr("Compacting the destination failed."),
                 Tr::tr("Are you sure you want to compact this destination?"),
                 Tr::tr("The destination was not compacted.")};
    }
    return changeBroker(call, {words, scope.subject(), [&](AdminClient& admin) {
                                   return admin.tell(AdminType::CompactDestination, scope.properties());
                               }});
}

} // namespace

std::vector<Command> destinationChangeCommands()
{
    const QString orders = u"-t q -n orders"_s;
    return {
        {u"create dst"_s, createDestinationCommand, u"t n o"_s, Tr::tr("Create a queue or topic."),
         orders + u" -o maxNumMsgs=5000 -o maxTotalMsgBytes=10M"_s},
        {u"update dst"_s, updateDestinationCommand, u"t n o"_s, Tr::tr("Change a destination's attributes."),
         orders + u" -o useDMQ=false"_s},
        {u"purge dst"_s, purgeDestinationCommand, u"t n"_s,
         Tr::tr("Delete all its messages for good. To keep a copy, use discard msg."), u"-t q -n mq.sys.dmq"_s},
        {u"destroy dst"_s, destroyDestinationCommand, u"t n"_s, Tr::tr("Delete a destination with its messages."),
         orders},
        {u"pause dst"_s, pauseDestinationCommand, u"t n pst"_s,
         Tr::tr("Stop the flow into or out of one destination, or all."), orders + u" -pst PRODUCERS"_s},
        {u"resume dst"_s, resumeDestinationCommand, u"t n"_s,
         Tr::tr("Let it flow again. Open MQ resumes its paused services too."), orders},
        {u"compact dst"_s, compactDestinationCommand, u"t n"_s,
         Tr::tr("Free the disk space of one paused destination, or of all."), orders},
    };
}

} // namespace mqdesk
