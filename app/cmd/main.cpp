#include "app/cmd/commandtable.h"
#include "app/cmd/flags.h"
#include "app/cmd/help.h"
#include "app/cmd/output.h"
#include "app/cmd/suggestion.h"
#include "app/common/language.h"
#include "app/common/terminal.h"

#include <iostream>

using namespace mqdesk;

namespace {

/// Scripts pass imqcmd flags for its Java, which mean nothing here.
QStringList withoutJavaFlags(const QStringList& arguments)
{
    QStringList kept;
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        const QString& word = arguments[index];
        if (word == u"-javahome" || word == u"-jrehome" || word == u"-D")
            ++index;
        else if (word == u"-adebug" || word == u"-debug" || word == u"-verbose")
            continue;
        else if (!word.startsWith(u"-D") || !word.contains(u'='))
            kept += word;
    }
    return kept;
}

/// The flags of all commands, so that a misplaced one is told from a mistyped one.
void describeAllFlags(QCommandLineParser& parser)
{
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    Invocation::describeFlags(parser);
    QStringList known = flagSpellings(sharedFlags());
    for (const Command* command : allCommands()) {
        for (const QCommandLineOption& flag : command->ownFlags) {
            if (!known.contains(flagSpelling(flag.names().front())) && parser.addOption(flag))
                known += flagSpellings({flag});
        }
    }
}

Error unreadableFlags(const QCommandLineParser& parser, const Command* command)
{
    const QString name = parser.unknownOptionNames().value(0);
    if (name.isEmpty())
        return {ErrorCode::Invalid, parser.errorText()};
    if (name == u"p" || name == u"password")
        return {ErrorCode::Invalid, Tr::tr("Other users can read a password in a command line. Give -passfile FILE.")};
    const QStringList taken = flagSpellings(command ? flagsOf(*command) + commonFlags() : sharedFlags());
    return {ErrorCode::Invalid,
            Tr::tr("There is no flag “%1”.").arg(name) + didYouMean(u'-' + name, taken) + u' ' + Tr::tr("See --help.")};
}

Result<void> run(const Command* command, const QCommandLineParser& parser, const Invocation& call)
{
    const QStringList words = parser.positionalArguments();
    if (call.has(u"h"_s) || call.has(u"H"_s))
        return printHelp(call, words.value(0), words.value(1));
    if (words.value(0) == u"help")
        return printHelp(call, words.value(1), words.value(2));
    if (call.has(u"v"_s)) {
        printResult(u"mqdesk-cmd " MQDESK_VERSION ""_s);
        return {};
    }
    if (!command)
        return unknownCommand(words.value(0), words.value(1));
    if (!command->takesFiles && !call.files().isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("%1 has no use for “%2”.").arg(command->name, call.files().front())};
    MQ_TRY(checkGivenFlags(*command, parser));
    return command->run(call);
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName(u"mqdesk-cmd"_s);
    QCoreApplication::setApplicationVersion(u"" MQDESK_VERSION ""_s);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == u"--complete") {
        for (const QString& word : completions(arguments.mid(2)))
            printForeignText(word);
        return 0;
    }

    chooseLanguage();
    explainOutOfMemory();
    QCommandLineParser parser;
    describeAllFlags(parser);
    const QStringList ours = withoutJavaFlags(arguments);
    bool isRead = parser.parse(ours);
    const Command* command = findCommand(parser.positionalArguments().mid(0, 2).join(u' '));
    // To any other command they are a mistake, or a value as in `--body -Dx=y`.
    if (ours != arguments && !(command && command->isImqcmds))
        isRead = parser.parse(arguments);
    const Invocation call(parser, {});
    // Prompts go to std::clog, which stays open.
    if (call.has(u"s"_s)) {
        std::cout.setstate(std::ios::badbit);
        std::cerr.setstate(std::ios::badbit);
    }
    const Result<void> outcome = isRead ? run(command, parser, call) : unreadableFlags(parser, command);
    if (outcome)
        return call.exitStatus();
    if (command && command->printFailure)
        command->printFailure(call, outcome.error());
    if (command && command->isImqcmds) {
        for (const QString& line : outcome.error().message.split(u'\n'))
            printProblem(line);
    } else {
        printProblem(u"mqdesk-cmd: "_s + causeWithAdvice(outcome.error()));
    }
    return command ? command->failureStatus : 1;
}
