#include "ui/pages/cluster/clustermessages.h"

#include "ui/pages/messages/causelist.h"
#include "ui/pages/messages/filterbar.h"
#include "ui/pages/messages/messagedetail.h"
#include "ui/pages/messages/messagepanes.h"
#include "ui/pages/messages/messagetable.h"
#include "ui/widgets/emptystate.h"

#include <QAction>
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

namespace mqdesk {

namespace {

QString sharesText(const Summaries& messages)
{
    std::map<QString, qint64> counts;
    for (const SummaryPtr& message : messages)
        ++counts[memberOf(*message)];
    QStringList shares;
    for (const auto& [address, count] : counts)
        shares += fillIn(Tr::tr("%L1 on %2"), count, address);
    return shares.join(u", ");
}

} // namespace

ClusterMessages::ClusterMessages(Shell& shell, ClusterWatch& watch, const QList<QAction*>& commands)
    : m_watch(watch), m_merger(shell.archivePath()), m_filters(new FilterBar), m_problems(new Banner),
      m_count(plainLabel()), m_panes(new MessagePanes(shell, *m_filters, [this] { requery(); })),
      m_table(&m_panes->table())
{
    buildLayout(commands);
    m_poll.setSingleShot(true);
    connect(&m_poll, &QTimer::timeout, this, &ClusterMessages::startRound);
    connect(&watch, &ClusterWatch::changed, this, &ClusterMessages::updateForShell);
    connect(&shell.notices(), &Notices::jobFinished, this, &ClusterMessages::requery);
    connect(m_filters, &FilterBar::touched, this, &ClusterMessages::subjectsChanged);
    connect(m_table, &MessageTable::picked, this, &ClusterMessages::updateState);
    updateForShell();
    updateState();
}

ClusterMessages::~ClusterMessages()
{
    m_cancel.cancel();
}

void ClusterMessages::buildLayout(const QList<QAction*>& commands)
{
    m_count->setObjectName(u"clusterCount"_s);
    m_problems->setObjectName(u"clusterProblems"_s);
    m_panes->emptyState().setObjectName(u"noClusterMessages"_s);
    m_panes->causes().setObjectName(u"clusterCauses"_s);
    m_table->setObjectName(u"clusterMessages"_s);
    m_table->restart(true);
    // A drop on the tree moves what one queue's own page has selected.
    m_table->setDragDropMode(QAbstractItemView::NoDragDrop);
    for (QWidget* view : std::initializer_list<QWidget*>{m_table, &m_panes->causes()}) {
        view->addActions(commands);
        view->setContextMenuPolicy(Qt::ActionsContextMenu);
    }
    auto* head = new QHBoxLayout;
    head->addWidget(m_count, 1);
    for (QAction* action : commands) {
        auto* button = new QToolButton;
        button->setObjectName(action->objectName().replace(u"Action"_s, u"Button"_s));
        button->setDefaultAction(action);
        head->addWidget(button);
    }

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_filters);
    layout->addWidget(m_problems);
    layout->addLayout(head);
    layout->addWidget(m_panes, 1);
}

void ClusterMessages::showOnly(const QString& address)
{
    m_only = address;
    m_table->clearSelection();
    updateForShell();
}

void ClusterMessages::updateForShell()
{
    std::erase_if(m_indexes, [this](const auto& entry) { return !m_watch.find(entry.first); });
    QStringList answering;
    for (const ClusterWatch::Member& member : m_watch.members()) {
        if (member.isOnline() && (m_only.isEmpty() || m_only == member.reported.address))
            answering += member.reported.address;
    }
    if (std::exchange(m_asked, answering) != answering)
        requery();
}

void ClusterMessages::requery()
{
    m_isCurrent = false;
    std::exchange(m_cancel, {}).cancel();
    startRound();
    emit subjectsChanged();
}

