#include "ui/pages/messages/messagebrowser.h"

#include "triage/story.h"
#include "ui/pages/messages/messagepanes.h"
#include "ui/pages/messages/messagetable.h"
#include "ui/widgets/banner.h"

#include <QComboBox>

namespace mqdesk {

// The browser as Find Everywhere, which reads only when it is asked to.

void MessageBrowser::connectEverywhere()
{
    m_searching->setObjectName(u"searchState"_s);
    m_scope->setObjectName(u"scopeBox"_s);
    m_scope->setAccessibleName(tr("Brokers to search"));
    m_scope->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_scope->addItem(tr("All connected brokers"));
    connect(m_scope, &QComboBox::activated, this, &MessageBrowser::updateForShell);
    connect(m_filters, &FilterBar::changed, this, [this] { m_place.isEverywhere() ? searchEverywhere() : requery(); });
    connect(m_table, &MessageTable::activated, this, [this] {
        if (const SummaryPtr message = m_table->current(); message && m_place.isEverywhere())
            goToPlaceOf(*message);
    });
}

SourceRef MessageBrowser::everywhere() const
{
    SourceRef::Members members;
    for (const BrokerSession* session : m_shell.sessions()) {
        if (session->access() && (m_scope->currentIndex() <= 0 || m_scope->currentText() == session->name()))
            members.emplace_back(session->name(), *session->access());
    }
    return SourceRef::everywhere(members);
}

void MessageBrowser::searchEverywhere()
{
    if (!m_searcher)
        m_searcher = std::make_unique<Worker>(m_shell.workerSetup());
    // Queues come and go, and a message moves among them under one id, so nothing that was read counts.
    m_cancel.cancel();
    m_searcher->setAccess({});
    m_index = std::make_shared<MessageIndex>(everywhere());
    m_isListing = m_isStopped = false;
    m_total = -1;
    m_unread = 0;
    m_problem.clear();
    m_sourceProblem.clear();
    m_panes->abandonFetch();
    m_table->display({});
    requery();
    updateState();
}

void MessageBrowser::showSearchState()
{
    m_scope->setVisible(m_place.isEverywhere());
    for (const BrokerSession* session : m_shell.sessions()) {
        if (m_scope->findText(session->name()) < 0)
            m_scope->addItem(session->name());
    }
    if (m_place.isEverywhere() && m_isStopped)
        return m_searching->say(Tone::Warning, tr("The search was stopped, so messages may be missing."),
                                tr("Search Again"), [this] { searchEverywhere(); });
    m_searching->say(Tone::Info, m_place.isEverywhere() && m_isListing ? tr("Searching…") : QString(), tr("Stop"),
                     [this] {
                         m_isStopped = true;
                         requery();
                         updateState();
                     });
}

void MessageBrowser::goToPlaceOf(const MessageSummary& message)
{
    const MessageShare share = emptyShareOf(message);
    const SourceRef& source = share.source;
    const Place place =
        source.isOnBroker()
            ? Place::of(share.session, source.key())
            : Place{.kind = source.entry == 0 ? Place::Kind::Archive : Place::Kind::Originals, .entry = source.entry};
    if (share.session || !source.isOnBroker())
        m_shell.goTo(place, Shell::Tab::Messages, message.id.text());
}

void MessageBrowser::sayThatItHasLeft(const MessageId& id)
{
    const auto isKnown = [id](AdminContext& context) {
        const auto story = context.hasArchive() ? storyOf(context, id) : Error();
        // A death is known only from a message that was kept.
        return story && std::ranges::count(*story, u"died"_s, &StoryEvent::event) > 0;
    };
    m_shell.local().run(this, isKnown, [this, id, place = m_place](bool knows) {
        if (!knows || place != m_place) {
            return m_shell.notices().tell(Tone::Info, place.isDeadMessageQueue()
                                                          ? tr("That message is no longer in the dead message queue: "
                                                               "it was resent, consumed, discarded, purged or dropped.")
                                                          : tr("This message has just left the queue."));
        }
        m_shell.goTo({Place::Kind::Everywhere}, Shell::Tab::Messages);
        m_filters->setSearch(id.text());
    });
}

} // namespace mqdesk
