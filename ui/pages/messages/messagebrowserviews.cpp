#include "ui/pages/messages/messagebrowser.h"

#include "openmq/topicwatch.h"
#include "schema/brokerschema.h"
#include "ui/pages/messages/messagepanes.h"
#include "ui/pages/messages/messagetable.h"
#include "ui/widgets/emptystate.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTimer>
#include <QToolButton>

namespace mqdesk {

// The browser on what can be read but not taken: all that a destination holds, a watched topic, and the trace.

void MessageBrowser::addViewButtons(QBoxLayout& row)
{
    const auto add = [&](const QString& name, const QString& text, const QString& help) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setText(text);
        button->setToolTip(plainToolTip(help));
        button->setCheckable(true);
        row.addWidget(button);
        return button;
    };
    m_statesButton =
        add(u"statesButton"_s, tr("States"), tr("Also list delayed and uncommitted messages, and say who holds each."));
    m_watchButton = add(u"watchButton"_s, tr("Watch Live"), tr("Subscribe, and list what is published from now on."));
    connect(m_statesButton, &QToolButton::toggled, this, &MessageBrowser::updateForShell);
    connect(m_watchButton, &QToolButton::toggled, this, [this](bool watches) {
        m_watch.reset();
        if (watches && m_place.session && m_place.session->access())
            m_watch = TopicWatch::start(m_place.session->access().value(), m_place.destination);
        updateForShell();
    });
}

void MessageBrowser::showStates()
{
    m_statesButton->setChecked(!m_statesButton->isHidden());
}

void MessageBrowser::updateViewButtons()
{
    const Place& place = m_shell.place();
    const bool isOwn = !m_clusterReader && place.isDestination();
    if (place != m_place || !place.session || !place.session->access()) {
        m_countedAndListed = {-1, -1};
        m_watch.reset();
        for (QToolButton* button : {m_statesButton, m_watchButton}) {
            const QSignalBlocker quiet(button);
            button->setChecked(false);
        }
    }
    m_statesButton->setVisible(isOwn && place.isAdministered() && SourceRef::of(place.destination).isQueue()
                               && (!place.isDeadMessageQueue() || m_statesButton->isChecked()
                                   || (place == m_place && !hiddenDeadMessagesText().isEmpty())));
    m_watchButton->setVisible(isOwn && !place.destination.isQueue() && !place.destination.isTemporary());
    // Subscribing would create a topic that has gone.
    m_watchButton->setEnabled(m_watch || (place.session && place.session->mayChange() && place.status()));
    m_watching->say(Tone::Info,
                    m_watch
                        ? tr("Watching. Until you stop or leave this topic, mqdesk counts as one of its subscribers.")
                        : QString(),
                    tr("Stop"), [this] { m_watchButton->setChecked(false); });
}

std::optional<SourceRef> MessageBrowser::chosenView() const
{
    return m_statesButton->isChecked() ? SourceRef::held(m_shell.place().destination) : m_watch;
}

void MessageBrowser::arrangeViewColumns()
{
    const SourceRef::Kind kind = source().value_or(SourceRef()).kind;
    if (kind == SourceRef::Kind::Trace)
        m_table->showStandings(tr("Last event"), true);
    else if (kind == SourceRef::Kind::Held && m_place.session
             && (m_place.session->isBuiltIn() || isBuiltInBroker(m_place.session->properties())))
        m_table->showStandings(tr("State"), false);
    const QSignalBlocker quiet(m_table);
    if (kind == SourceRef::Kind::Trace || kind == SourceRef::Kind::Watch)
        m_table->horizontalHeader()->setSortIndicator(MessageQuery::Time, Qt::DescendingOrder);
}

QString MessageBrowser::hiddenDeadMessagesText()
{
    const DestinationStatus* status = m_place.status();
    if (!status || m_clusterReader || !source().value_or(SourceRef()).isDeadMessageQueue()
        || !m_place.session->isOnline())
        return {};
    // The count and the list are read at different moments, so only a difference that lasts means anything.
    if (const std::pair now(status->messages, m_total); std::exchange(m_countedAndListed, now) != now) {
        m_countsSettle.setRemainingTime(std::chrono::seconds(5));
        if (m_total >= 0 && status->messages > m_total)
            QTimer::singleShot(std::chrono::milliseconds(5500), this, [this] {
                updateViewButtons();
                updateState();
            });
    }
    if (m_total < 0 || m_unread > 0 || status->messages <= m_total || !m_countsSettle.hasExpired())
        return {};
    return tr("The broker counts %Ln more dead message(s) than it lets anyone browse. States lists them. Restarting it "
              "while no transaction is open brings them back.",
              nullptr, int(status->messages - m_total));
}

bool MessageBrowser::sayWhyViewIsEmpty()
{
    EmptyState& empty = m_panes->emptyState();
    BrokerSession* session = m_place.session;
    const DestinationStatus* status = m_place.status();
    const bool isTrace = m_place.kind == Place::Kind::Trace;
    const auto switchOn = [this, session] {
        const Settings size{{BrokerProperty::TraceSize, u"64m"_s}};
        session->administer(
            u"update bkr"_s, settingsText(size), [size](AdminClient& admin) { return admin.updateBroker(size); }, this,
            [this](const Result<void>& done) {
                done ? requery() : m_shell.notices().tell(Tone::Error, done.error().message);
            });
    };
    const bool isOff =
        isTrace && !m_problem.isEmpty() && session && session->properties().value(BrokerProperty::TraceSize) == u"0";
    if (!isOff && (m_total != 0 || !m_problem.isEmpty() || m_clusterReader))
        return false;
    if (isOff)
        empty.say(tr("The trace is off"),
                  tr("It records what happens to each message, with its content, in 64 MiB of the broker's memory."),
                  session->mayAdminister() ? tr("Turn It On") : QString(), switchOn);
    else if (isTrace)
        empty.say(tr("Nothing has happened yet"),
                  tr("Every message that is sent to this broker appears here, with what became of it."));
    else if (m_watch)
        empty.say(tr("Nothing has been published yet"), tr("Messages appear here as they are published."));
    else if (status && status->messages > 0 && !m_statesButton->isHidden() && !m_statesButton->isChecked())
        empty.say(tr("No message is ready for a consumer"),
                  tr("The queue holds %Ln uncommitted, delayed or expired message(s).", nullptr, int(status->messages)),
                  tr("Show Them"), [this] { showStates(); });
    else if (status && !status->key.isQueue())
        empty.say(tr("No message waits in %1").arg(status->key.name),
                  tr("A topic keeps a message only until its subscribers have it."),
                  m_watchButton->isEnabled() && !m_watchButton->isHidden() ? tr("Watch Live") : QString(),
                  [this] { m_watchButton->setChecked(true); });
    else
        return false;
    return true;
}

} // namespace mqdesk
