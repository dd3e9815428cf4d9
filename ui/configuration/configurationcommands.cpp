#include "ui/configuration/configurationcommands.h"

#include "configuration/configurationfile.h"
#include "ui/configuration/differencedialog.h"

#include <QFileDialog>
#include <QMenu>

namespace mqdesk {

namespace {

using ConfigurationFileUse = void (*)(Desk&, BrokerSession&, const QString& path);

QFileDialog* configurationFileDialog(Desk& desk, const QString& title, ConfigurationFileUse use)
{
    BrokerSession* session = desk.place().session;
    auto* dialog = new QFileDialog(desk.window(), title.arg(session->name()), {},
                                   Tr::tr("Broker configurations (*.mqconf);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(
        dialog, &QFileDialog::fileSelected, session,
        [&desk, session, use](const QString& path) { use(desk, *session, path); }, Qt::QueuedConnection);
    return dialog;
}

void exportConfigurationTo(Desk& desk, BrokerSession& session, const QString& path)
{
    session.control().run(
        &desk, [path](Workspace& workspace) { return exportConfiguration(workspace, path); },
        [&desk, path](const Result<Configuration>& exported) {
            desk.notices().tell(exported ? Tone::Success : Tone::Error,
                                exported ? exportSummary(*exported, path) : exported.error().message);
        });
}

void compareConfigurationWith(Desk& desk, BrokerSession& session, const QString& path)
{
    const auto read = [path] { return readConfigurationFile(path); };
    (new DifferenceDialog(desk, session, path, read, DifferenceDialog::Start::Compare))->open();
}

void copyDestinationsToBuiltIn(Desk& desk, BrokerSession& source)
{
    source.control().run(&desk, readConfiguration, [&desk, name = source.name()](const Result<Configuration>& read) {
        if (!read)
            return desk.notices().tell(Tone::Error, read.error().message);
        const auto wanted = [destinations = read->destinations] { return Configuration{.destinations = destinations}; };
        (new DifferenceDialog(desk, desk.builtIn(), name, wanted, DifferenceDialog::Start::ApplyIfHarmless))->open();
    });
}

} // namespace

void addConfigurationCommands(Desk& desk)
{
    QMenu* menu = desk.actions().administerMenu;
    menu->addSeparator();
    QAction* exporting = Actions::add(menu, "exportConfiguration", Tr::tr("&Export the Configuration…"));
    QAction* comparing = Actions::add(menu, "compareConfiguration", Tr::tr("Compare or &Apply a Configuration…"));
    QAction* copying = Actions::add(menu, "copyDestinations", Tr::tr("Cop&y the Destinations to the Built-in Broker"));

    QObject::connect(exporting, &QAction::triggered, &desk, [&desk] {
        QFileDialog* dialog =
            configurationFileDialog(desk, Tr::tr("Export the Configuration of %1"), exportConfigurationTo);
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(u"mqconf"_s);
        dialog->selectFile(u"broker"_s);
        dialog->open();
    });
    QObject::connect(comparing, &QAction::triggered, &desk, [&desk] {
        QFileDialog* dialog =
            configurationFileDialog(desk, Tr::tr("Compare %1 with a Configuration"), compareConfigurationWith);
        dialog->setFileMode(QFileDialog::ExistingFile);
        dialog->open();
    });
    QObject::connect(copying, &QAction::triggered, &desk,
                     [&desk] { copyDestinationsToBuiltIn(desk, *desk.place().session); });

    const auto updateActions = [=, &desk] {
        const Place& place = desk.place();
        const bool canLook = place.isAdministered() && place.session->isOnline();
        exporting->setEnabled(canLook);
        comparing->setEnabled(canLook);
        copying->setEnabled(canLook && !place.session->isBuiltIn() && desk.builtIn().isOnline());
    };
    QObject::connect(&desk, &Desk::changed, &desk, updateActions);
    updateActions();
}

} // namespace mqdesk
