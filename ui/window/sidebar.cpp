#include "ui/window/sidebar.h"

#include "base/settingsfile.h"
#include "base/textforms.h"
#include "schema/brokerschema.h"
#include "ui/pages/monitor/monitoring.h"
#include "ui/shell/rulesession.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLineEdit>
#include <QMenu>
#include <QShortcut>

namespace mqdesk {

namespace {

using TreeRow = PlaceTree::Row;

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

QString favouriteKey(const BrokerSession& session, const DestinationKey& key)
{
    return (session.isBuiltIn() ? SavedConnections::BuiltInName : session.name()) + u'/' + key.uid();
}

TreeRow destinationRow(BrokerSession* session, const DestinationStatus& status)
{
    const DestinationKey& key = status.key;
    return {.key = key.name,
            .text = key.isTemporary() ? key.name.section(u'/', 3) : key.name,
            .icon = status.pause != PauseState::Running ? u"paused"_s
                    : key.isQueue()                     ? u"queue"_s
                                                        : u"topic"_s,
            .place = Place::of(session, key),
            .count = status.messages,
            .fullness = status.fullness().value_or(0)};
}

/// Puts names that share their next dotted part into a folder, if there are enough of them. All begin with the same
/// `skipped` characters, which the folders above show.
std::vector<TreeRow> folded(std::vector<TreeRow> rows, qsizetype skipped)
{
    constexpr size_t Enough = 3;
    std::map<QString, std::vector<TreeRow>> byPrefix;
    for (TreeRow& row : rows) {
        const qsizetype dot = row.key.indexOf(u'.', skipped + 1);
        byPrefix[dot < 0 || dot + 1 == row.key.size() ? QString() : row.key.left(dot + 1)].push_back(std::move(row));
    }
    std::vector<TreeRow> all;
    for (auto& [prefix, members] : byPrefix) {
        if (prefix.isEmpty() || members.size() < Enough) {
            for (TreeRow& row : members) {
                row.text = row.key.sliced(skipped);
                all.push_back(std::move(row));
            }
            continue;
        }
        TreeRow folder{.key = u'/' + prefix,
                       .text = prefix.sliced(skipped).chopped(1),
                       .icon = u"folder"_s,
                       .count = 0,
                       .startsClosed = true};
        for (const TreeRow& row : members) {
            *folder.count += row.count.value_or(0);
            folder.fullness = std::max(folder.fullness, row.fullness);
        }
        folder.toolTip = Tr::tr("%Ln destination(s)", nullptr, int(members.size()));
        folder.children = folded(std::move(members), prefix.size());
        if (TreeRow& only = folder.children.front(); folder.children.size() == 1) {
            only.text.prepend(folder.text + u'.');
            all.push_back(std::move(only));
        } else {
            all.push_back(std::move(folder));
        }
    }
    return all;
}

void sortByText(std::vector<TreeRow>& rows)
{
    std::ranges::stable_sort(rows, [](const TreeRow& one, const TreeRow& other) {
        return one.text.compare(other.text, Qt::CaseInsensitive) < 0;
    });
    for (TreeRow& row : rows)
        sortByText(row.children);
}

} // namespace

SideBar::SideBar(Shell& shell, Monitoring& monitoring)
    : m_shell(shell), m_monitoring(monitoring), m_filter(new QLineEdit), m_brokers(new PlaceTree(shell)),
      m_places(new PlaceTree(shell)), m_favourites(shell.settings().value("favourites").toStringList())
{
    m_filter->setObjectName(u"treeFilter"_s);
    m_filter->setPlaceholderText(tr("Filter destinations"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setClearButtonEnabled(true);
    m_brokers->setObjectName(u"brokerTree"_s);
    m_brokers->setAccessibleName(tr("Brokers and destinations"));
    m_places->setObjectName(u"placeTree"_s);
    m_places->setAccessibleName(tr("Alerts, rules, archive and history"));
    m_places->setRootIsDecorated(false);
    m_places->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(28 * fontMetrics().averageCharWidth());
    setFocusProxy(m_brokers);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(m_filter);
    layout->addWidget(m_brokers, 1);
    layout->addWidget(m_places);
    addActions();
    connectKeys();
    connect(&shell, &Shell::changed, this, &SideBar::refresh);
    connect(m_filter, &QLineEdit::textChanged, this, &SideBar::refresh);
    const auto refreshPlaces = [this] { m_places->setRows(placeRows()); };
    connect(&shell, &Shell::rulesChanged, this, refreshPlaces);
    connect(&monitoring, &Monitoring::alertsChanged, this, refreshPlaces);
    refresh();
}

void SideBar::addActions()
{
    const Actions& actions = m_shell.actions();
    m_favourite = actions.favourite;
    m_folding = actions.foldNames;
    m_folding->setChecked(m_shell.settings().value("foldNames", true).toBool());
    connect(m_favourite, &QAction::triggered, this, [this](bool isOn) {
        const QString key = favouriteKey(*m_shell.place().session, m_shell.place().destination);
        m_favourites.removeAll(key);
        if (isOn)
            m_favourites += key;
        storeSetting(m_shell.settings(), u"favourites"_s, m_favourites);
        refresh();
    });
    connect(m_folding, &QAction::triggered, this, [this](bool isOn) {
        storeSetting(m_shell.settings(), u"foldNames"_s, isOn);
        refresh();
    });
    connect(actions.filterTree, &QAction::triggered, m_filter, [this] {
        m_filter->setFocus();
        m_filter->selectAll();
    });
    connect(actions.focusTree, &QAction::triggered, this,
            [this] { (m_places->currentItem() ? m_places : m_brokers)->setFocus(); });
}

void SideBar::connectKeys()
{
    const auto enter = [](PlaceTree* tree, QTreeWidgetItem* item) {
        tree->setFocus();
        tree->setCurrentItem(item);
    };
    connect(m_brokers, &PlaceTree::left, this, [this, enter](int direction) {
        direction > 0 ? enter(m_places, m_places->topLevelItem(0)) : m_filter->setFocus();
    });
    connect(m_places, &PlaceTree::left, this, [this, enter](int direction) {
        QTreeWidgetItem* last = m_brokers->topLevelItem(m_brokers->topLevelItemCount() - 1);
        while (m_brokers->itemBelow(last))
            last = m_brokers->itemBelow(last);
        if (direction < 0)
            enter(m_brokers, last);
    });
    // The first match lies below its broker and its heading.
    const auto enterFirstMatch = [this, enter] {
        QTreeWidgetItemIterator next(m_brokers, QTreeWidgetItemIterator::Selectable);
        while (*next && !((*next)->parent() && (*next)->parent()->parent()))
            ++next;
        if (*next)
            enter(m_brokers, *next);
    };
    connect(m_filter, &QLineEdit::returnPressed, this, enterFirstMatch);
    new QShortcut(Qt::Key_Down, m_filter, this, enterFirstMatch, Qt::WidgetShortcut);
    new QShortcut(Qt::Key_Escape, m_filter, m_filter, &QLineEdit::clear, Qt::WidgetShortcut);
}

void SideBar::refresh()
{
    const Place& place = m_shell.place();
    const bool mayBeFavourite =
        place.isDestination() && place.session && !place.isDeadMessageQueue() && !place.destination.isTemporary();
    m_favourite->setEnabled(mayBeFavourite);
    m_favourite->setChecked(mayBeFavourite && m_favourites.contains(favouriteKey(*place.session, place.destination)));
    m_brokers->setRows(brokerRows());
    m_places->setRows(placeRows());
    m_places->setFixedHeight(m_places->topLevelItemCount() * m_places->sizeHintForRow(0) + 2 * m_places->frameWidth());
}

SideBar::Rows SideBar::rowsOf(BrokerSession* session) const
{
    const QStringList words = foldedText(m_filter->text()).split(u' ', Qt::SkipEmptyParts);
    const Place& shown = m_shell.place();
    TreeRow dead{u"dead"_s, tr("Dead messages"), u"dead"_s, Place::deadMessagesOf(session)};
    TreeRow favourites{u"favourites"_s, tr("Favourites")};
    TreeRow queues{u"queues"_s, tr("Queues")};
    TreeRow topics{u"topics"_s, tr("Topics")};
    TreeRow temporaries{u"temporaries"_s, tr("Temporary")};
    const auto add = [&](TreeRow& group, const DestinationStatus& status) {
        const QString name = words.isEmpty() ? QString() : foldedText(status.key.name);
        if (std::ranges::all_of(words, [&](const QString& word) { return name.contains(word); }))
            group.children.push_back(destinationRow(session, status));
    };
    for (const DestinationStatus& status : session->destinations()) {
        if (status.key.isDeadMessageQueue()) {
            dead.count = status.messages;
            dead.fullness = status.fullness().value_or(0);
            dead.hasBadge = status.messages > 0;
            continue;
        }
        add(status.key.isQueue() ? queues : topics, status);
        if (words.isEmpty() && !m_favourites.isEmpty() && m_favourites.contains(favouriteKey(*session, status.key))) {
            add(favourites, status);
            favourites.children.back().key = status.key.uid();
        }
    }
    // Most of them are empty, and come and go with their connections.
    for (const DestinationStatus& status : session->temporaries()) {
        if (status.messages > 0 || Place::of(session, status.key) == shown)
            add(temporaries, status);
    }
    // Without a row for the page on show, nothing would say where the user is.
    if (shown.session == session && shown.isDestination() && !shown.isDeadMessageQueue()
        && session->destinations().empty()) {
        TreeRow row = destinationRow(session, {shown.destination});
        row.count.reset();
        (shown.destination.isQueue() ? queues : topics).children.push_back(row);
    }

    Rows rows;
    if (session->isBuiltIn() || session->access() || shown == dead.place)
        rows.push_back(dead);
    if (const Place trace{Place::Kind::Trace, session};
        session->isBuiltIn() || isBuiltInBroker(session->properties()) || shown == trace)
        rows.push_back({u"trace"_s, tr("Trace"), u"trace"_s, trace, tr("What happened to each message")});
    for (TreeRow* group : {&favourites, &queues, &topics, &temporaries}) {
        if (m_folding->isChecked() && words.isEmpty() && (group == &queues || group == &topics))
            group->children = folded(std::move(group->children), 0);
        sortByText(group->children);
        if (!group->children.empty())
            rows.push_back(std::move(*group));
    }
    return rows;
}

SideBar::Rows SideBar::brokerRows() const
{
    Rows rows;
    for (BrokerSession* session : m_shell.sessions()) {
        const bool isStopped = session->state() == BrokerSession::State::Stopped;
        const QString name = session->isBuiltIn() && !isStopped
                                 ? tr("Built-in broker :%1").arg(session->access()->endpoint.port)
                                 : session->name();
        const QString text = isStopped
                                 ? (session->isBuiltIn() ? tr("%1 (stopped)") : tr("%1 (not connected)")).arg(name)
                             : session->state() == BrokerSession::State::Unreachable ? tr("%1 (unreachable)").arg(name)
                                                                                     : name;
        rows.push_back({.key = u"broker "_s + session->name(),
                        .text = text,
                        .icon = session->isOnline() ? u"broker"_s : u"offline"_s,
                        .place = Place::of(session),
                        .toolTip = session->isReadOnly() ? tr("%1, read-only").arg(text) : text,
                        .children = rowsOf(session)});
    }
    // The built-in broker goes below the user's own.
    std::rotate(rows.begin(), rows.begin() + 1, rows.end());
    for (const Place& file : m_shell.filePlaces())
        rows.push_back({fillIn(u"file %1 %2"_s, int(file.kind), file.path), QFileInfo(file.path).fileName(), u"file"_s,
                        file, file.path});
    return rows;
}

SideBar::Rows SideBar::placeRows() const
{
    const qint64 alerts = m_monitoring.activeAlertCount();
    Rows rows{{u"alerts"_s, tr("Alerts"), u"alerts"_s, Place{Place::Kind::Alerts},
               tr("What needs attention, on all brokers"), alerts > 0 ? std::optional(alerts) : std::nullopt, 0,
               alerts > 0},
              {u"rules"_s, rulesLabel(m_shell), u"rules"_s, Place{Place::Kind::Rules},
               tr("What happens to dead messages without you")},
              {u"everywhere"_s, tr("Find everywhere"), u"find"_s, Place{Place::Kind::Everywhere},
               tr("All queues, the archive and the kept originals")},
              {u"archive"_s, tr("Archive"), u"archive"_s, Place{Place::Kind::Archive},
               tr("Discarded messages, kept on this machine")},
              {u"history"_s, tr("History"), u"history"_s, Place{Place::Kind::History},
               tr("Every change made through mqdesk")}};
    if (const Place& place = m_shell.place(); place.kind == Place::Kind::Originals)
        rows.push_back({u"originals"_s, tr("Originals of #%1").arg(place.entry), u"archive"_s, place});
    return rows;
}

} // namespace mqdesk
