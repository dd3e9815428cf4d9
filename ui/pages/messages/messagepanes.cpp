#include "ui/pages/messages/messagepanes.h"

#include "fields/fieldquery.h"
#include "ui/bodies/bodypane.h"
#include "ui/pages/messages/causelist.h"
#include "ui/pages/messages/filterbar.h"
#include "ui/pages/messages/findingpane.h"
#include "ui/pages/messages/grouppane.h"
#include "ui/pages/messages/messagedetail.h"
#include "ui/pages/messages/messagetable.h"
#include "ui/widgets/emptystate.h"

#include <QBoxLayout>
#include <QSplitter>

#include <bit>

namespace mqdesk {

MessagePanes::MessagePanes(Shell& shell, FilterBar& filters, const std::function<void()>& requery)
    : m_shell(shell), m_filters(filters), m_requery(requery), m_content(new QSplitter(Qt::Vertical)),
      m_empty(new EmptyState), m_causes(new CauseList), m_groups(new GroupPane), m_finding(new FindingPane(shell)),
      m_table(new MessageTable), m_detail(new MessageDetail(shell))
{
    auto* main = new QWidget;
    auto* column = new QVBoxLayout(main);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_finding);
    auto* rows = new QSplitter;
    rows->setObjectName(u"tableAndGroups"_s);
    rows->addWidget(m_table);
    rows->addWidget(m_groups);
    rows->setStretchFactor(0, 1);
    rows->setChildrenCollapsible(false);
    m_groups->hide();
    column->addWidget(rows, 1);
    auto* lists = new QSplitter;
    lists->addWidget(m_causes);
    lists->addWidget(main);
    lists->setStretchFactor(1, 1);
    lists->setSizes({250, 750});
    m_content->addWidget(lists);
    m_content->addWidget(m_detail);
    m_content->setChildrenCollapsible(false);
    addWidget(m_content);
    addWidget(m_empty);

    connect(m_table, &MessageTable::queryChanged, this, requery);
    connect(m_groups, &GroupPane::changed, this, requery);
    connect(m_finding, &FindingPane::filterChosen, this, [this](const QString& query) {
        if (const Cause* cause = m_causes->chosenCause())
            m_causes->chooseOnly(QString(cause->id));
        m_table->clearSelection();
        m_filters.setSearch(query);
    });
    connect(m_causes, &CauseList::chosen, this, [this] {
        m_table->clearSelection();
        m_requery();
    });
    connect(m_content, &QSplitter::splitterMoved, this, [this] {
        if (!m_detail->message().isNull())
            m_split = m_content->sizes();
    });
    connect(m_detail, &MessageDetail::grew, this, [this] {
        m_content->setSizes(m_split);
        m_table->scrollTo(m_table->currentIndex());
    });
}

MessageQuery MessagePanes::query() const
{
    MessageQuery asked{.causes = m_causes->chosenIds(),
                       .serverLogs = m_causes->isHidden() && !m_shell.place().isEverywhere()
                                         ? QStringList()
                                         : m_shell.serverLogs(m_shell.place())};
    m_filters.describe(asked);
    m_table->describe(asked);
    return asked;
}

void MessagePanes::restart(bool showsCauses)
{
    m_patternQuestion.cancel();
    m_groupQuestion.cancel();
    m_causes->setVisible(showsCauses);
    m_causes->setNotes({});
    m_groups->close();
    m_finding->setVisible(showsCauses);
    m_finding->showHint({});
}

void MessagePanes::display(const CompactListing& listing)
{
    m_listed = listing;
    m_table->display(listing);
    // A cause that a search hides for now, or that is not read yet, stays chosen.
    m_causes->display(listing.matching < listing.total ? m_causes->withChosen(listing.causes) : listing.causes,
                      listing.matching);
    m_detail->setExceptions(listing.exceptions);
    m_filters.setFieldNames(listing.fieldNames);
    m_filters.setHints(listing.hints);
    m_groups->setFieldNames(listing.fieldNames);
}

void MessagePanes::showFinding()
{
    if (!m_causes->chosenCause())
        m_patternQuestion.cancel();
    if (const Cause* cause = m_causes->chosenCause())
        m_finding->showCause(*cause, m_causes->noteOf(cause->id).summary(), m_shell.serverLogs(m_shell.place()));
    else
        m_finding->showHint(m_causes->causes().empty()
                                ? QString()
                                : Tr::tr("Select one cause to see what happened, and what sets its messages apart."));
    m_finding->noteFilter(m_filters.search());
}

