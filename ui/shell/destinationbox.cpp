#include "ui/shell/destinationbox.h"

#include "ui/widgets/widgets.h"

#include <QCompleter>
#include <QLineEdit>

namespace mqdesk {

namespace {
QString typedName(const DestinationKey& key)
{
    return key.isQueue() && DestinationKey::parse(key.name) == key ? key.name : key.uid();
}
} // namespace

DestinationBox::DestinationBox(QWidget* parent) : QComboBox(parent)
{
    setObjectName(u"destinationBox"_s);
    setEditable(true);
    setInsertPolicy(QComboBox::NoInsert);
    lineEdit()->setPlaceholderText(tr("A queue's name, or T:NAME for a topic"));
    // Completing in line would turn "order" into "orders" unasked.
    completer()->setCompletionMode(QCompleter::PopupCompletion);
    completer()->setCaseSensitivity(Qt::CaseSensitive);
}

void DestinationBox::offer(const BrokerSession& session, const QString& noneLabel)
{
    m_noneLabel = noneLabel;
    clear();
    if (!noneLabel.isEmpty())
        addItem(noneLabel);
    for (const DestinationStatus& destination : session.destinations()) {
        if (!destination.key.isDeadMessageQueue())
            addItem(appIcon(destination.key.isQueue() ? u"queue"_s : u"topic"_s), typedName(destination.key));
    }
    setCurrentIndex(noneLabel.isEmpty() ? -1 : 0);
}

void DestinationBox::choose(const DestinationKey& key)
{
    setCurrentIndex(findText(typedName(key)));
    setEditText(typedName(key));
}

std::optional<DestinationKey> DestinationBox::chosen() const
{
    const QString text = currentText().trimmed();
    return text.isEmpty() || text == m_noneLabel ? std::nullopt : std::optional(DestinationKey::parse(text));
}

} // namespace mqdesk
