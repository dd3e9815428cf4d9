#include "ui/tree/brokertree.h"

#include "base/bytesize.h"
#include "ui/messages/messagemodel.h"
#include "ui/monitor/monitoring.h"
#include "ui/tree/countdelegate.h"

#include <QContextMenuEvent>
#include <QFileInfo>
#include <QHeaderView>
#include <QMenu>
#include <QMimeData>
#include <QScopedValueRollback>

namespace mqdesk {

struct BrokerTree::Row
{
    QString key; ///< Unique among its siblings.
    QString text;
    QString icon;
    std::optional<Place> place; ///< Absent for a heading.
    QString toolTip;
    std::vector<Row> children;
};

namespace {

class PlaceItem : public QTreeWidgetItem
{
public:
    QString key;
    QString icon;
    std::optional<Place> place;
};

std::optional<Place> placeOfItem(const QTreeWidgetItem* item)
{
    return item ? static_cast<const PlaceItem*>(item)->place : std::nullopt;
}

QString destinationToolTip(const DestinationStatus& status)
{
    QString text = Tr::tr("%1: %Ln message(s), %2", nullptr, int(status.messages))
                       .arg(status.key.name, readableByteSize(status.bytes));
    if (const auto fullness = status.fullness())
        text += Tr::tr(", %1% full").arg(qRound(*fullness * 100));
    return status.pause == PauseState::Running ? text : text + Tr::tr(", paused");
}

} // namespace

BrokerTree::BrokerTree(Desk& desk) : m_desk(desk)
{
    setObjectName(u"brokerTree"_s);
    setAccessibleName(tr("Brokers and destinations"));
    setColumnCount(2);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setMinimumWidth(32 * fontMetrics().averageCharWidth());
    setAcceptDrops(true);
    setItemDelegate(new CountDelegate(this));
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->resizeSection(1, fontMetrics().horizontalAdvance(u"000,000"_s) + CountDelegate::BarWidth + 8);

    connect(&desk, &Desk::changed, this, &BrokerTree::update);
    connect(&desk.monitoring(), &Monitoring::alertsChanged, this, &BrokerTree::update);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (const auto place = placeOfItem(item); place && !m_isUpdating)
            m_desk.goTo(*place);
    });
    update();
}

std::vector<BrokerTree::Row> BrokerTree::rowsOf(BrokerSession* session) const
{
    Row queues{u"queues"_s, tr("Queues")};
    Row topics{u"topics"_s, tr("Topics")};
    Row dead{u"dead"_s, tr("Dead messages"), u"dead"_s, Place::deadMessagesOf(session)};
    for (const DestinationStatus& status : session->destinations()) {
        const DestinationKey& key = status.key;
        if (key.isDeadMessageQueue()) {
            dead.toolTip = destinationToolTip(status);
            continue;
        }
        const QString icon = status.pause != PauseState::Running ? u"paused"_s
                             : key.isQueue()                     ? u"queue"_s
                                                                 : u"topic"_s;
        (key.isQueue() ? queues : topics)
            .children.push_back({key.name, key.name, icon, Place::of(session, key), destinationToolTip(status)});
    }
    std::vector<Row> rows{dead};
    for (Row* group : {&queues, &topics}) {
        std::ranges::stable_sort(group->children, [](const Row& one, const Row& other) {
            return one.text.compare(other.text, Qt::CaseInsensitive) < 0;
        });
        if (!group->children.empty())
            rows.push_back(std::move(*group));
    }
    return rows;
}

