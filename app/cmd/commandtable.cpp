#include "app/cmd/commandtable.h"

#include "app/cmd/commands.h"
#include "app/cmd/suggestion.h"

namespace mqdesk {

namespace {

std::vector<Command> messageCommands()
{
    const QString which = u"id selector where search limit app-log cause since until all "_s;
    const QString looking = which + u"t n archive history file trace held "_s;
    const QString sending = which + u"to no-expiry rate override dry-run set unset rename replace verify keep-going "_s;
    const QList<QCommandLineOption> repairing{
        {u"encoding"_s, Tr::tr("Repair: the encoding of bytes bodies, where it would be a guess."), u"NAME"_s}};
    return {
        {u"list msg"_s, listMessagesCommand, looking + u"column nocheck startMsgIndex maxMsgsRet"_s,
         Tr::tr("One line for each message."), u"--search 4711 --column region"_s},
        {u"query msg"_s, queryMessagesCommand, looking + u"nocheck"_s,
         Tr::tr("Why a message died, its headers, properties and body."), u"--search 4711"_s},
        {u"list cause"_s, listCausesCommand, looking, Tr::tr("Dead messages grouped by origin, reason and exception."),
         u"--since 2026-03-31T02:00"_s},
        {u"list group"_s, listGroupsCommand, looking + u"by sum"_s,
         Tr::tr("Counts and sums for each value of a field, largest first."),
         u"--by body.customer.id --sum body.total"_s},
        {u"list pattern"_s, listPatternsCommand, looking,
         Tr::tr("What sets each cause's messages apart, strongest first."), u"--cause 5f3a09c1"_s},
        {u"resend msg"_s, resendCommand, sending + u"t n history trace copy raise-limit"_s,
         Tr::tr("Send dead messages back to their origin."), u"--cause 5f3a09c1 --dry-run"_s, repairing},
        {u"move msg"_s, moveCommand, sending + u"t n history trace copy raise-limit"_s,
         Tr::tr("Move messages to the destination given with --to."), u"-n orders --all --to parked"_s, repairing},
        {u"discard msg"_s, discardCommand, which + u"t n rate dry-run raise-limit"_s,
         Tr::tr("Move messages to the local archive."), u"--selector \"region = 'test'\" -f"_s},
        {u"restore msg"_s, restoreCommand, sending + u"archive copy"_s, Tr::tr("Send messages from the archive."),
         u"--search 4711"_s, repairing},
        {u"replay msg"_s, replayCommand, looking,
         Tr::tr("Copy messages and their destinations' settings to the window's built-in broker."),
         u"-b production --search 4711"_s},
        {u"find msg"_s, findMessagesCommand, u"id selector where search limit since until column"_s,
         Tr::tr("Look in all queues, the archive and the kept originals."), u"--where \"body.orderId = 100084\""_s},
        {u"list story"_s, listStoryCommand, u"id"_s, Tr::tr("What happened to a message, under all its ids."),
         u"--id ID"_s},
        {u"update cause"_s,
         updateCauseCommand,
         u"cause app-log"_s,
         Tr::tr("Give a cause a status and a note."),
         u"--cause 5f3a09c1 --status known"_s,
         {{u"status"_s, Tr::tr("The cause's status."), u"new|known|fixed"_s},
          {u"note"_s, Tr::tr("What the next person should know."), u"TEXT"_s}}},
        {u"export report"_s,
         exportReportCommand,
         u"selector where search app-log cause since until t n archive file by sum"_s,
         Tr::tr("Write what died, what was done and what is left to --file, as HTML or Markdown."),
         u"--file night.html"_s,
         {{u"samples"_s, Tr::tr("Include this many bodies of each cause."), u"N"_s}}},
        {u"send msg"_s,
         sendCommand,
         u"t n to body file body-type property priority ttl non-persistent count"_s,
         Tr::tr("Send a test message."),
         u"-n orders --body hello --property total:int=5"_s,
         {{u"encoding"_s, Tr::tr("The encoding of --file, instead of a guess."), u"NAME"_s}}},
        {u"export msg"_s, exportCommand, looking + u"column"_s,
         Tr::tr("Write messages to --file, as JSON Lines or, for *.csv, as CSV."), u"--all --file dead.jsonl"_s},
        {u"import msg"_s, importCommand, sending + u"t n file"_s, Tr::tr("Send the messages of an export."),
         u"--file dead.jsonl --override missing"_s, repairing},
        {u"follow msg"_s, followCommand, QString(),
         Tr::tr("Copy dead messages to the archive as they come, until stopped."), u"-b production"_s},
        {u"list history"_s, historyCommand, u"search where"_s,
         Tr::tr("Every change made through mqdesk on this machine."), u"--json"_s},
        {u"export history"_s, historyCommand, u"search where file"_s,
         Tr::tr("Write that to --file, as JSON Lines or, for *.csv, as CSV."), u"--file history.csv"_s},
        {u"query retention"_s, retentionCommand, QString(),
         Tr::tr("For how long archived messages and originals are kept."), u"--json"_s},
        {u"update retention"_s,
         retentionCommand,
         QString(),
         Tr::tr("Change that, and delete what is past it."),
         u"--originals-days 2 --originals-size 200M"_s,
         {{u"archive-days"_s, Tr::tr("Keep archived messages for this long; 0 is for ever."), u"N"_s},
          {u"originals-days"_s, Tr::tr("Keep the originals of sent messages for this long; 0 keeps none."), u"N"_s},
          {u"originals-size"_s, Tr::tr("Keep at most this much of them."), u"SIZE"_s}}},
    };
}

std::vector<Command> joinedCommands(std::initializer_list<std::vector<Command>> groups, bool areImqcmds = false)
{
    std::vector<Command> all;
    for (const std::vector<Command>& group : groups)
        all.insert(all.end(), group.begin(), group.end());
    for (Command& command : all)
        command.isImqcmds = areImqcmds;
    return all;
}

/// imqcmd's word for one that people say.
QString imqcmdWord(const QString& word)
{
    static const QMap<QString, QString> words{
        {u"destination"_s, u"dst"_s},  {u"dest"_s, u"dst"_s},    {u"queue"_s, u"dst"_s},
        {u"topic"_s, u"dst"_s},        {u"broker"_s, u"bkr"_s},  {u"service"_s, u"svc"_s},
        {u"subscription"_s, u"dur"_s}, {u"durable"_s, u"dur"_s}, {u"transaction"_s, u"txn"_s},
        {u"message"_s, u"msg"_s},      {u"cluster"_s, u"cls"_s}, {u"delete"_s, u"destroy"_s},
        {u"remove"_s, u"destroy"_s},   {u"show"_s, u"query"_s},  {u"stop"_s, u"shutdown"_s},
        {u"add"_s, u"create"_s}};
    return words.value((word.endsWith(u's') ? word.chopped(1) : word).toLower(), word);
}

} // namespace

const std::vector<CommandGroup>& commandGroups()
{
    static const std::vector<CommandGroup> groups{
        {Tr::tr("Messages"), messageCommands()},
        {Tr::tr("Rules"), ruleCommands()},
        {Tr::tr("Debugging"), debugCommands()},
        {Tr::tr("Testing"), testingCommands()},
        {Tr::tr("Destinations"),
         joinedCommands({destinationReadCommands(), destinationChangeCommands(), storedMessageCommands()}, true)},
        {Tr::tr("Subscriptions, transactions and clients"),
         joinedCommands({subscriptionCommands(), transactionCommands(), clientCommands()}, true)},
        {Tr::tr("Broker, services and cluster"),
         joinedCommands({brokerReadCommands(), brokerChangeCommands(), serviceCommands(), clusterCommands()}, true)},
        {Tr::tr("Metrics"), joinedCommands({metricsCommands()}, true)},
        {Tr::tr("Configuration, logs and monitoring"),
         joinedCommands({configurationCommands(), logCommands(), monitorCommands()})},
        {Tr::tr("Saved connections"), savedConnectionCommands()},
    };
    return groups;
}

std::vector<const Command*> allCommands()
{
    std::vector<const Command*> all;
    for (const CommandGroup& group : commandGroups()) {
        for (const Command& command : group.commands)
            all.push_back(&command);
    }
    return all;
}

const Command* findCommand(const QString& name)
{
    const std::vector<const Command*> all = allCommands();
    const auto found = std::ranges::find(all, name, &Command::name);
    return found == all.end() ? nullptr : *found;
}

Error unknownCommand(const QString& verb, const QString& noun)
{
    if (verb.isEmpty())
        return {ErrorCode::Invalid, Tr::tr("Give a command, such as list cause. See --help.")};
    if (u".exists .getattr .purgeall .destroyall ._kill dump debug kill"_s.split(u' ').contains(verb))
        return {ErrorCode::NotSupported, Tr::tr("“%1” is one of imqcmd's undocumented commands, which mqdesk-cmd does "
                                                "not have. For single values, use list or query with --json.")
                                             .arg(verb)};
    QStringList names;
    QStringList nouns;
    for (const Command* command : allCommands()) {
        names += command->name;
        if (command->name.section(u' ', 0, 0) == verb)
            nouns += command->name.section(u' ', 1);
    }
    const QString meant =
        noun.isEmpty() && !nouns.isEmpty() ? QString() : didYouMean(imqcmdWord(verb) + u' ' + imqcmdWord(noun), names);
    return {ErrorCode::Invalid,
            Tr::tr("“%1” is not a command.").arg((verb + u' ' + noun).trimmed()) + meant + u' '
                + (nouns.isEmpty() ? Tr::tr("See --help.")
                                   : Tr::tr("After %1 comes one of: %2.").arg(verb, nouns.join(u", ")))};
}

} // namespace mqdesk
