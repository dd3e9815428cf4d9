#include "app/broker/instancecommands.h"
#include "app/broker/usercommand.h"
#include "app/common/language.h"
#include "app/common/propertyflags.h"
#include "app/common/terminal.h"
#include "base/folders.h"
#include "schema/brokerschema.h"
#include "server/server.h"

#include <QCommandLineParser>
#include <QDir>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

using namespace mqdesk;

namespace {

const QStringList JavaOnlyFlags =
    u"force shared bgnd nobind managed autorestart startRmiRegistry useRmiRegistry verbose "
    "clientvm save ntservice read-stdin te ttyerrors upgrade-store-nobackup"_s.split(u' ');
const QStringList JavaOnlyOptions =
    u"javahome jrehome vmargs rmiRegistryPort passfile dbuser dbpassword dbpwd password "
    "pwd ldappassword ldappwd metrics license imqhome libhome adminkeyfile "
    "activateServices debug diag"_s.split(u' ');
/// Ignoring these would leave the user believing in something that did not happen.
const QStringList ClusterOptions{u"cluster"_s, u"backup"_s, u"restore"_s};
const QStringList ResetWords{u"store"_s, u"messages"_s, u"durables"_s, u"props"_s, u"logs"_s};

void describeFlags(QCommandLineParser& parser)
{
    parser.setApplicationDescription(
        Tr::tr("A test broker that speaks Open MQ's protocol. Like imqbrokerd's, its flags take one dash."));
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(u"user"_s, Tr::tr("Manage the broker's users instead of running it."),
                                 u"[user add|update|delete|list]"_s);
    parser.addOptions({
        {u"port"_s, Tr::tr("The port mapper's port: 7676 unless given; 0 picks a free one."), u"N"_s},
        {u"name"_s, Tr::tr("The instance's name."), u"NAME"_s, u"imqbroker"_s},
        {{u"varhome"_s, u"jmqvarhome"_s}, Tr::tr("The folder that holds instances/NAME."), u"DIR"_s},
        {u"memory"_s, Tr::tr("Keep no store: all is gone when the broker stops.")},
        {u"reset"_s, Tr::tr("Delete this first. May be repeated."), ResetWords.join(u'|')},
        {u"init"_s, Tr::tr("Create the instance, and end.")},
        {u"remove"_s,
         Tr::tr("With “instance”: delete the instance's folder, and end. It asks, unless -force is given."),
         u"instance"_s},
        {u"until-eof"_s,
         Tr::tr("Stop when standard input ends, as it does when the program that started it is killed.")},
        {u"D"_s, Tr::tr("Set a broker property, as in -Dkey=value. May be repeated."), u"key=value"_s},
        {u"loglevel"_s, Tr::tr("INFO, WARNING, ERROR or NONE."), u"LEVEL"_s},
        languageFlag(),
        {u"tty"_s, Tr::tr("Print every log record, not only warnings and errors.")},
        {{u"s"_s, u"silent"_s}, Tr::tr("Print no log records.")},
        {u"u"_s, Tr::tr("With “user”: the user's name."), u"USER"_s},
        {u"g"_s, Tr::tr("With “user add”: admin or user."), u"GROUP"_s},
    });
    for (const QString& name : JavaOnlyFlags + JavaOnlyOptions + ClusterOptions) {
        QCommandLineOption ignored(name, {}, JavaOnlyFlags.contains(name) ? QString() : u"value"_s);
        ignored.setFlags(QCommandLineOption::HiddenFromHelp);
        parser.addOption(ignored);
    }
}

/// Splits `-Dkey=value` in two, since the parser would take it for a long option.
QStringList withSeparateProperties(const QStringList& arguments)
{
    QStringList separate;
    for (const QString& argument : arguments) {
        const bool isValue = !separate.isEmpty() && JavaOnlyOptions.contains(separate.back().mid(1));
        if (argument.startsWith(u"-D") && argument.size() > 2 && !isValue)
            separate << u"-D"_s << argument.mid(2);
        else
            separate << argument;
    }
    return separate;
}

Result<ServerOptions> optionsOf(const QCommandLineParser& parser)
{
    MQ_LET(properties, parsePropertyFlags(parser.values(u"D"_s)));
    if (parser.isSet(u"port"_s))
        properties.insert(BrokerProperty::Port, parser.value(u"port"_s));
    // It has nothing more to tell than at INFO.
    if (const QString level = parser.value(u"loglevel"_s); parser.isSet(u"loglevel"_s))
        properties.insert(BrokerProperty::LogLevel, level.startsWith(u"DEBUG") ? u"INFO"_s : level);
    const QStringList resets = parser.values(u"reset"_s);
    for (const QString& word : resets) {
        if (!ResetWords.contains(word))
            return Error{ErrorCode::Invalid,
                         Tr::tr("%1 takes %2, not “%3”.").arg(u"-reset"_s, ResetWords.join(u" | "), word)};
    }
    for (const QString& name : ClusterOptions) {
        if (parser.isSet(name))
            return Error{ErrorCode::NotSupported,
                         Tr::tr("The flag -%1 is for clusters, and this broker stands alone.").arg(name)};
    }
    for (const QString& name : JavaOnlyFlags + JavaOnlyOptions) {
        if (parser.isSet(name) && !(name == u"force" && parser.isSet(u"remove"_s)))
            printProblem(Tr::tr("WARNING The flag -%1 is ignored: it concerns only Open MQ's own broker.").arg(name));
    }
    return ServerOptions{.instanceName = parser.value(u"name"_s),
                         .varHome = parser.isSet(u"varhome"_s) ? QDir(parser.value(u"varhome"_s)).absolutePath()
                                                               : dataFolder(),
                         .inMemory = parser.isSet(u"memory"_s),
                         .resetsStore = resets.contains(u"store"),
                         .resets = {resets.contains(u"messages"), resets.contains(u"durables"),
                                    resets.contains(u"props"), resets.contains(u"logs")},
                         .properties = properties,
                         .echo = parser.isSet(u"silent"_s) ? nullptr : printProblem,
                         .echoesAll = parser.isSet(u"tty"_s)};
}

/// Most systems start a program with 1024 descriptors, which is not enough for a thousand clients.
void allowManyConnections()
{
#ifdef Q_OS_LINUX
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
#endif
}

Result<void> serve(const ServerOptions& options, bool endsWithInput)
{
    allowManyConnections();
    quitOnTerminationSignals();
    if (endsWithInput)
        quitWhenInputEnds();
    Server server;
    Result<void> outcome;
    QObject::connect(&server, &Server::started, &server, [&](const ServerAddress& address) {
        printResult(u"[B1039]: Broker \"%1@%2:%3\" ready."_s.arg(options.instanceName, address.host,
                                                                 QString::number(address.port)));
        if (address.stompPort != 0)
            printResult(u"STOMP listens on port %1."_s.arg(address.stompPort));
    });
    QObject::connect(&server, &Server::failed, &server, [&](Error error) {
        if (error.code == ErrorCode::PortInUse)
            error.message += u' ' + Tr::tr("Give another with -port, or -port 0 for a free one.");
        outcome = error;
        QCoreApplication::quit();
    });
    QObject::connect(&server, &Server::stopped, &server, &QCoreApplication::quit);
    server.start(options);
    if (outcome)
        QCoreApplication::exec();
    return outcome;
}

Result<void> run(const QCommandLineParser& parser)
{
    MQ_LET(options, optionsOf(parser));
    const QStringList words = parser.positionalArguments();
    if (words.isEmpty() && parser.isSet(u"remove"_s))
        return removeInstance(options, parser.value(u"remove"_s), parser.isSet(u"force"_s));
    if (words.isEmpty() && parser.isSet(u"init"_s))
        return initInstance(options);
    if (words.isEmpty())
        return serve(options, parser.isSet(u"until-eof"_s));
    if (words.front() != u"user" || words.size() > 2)
        return Error{ErrorCode::Invalid, Tr::tr("Did not expect “%1”. See -help.").arg(words.join(u' '))};
    return runUserCommand(options, words.value(1), parser.value(u"u"_s), parser.value(u"g"_s));
}

} // namespace

int main(int argc, char** argv)
{
    // Qt's own event loop takes less time for each wake than GLib's, which only a desktop needs.
    qputenv("QT_NO_GLIB", "1");
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName(u"mqdesk-broker"_s);
    QCoreApplication::setApplicationVersion(u"" MQDESK_VERSION ""_s);
    chooseLanguage();
    explainOutOfMemory();
    QCommandLineParser parser;
    describeFlags(parser);
    parser.process(withSeparateProperties(QCoreApplication::arguments()));
    const Result<void> outcome = run(parser);
    if (!outcome)
        printProblem(u"mqdesk-broker: "_s + outcome.error().message);
    return outcome ? 0 : 1;
}
