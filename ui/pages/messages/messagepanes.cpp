#include "ui/pages/messages/messagepanes.h"

#include "ui/pages/messages/causelist.h"
#include "ui/pages/messages/filterbar.h"
#include "ui/pages/messages/messagedetail.h"
#include "ui/pages/messages/messagetable.h"
#include "ui/widgets/emptystate.h"

#include <QSplitter>

namespace mqdesk {

MessagePanes::MessagePanes(Shell& shell, FilterBar& filters, const std::function<void()>& requery)
    : m_shell(shell), m_filters(filters), m_requery(requery), m_content(new QSplitter(Qt::Vertical)),
      m_empty(new EmptyState), m_causes(new CauseList), m_table(new MessageTable), m_detail(new MessageDetail(shell))
{
    auto* lists = new QSplitter;
    lists->addWidget(m_causes);
    lists->addWidget(m_table);
    lists->setStretchFactor(1, 1);
    lists->setSizes({250, 750});
    m_content->addWidget(lists);
    m_content->addWidget(m_detail);
    m_content->setChildrenCollapsible(false);
    addWidget(m_content);
    addWidget(m_empty);

    connect(&filters, &FilterBar::changed, this, requery);
    connect(m_table, &MessageTable::queryChanged, this, requery);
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
    MessageQuery asked{.causes = m_causes->chosenIds()};
    m_filters.describe(asked);
    m_table->describe(asked);
    return asked;
}

void MessagePanes::displayCauses(const std::vector<Cause>& causes, qint64 matching, qint64 total)
{
    // A cause that a search hides for now, or that is not read yet, stays chosen.
    m_causes->display(matching < total ? m_causes->withChosen(causes) : causes, matching);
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
                     m_requery();
                 });
}

void MessagePanes::clearFilters()
{
    m_filters.setEntries({});
    m_causes->chooseAll();
}

void MessagePanes::showNoMessage(const QString& hint)
{
    m_detailed.reset();
    if (const Cause* cause = m_causes->chosenCause())
        m_detail->showCause(*cause);
    else
        m_detail->showHint(hint);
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
            [this, id, done, isHere = session == m_shell.place().session,
             generation = m_fetchGeneration](const Result<Packet>& message) {
                if (generation != m_fetchGeneration)
                    return;
                m_isFetching = false;
                if (m_detailed == id && message && !message->isNull())
                    m_detail->showMessage(*message, isHere);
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
