#include "ui/window/placetree.h"

#include "base/bytesize.h"
#include "ui/pages/messages/messagemodel.h"
#include "ui/window/countdelegate.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>
#include <QMimeData>
#include <QScopedValueRollback>

namespace mqdesk {

namespace {

QString destinationToolTip(const DestinationStatus& status)
{
    QString text = Tr::tr("%1: %Ln message(s), %2", nullptr, int(status.messages))
                       .arg(status.key.name, readableByteSize(status.bytes));
    if (const auto fullness = status.fullness())
        text += Tr::tr(", %1% full").arg(qRound(*fullness * 100));
    return status.pause == PauseState::Running ? text : text + Tr::tr(", paused");
}

/// Holds plain values and makes its texts on demand, so that thousands of them are cheap to keep up to date.
class PlaceItem : public QTreeWidgetItem
{
public:
    struct Appearance
    {
        QString text;
        QString icon;
        QString toolTip;
        std::optional<qint64> count;
        double fullness = 0;
        bool hasBadge = false;
        bool isStale = false;
        bool isLocked = false;
        QString colour;
        bool operator==(const Appearance&) const = default;
    };

    QString key;
    std::optional<Place> place;

    void setAppearance(Appearance appearance)
    {
        if (appearance == m_appearance)
            return;
        m_appearance = std::move(appearance);
        emitDataChanged();
    }

    QVariant data(int column, int role) const override
    {
        switch (role) {
        case Qt::DisplayRole:
            return column == 0          ? oneLine(m_appearance.text, 200)
                   : m_appearance.count ? QLocale().toString(*m_appearance.count)
                                        : QString();
        case Qt::DecorationRole:
            return column == 0 && !m_appearance.icon.isEmpty() ? appIcon(m_appearance.icon) : QVariant();
        case Qt::ToolTipRole:
        case Qt::AccessibleDescriptionRole: {
            const DestinationStatus* status = place ? place->status() : nullptr;
            const QString text = status && place->isAdministered() ? destinationToolTip(*status) : m_appearance.toolTip;
            return role == Qt::ToolTipRole ? plainToolTip(text) : text;
        }
        case Qt::ForegroundRole:
            return (!place && m_appearance.icon.isEmpty()) || m_appearance.isStale
                       ? toneColor(Tone::Quiet, treeWidget()->palette())
                       : QVariant();
        case CountDelegate::FullnessRole:
            return m_appearance.fullness;
        case CountDelegate::BadgeRole:
            return m_appearance.hasBadge;
        case CountDelegate::StaleRole:
            return m_appearance.isStale;
        case CountDelegate::LockRole:
            return m_appearance.isLocked;
        case CountDelegate::ColourRole:
            return m_appearance.colour;
        default:
            return {};
        }
    }

private:
    Appearance m_appearance;
};

std::optional<Place> placeOfItem(const QTreeWidgetItem* item)
{
    return item ? static_cast<const PlaceItem*>(item)->place : std::nullopt;
}

} // namespace

PlaceTree::PlaceTree(Shell& shell) : m_shell(shell)
{
    setColumnCount(2);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(12);
    setTextElideMode(Qt::ElideMiddle);
    setAcceptDrops(true);
    setItemDelegate(new CountDelegate(this));
    // The delegate draws the count beside the name, in no more room than it needs. Its column is for screen readers.
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->resizeSection(1, 0);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (const auto place = placeOfItem(item); place && !m_isUpdating)
            m_shell.goTo(*place);
    });
    connect(this, &QTreeWidget::itemClicked, this, [](QTreeWidgetItem* item) {
        if (!placeOfItem(item))
            item->setExpanded(!item->isExpanded());
    });
}

void PlaceTree::setRows(const std::vector<Row>& rows)
{
    const QScopedValueRollback updating(m_isUpdating, true);
    QTreeWidgetItem* shown = mirror(invisibleRootItem(), rows);
    const std::optional<Place> current = placeOfItem(currentItem());
    // A heading may be current for a moment, as the arrow keys pass over it.
    const bool hasMoved = std::exchange(m_shown, m_shell.place()) != m_shell.place();
    if (current != m_shell.place() && (hasMoved || current || (shown && !currentItem())))
        setCurrentItem(shown);
}

QTreeWidgetItem* PlaceTree::mirror(QTreeWidgetItem* parent, const std::vector<Row>& rows)
{
    const auto childAt = [&](int index) { return static_cast<PlaceItem*>(parent->child(index)); };
    if (parent->childCount() > 0) {
        QSet<QString> keys;
        for (const Row& row : rows)
            keys.insert(row.key);
        for (int index = parent->childCount() - 1; index >= 0; --index) {
            if (!keys.contains(childAt(index)->key))
                delete childAt(index);
        }
    }
    QTreeWidgetItem* shown = nullptr;
    int index = 0;
    for (const Row& row : rows) {
        PlaceItem* item = childAt(index);
        const bool isNew = !item || item->key != row.key;
        if (isNew) {
            item = new PlaceItem;
            item->key = row.key;
            item->setFlags(row.place ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::ItemIsEnabled);
            parent->insertChild(index, item);
        }
        ++index;
        item->place = row.place;
        PlaceItem::Appearance appearance{row.text, row.icon, row.toolTip, row.count, row.fullness, row.hasBadge};
        if (const BrokerSession* session = row.place ? row.place->session.get() : nullptr) {
            appearance.isStale = session->state() == BrokerSession::State::Unreachable;
            appearance.isLocked = row.place->isBroker() && session->isReadOnly();
            appearance.colour = row.place->isBroker() ? session->connection().colour : QString();
        }
        item->setAppearance(std::move(appearance));
        QTreeWidgetItem* below = mirror(item, row.children);
        if (isNew && !row.startsClosed && (!row.place || !row.place->isDestination()))
            item->setExpanded(true);
        shown = shown ? shown : row.place == m_shell.place() ? item : below;
    }
    while (parent->childCount() > index)
        delete childAt(index);
    return shown;
}

void PlaceTree::keyPressEvent(QKeyEvent* event)
{
    const QTreeWidgetItem* before = currentItem();
    QTreeWidget::keyPressEvent(event);
    if (currentItem() == before && (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up))
        emit left(event->key() == Qt::Key_Down ? 1 : -1);
}

std::optional<Place> PlaceTree::dropTargetAt(const QDropEvent* event) const
{
    const auto target = placeOfItem(itemAt(event->position().toPoint()));
    const Place& from = m_shell.place();
    // Two brokers share no transaction, so a move between them could lose or double a message.
    const bool fits = target && target->isDestination() && !target->isDeadMessageQueue() && target != from
                      && (!from.session || from.session == target->session);
    return fits && event->mimeData()->hasFormat(MessageModel::MimeType) ? target : std::nullopt;
}

void PlaceTree::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(event->mimeData()->hasFormat(MessageModel::MimeType));
}

void PlaceTree::dragMoveEvent(QDragMoveEvent* event)
{
    event->setAccepted(dropTargetAt(event).has_value());
}

void PlaceTree::dropEvent(QDropEvent* event)
{
    if (const auto target = dropTargetAt(event)) {
        event->accept();
        emit messagesDropped(*target, event->modifiers().testFlag(Qt::ControlModifier));
    }
}

void PlaceTree::contextMenuEvent(QContextMenuEvent* event)
{
    const Place::Kind kind = m_shell.place().kind;
    if (kind == Place::Kind::Broker || kind == Place::Kind::Destination)
        (kind == Place::Kind::Broker ? m_shell.actions().brokerMenu : m_shell.actions().destinationMenu)
            ->popup(event->globalPos());
}

} // namespace mqdesk
