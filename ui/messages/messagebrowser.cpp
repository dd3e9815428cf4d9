#include "ui/messages/messagebrowser.h"

#include "ui/common/emptystate.h"
#include "ui/messages/causelist.h"
#include "ui/messages/filterbar.h"
#include "ui/messages/messagedetail.h"
#include "ui/messages/messagetable.h"

#include <QElapsedTimer>
#include <QLabel>
#include <QMenu>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace mqdesk {

MessageBrowser::MessageBrowser(Desk& desk)
    : m_desk(desk), m_filters(new FilterBar), m_count(plainLabel()),
      m_readOnlyNote(plainLabel(tr("Read-only: messages cannot be changed."), Tone::Quiet)), m_banner(new Banner),
      m_stack(new QStackedWidget), m_empty(new EmptyState), m_content(new QSplitter(Qt::Vertical)),
      m_causes(new CauseList), m_table(new MessageTable), m_detail(new MessageDetail(desk))
{
    buildLayout();
    m_poll.setSingleShot(true);
    connect(&m_poll, &QTimer::timeout, this, &MessageBrowser::refresh);
    connect(&desk, &Desk::changed, this, &MessageBrowser::follow);
    connect(&desk.notices(), &Notices::jobFinished, this, &MessageBrowser::requery);
    connect(m_filters, &FilterBar::touched, this, &MessageBrowser::subjectsChanged);
    connect(m_filters, &FilterBar::changed, this, &MessageBrowser::requery);
    connect(m_table, &MessageTable::queryChanged, this, &MessageBrowser::requery);
    connect(m_causes, &CauseList::chosen, this, [this] {
        m_table->clearSelection();
        requery();
    });
    connect(m_table, &MessageTable::picked, this, &MessageBrowser::updateState);
    connect(m_content, &QSplitter::splitterMoved, this, [this] {
        if (!m_detail->message().isNull())
            m_split = m_content->sizes();
    });
    connect(m_detail, &MessageDetail::grew, this, [this] {
        m_content->setSizes(m_split);
        m_table->scrollTo(m_table->currentIndex());
    });
    follow();
}

MessageBrowser::~MessageBrowser()
{
    m_cancel.cancel();
}

void MessageBrowser::buildLayout()
{
    const Actions& actions = m_desk.actions();
    auto* menu = new QMenu(this);
    menu->addActions(actions.messageMenu->actions());
    menu->addSeparator();
    menu->addMenu(m_table->columnMenu());
    for (QWidget* view : std::initializer_list<QWidget*>{m_table, m_causes}) {
        view->addAction(actions.discard);
        view->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(view, &QWidget::customContextMenuRequested, menu,
                [menu, view](const QPoint& at) { menu->popup(view->mapToGlobal(at)); });
    }
    auto* commands = new QHBoxLayout;
    m_count->setObjectName(u"messageCount"_s);
    m_count->setWordWrap(false);
    commands->addWidget(m_count, 1);
    m_readOnlyNote->setObjectName(u"readOnlyNote"_s);
    m_readOnlyNote->setWordWrap(false);
    commands->addWidget(m_readOnlyNote);
    for (QAction* action : {actions.resend, actions.discard}) {
        auto* button = new QToolButton;
        button->setObjectName(action->objectName().replace(u"Action"_s, u"Button"_s));
        button->setDefaultAction(action);
        commands->addWidget(button);
    }
    auto* more = new QToolButton;
    more->setText(tr("More"));
    more->setMenu(menu);
    more->setPopupMode(QToolButton::InstantPopup);
    commands->addWidget(more);

    auto* lists = new QSplitter;
    lists->addWidget(m_causes);
    lists->addWidget(m_table);
    lists->setStretchFactor(1, 1);
    lists->setSizes({250, 750});
    m_content->addWidget(lists);
    m_content->addWidget(m_detail);
    m_content->setChildrenCollapsible(false);

    m_stack->addWidget(m_content);
    m_stack->addWidget(m_empty);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_filters);
    layout->addWidget(m_banner);
    layout->addLayout(commands);
    layout->addWidget(m_stack, 1);
}

Worker& MessageBrowser::fetcher() const
{
    return m_place.session ? m_place.session->control() : m_desk.local();
}

void MessageBrowser::showEvent(QShowEvent* /*event*/)
{
    requery();
}

