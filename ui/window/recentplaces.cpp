#include "ui/window/recentplaces.h"

#include "base/settingsfile.h"
#include <QDir>
#include <QFileInfo>
#include <QMenu>

namespace mqdesk {

namespace {

// Stored as words, so that the enumerations may change.
const std::pair<Place::Kind, QString> StoredKinds[]{{Place::Kind::Broker, u"broker"_s},
                                                    {Place::Kind::Destination, u"destination"_s},
                                                    {Place::Kind::Archive, u"archive"_s},
                                                    {Place::Kind::File, u"export"_s},
                                                    {Place::Kind::History, u"history"_s},
                                                    {Place::Kind::LogFile, u"log"_s},
                                                    {Place::Kind::Alerts, u"alerts"_s},
                                                    {Place::Kind::Originals, u"history"_s},
                                                    {Place::Kind::Everywhere, u"everywhere"_s},
                                                    {Place::Kind::Rules, u"rules"_s},
                                                    {Place::Kind::Trace, u"trace"_s}};

// Earlier versions stored a tab as its index in this list, so new ones go at its end.
const std::pair<Shell::Tab, QString> StoredTabs[]{{Shell::Tab::Current, u"current"_s},
                                                  {Shell::Tab::Overview, u"overview"_s},
                                                  {Shell::Tab::Messages, u"messages"_s},
                                                  {Shell::Tab::Activity, u"activity"_s},
                                                  {Shell::Tab::Destinations, u"destinations"_s},
                                                  {Shell::Tab::Connections, u"connections"_s},
                                                  {Shell::Tab::Subscriptions, u"subscriptions"_s},
                                                  {Shell::Tab::Transactions, u"transactions"_s},
                                                  {Shell::Tab::Services, u"services"_s},
                                                  {Shell::Tab::Cluster, u"cluster"_s},
                                                  {Shell::Tab::Properties, u"properties"_s},
                                                  {Shell::Tab::Log, u"log"_s},
                                                  {Shell::Tab::History, u"history"_s},
                                                  {Shell::Tab::Alerts, u"alerts"_s},
                                                  {Shell::Tab::Rules, u"rules"_s},
                                                  {Shell::Tab::Clients, u"clients"_s},
                                                  {Shell::Tab::Faults, u"faults"_s}};

Shell::Tab storedTab(const QString& stored)
{
    for (size_t index = 0; index < std::size(StoredTabs); ++index) {
        if (stored == StoredTabs[index].second || stored == QString::number(index))
            return StoredTabs[index].first;
    }
    return Shell::Tab::Current;
}

QVariantMap storedPlace(const Place& place)
{
    const BrokerSession* session = place.session;
    return {{u"kind"_s, std::ranges::find(StoredKinds, place.kind, &std::pair<Place::Kind, QString>::first)->second},
            {u"broker"_s, session && !session->isBuiltIn() ? session->name() : QString()},
            {u"name"_s, place.isDestination() ? place.destination.name : place.path},
            {u"isTopic"_s, place.isDestination() && !place.destination.isQueue()}};
}

bool goToStored(Shell& shell, const QVariantMap& stored)
{
    const auto* found =
        std::ranges::find(StoredKinds, stored[u"kind"_s].toString(), &std::pair<Place::Kind, QString>::second);
    const QString broker = stored[u"broker"_s].toString();
    const QString name = stored[u"name"_s].toString();
    BrokerSession* session = broker.isEmpty() ? &shell.builtIn() : shell.findSession(broker);
    if (found == std::end(StoredKinds) || !session)
        return false;
    const Place::Kind kind = found->first;
    if (kind == Place::Kind::File || kind == Place::Kind::LogFile) {
        if (!QFileInfo::exists(name))
            return false;
        (shell.*(kind == Place::Kind::File ? &Shell::openFile : &Shell::openLog))(name);
    } else if (kind == Place::Kind::Destination) {
        shell.goTo(Place::of(session, stored[u"isTopic"_s].toBool() ? DestinationKey::topic(name)
                                                                    : DestinationKey::queue(name)));
    } else {
        shell.goTo(Place{kind, kind == Place::Kind::Broker || kind == Place::Kind::Trace ? session : nullptr});
    }
    return true;
}

} // namespace

void storeLastPlace(Shell& shell, Shell::Tab tab)
{
    storeSetting(shell.settings(), u"window/place"_s, storedPlace(shell.place()));
    storeSetting(shell.settings(), u"window/tab"_s,
                 std::ranges::find(StoredTabs, tab, &std::pair<Shell::Tab, QString>::first)->second);
}

void restoreLastPlace(Shell& shell)
{
    // A tab that the place does not have is ignored.
    if (goToStored(shell, shell.settings().value("window/place").toMap()))
        shell.goTo(Place(shell.place()), storedTab(shell.settings().value("window/tab").toString()));
}

void addRecentFiles(Shell& shell)
{
    constexpr qsizetype MostRecentFiles = 9;
    auto* menu = new QMenu(Tr::tr("Recent &Files"), shell.actions().fileMenu);
    menu->setObjectName(u"recentFiles"_s);
    shell.actions().fileMenu->insertMenu(shell.actions().closeExport, menu);
    const auto fill = [&shell, menu] {
        for (QAction* action : menu->actions()) {
            menu->removeAction(action);
            action->deleteLater();
        }
        for (const QVariant& file : shell.settings().value("recentFiles").toList()) {
            const QString path = QDir::toNativeSeparators(file.toMap().value(u"name"_s).toString());
            const QString label = fillIn(u"&%1 %2"_s, menu->actions().size() + 1, buttonText(oneLine(path, 200)));
            menu->addAction(label, &shell, [&shell, file, path] {
                if (!goToStored(shell, file.toMap()))
                    shell.notices().tell(Tone::Error, Tr::tr("%1 is no longer there.").arg(path));
            });
        }
        menu->setEnabled(!menu->isEmpty());
    };
    fill();
    QObject::connect(&shell, &Shell::changed, menu, [&shell, fill] {
        if (shell.place().path.isEmpty())
            return;
        QVariantList files = shell.settings().value("recentFiles").toList();
        const QVariant current = storedPlace(shell.place());
        if (files.value(0) == current)
            return;
        files.removeAll(current);
        files.prepend(current);
        storeSetting(shell.settings(), u"recentFiles"_s, files.mid(0, MostRecentFiles));
        fill();
    });
}

} // namespace mqdesk
