#include "app/common/language.h"
#include "app/common/propertyflags.h"
#include "app/common/terminal.h"
#include "app/demo/demo.h"
#include "app/desk/threadedbroker.h"
#include "base/folders.h"
#include "base/privatefile.h"
#include "schema/brokerschema.h"
#include "triage/archive.h"
#include "ui/pages/connections/brokercommands.h"
#include "ui/pages/monitor/monitoring.h"
#include "ui/shell/shell.h"
#include "ui/window/mainwindow.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTemporaryDir>

using namespace mqdesk;

namespace {

void describeFlags(QCommandLineParser& parser)
{
    parser.setApplicationDescription(
        Tr::tr("Shows why messages of Open MQ died, and sends them again. Has a test broker built in."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(u"FILE"_s, Tr::tr("Exports and logs to open."), u"[FILE]..."_s);
    parser.addOptions({
        {u"demo"_s, Tr::tr("Run a small workload in which messages die, in a throw-away folder.")},
        {u"port"_s, Tr::tr("The built-in broker's port; 0 picks a free one."), u"N"_s},
        {u"data"_s, Tr::tr("The built-in broker's data folder."), u"DIR"_s},
        {u"connect"_s, Tr::tr("Also connect to this broker."), u"HOST:PORT"_s},
        languageFlag(),
        {u"D"_s, Tr::tr("Set a property of the built-in broker, as in -Dkey=value."), u"key=value"_s},
    });
}

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
           || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

Result<void> run(const QCommandLineParser& parser)
{
    MQ_LET(typed, parsePropertyFlags(parser.values(u"D"_s)));
    if (parser.isSet(u"port"_s))
        typed.insert(BrokerProperty::Port, parser.value(u"port"_s));
    MQ_LET(properties, checkBrokerSettings(typed));
    if (parser.isSet(u"connect"_s))
        MQ_TRY(Endpoint::parse(parser.value(u"connect"_s)));
    const bool isDemo = parser.isSet(u"demo"_s);
    if (isDemo && (parser.isSet(u"data"_s) || parser.isSet(u"connect"_s)))
        return Error{ErrorCode::Invalid,
                     Tr::tr("--demo works in a throw-away folder, so it cannot go with --data or --connect.")};
    if (!hasDisplay())
        return Error{ErrorCode::Unavailable,
                     Tr::tr("There is no display. Without a window, use mqdesk-broker and mqdesk-cmd.")};

    std::optional<QTemporaryDir> scratch;
    if (isDemo && !scratch.emplace().isValid())
        return Error{ErrorCode::Io, Tr::tr("Cannot create a temporary folder: %1").arg(scratch->errorString())};
    WindowOptions options{scratch ? scratch->filePath(u"mqdesk.ini"_s) : settingsFilePath(),
                          scratch ? scratch->filePath(u"archive.sqlite"_s) : Archive::defaultPath()};
    options.isThrowAway = isDemo;
    options.builtIn = storedBuiltInConfig(options.settingsFile, scratch ? scratch->path() : dataFolder());
    if (parser.isSet(u"data"_s))
        options.builtIn.dataFolder = QDir(parser.value(u"data"_s)).absolutePath();
    if (properties.contains(BrokerProperty::Port))
        options.builtIn.port = properties.take(BrokerProperty::Port).toUShort();

    ThreadedBroker broker(properties);
    MainWindow window(broker, options);
    window.monitoring().notifyDesktop();
    const QString serverLog = scratch ? scratch->filePath(u"server.log"_s) : QString();
    Demo demo(serverLog);
    if (isDemo) {
        MQ_TRY(writePrivateFile(serverLog, {}));
        window.shell().setServerLogs(Place::of(&window.shell().builtIn()), {serverLog});
        QObject::connect(&broker, &BuiltInBroker::started, &demo, &Demo::start);
        QObject::connect(&broker, &BuiltInBroker::stopped, &demo, &Demo::stop);
        QObject::connect(&demo, &Demo::failed, &window, &MainWindow::showProblem);
    }
    if (!isDemo)
        window.resume();
    window.show();
    window.startBuiltInBroker();
    for (const QString& path : parser.positionalArguments())
        window.openPath(path);
    if (parser.isSet(u"connect"_s))
        window.connectTo(parser.value(u"connect"_s));
    quitOnTerminationSignals();
    QCoreApplication::exec();
    return {};
}

} // namespace

int main(int argc, char** argv)
{
    // Without a display a QApplication would abort before it could print help or say what is missing.
    const std::unique_ptr<QCoreApplication> application(hasDisplay() ? new QApplication(argc, argv)
                                                                     : new QCoreApplication(argc, argv));
    QCoreApplication::setApplicationName(u"mqdesk"_s);
    QCoreApplication::setApplicationVersion(u"" MQDESK_VERSION ""_s);
    QGuiApplication::setDesktopFileName(u"mqdesk"_s);
    chooseLanguage();
    explainOutOfMemory();
    QCommandLineParser parser;
    describeFlags(parser);
    parser.process(QCoreApplication::arguments());
    const Result<void> outcome = run(parser);
    if (!outcome)
        printProblem(u"mqdesk: "_s + outcome.error().message);
    return outcome ? 0 : 1;
}
