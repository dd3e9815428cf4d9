#include "ui/pages/messages/messagebrowser.h"

#include "ui/pages/messages/causelist.h"
#include "ui/pages/messages/messagedetail.h"
#include "ui/pages/messages/messagepanes.h"
#include "ui/pages/messages/messagetable.h"
#include "ui/widgets/emptystate.h"

#include <QComboBox>
#include <QElapsedTimer>
#include <QLabel>
#include <QMenu>
#include <QToolButton>
#include <QVBoxLayout>

namespace mqdesk {

MessageBrowser::MessageBrowser(Shell& shell, Scope scope)
    : m_shell(shell),
      m_clusterReader(scope == Scope::Cluster ? std::make_unique<Worker>(shell.workerSetup()) : nullptr),
      m_filters(new FilterBar), m_count(elidingLabel(Tone::Normal)),
      m_readOnlyNote(plainLabel(tr("Read-only"), Tone::Quiet)), m_banner(new Banner), m_searching(new Banner),
      m_scope(new QComboBox), m_panes(new MessagePanes(shell, *m_filters, [this] { requery(); })),
      m_table(&m_panes->table())
{
    buildLayout();
    connectFieldMenus();
    connectEverywhere();
    // A drop on the tree moves messages within one broker.
    if (scope == Scope::Cluster)
        m_table->setDragDropMode(QAbstractItemView::NoDragDrop);
    m_poll.setSingleShot(true);
    connect(&m_poll, &QTimer::timeout, this, &MessageBrowser::refresh);
    connect(&shell, &Shell::changed, this, &MessageBrowser::updateForShell);
    connect(&shell.notices(), &Notices::jobFinished, this, [this] { m_place.isEverywhere() ? void() : requery(); });
    connect(m_filters, &FilterBar::touched, this, [this] {
        m_toRepair.reset();
        emit subjectsChanged();
    });
    connect(&m_panes->causes(), &CauseList::chosen, this, [this] { m_hasJustChosenCause = true; });
    connect(m_table, &MessageTable::picked, this, &MessageBrowser::updateState);
    updateForShell();
}

MessageBrowser::~MessageBrowser()
{
    m_cancel.cancel();
}

void MessageBrowser::buildLayout()
{
    const Actions& actions = m_shell.actions();
    auto* menu = new QMenu(this);
    menu->addActions(actions.messageMenu->actions());
    menu->addSeparator();
    menu->addMenu(m_table->columnMenu());
    for (QWidget* view : std::initializer_list<QWidget*>{m_table, &m_panes->causes()}) {
        view->addAction(actions.discard);
        view->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(view, &QWidget::customContextMenuRequested, menu, [this, menu, view](const QPoint& at) {
            auto* own = new QMenu(this);
            own->setAttribute(Qt::WA_DeleteOnClose);
            own->addActions(menu->actions());
            const QString path = view == m_table ? m_table->fieldOf(m_table->columnAt(at.x())) : QString();
            const SummaryPtr row = m_table->current();
            // The cell may be cut short, so the value comes from the message.
            if (const Packet& message = detail().message();
                !path.isEmpty() && row && !message.isNull() && message.id() == row->id) {
                const FieldValues values = MessageFields(message).scalars(Field::lenient(path));
                addFieldActions(own, path, values.empty() ? FieldValue() : values.front());
            } else if (const QString cell = m_table->indexAt(at).data().toString();
                       m_table->columnAt(at.x()) >= MessageQuery::FirstProperty && !path.isEmpty()
                       && !cell.endsWith(u'…') && !cell.contains(u", ")) {
                addFieldActions(own, path, {cell.isEmpty() ? FieldType::Null : FieldType::Text, cell});
            }
            own->popup(static_cast<QAbstractScrollArea*>(view)->viewport()->mapToGlobal(at));
        });
    }
    auto* commands = new QHBoxLayout;
    m_count->setObjectName(u"messageCount"_s);
    m_banner->setObjectName(u"listProblem"_s);
    commands->addWidget(m_count, 1);
    m_readOnlyNote->setObjectName(u"readOnlyNote"_s);
    m_readOnlyNote->setWordWrap(false);
    commands->addWidget(m_readOnlyNote);
    commands->addWidget(m_scope);
    addViewButtons(*commands);
    for (QAction* action : {actions.groupMessages, actions.resend, actions.discard}) {
        auto* button = new QToolButton;
        button->setObjectName(action->objectName().replace(u"Action"_s, u"Button"_s));
        button->setDefaultAction(action);
        connect(&m_shell, &Shell::changed, button, [this, button, changes = action != actions.groupMessages] {
            button->setVisible(!changes || !m_shell.place().isEverywhere());
        });
        if (action == actions.resend)
            makeMainAction(button);
        if (action == actions.discard)
            commands->addSpacing(12);
        commands->addWidget(button);
    }
    auto* more = new QToolButton;
    more->setText(tr("More"));
    more->setMenu(menu);
    more->setPopupMode(QToolButton::InstantPopup);
    // Fusion draws the arrow over the end of the text.
    more->setMinimumWidth(more->sizeHint().width() + fontMetrics().height());
    commands->addWidget(more);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_filters);
    layout->addWidget(m_banner);
    layout->addWidget(m_searching);
    m_watching->setObjectName(u"watchState"_s);
    layout->addWidget(m_watching);
    layout->addLayout(commands);
    layout->addWidget(m_panes, 1);
}

