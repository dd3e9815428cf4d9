#include "ui/pages/properties/otherdestinationbox.h"

#include <QCompleter>
#include <QLineEdit>

namespace mqdesk {

OtherDestinationBox::OtherDestinationBox(const Shell& shell)
{
    QStringList texts;
    for (BrokerSession* session : shell.sessions()) {
        for (const DestinationStatus& status : session->destinations()) {
            if (session->hasAdminAccount())
                texts += destinationOnBroker(m_places.emplace_back(Place::of(session, status.key)));
        }
    }
    setObjectName(u"otherDestination"_s);
    setEditable(true);
    setInsertPolicy(NoInsert);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    addItems(texts);
    setCurrentIndex(-1);
    lineEdit()->setPlaceholderText(Tr::tr("A destination on any connected broker"));
    completer()->setCompletionMode(QCompleter::PopupCompletion);
    completer()->setFilterMode(Qt::MatchContains);
}

Place OtherDestinationBox::chosen() const
{
    return currentIndex() < 0 ? Place() : m_places[currentIndex()];
}

QString destinationOnBroker(const Place& place)
{
    return (place.destination.isQueue() ? Tr::tr("%1 (queue) on %2") : Tr::tr("%1 (topic) on %2"))
        .arg(oneLine(place.destination.name, 200), place.session->name());
}

} // namespace mqdesk