void MessageBrowser::follow()
{
    if (m_place != m_desk.place()) {
        m_place = m_desk.place();
        const auto source = m_place.source();
        const bool showsDeaths = !m_place.isDestination() || m_place.isDeadMessageQueue();
        m_index = source ? std::make_shared<MessageIndex>(*source) : nullptr;
        m_total = -1;
        m_unread = 0;
        m_problem.clear();
        m_toReveal.reset();
        m_detailed.reset();
        m_isFetching = false;
        m_isListing = false;
        m_filters->clear();
        m_table->restart(showsDeaths, m_place.kind == Place::Kind::Archive);
        m_causes->display({}, 0);
        m_causes->setVisible(showsDeaths);
        requery();
    } else if (!m_isListing && (m_total < 0 || !m_problem.isEmpty())) {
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
    MessageQuery asked{.causes = m_causes->chosenIds()};
    m_filters->describe(asked);
    m_table->describe(asked);
    for (const auto& [place, ids] : m_hidden) {
        if (place == m_place)
            asked.hidden = asked.hidden.isEmpty() ? ids : asked.hidden + ids;
    }
    return asked;
}

void MessageBrowser::requery()
{
    ++m_generation;
    m_isCurrent = false;
    std::exchange(m_cancel, {}).cancel();
    refresh();
    emit subjectsChanged();
}

void MessageBrowser::refresh()
{
    const bool isReachable =
        !m_place.isDestination() || (m_place.session && m_place.session->isOnline() && m_place.status());
    if (!m_index || !isVisible() || m_isListing)
        return;
    if (!isReachable)
        return m_poll.start(200);
    m_isListing = true;
    QElapsedTimer running;
    running.start();
    Worker& worker = m_place.session ? m_place.session->reader() : m_desk.local();
    const int generation = m_generation;
    const auto progress = worker.relay(this, [this, generation](const CompactListing& partial) {
        if (generation == m_generation && !m_isCurrent)
            display(partial);
    });
    worker.run(
        this,
        [index = m_index, asked = query(), cancel = m_cancel, progress](Workspace& workspace) {
            return index->survey(workspace, asked, cancel, progress);
        },
        [this, generation, running, index = m_index](const Result<CompactListing>& listing) {
            if (index != m_index)
                return;
            m_isListing = false;
            if (generation != m_generation)
                return refresh();
            m_problem = listing ? QString() : listing.error().message;
            m_isCurrent = listing.ok();
            if (listing)
                display(*listing);
            if (const auto wanted = listing && m_isCurrent ? std::exchange(m_toReveal, {}) : std::nullopt;
                wanted && !m_table->select(*wanted))
                m_desk.notices().tell(Tone::Info, tr("That message is no longer in the dead message queue: it was "
                                                     "resent, consumed, discarded, purged or dropped."));
            updateState();
            // A long list is looked at less often, and a file does not change.
            if (m_place.kind != Place::Kind::File)
                m_poll.start(int(std::clamp<qint64>(5 * running.elapsed(), 1000, 10'000)));
        });
}

void MessageBrowser::display(const CompactListing& listing)
{
    m_total = listing.total;
    m_unread = listing.unread;
    m_table->displayCompact(listing);
    // A cause that a search hides for now stays chosen.
    if (listing.matching < listing.total)
        m_causes->display(m_causes->withChosen(listing.causes), listing.matching);
    else
        m_causes->display(listing.causes, listing.matching);
    updateState();
}

void MessageBrowser::updateState()
{
    const auto listed = qint64(m_table->compactRows().size());
    QString count;
    if (m_total >= 0)
        count = listed == m_total ? tr("%Ln message(s)", nullptr, int(m_total))
                                  : tr("%L1 of %Ln message(s)", nullptr, int(m_total)).arg(listed);
    if (m_unread > 0)
        count += u" · "_s + tr("%L1 still to read…").arg(m_unread);
    if (selectedCount() > 0)
        count += u" · "_s + tr("%L1 selected").arg(selectedCount());
    const DestinationStatus* status = m_place.status();
    if (const qint64 unlisted = status ? status->uncommitted + status->delayed : 0; unlisted > 0)
        count += u" · "_s + tr("%L1 more are uncommitted or delayed").arg(unlisted);
    m_count->setText(count);
    m_readOnlyNote->setVisible(m_place.session && m_place.session->isReadOnly());

    const bool hasRows = listed > 0;
    m_banner->say(Tone::Error, hasRows && (!m_place.session || m_place.session->isOnline()) ? m_problem : QString());
    m_filters->setEnabled(m_index != nullptr);
    if (!hasRows)
        sayWhyEmpty();
    m_stack->setCurrentWidget(hasRows ? static_cast<QWidget*>(m_content) : m_empty);
    updateDetail();
    emit subjectsChanged();
}

void MessageBrowser::sayWhyEmpty()
{
    const auto send = [this] { m_desk.actions().sendTestMessage->trigger(); };
    const QString sendLabel = m_place.session && m_place.session->mayChange() ? tr("Send a Test Message…") : QString();
    if (m_place.session && !m_place.session->isOnline())
        m_empty->say(tr("No broker to ask"), tr("Messages appear here once the broker is running and connected."));
    else if (m_place.isDestination() && !m_place.status())
        m_empty->say(tr("%1 does not exist").arg(m_place.destination.name),
                     tr("It was destroyed, or it was auto-created and is no longer in use."));
    else if (!m_index)
        m_empty->say(tr("A topic cannot be browsed"),
                     tr("Its messages belong to its subscriptions. Those that die are listed with the dead messages."),
                     sendLabel, send);
    else if (!m_problem.isEmpty())
        m_empty->say(tr("The messages cannot be read"), m_problem);
    else if (m_total < 0 || m_unread > 0)
        m_empty->say(tr("Reading…"), {});
    else if (m_total > 0)
        m_empty->say(tr("No message matches"), tr("All %Ln message(s) were searched.", nullptr, int(m_total)),
                     tr("Clear the Filters"), [this] {
                         m_filters->clear();
                         m_causes->chooseAll();
                         requery();
                     });
    else if (m_place.isDeadMessageQueue())
        m_empty->say(tr("No dead messages"),
                     tr("A message comes here when it expires, is evicted from a full destination, or cannot be "
                        "delivered. To see one, send a message with a lifetime of 1 ms."),
                     sendLabel, send);
    else if (m_place.isDestination())
        m_empty->say(tr("%1 is empty").arg(m_place.destination.name),
                     tr("Messages wait here until a consumer takes them."), sendLabel, send);
    else if (m_place.kind == Place::Kind::Archive)
        m_empty->say(tr("The archive is empty"),
                     tr("Messages that you discard are kept here, and can be restored. With Broker ▸ Archive Every "
                        "Dead Message it also keeps what a full dead message queue drops."));
    else
        m_empty->say(tr("This export holds no messages"), {});
}

void MessageBrowser::updateDetail()
{
    const SummaryPtr current = m_table->current();
    if (!current) {
        m_detailed.reset();
        if (const Cause* cause = m_causes->chosenCause())
            return m_detail->showCause(*cause);
        return m_detail->showHint(
            m_causes->isHidden()
                ? tr("Select a message to see its headers, properties and body.")
                : tr("Select a cause to learn what happened, or a message to see its headers, properties and body."));
    }
    // One at a time, so that holding an arrow key down does not queue a request for each row.
    if (m_detailed == current->id || std::exchange(m_isFetching, true))
        return;
    m_detailed = current->id;
    fetcher().run(
        this,
        [source = m_index->source(), id = current->id](Workspace& workspace) { return workspace.read(source, id); },
        [this, id = current->id, index = m_index](const Result<Packet>& message) {
            if (index != m_index)
                return;
            m_isFetching = false;
            if (m_detailed == id && message && !message->isNull())
                m_detail->showMessage(*message);
            else if (m_detailed == id)
                m_detail->showHint(message ? tr("This message has just left the queue.") : message.error().message,
                                   Tone::Error);
            updateState();
        });
}

qsizetype MessageBrowser::selectedCount() const
{
    return m_table->selectedCount();
}

bool MessageBrowser::hasChosenCause() const
{
    return !m_causes->chosenIds().isEmpty();
}

qsizetype MessageBrowser::subjectCount() const
{
    if (!isVisible())
        return 0;
    return selectedCount() > 0                     ? selectedCount()
           : m_isCurrent && m_filters->isSettled() ? m_table->compactRows().size()
                                                   : 0;
}

Summaries MessageBrowser::subjects() const
{
    Summaries messages =
        selectedCount() > 0 ? m_table->selected() : m_table->compactRows().briefSummaries(m_table->compactRows().all());
    std::ranges::sort(messages, {}, [](const SummaryPtr& message) {
        return std::tuple(message->time(), message->sent, message->id.sequence());
    });
    return messages;
}

void MessageBrowser::reveal(const MessageId& id)
{
    m_filters->clear();
    m_causes->chooseAll();
    m_toReveal = id;
    requery();
}

void MessageBrowser::setHidden(const Place& place, const std::vector<MessageId>& ids, bool hidden)
{
    const std::pair<Place, QSet<MessageId>> entry{place, {ids.begin(), ids.end()}};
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