Worker& MessageBrowser::fetcher() const
{
    return m_clusterReader                        ? *m_clusterReader
           : m_place.isEverywhere() && m_searcher ? *m_searcher
           : m_place.session                      ? m_place.session->control()
                                                  : m_shell.local();
}

void MessageBrowser::setMembers(std::map<QString, QPointer<BrokerSession>> members)
{
    m_members = std::move(members);
    updateForShell();
}

std::optional<SourceRef> MessageBrowser::wantedSource() const
{
    if (const auto view = chosenView())
        return view;
    if (!m_clusterReader)
        return m_shell.place().isEverywhere() ? everywhere() : m_shell.place().source();
    SourceRef::Members members;
    for (const auto& [address, session] : m_members) {
        if (session && session->isOnline())
            members.emplace_back(address, session->access().value());
    }
    return members.empty() ? std::nullopt : std::optional(SourceRef::cluster(members));
}

MessageShare MessageBrowser::emptyShareOf(const MessageSummary& message) const
{
    if (m_index->source().kind == SourceRef::Kind::Everywhere) {
        const auto session = std::ranges::find(m_shell.sessions(), message.broker, &BrokerSession::name);
        return {session == m_shell.sessions().end() ? nullptr : *session,
                SourceRef::partNamed(message.broker, message.place)};
    }
    if (!m_clusterReader)
        return {m_place.session, m_index->source()};
    const auto member = m_members.find(message.broker);
    return {member == m_members.end() ? nullptr : member->second, SourceRef::queue(DeadMessageQueueName)};
}

std::vector<MessageShare> MessageBrowser::shares() const
{
    const ChosenRows chosen = subjects();
    std::map<QString, MessageShare> byMember;
    for (const SummaryPtr& message : chosen.examples()) {
        const QString member = m_clusterReader ? message->broker : QString();
        if (byMember.contains(member))
            continue;
        MessageShare& share = byMember[member] = emptyShareOf(*message);
        share.messages = m_clusterReader ? chosen.on(member) : chosen;
        share.member = member;
    }
    std::vector<MessageShare> all;
    all.reserve(byMember.size());
    for (auto& [member, share] : byMember)
        all.push_back(std::move(share));
    return all;
}

void MessageBrowser::showEvent(QShowEvent* /*event*/)
{
    requery();
}

MessageBrowser::View MessageBrowser::swapView(const Place& next)
{
    constexpr size_t MostViews = 100;
    std::erase_if(m_views, [this](const View& view) { return view.place == m_place; });
    if (m_views.size() == MostViews)
        m_views.erase(m_views.begin());
    m_views.push_back({m_place, m_filters->entries(), m_panes->causes().withChosen({})});
    const auto known = std::ranges::find(m_views, next, &View::place);
    return known == m_views.end() ? View() : *known;
}

