#include "ui/pages/configuration/configurationcommands.h"

#include "configuration/configurationfile.h"
#include "configuration/objectstore.h"
#include "ui/pages/configuration/differencedialog.h"
#include "ui/widgets/filedialogs.h"

#include <QMenu>

namespace mqdesk {

namespace {

using ConfigurationFileUse = void (*)(Shell&, BrokerSession&, const QString& path);

void useChosenFile(Shell& shell, const QFileDialog* dialog, ConfigurationFileUse use)
{
    BrokerSession* session = shell.place().session;
    QObject::connect(
        dialog, &QFileDialog::fileSelected, session,
        [&shell, session, use](const QString& path) { use(shell, *session, path); }, Qt::QueuedConnection);
}

void exportConfigurationTo(Shell& shell, BrokerSession& session, const QString& path)
{
    session.control().run(
        &shell, [path](AdminContext& context) { return exportConfiguration(context, path); },
        [&shell, path](const Result<Configuration>& exported) {
            shell.notices().tell(exported ? Tone::Success : Tone::Error,
                                 exported ? exportSummary(*exported, path) : exported.error().message);
        });
}

void compareConfigurationWith(Shell& shell, BrokerSession& session, const QString& path)
{
    const auto read = [path] { return readConfigurationFile(path); };
    (new DifferenceDialog(shell, session, path, read, DifferenceDialog::Start::Compare))->open();
}

void exportObjectStoreTo(Shell& shell, BrokerSession& session, const QString& folder)
{
    const auto write = [&shell, session = QPointer(&session), folder] {
        if (!session)
            return;
        session->control().run(
            &shell, [folder](AdminContext& context) { return exportObjectStore(context, folder); },
            [&shell, folder](const Result<ObjectStoreExport>& done) {
                shell.notices().tell(done ? Tone::Success : Tone::Error,
                                     done ? done->summary(folder) : done.error().message);
            });
    };
    if (!QFileInfo::exists(objectStoreFile(folder)))
        return write();
    confirm(shell.window(), Tr::tr("%1 is an object store already. Replace its objects of the same names?").arg(folder),
            Tr::tr("Applications that use it will then connect to %1.").arg(session.name()), Tr::tr("&Replace"), write);
}

void copyDestinationsToBuiltIn(Shell& shell, BrokerSession& source)
{
    source.control().run(&shell, readConfiguration, [&shell, name = source.name()](const Result<Configuration>& read) {
        if (!read)
            return shell.notices().tell(Tone::Error, read.error().message);
        const auto wanted = [destinations = read->destinations] { return Configuration{.destinations = destinations}; };
        (new DifferenceDialog(shell, shell.builtIn(), name, wanted, DifferenceDialog::Start::ApplyIfHarmless))->open();
    });
}

} // namespace

void addConfigurationCommands(Shell& shell)
{
    QMenu* menu = shell.actions().administerMenu;
    menu->addSeparator();
    QAction* exporting = Actions::add(menu, "exportConfiguration", Tr::tr("&Export the Configuration…"));
    QAction* comparing = Actions::add(menu, "compareConfiguration", Tr::tr("Compare or &Apply a Configuration…"));
    QAction* copying = Actions::add(menu, "copyDestinations", Tr::tr("Cop&y the Destinations to the Built-in Broker"));
    QAction* binding = Actions::add(menu, "exportObjectStore", Tr::tr("Write a &JNDI Object Store…"));

    const QString filters = Tr::tr("Broker configurations (*.mqconf);;All files (*)");
    QObject::connect(binding, &QAction::triggered, &shell, [&shell] {
        const QString title = Tr::tr("Write a JNDI Object Store for %1").arg(shell.place().session->name());
        useChosenFile(shell, askToOpen(shell.window(), title, QFileDialog::Directory), exportObjectStoreTo);
    });
    QObject::connect(exporting, &QAction::triggered, &shell, [&shell, filters] {
        const QString title = Tr::tr("Export the Configuration of %1").arg(shell.place().session->name());
        useChosenFile(shell, askToSave(shell.window(), title, u"broker"_s, {filters}), exportConfigurationTo);
    });
    QObject::connect(comparing, &QAction::triggered, &shell, [&shell, filters] {
        const QString title = Tr::tr("Compare %1 with a Configuration").arg(shell.place().session->name());
        useChosenFile(shell, askToOpen(shell.window(), title, QFileDialog::ExistingFile, filters),
                      compareConfigurationWith);
    });
    QObject::connect(copying, &QAction::triggered, &shell,
                     [&shell] { copyDestinationsToBuiltIn(shell, *shell.place().session); });

    const auto updateActions = [=, &shell] {
        const Place& place = shell.place();
        const bool canRead = place.isAdministered() && place.session->isOnline();
        exporting->setEnabled(canRead);
        comparing->setEnabled(canRead);
        binding->setEnabled(canRead);
        copying->setEnabled(canRead && !place.session->isBuiltIn() && shell.builtIn().isOnline());
    };
    QObject::connect(&shell, &Shell::changed, &shell, updateActions);
    updateActions();
}

void offerUndo(Shell& shell, const HistoryEntry& entry, const std::vector<SettingChange>& changes)
{
    BrokerSession* found = nullptr;
    for (BrokerSession* session : shell.sessions()) {
        if (session->address() == entry.broker && session->hasAdminAccount() && (!found || !found->mayAdminister()))
            found = session;
    }
    if (!found)
        return shell.notices().tell(
            Tone::Info, Tr::tr("To undo this change, connect to %1 as an administrator.").arg(entry.broker));
    Configuration before{.isPartial = true};
    for (auto change = changes.rbegin(); change != changes.rend(); ++change)
        (change->destination ? before.destinations[*change->destination] : before.broker)
            .insert(change->name, change->before);
    (new DifferenceDialog(
         shell, *found, Tr::tr("its state before change #%1").arg(entry.number), [before] { return before; },
         DifferenceDialog::Start::Compare))
        ->open();
}

} // namespace mqdesk