void ClusterMessages::startRound()
{
    m_poll.stop();
    if (m_asked.isEmpty()) {
        m_problems->say(Tone::Error, {});
        return display({.total = -1});
    }
    const auto round = std::make_shared<Round>();
    round->query = m_panes->query();
    round->running.start();
    const auto collect = [this, round, cancel = m_cancel](const QString& address, const Result<Listing>& listing) {
        round->answers.emplace(address, listing);
        if (!cancel.isCancelled() && std::ssize(round->answers) == m_asked.size())
            merge(*round);
    };
    for (const QString& address : std::as_const(m_asked)) {
        std::shared_ptr<MemberIndex>& index = m_indexes[address];
        if (!index)
            index = std::make_shared<MemberIndex>(address);
        m_watch.find(address)->session->reader().run(
            this,
            [index, query = round->query, cancel = m_cancel](Workspace& workspace) -> Result<Listing> {
                MQ_TRY(cancel.check());
                return index->list(workspace, query, cancel);
            },
            std::bind_front(collect, address));
    }
}

void ClusterMessages::merge(const Round& round)
{
    std::vector<Listing> listings;
    QStringList problems;
    for (const auto& [address, answer] : round.answers) {
        if (answer)
            listings.push_back(*answer);
        else
            problems += tr("The dead messages of %1 are missing here. %2").arg(address, answer.error().message);
    }
    m_merger.run(
        this, [listings, query = round.query](Workspace&) { return mergeMembers(listings, query); },
        [this, problems, running = round.running, cancel = m_cancel, isAnswered = !listings.empty()](Listing merged) {
            if (cancel.isCancelled())
                return;
            m_isCurrent = merged.selectorProblem.isEmpty();
            m_problems->say(Tone::Error, (problems + QStringList{merged.selectorProblem}).join(u'\n').trimmed());
            merged.total = isAnswered ? merged.total : -1;
            display(merged);
            m_poll.start(relistDelayMs(running.elapsed()));
        });
}

void ClusterMessages::display(const Listing& listing)
{
    m_total = listing.total;
    if (listing.rows != m_rows || listing.columns != m_columns) {
        m_rows = listing.rows;
        m_shares = sharesText(m_rows);
        m_table->display(listing);
    }
    if (std::exchange(m_columns, listing.columns) != listing.columns)
        m_table->setColumnWidth(MessageQuery::FirstProperty, fontMetrics().horizontalAdvance(u"000.000.00.00:00000"_s));
    m_panes->displayCauses(listing.causes, listing.matching, listing.total);
    updateState();
}

void ClusterMessages::updateState()
{
    const auto listed = qint64(m_rows.size());
    QStringList facts{listedCountText(listed, m_total), m_shares};
    if (m_table->selectedCount() > 0)
        facts += tr("%L1 selected").arg(m_table->selectedCount());
    facts.removeAll(QString());
    m_count->setText(m_total < 0 ? QString() : facts.join(u" · "));

    if (m_total < 0) {
        m_panes->emptyState().say(tr("No member has answered"),
                                  tr("A member's dead messages appear here once it does."));
    } else if (m_total == 0) {
        m_panes->emptyState().say(tr("No dead messages"),
                                  tr("Each member has a dead message queue of its own. A message goes to "
                                     "that of the member to which it was sent."));
    } else {
        m_panes->sayThatNothingMatches(m_total);
    }
    m_panes->showRows(listed > 0);
    updateDetail();
    emit subjectsChanged();
}

void ClusterMessages::updateDetail()
{
    const SummaryPtr current = m_table->current();
    const ClusterWatch::Member* member = current ? m_watch.find(memberOf(*current)) : nullptr;
    if (!member || !member->session) {
        return m_panes->showNoMessage(tr("Select a member or a cause to narrow the list, or a message to see its "
                                         "headers, properties and body."));
    }
    m_panes->fetchMessage(
        member->session->control(), SourceRef::queue(DeadMessageQueueName), current->id, [this, isOwn = member->isOwn] {
            // The log that it leads to is that of the current broker.
            if (auto* logLink = m_panes->detail().findChild<QWidget*>(u"showLogButton"_s); logLink && !isOwn)
                logLink->hide();
            updateDetail();
        });
}

Summaries ClusterMessages::subjects() const
{
    return m_table->selectedCount() > 0 ? m_table->selected() : m_rows;
}

qsizetype ClusterMessages::subjectCount() const
{
    if (!m_isCurrent || !m_filters->isSettled())
        return 0;
    return m_table->selectedCount() > 0 ? m_table->selectedCount() : std::ssize(m_rows);
}

} // namespace mqdesk
