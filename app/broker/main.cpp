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

const QStringList JavaOnlyFlags{u"force"_s,       u"shared"_s,           u"bgnd"_s,          u"nobind"_s, u"managed"_s,
                                u"autorestart"_s, u"startRmiRegistry"_s, u"useRmiRegistry"_s};
const QStringList JavaOnlyOptions{u"javahome"_s, u"jrehome"_s, u"vmargs"_s,  u"rmiRegistryPort"_s,
                                  u"passfile"_s, u"dbuser"_s,  u"metrics"_s, u"license"_s};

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
        {u"varhome"_s, Tr::tr("The folder that holds instances/NAME."), u"DIR"_s},
        {u"memory"_s, Tr::tr("Keep no store: all is gone when the broker stops.")},
        {u"reset"_s, Tr::tr("With “store”: start with an empty store."), u"store"_s},
        {u"D"_s, Tr::tr("Set a broker property, as in -Dkey=value. May be repeated."), u"key=value"_s},
        {u"loglevel"_s, Tr::tr("INFO, WARNING, ERROR or NONE."), u"LEVEL"_s},
        languageFlag(),
        {u"tty"_s, Tr::tr("Print every log record, not only warnings and errors.")},
        {u"silent"_s, Tr::tr("Print no log records.")},
        {u"u"_s, Tr::tr("With “user”: the user's name."), u"USER"_s},
        {u"g"_s, Tr::tr("With “user add”: admin or user."), u"GROUP"_s},
    });
    for (const QString& name : JavaOnlyFlags + JavaOnlyOptions) {
        QCommandLineOption ignored(name, {}, JavaOnlyOptions.contains(name) ? u"value"_s : QString());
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
    if (parser.isSet(u"loglevel"_s))
        properties.insert(BrokerProperty::LogLevel, parser.value(u"loglevel"_s));
    if (parser.isSet(u"reset"_s) && parser.value(u"reset"_s) != u"store")
        return Error{ErrorCode::Invalid, Tr::tr("Only “-reset store” is supported.")};
    for (const QString& name : JavaOnlyFlags + JavaOnlyOptions) {
        if (parser.isSet(name))
            printProblem(Tr::tr("WARNING The flag -%1 is ignored: it concerns only Open MQ's own broker.").arg(name));
    }
    return ServerOptions{.instanceName = parser.value(u"name"_s),
                         .varHome = parser.isSet(u"varhome"_s) ? QDir(parser.value(u"varhome"_s)).absolutePath()
                                                               : dataFolder(),
                         .inMemory = parser.isSet(u"memory"_s),
                         .resetsStore = parser.isSet(u"reset"_s),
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

Result<void> serve(const ServerOptions& options)
{
    allowManyConnections();
    quitOnTerminationSignals();
    Server server;
    Result<void> outcome;
    QObject::connect(&server, &Server::started, &server, [&](const ServerAddress& address) {
        if (address.stompPort != 0)
            printResult(u"STOMP listens on port %1."_s.arg(address.stompPort));
        printResult(u"[B1039]: Broker \"%1@%2:%3\" ready."_s.arg(options.instanceName, address.host,
                                                                 QString::number(address.port)));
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
    if (words.isEmpty())
        return serve(options);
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
