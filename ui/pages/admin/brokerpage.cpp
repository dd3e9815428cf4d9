#include "ui/pages/admin/brokerpage.h"

#include <QBoxLayout>
#include <QToolButton>

namespace mqdesk {

BrokerPage::BrokerPage(Shell& shell, Place::Kind subject)
    : m_shell(shell), m_subject(subject), m_banner(new Banner), m_body(new QVBoxLayout(this)),
      m_toolRow(new QHBoxLayout)
{
    m_banner->setObjectName(u"pageBanner"_s);
    m_body->addWidget(m_banner);
    m_body->addLayout(m_toolRow);
    connect(&shell, &Shell::changed, this, &BrokerPage::updateForShell);
}

void BrokerPage::showEvent(QShowEvent* /*event*/)
{
    updateForShell();
    reloadSoon();
}

void BrokerPage::hideEvent(QHideEvent* /*event*/)
{
    refresh();
}

void BrokerPage::updateForShell()
{
    BrokerSession* current = m_shell.place().session;
    const QString address = current ? current->address() : QString();
    const DestinationKey destination =
        m_subject == Place::Kind::Destination ? m_shell.place().destination : DestinationKey();
    if (current != m_session || address != m_address || destination != m_destination) {
        m_destination = destination;
        m_session = current;
        m_address = address;
        ++m_generation;
        m_reloadTimer.invalidate();
        m_problem.clear();
        disconnect(m_polling);
        if (current)
            m_polling = connect(current, &BrokerSession::polled, this, &BrokerPage::reloadIfDue);
        forget();
        reloadSoon();
    }
    refresh();
}

void BrokerPage::reloadSoon()
{
    m_wantsReload = true;
    reloadIfDue();
}

void BrokerPage::reloadIfDue()
{
    const bool isShown = isVisible() && !window()->isMinimized() && m_shell.place().kind == m_subject
                         && (m_subject != Place::Kind::Destination || m_shell.place().status());
    if (!isShown || !m_session || !m_session->hasAdminAccount() || m_reloadTimer.isValid())
        return;
    if (std::exchange(m_wantsReload, false) || m_nextReload.hasExpired())
        reload();
}

void BrokerPage::finishReload(const QString& problem)
{
    // A list that is slow to come must not keep the broker occupied for more than a fifth of the time.
    m_nextReload.setRemainingTime(std::min<qint64>(4 * m_reloadTimer.elapsed(), 10'000));
    m_reloadTimer.invalidate();
    m_problem = problem;
    refresh();
    if (m_wantsReload)
        reloadIfDue();
}

bool BrokerPage::isStale() const
{
    return !m_session || !m_session->isOnline() || !m_problem.isEmpty();
}

void BrokerPage::refresh()
{
    for (const auto& [action, isPossible] : m_commands)
        action->setEnabled(m_session && m_session->mayAdminister() && isPossible());
    if (!isVisible() || !m_session)
        return;
    // An unreachable broker has its banner above the tabs.
    if (m_session->isOnline() && !m_problem.isEmpty())
        m_banner->say(Tone::Error, Tr::tr("The broker did not give this list: %1").arg(m_problem));
    else
        m_banner->say(Tone::Info, administrationBarrier(*m_session));
    present();
}

QAction* BrokerPage::addCommand(QMenu* menu, const char* name, const QString& text, const QString& buttonLabel,
                                const std::function<bool()>& isPossible, const std::function<void()>& run)
{
    QAction* action = Actions::add(menu, name, text);
    action->setIconText(buttonLabel);
    action->setEnabled(false);
    connect(action, &QAction::triggered, this, run);
    m_commands.emplace_back(action, isPossible);
    if (buttonLabel.isEmpty())
        return action;
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(QLatin1String(name) + u"Button"_s);
    button->setAccessibleName(action->toolTip());
    m_toolRow->addWidget(button);
    return action;
}

void BrokerPage::setNextCommandsApart()
{
    m_toolRow->addSpacing(16);
}

void BrokerPage::make(const Change& change)
{
    if (!m_session)
        return;
    m_session->administer(change.action, change.subject, change.request, this,
                          [this, success = change.success](const Result<void>& outcome) {
                              m_shell.notices().tell(outcome ? Tone::Success : Tone::Error,
                                                     outcome ? success : outcome.error().message);
                              reloadSoon();
                          });
}

void BrokerPage::propose(const QString& question, const QString& consequence, const QString& verb, const Change& change)
{
    confirm(m_shell.window(), question, consequence, verb, [this, change, named = m_session] {
        if (named == m_session)
            make(change);
    });
}

} // namespace mqdesk