void MessagePanes::analyse(Worker& worker, const std::shared_ptr<MessageIndex>& index, const CompactListing& listing)
{
    const MessageQuery asked = query();
    const auto where = FieldQuery::parse(asked.where);
    m_detail->body().setHits(SearchQuery(asked.text).words(), where ? where->fields() : std::vector<Field>());
    const Place& place = m_shell.place();
    const Cause* cause = m_causes->isHidden() ? nullptr : m_causes->chosenCause();
    const QString state = fillIn(u"%1 %2 %3"_s, listing.total, listing.rows.span().second, listing.exceptions.size());

    if (cause) {
        const DestinationStatus* status = place.session ? place.session->find(cause->key.origin) : nullptr;
        std::optional<SourceRef> origin;
        // Browsing a queue that does not exist would leave a warning in the broker's log.
        if (cause->key.origin.isQueue() && place.session && (status || !place.isAdministered())) {
            origin = index->source();
            origin->name = cause->key.origin.name;
        }
        m_patternQuestion.ask(
            worker, this, cause->id,
            state + (status ? QString::number(std::bit_width(quint64(status->messages))) : QString()),
            [index, key = cause->key, origin](AdminContext& context, const CancelFlag& cancel) {
                return index->patterns(context, key, origin, cancel);
            },
            [this, id = cause->id](const Result<std::vector<Pattern>>& patterns) {
                if (const Cause* shown = m_causes->chosenCause(); shown && shown->id == id)
                    m_finding->showPatterns(patterns);
            });
    } else {
        m_patternQuestion.cancel();
    }
    if (!m_groups->by().isEmpty()) {
        const auto show = worker.relay(this, [this](const FieldGroups& soFar, const CancelFlag& cancel) {
            if (!cancel.isCancelled())
                m_groups->displayPart(soFar);
        });
        m_groupQuestion.ask(
            worker, this, m_groups->by(), state + QString::number(listing.rows.size()),
            [index, rows = listing.rows, by = m_groups->by(), summed = m_groups->summed(), show,
             showsParts = !m_groups->isWhole()](AdminContext& context, const CancelFlag& cancel) {
                std::function<void(const FieldGroups&)> progress;
                if (showsParts)
                    progress = [&](const FieldGroups& soFar) { show(soFar, cancel); };
                return index->groups(context, rows.ids(), by, summed, cancel, progress);
            },
            [this](const Result<FieldGroups>& groups) { m_groups->display(groups); });
    }

    // Last, since other columns ask for another list.
    QSet<QString> origins;
    for (const Cause& listed : m_causes->causes()) {
        if (asked.causes.isEmpty() || asked.causes.contains(listed.id))
            origins.insert(listed.key.origin.uid());
    }
    if (m_causes->isHidden())
        m_table->useColumnsOf(m_shell.settings(), place.isDestination() ? place.destination.uid()
                                                                        : place.source().value_or(SourceRef()).name);
    else if (!origins.isEmpty())
        m_table->useColumnsOf(m_shell.settings(), origins.size() == 1 ? *origins.begin() : u"several"_s);
}

void MessagePanes::showRows(bool hasRows)
{
    setCurrentIndex(hasRows ? 0 : 1);
}

void MessagePanes::sayThatNothingMatches(qint64 total)
{
    m_empty->say(Tr::tr("No message matches"), Tr::tr("All %Ln message(s) were searched.", nullptr, int(total)),
                 Tr::tr("Clear the Filters"), [this] {
                     clearFilters();
                     m_filters.setSearch({});
                 });
}

void MessagePanes::clearFilters()
{
    m_filters.setEntries({});
    m_causes->chooseAll();
}

void MessagePanes::showNoMessage()
{
    m_detailed.reset();
    m_detail->showHint({});
}

void MessagePanes::fetchMessage(BrokerSession* session, const SourceRef& source, const MessageId& id,
                                const std::function<void()>& done)
{
    if (m_detailed == id || std::exchange(m_isFetching, true))
        return;
    m_detailed = id;
    (session ? session->control() : m_shell.local())
        .run(
            this, [source, id](AdminContext& context) { return context.read(source, id); },
            [this, id, done, session = QPointer(session),
             generation = m_fetchGeneration](const Result<Packet>& message) {
                if (generation != m_fetchGeneration)
                    return;
                m_isFetching = false;
                if (m_detailed == id && message && !message->isNull())
                    m_detail->showMessage(*message, id, session);
                else if (m_detailed == id)
                    m_detail->showHint(message ? Tr::tr("This message has just left the queue.")
                                               : message.error().message,
                                       Tone::Error);
                done();
            });
}

void MessagePanes::abandonFetch()
{
    ++m_fetchGeneration;
    m_detailed.reset();
    m_isFetching = false;
}

} // namespace mqdesk