void MessageBrowser::updateForShell()
{
    updateViewButtons();
    if (const auto wanted = wantedSource(); m_place != m_shell.place() || source() != wanted) {
        const View view = swapView(m_shell.place());
        // The story says where a message went.
        if (m_place.isEverywhere() != m_shell.place().isEverywhere())
            detail().showStory(!m_place.isEverywhere());
        m_place = m_shell.place();
        if (m_clusterReader)
            m_clusterReader->setAccess({});
        const bool showsDeaths =
            m_place.isDestination() ? m_place.isDeadMessageQueue() : m_place.kind != Place::Kind::Trace;
        m_index = wanted ? std::make_shared<MessageIndex>(*wanted) : nullptr;
        m_total = -1;
        m_unread = 0;
        m_problem.clear();
        m_toReveal.reset();
        m_toRepair.reset();
        m_sourceProblem.clear();
        m_isStopped = false;
        m_panes->abandonFetch();
        // Left over, it would start Find Everywhere on half a word.
        m_poll.stop();
        m_isListing = false;
        m_selectorProblem.clear();
        m_memberCounts.clear();
        m_filters->setEntries(view.filters);
        m_filters->setHints({});
        m_filters->setPause(std::chrono::milliseconds(m_place.isEverywhere() ? 600 : 150));
        m_table->restart(showsDeaths, m_place.isInArchiveFile() || m_place.isEverywhere() || m_clusterReader,
                         m_place.isEverywhere());
        arrangeViewColumns();
        m_panes->causes().choose(view.causes);
        m_hasJustChosenCause = false;
        m_panes->restart(showsDeaths && !m_place.isEverywhere());
        m_serverLogs = m_panes->query().serverLogs;
        if (m_place.isEverywhere() && !m_clusterReader)
            searchEverywhere();
        else
            requery();
    } else if (const QStringList logs = m_panes->query().serverLogs; std::exchange(m_serverLogs, logs) != logs) {
        requery();
    } else if (!m_isListing && !m_place.isEverywhere() && (m_total < 0 || !m_problem.isEmpty())) {
        refresh();
    }
    if (m_place.session && m_place.session->state() == BrokerSession::State::Stopped && m_total >= 0) {
        m_total = -1;
        m_table->display({});
    }
    updateState();
}

MessageQuery MessageBrowser::query() const
{
    return m_panes->query();
}

void MessageBrowser::requery()
{
    ++m_generation;
    m_isCurrent = false;
    m_panes->dropGroups();
    std::exchange(m_cancel, {}).cancel();
    refresh();
    emit subjectsChanged();
}

