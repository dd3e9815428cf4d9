#include "ui/window/recentplaces.h"

#include "base/settingsfile.h"
#include <QDir>
#include <QFileInfo>
#include <QMenu>

namespace mqdesk {

namespace {

// Stored as words, so that the enumerations may change.
const std::pair<Place::Kind, QString> StoredKinds[]{
    {Place::Kind::Broker, u"broker"_s},   {Place::Kind::Destination, u"destination"_s},
    {Place::Kind::Archive, u"archive"_s}, {Place::Kind::File, u"export"_s},
    {Place::Kind::History, u"history"_s}, {Place::Kind::LogFile, u"log"_s},
    {Place::Kind::Alerts, u"alerts"_s},   {Place::Kind::Originals, u"history"_s}};

QVariantMap storedPlace(const Place& place)
{
    const BrokerSession* session = place.session;
    return {{u"kind"_s, std::ranges::find(StoredKinds, place.kind, &std::pair<Place::Kind, QString>::first)->second},
            {u"broker"_s, session && !session->isBuiltIn() ? session->name() : QString()},
            {u"name"_s, place.isDestination() ? place.destination.name : place.path},
            {u"isTopic"_s, place.isDestination() && !place.destination.isQueue()}};
}

bool goToStored(Desk& desk, const QVariantMap& stored)
{
    const auto* found =
        std::ranges::find(StoredKinds, stored[u"kind"_s].toString(), &std::pair<Place::Kind, QString>::second);
    const QString broker = stored[u"broker"_s].toString();
    const QString name = stored[u"name"_s].toString();
    BrokerSession* session = broker.isEmpty() ? &desk.builtIn() : desk.findSession(broker);
    if (found == std::end(StoredKinds) || !session)
        return false;
    const Place::Kind kind = found->first;
    if (kind == Place::Kind::File || kind == Place::Kind::LogFile) {
        if (!QFileInfo::exists(name))
            return false;
        (desk.*(kind == Place::Kind::File ? &Desk::openFile : &Desk::openLog))(name);
    } else if (kind == Place::Kind::Destination) {
        desk.goTo(Place::of(session,
                            stored[u"isTopic"_s].toBool() ? DestinationKey::topic(name) : DestinationKey::queue(name)));
    } else {
        desk.goTo(kind == Place::Kind::Broker ? Place::of(session) : Place{kind});
    }
    return true;
}

} // namespace

void storeLastPlace(Desk& desk, Desk::Tab tab)
{
    storeSetting(desk.settings(), u"window/place"_s, storedPlace(desk.place()));
    storeSetting(desk.settings(), u"window/tab"_s, int(tab));
}

void restoreLastPlace(Desk& desk)
{
    // A tab that the place does not have is ignored.
    if (goToStored(desk, desk.settings().value("window/place").toMap()))
        desk.goTo(Place(desk.place()), Desk::Tab(desk.settings().value("window/tab").toInt()));
}

void addRecentFiles(Desk& desk)
{
    constexpr qsizetype MostRecentFiles = 9;
    auto* menu = new QMenu(Tr::tr("Recent &Files"), desk.actions().fileMenu);
    menu->setObjectName(u"recentFiles"_s);
    desk.actions().fileMenu->insertMenu(desk.actions().closeExport, menu);
    const auto fill = [&desk, menu] {
        for (QAction* action : menu->actions()) {
            menu->removeAction(action);
            action->deleteLater();
        }
        for (const QVariant& file : desk.settings().value("recentFiles").toList()) {
            const QString path = QDir::toNativeSeparators(file.toMap().value(u"name"_s).toString());
            const QString label = fillIn(u"&%1 %2"_s, menu->actions().size() + 1, buttonText(oneLine(path, 200)));
            menu->addAction(label, &desk, [&desk, file, path] {
                if (!goToStored(desk, file.toMap()))
                    desk.notices().tell(Tone::Error, Tr::tr("%1 is no longer there.").arg(path));
            });
        }
        menu->setEnabled(!menu->isEmpty());
    };
    fill();
    QObject::connect(&desk, &Desk::changed, menu, [&desk, fill] {
        if (desk.place().path.isEmpty())
            return;
        QVariantList files = desk.settings().value("recentFiles").toList();
        const QVariant current = storedPlace(desk.place());
        if (files.value(0) == current)
            return;
        files.removeAll(current);
        files.prepend(current);
        storeSetting(desk.settings(), u"recentFiles"_s, files.mid(0, MostRecentFiles));
        fill();
    });
}

} // namespace mqdesk
