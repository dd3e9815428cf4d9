#include "app/cmd/command.h"
#include "app/cmd/output.h"
#include "app/common/terminal.h"
#include "base/folders.h"
#include "configuration/configurationfile.h"
#include "configuration/differencetext.h"
#include "openmq/savedconnections.h"

namespace mqdesk {

namespace {

Result<Configuration> configurationInFile(const Invocation& call)
{
    if (!call.has(u"file"_s))
        return Error{ErrorCode::Invalid, Tr::tr("Name the configuration with --file.")};
    return readConfigurationFile(call.value(u"file"_s));
}

void printDifferences(const Invocation& call, const Differences& differences, DifferenceStage stage)
{
    if (call.wantsJson()) {
        for (const Difference& difference : differences)
            printJson(differenceJson(difference, stage));
        return;
    }
    if (!differences.empty())
        printTable(differenceHeading(), differenceRows(differences, stage));
    printResult(differenceSummary(differences, stage));
}

void printLosses(const Differences& differences)
{
    for (const QString& loss : lossesOf(differences))
        printWarning(oneLine(loss, 1000));
}

Result<void> applyConfigurationTo(AdminContext& context, const Configuration& wanted, const Invocation& call)
{
    MQ_LET(differences, compareConfiguration(context, wanted));
    const bool isDryRun = call.has(u"dry-run"_s);
    const int count = int(applicableCount(differences));
    // With --json, standard output has each difference once.
    if (isDryRun || (count > 0 && !call.has(u"f"_s) && !call.wantsJson()))
        printDifferences(call, differences, DifferenceStage::Compared);
    printLosses(differences);
    if (isDryRun)
        return {};
    if (count > 0) {
        MQ_TRY(context.access().value().checkWritable());
        MQ_TRY(call.confirm(Tr::tr("Make %Ln change(s) on %1?", nullptr, count).arg(context.brokerName())));
    }
    cancelOnTerminationSignals(call.cancel());
    MQ_LET(applied, applyDifferences(context, differences, {call.cancel(), printProgress}));
    printDifferences(call, applied, DifferenceStage::Applied);
    if (!isSettled(applied))
        return Error{ErrorCode::Failed, Tr::tr("The broker still differs from the configuration.")};
    return {};
}

Result<void> exportConfigurationCommand(const Invocation& call)
{
    MQ_LET(context, call.context(true));
    const bool hasFile = call.has(u"file"_s);
    const QString path = call.value(u"file"_s);
    MQ_LET(configuration, hasFile ? exportConfiguration(*context, path) : readConfiguration(*context));
    if (call.wantsJson()) {
        printJson(wantedJson({}, configuration.broker));
        for (const auto& [key, settings] : configuration.destinations)
            printJson(wantedJson(key, settings));
    } else {
        printForeignText(hasFile ? exportSummary(configuration, path) : configurationText(configuration).trimmed());
    }
    return {};
}

Result<void> diffConfigurationCommand(const Invocation& call)
{
    MQ_LET(wanted, configurationInFile(call));
    MQ_LET(context, call.context(true));
    MQ_LET(differences, compareConfiguration(*context, wanted));
    printDifferences(call, differences, DifferenceStage::Compared);
    printLosses(differences);
    call.setExitStatus(isSettled(differences) ? 0 : 1);
    return {};
}

Result<void> applyConfigurationCommand(const Invocation& call)
{
    MQ_LET(wanted, configurationInFile(call));
    MQ_LET(context, call.context(true));
    return applyConfigurationTo(*context, wanted, call);
}

Result<void> copyConfigurationCommand(const Invocation& call)
{
    MQ_LET(source, call.context(true));
    MQ_LET(configuration, readConfiguration(*source));
    AdminContext builtIn(SavedConnections(settingsFilePath()).builtIn().access, Archive::defaultPath());
    if (const auto admin = builtIn.admin(); !admin)
        return Error{admin.error().code,
                     Tr::tr("The built-in broker runs while the window is open. %1").arg(admin.error().message)};
    return applyConfigurationTo(builtIn, {.destinations = configuration.destinations}, call);
}

} // namespace

std::vector<Command> configurationCommands()
{
    return {
        {u"export cfg"_s, exportConfigurationCommand, u"file"_s,
         Tr::tr("Write the destinations and dead-message settings to --file, or print them."),
         u"-b prod:7676 --file prod.mqconf"_s},
        {.name = u"diff cfg"_s,
         .run = diffConfigurationCommand,
         .flags = u"file"_s,
         .help = Tr::tr("Show how the broker differs from --file. Exits with 1 if it does, and 2 on trouble."),
         .example = u"-b prod:7676 --file prod.mqconf"_s,
         .failureStatus = 2},
        {u"apply cfg"_s, applyConfigurationCommand, u"file dry-run"_s,
         Tr::tr("Create and update what --file names. It destroys nothing."),
         u"-b test:7676 --file prod.mqconf --dry-run"_s},
        {u"copy cfg"_s, copyConfigurationCommand, u"dry-run"_s,
         Tr::tr("Copy a broker's destinations, without messages, to the window's built-in broker."), u"-b prod:7676"_s},
    };
}

} // namespace mqdesk