void MessageBrowser::refresh()
{
    const bool isReachable = m_clusterReader || !m_place.isDestination()
                             || (m_place.session && m_place.session->isOnline() && m_place.status());
    if (!m_index || !isVisible() || m_isListing || (m_place.isEverywhere() && (m_isStopped || !query().filters())))
        return;
    if (!isReachable)
        return m_poll.start(200);
    m_isListing = true;
    showSearchState();
    QElapsedTimer running;
    running.start();
    Worker& worker = m_place.session && !m_clusterReader ? m_place.session->reader() : fetcher();
    std::vector<ChosenRows> hidden;
    for (const auto& [place, rows] : m_hidden) {
        if (place == m_place)
            hidden.push_back(rows);
    }
    const int generation = m_generation;
    const auto progress = worker.relay(this, [this, generation](const CompactListing& partial) {
        if (generation == m_generation && !m_isCurrent)
            display(partial);
    });
    worker.run(
        this,
        [index = m_index, asked = query(), hidden, cancel = m_cancel, progress](AdminContext& context) {
            MessageQuery whole = asked;
            for (const ChosenRows& rows : hidden)
                whole.hidden.unite(rows.ids());
            return index->survey(context, whole, cancel, progress);
        },
        [this, generation, running, &worker, index = m_index](const Result<CompactListing>& listing) {
            if (index != m_index)
                return;
            m_isListing = false;
            if (generation != m_generation)
                return refresh();
            m_problem = listing ? QString() : listing.error().message;
            if (!std::exchange(m_isCurrent, listing.ok()) && listing)
                readNotes();
            if (listing)
                display(*listing);
            updateState();
            // A file does not change, though its log may, and a long list is read less often.
            if (!m_place.isEverywhere() && (m_place.kind != Place::Kind::File || !m_serverLogs.isEmpty()))
                m_poll.start(int(std::clamp<qint64>(5 * running.elapsed(), 1000, 10'000)));
            if (listing && m_isCurrent)
                m_panes->analyse(worker, index, *listing);
            if (listing && m_isCurrent)
                finishListing(*listing);
        });
}

void MessageBrowser::finishListing(const CompactListing& listing)
{
    if (const auto wanted = std::exchange(m_toReveal, {}); wanted && !m_table->select(*wanted))
        sayThatItHasLeft(*wanted);
    if (const auto start = std::exchange(m_toRepair, {}); start && m_shell.actions().repair->isEnabled())
        emit repairRequested(*start);
    if (m_place.isEverywhere() && listing.rows.size() > 0 && selectedCount() == 0)
        m_table->selectRow(0);
}

void MessageBrowser::readNotes()
{
    if (!m_index || m_panes->causes().isHidden())
        return;
    (m_place.session ? m_place.session->control() : m_shell.local())
        .run(
            this, [](AdminContext& context) { return causeNotes(context); },
            [this, place = m_place](const Result<QHash<QString, CauseNote>>& notes) {
                if (notes && place == m_place) {
                    m_panes->causes().setNotes(*notes);
                    m_panes->showFinding();
                }
            });
}

void MessageBrowser::display(const CompactListing& listing)
{
    m_total = listing.total;
    m_unread = listing.unread;
    m_selectorProblem = listing.selectorProblem;
    m_sourceProblem = (listing.sourceProblem + u'\n' + listing.logProblem).trimmed();
    m_memberCounts.clear();
    for (const auto& [member, count] : m_clusterReader ? listing.rows.countsByBroker() : std::map<QString, qint64>())
        m_memberCounts += fillIn(tr("%L1 on %2"), count, member);
    m_panes->display(listing);
    updateState();
}

void MessageBrowser::updateState()
{
    const auto listed = qint64(m_table->rows().size());
    QString count = m_total < 0         ? QString()
                    : listed == m_total ? tr("%Ln message(s)", nullptr, int(m_total))
                                        : tr("%L1 of %Ln message(s)", nullptr, int(m_total)).arg(listed);
    if (!m_memberCounts.isEmpty())
        count += u" · "_s + m_memberCounts.join(u", ");
    if (m_unread > 0)
        count += u" · "_s + tr("%L1 still to read…").arg(m_unread);
    if (selectedCount() > 0)
        count += u" · "_s + tr("%L1 selected").arg(selectedCount());
    const DestinationStatus* status = m_place.status();
    if (const qint64 unlisted = status ? status->uncommitted + status->delayed : 0;
        unlisted > 0 && m_index && m_index->source().isQueue())
        count += u" · "_s + tr("%L1 more, uncommitted or delayed").arg(unlisted);
    m_count->setText(count);
    m_readOnlyNote->setVisible(m_place.session && m_place.session->isReadOnly());

    const bool hasRows = listed > 0;
    const bool showsProblem = hasRows && (m_clusterReader || !m_place.session || m_place.session->isOnline());
    QStringList problems{showsProblem ? m_problem : QString(), m_selectorProblem, m_index ? m_sourceProblem : QString(),
                         hiddenDeadMessagesText()};
    problems.removeAll(QString());
    constexpr int MostLines = 4;
    const QString problem = problems.join(u'\n');
    const auto more = int(problem.count(u'\n') + 1 - MostLines);
    const bool isNote = problem == m_sourceProblem && m_index && m_index->source().isView();
    m_banner->say(isNote                   ? Tone::Info
                  : m_place.isEverywhere() ? Tone::Warning
                                           : Tone::Error,
                  problem.section(u'\n', 0, MostLines - 1)
                      + (more > 0 ? u'\n' + tr("%Ln more; point here to see all.", nullptr, more) : QString()));
    m_banner->setToolTip(more > 0 ? plainToolTip(problem) : QString());
    showSearchState();
    m_filters->setEnabled(m_index != nullptr);
    if (!hasRows)
        sayWhyEmpty();
    m_panes->showRows(hasRows);
    updateDetail();
    emit subjectsChanged();
    m_panes->showFinding();
}

void MessageBrowser::sayWhyEmpty()
{
    EmptyState& empty = m_panes->emptyState();
    const auto send = [this] { m_shell.actions().sendTestMessage->trigger(); };
    const QString sendLabel = m_place.session && m_place.session->mayChange() ? tr("Send a Test Message…") : QString();
    if (m_clusterReader && !m_index)
        empty.say(tr("No member has answered"), tr("A member's dead messages appear here once it does."));
    else if (!m_clusterReader && m_place.session && !m_place.session->isOnline())
        empty.say(tr("Not connected"), tr("Messages appear here once the broker is running and connected."));
    else if (m_place.isDestination() && !m_place.status())
        empty.say(tr("%1 does not exist").arg(m_place.destination.name),
                  tr("It was destroyed, or it was auto-created and is no longer in use."));
    else if (!m_index || sayWhyViewIsEmpty())
        return;
    else if (!m_problem.isEmpty())
        empty.say(tr("The messages cannot be read"), m_problem);
    else if (m_place.isEverywhere() && (m_isStopped || !query().filters()))
        empty.say(tr("Where is a message?"), tr("Type words or a query above, such as an order's number."));
    else if (m_total < 0 || m_unread > 0)
        empty.say(tr("Reading…"), {});
    else if (m_total > 0 || m_place.isEverywhere())
        m_panes->sayThatNothingMatches(m_total);
    else if (m_clusterReader)
        empty.say(tr("No dead messages"), tr("Each member has a dead message queue of its own. A message goes to "
                                             "that of the member to which it was sent."));
    else if (m_place.isDeadMessageQueue())
        empty.say(tr("No dead messages"),
                  tr("A message comes here when it expires, is evicted from a full destination, or cannot be "
                     "delivered. To see one, send a message with a lifetime of 1 ms."),
                  sendLabel, send);
    else if (m_place.isDestination())
        empty.say(tr("%1 is empty").arg(m_place.destination.name),
                  tr("Messages wait here until a consumer takes them."), sendLabel, send);
    else if (m_place.kind == Place::Kind::Archive)
        empty.say(tr("The archive is empty"),
                  tr("Messages that you discard are kept here, and can be restored. With Broker ▸ Archive Every "
                     "Dead Message it also keeps what a full dead message queue drops."));
    else if (m_place.kind == Place::Kind::Originals)
        empty.say(tr("No originals are kept for this job"),
                  tr("File ▸ Archive Retention says for how long they stay."));
    else
        empty.say(tr("This export holds no messages"), {});
}

void MessageBrowser::updateDetail()
{
    if (const SummaryPtr current = m_table->current()) {
        const MessageShare share = emptyShareOf(*current);
        return m_panes->fetchMessage(share.session, share.source, current->id, [this] { updateState(); });
    }
    m_panes->showNoMessage();
}

MessageDetail& MessageBrowser::detail() const
{
    return m_panes->detail();
}

qsizetype MessageBrowser::selectedCount() const
{
    return m_table->selectedCount();
}

bool MessageBrowser::hasJustChosenCause() const
{
    return m_hasJustChosenCause && !m_panes->causes().chosenIds().isEmpty();
}

qsizetype MessageBrowser::subjectCount() const
{
    if (!isVisible())
        return 0;
    return selectedCount() > 0 ? selectedCount() : m_isCurrent && m_filters->isSettled() ? m_table->rows().size() : 0;
}

ChosenRows MessageBrowser::subjects() const
{
    return selectedCount() > 0 ? m_table->selected() : ChosenRows(m_table->rows(), m_table->rows().all());
}

void MessageBrowser::reveal(const MessageId& id)
{
    m_panes->clearFilters();
    m_toReveal = id;
    requery();
}

void MessageBrowser::showOnly(const QString& where)
{
    m_panes->clearFilters();
    m_filters->setSearch(where);
}

void MessageBrowser::setHidden(const Place& place, const ChosenRows& rows, bool hidden)
{
    const std::pair entry{place, rows};
    if (hidden) {
        m_hidden.push_back(entry);
        m_table->clearSelection();
    } else {
        std::erase(m_hidden, entry);
    }
    requery();
}

void MessageBrowser::focusSearch()
{
    m_filters->focusSearch();
}

} // namespace mqdesk