void BrokerTree::update()
{
    const QScopedValueRollback updating(m_isUpdating, true);
    std::vector<Row> rows;
    for (BrokerSession* session : m_desk.sessions()) {
        const bool isStopped = session->state() == BrokerSession::State::Stopped;
        const QString name = session->isBuiltIn() && !isStopped
                                 ? tr("Built-in broker :%1").arg(session->access()->endpoint.port)
                                 : session->name();
        const QString text = isStopped
                                 ? (session->isBuiltIn() ? tr("%1 (stopped)") : tr("%1 (not connected)")).arg(name)
                             : session->state() == BrokerSession::State::Unreachable ? tr("%1 (unreachable)").arg(name)
                                                                                     : name;
        rows.push_back({u"broker "_s + session->name(), text, session->isOnline() ? u"broker"_s : u"offline"_s,
                        Place::of(session), text, rowsOf(session)});
    }
    rows.push_back({u"alerts"_s, tr("Alerts"), u"alerts"_s, Place{Place::Kind::Alerts},
                    tr("What needs attention, on all brokers")});
    rows.push_back({u"archive"_s, tr("Archive"), u"archive"_s, Place{Place::Kind::Archive},
                    tr("Discarded messages, kept on this machine")});
    rows.push_back({u"history"_s, tr("History"), u"history"_s, Place{Place::Kind::History},
                    tr("Every change made through mqdesk")});
    for (const Place& file : m_desk.files())
        rows.push_back({u"file %1 %2"_s.arg(int(file.kind)).arg(file.path), QFileInfo(file.path).fileName(), u"file"_s,
                        file, file.path});
    mirror(invisibleRootItem(), rows);
}

void BrokerTree::mirror(QTreeWidgetItem* parent, const std::vector<Row>& rows)
{
    const auto childAt = [&](int index) { return static_cast<PlaceItem*>(parent->child(index)); };
    QSet<QString> keys;
    for (const Row& row : rows)
        keys.insert(row.key);
    for (int index = parent->childCount() - 1; index >= 0; --index) {
        if (!keys.contains(childAt(index)->key))
            delete childAt(index);
    }
    int index = 0;
    for (const Row& row : rows) {
        PlaceItem* item = childAt(index);
        const bool isNew = !item || item->key != row.key;
        if (isNew) {
            item = new PlaceItem;
            item->key = row.key;
            item->setFlags(row.place ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::ItemIsEnabled);
            parent->insertChild(index, item);
            item->setFirstColumnSpanned(!row.place || !row.place->isDestination());
        }
        ++index;
        item->place = row.place;
        item->setText(0, oneLine(row.text, 200));
        item->setToolTip(0, plainToolTip(row.toolTip));
        item->setToolTip(1, plainToolTip(row.toolTip));
        if (std::exchange(item->icon, row.icon) != row.icon)
            item->setIcon(0, deskIcon(row.icon));
        if (!row.place)
            item->setForeground(0, toneColor(Tone::Quiet, palette()));
        const DestinationStatus* status = row.place ? row.place->status() : nullptr;
        item->setText(1, status ? QLocale().toString(status->messages) : QString());
        item->setData(1, CountDelegate::FullnessRole, status ? status->fullness().value_or(-1) : -1);
        item->setData(1, CountDelegate::BadgeRole, status && status->key.isDeadMessageQueue() && status->messages > 0);
        mirror(item, row.children);
        if (isNew)
            item->setExpanded(true);
        // A heading may be current for a moment, as the arrow keys pass over it.
        if (row.place == m_desk.place() && (m_shown != row.place || !currentItem() || placeOfItem(currentItem()))) {
            m_shown = row.place;
            if (currentItem() != item)
                setCurrentItem(item);
        }
    }
}

std::optional<Place> BrokerTree::dropTargetAt(const QDropEvent* event) const
{
    const auto target = placeOfItem(itemAt(event->position().toPoint()));
    const Place& from = m_desk.place();
    // Two brokers share no transaction, so a move between them could lose or double a message.
    const bool fits = target && target->isDestination() && !target->isDeadMessageQueue() && target != from
                      && (!from.session || from.session == target->session);
    return fits && event->mimeData()->hasFormat(MessageModel::MimeType) ? target : std::nullopt;
}

void BrokerTree::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(event->mimeData()->hasFormat(MessageModel::MimeType));
}

void BrokerTree::dragMoveEvent(QDragMoveEvent* event)
{
    event->setAccepted(dropTargetAt(event).has_value());
}

void BrokerTree::dropEvent(QDropEvent* event)
{
    if (const auto target = dropTargetAt(event)) {
        event->accept();
        emit messagesDropped(*target, event->modifiers().testFlag(Qt::ControlModifier));
    }
}

void BrokerTree::contextMenuEvent(QContextMenuEvent* event)
{
    const Place::Kind kind = m_desk.place().kind;
    if (kind == Place::Kind::Broker || kind == Place::Kind::Destination)
        (kind == Place::Kind::Broker ? m_desk.actions().brokerMenu : m_desk.actions().destinationMenu)
            ->popup(event->globalPos());
}

} // namespace mqdesk
