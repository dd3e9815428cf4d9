#include "ui/window/brokertree.h"

#include "base/bytesize.h"
#include "schema/brokerschema.h"
#include "ui/pages/messages/messagemodel.h"
#include "ui/pages/monitor/monitoring.h"
#include "ui/shell/rulesession.h"
#include "ui/window/countdelegate.h"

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
    QString toolTip;            ///< A destination's is made when it is asked for.
    const DestinationStatus* status = nullptr;
    std::vector<Row> children;
};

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
        double fullness = -1;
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
            return !place || m_appearance.isStale ? toneColor(Tone::Quiet, treeWidget()->palette()) : QVariant();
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

QString rulesLabel(const Shell& shell)
{
    const auto hasRules = [](const BrokerSession* session) {
        return std::ranges::any_of(RuleSession::of(*session).rules(), &Rule::isEnabled);
    };
    const auto runsRules = [](const BrokerSession* session) { return RuleSession::of(*session).isRunning(); };
    return std::ranges::any_of(shell.sessions(), runsRules)  ? Tr::tr("Rules (running)")
           : std::ranges::any_of(shell.sessions(), hasRules) ? Tr::tr("Rules (not running)")
                                                             : Tr::tr("Rules");
}

} // namespace

BrokerTree::BrokerTree(Shell& shell, Monitoring& monitoring) : m_shell(shell), m_monitoring(monitoring)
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

    connect(&shell, &Shell::changed, this, &BrokerTree::update);
    connect(&shell, &Shell::rulesChanged, this, [this] {
        if (std::exchange(m_rulesLabel, rulesLabel(m_shell)) != rulesLabel(m_shell))
            update();
    });
    connect(&m_monitoring, &Monitoring::alertsChanged, this, &BrokerTree::update);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (const auto place = placeOfItem(item); place && !m_isUpdating)
            m_shell.goTo(*place);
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
            dead.status = &status;
            continue;
        }
        const QString icon = status.pause != PauseState::Running ? u"paused"_s
                             : key.isQueue()                     ? u"queue"_s
                                                                 : u"topic"_s;
        (key.isQueue() ? queues : topics)
            .children.push_back({key.name, key.name, icon, Place::of(session, key), {}, &status});
    }
    // Most of them are empty, and come and go with their connections.
    Row temporaries{u"temporaries"_s, tr("Temporary")};
    for (const DestinationStatus& status : session->temporaries()) {
        if (const Place place = Place::of(session, status.key); status.messages > 0 || place == m_shell.place())
            temporaries.children.push_back({status.key.name,
                                            status.key.name.section(u'/', 3),
                                            status.key.isQueue() ? u"queue"_s : u"topic"_s,
                                            place,
                                            {},
                                            &status});
    }
    // Without a row for the page on show, another broker's row would stay highlighted beside it.
    if (const Place& shown = m_shell.place(); shown.session == session && shown.isDestination()
                                              && !shown.isDeadMessageQueue() && session->destinations().empty()) {
        const DestinationKey& key = shown.destination;
        (key.isQueue() ? queues : topics)
            .children.push_back({key.name, key.name, key.isQueue() ? u"queue"_s : u"topic"_s, shown});
    }
    std::vector<Row> rows;
    if (session->isBuiltIn() || session->access() || m_shell.place() == dead.place)
        rows.push_back(dead);
    if (const Place trace{Place::Kind::Trace, session};
        session->isBuiltIn() || isBuiltInBroker(session->properties()) || m_shell.place() == trace)
        rows.push_back({u"trace"_s, tr("Trace"), u"trace"_s, trace, tr("What happened to each message")});
    for (Row* group : {&queues, &topics, &temporaries}) {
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
    for (BrokerSession* session : m_shell.sessions()) {
        const bool isStopped = session->state() == BrokerSession::State::Stopped;
        const QString name = session->isBuiltIn() && !isStopped
                                 ? tr("Built-in broker :%1").arg(session->access()->endpoint.port)
                                 : session->name();
        const QString text = isStopped
                                 ? (session->isBuiltIn() ? tr("%1 (stopped)") : tr("%1 (not connected)")).arg(name)
                             : session->state() == BrokerSession::State::Unreachable ? tr("%1 (unreachable)").arg(name)
                                                                                     : name;
        rows.push_back({u"broker "_s + session->name(), text, session->isOnline() ? u"broker"_s : u"offline"_s,
                        Place::of(session), session->isReadOnly() ? tr("%1, read-only").arg(text) : text, nullptr,
                        rowsOf(session)});
    }
    rows.push_back({u"alerts"_s, tr("Alerts"), u"alerts"_s, Place{Place::Kind::Alerts},
                    tr("What needs attention, on all brokers")});
    rows.push_back({u"rules"_s, rulesLabel(m_shell), u"rules"_s, Place{Place::Kind::Rules},
                    tr("What happens to dead messages without you")});
    rows.push_back({u"everywhere"_s, tr("Find everywhere"), u"find"_s, Place{Place::Kind::Everywhere},
                    tr("All queues, the archive and the kept originals")});
    rows.push_back({u"archive"_s, tr("Archive"), u"archive"_s, Place{Place::Kind::Archive},
                    tr("Discarded messages, kept on this machine")});
    rows.push_back({u"history"_s, tr("History"), u"history"_s, Place{Place::Kind::History},
                    tr("Every change made through mqdesk")});
    if (const Place& place = m_shell.place(); place.kind == Place::Kind::Originals)
        rows.back().children.push_back({u"originals"_s, tr("Originals of #%1").arg(place.entry), u"archive"_s, place});
    for (const Place& file : m_shell.filePlaces())
        rows.push_back({fillIn(u"file %1 %2"_s, int(file.kind), file.path), QFileInfo(file.path).fileName(), u"file"_s,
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
            item->setFirstColumnSpanned(!row.place
                                        || (!row.place->isDestination() && row.place->kind != Place::Kind::Alerts));
        }
        ++index;
        item->place = row.place;
        PlaceItem::Appearance appearance{row.text, row.icon, row.toolTip};
        if (const BrokerSession* session = row.place ? row.place->session.get() : nullptr) {
            appearance.isStale = session->state() == BrokerSession::State::Unreachable;
            appearance.isLocked = row.place->isBroker() && session->isReadOnly();
            appearance.colour = row.place->isBroker() ? session->connection().colour : QString();
        }
        if (row.status) {
            appearance.count = row.status->messages;
            appearance.fullness = row.status->fullness().value_or(-1);
            appearance.hasBadge = row.status->key.isDeadMessageQueue() && row.status->messages > 0;
        } else if (row.place && row.place->kind == Place::Kind::Alerts && m_monitoring.activeAlertCount() > 0) {
            appearance.count = m_monitoring.activeAlertCount();
            appearance.hasBadge = true;
        }
        item->setAppearance(std::move(appearance));
        mirror(item, row.children);
        if (isNew)
            item->setExpanded(true);
        // A heading may be current for a moment, as the arrow keys pass over it.
        if (row.place == m_shell.place() && (m_shown != row.place || !currentItem() || placeOfItem(currentItem()))) {
            m_shown = row.place;
            if (currentItem() != item)
                setCurrentItem(item);
        }
    }
}

std::optional<Place> BrokerTree::dropTargetAt(const QDropEvent* event) const
{
    const auto target = placeOfItem(itemAt(event->position().toPoint()));
    const Place& from = m_shell.place();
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
    const Place::Kind kind = m_shell.place().kind;
    if (kind == Place::Kind::Broker || kind == Place::Kind::Destination)
        (kind == Place::Kind::Broker ? m_shell.actions().brokerMenu : m_shell.actions().destinationMenu)
            ->popup(event->globalPos());
}

} // namespace mqdesk
