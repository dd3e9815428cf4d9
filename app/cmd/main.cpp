#include "app/cmd/command.h"
#include "app/cmd/commands.h"
#include "app/common/terminal.h"
#include "base/englishplurals.h"

using namespace mqdesk;

namespace {

std::vector<Command> messageCommands()
{
    const QString which = u"id msgID selector search cause since until all "_s;
    const QString looking = which + u"t n archive file "_s;
    const QString sending = which + u"to no-expiry rate override dry-run "_s;
    return {
        {u"list msg"_s, listMessagesCommand, looking + u"column"_s, Tr::tr("One line for each message.")},
        {u"query msg"_s, queryMessagesCommand, looking,
         Tr::tr("Why a message died, its headers, properties and body.")},
        {u"list cause"_s, listCausesCommand, looking, Tr::tr("Dead messages grouped by origin, reason and exception.")},
        {u"resend msg"_s, resendCommand, sending + u"t n copy"_s, Tr::tr("Send dead messages back to their origin.")},
        {u"move msg"_s, moveCommand, sending + u"t n copy"_s,
         Tr::tr("Move messages to the destination given with --to.")},
        {u"discard msg"_s, discardCommand, which + u"t n rate dry-run"_s,
         Tr::tr("Move messages to the local archive.")},
        {u"restore msg"_s, restoreCommand, sending + u"archive copy"_s, Tr::tr("Send messages from the archive.")},
        {u"send msg"_s, sendCommand, u"t n to body file body-type property priority ttl non-persistent count"_s,
         Tr::tr("Send a test message.")},
        {u"export msg"_s, exportCommand, looking,
         Tr::tr("Write messages to --file, as JSON Lines or, for *.csv, as CSV.")},
        {u"import msg"_s, importCommand, sending + u"t n file"_s, Tr::tr("Send the messages of an export.")},
        {u"follow msg"_s, followCommand, {}, Tr::tr("Copy dead messages to the archive as they come, until stopped.")},
        {u"list history"_s, listHistoryCommand, {}, Tr::tr("Every change made through mqdesk on this machine.")},
    };
}

std::vector<Command> commands()
{
    std::vector<Command> all;
    for (const auto& group : {messageCommands(), configurationCommands(), logCommands(), monitorCommands()})
        all.insert(all.end(), group.begin(), group.end());
    return all;
}

QString description()
{
    QString text = Tr::tr("Looks at, resends, discards and exports the messages of an Open MQ broker.") + u'\n';
    for (const Command& command : commands())
        text += u"\n  "_s + command.name.leftJustified(14) + command.help;
    return text + u"\n\n"_s
           + Tr::tr("Example: %1").arg(u"mqdesk-cmd resend msg -b localhost:37676 --search 'order 4711' --dry-run"_s);
}

Result<void> run(const QCommandLineParser& parser, const Invocation& call)
{
    const QString name = parser.positionalArguments().mid(0, 2).join(u' ');
    const std::vector<Command> all = commands();
    const auto command = std::ranges::find(all, name, &Command::name);
    if (command == all.end())
        return Error{ErrorCode::Invalid, name.isEmpty() ? Tr::tr("Give a command, such as list cause. See --help.")
                                                        : Tr::tr("“%1” is not a command. See --help.").arg(name)};
    call.setExitStatus(command->failureStatus);
    if (!command->takesFiles && !call.files().isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("%1 has no use for “%2”.").arg(name, call.files().front())};
    QStringList allowed = (command->flags + u" b u passfile f json"_s).split(u' ');
    for (const QCommandLineOption& flag : command->ownFlags)
        allowed += flag.names();
    const QStringList repeatable = u"id msgID cause column property override"_s.split(u' ');
    for (const QString& flag : parser.optionNames()) {
        if (parser.values(flag).size() > 1 && !repeatable.contains(flag))
            return Error{ErrorCode::Invalid, Tr::tr("The flag “%1” may be given only once.").arg(flag)};
        if (!allowed.contains(flag))
            return Error{ErrorCode::Invalid, Tr::tr("%1 does not take the flag “%2”.").arg(name, flag)};
    }
    call.setExitStatus(0);
    Result<void> outcome = command->run(call);
    if (!outcome)
        call.setExitStatus(command->failureStatus);
    return outcome;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName(u"mqdesk-cmd"_s);
    QCoreApplication::setApplicationVersion(u"" MQDESK_VERSION ""_s);
    installEnglishPlurals();
    QCommandLineParser parser;
    parser.setApplicationDescription(description());
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(u"command"_s, Tr::tr("One of those above."), u"VERB NOUN"_s);
    Invocation::describeFlags(parser);
    for (const Command& command : commands())
        parser.addOptions(command.ownFlags);
    parser.process(application);
    const Invocation call(parser, {});
    const Result<void> outcome = run(parser, call);
    if (!outcome)
        printProblem(u"mqdesk-cmd: "_s + outcome.error().message);
    return outcome ? call.exitStatus() : std::max(1, call.exitStatus());
}
