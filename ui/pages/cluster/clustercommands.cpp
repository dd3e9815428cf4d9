#include "ui/pages/cluster/clustercommands.h"

#include "triage/discard.h"
#include "ui/pages/cluster/clustermessages.h"
#include "ui/pages/cluster/memberdialog.h"
#include "ui/pages/messages/messagepanes.h"
#include "ui/pages/messages/senddialog.h"

#include <QDialogButtonBox>
#include <QMenu>
#include <QPushButton>

namespace mqdesk {

ClusterCommands::ClusterCommands(Shell& shell, ClusterWatch& watch) : QObject(&watch), m_shell(shell), m_watch(watch)
{
    QMenu* menu = shell.actions().administerMenu->addMenu(tr("C&luster"));
    m_show = Actions::add(menu, "showCluster", tr("&Show the Members"));
    menu->addSeparator();
    m_resend = Actions::add(menu, "clusterResend", {}, Qt::CTRL | Qt::SHIFT | Qt::Key_R);
    m_discard = Actions::add(menu, "clusterDiscard", {});
    menu->addSeparator();
    m_open = Actions::add(menu, "openMember", tr("&Open the Member in the Tree"));
    m_test = Actions::add(menu, "testMember", tr("&Test the Member's Connection…"));

    const auto on = [this](QAction* action, auto command) { connect(action, &QAction::triggered, this, command); };
    on(m_show, [this] { m_shell.goTo(Place::of(m_shell.place().session), Shell::Tab::Cluster); });
    on(m_resend, [this] { askToResend(shares(), 0); });
    on(m_discard, &ClusterCommands::askToDiscard);
    on(m_open, &ClusterCommands::openMember);
    on(m_test, [this] { testMember(m_chosen); });
    connect(&shell, &Shell::changed, this, &ClusterCommands::updateActions);
    connect(&watch, &ClusterWatch::changed, this, &ClusterCommands::updateActions);
    updateActions();
}

void ClusterCommands::actOn(ClusterMessages* messages)
{
    m_messages = messages;
    connect(messages, &ClusterMessages::subjectsChanged, this, &ClusterCommands::updateActions);
}

void ClusterCommands::chooseMember(const QString& address)
{
    m_chosen = address;
    updateActions();
}

void ClusterCommands::updateActions()
{
    const BrokerSession* broker = m_watch.broker();
    const qsizetype count = broker && !broker->isReadOnly() && m_messages ? m_messages->subjectCount() : 0;
    const QString number = countInLabel(count);
    //: %1 is a blank and a number of messages, or empty
    m_resend->setText(tr("&Resend%1…").arg(number));
    m_discard->setText(tr("&Discard%1…").arg(number));
    for (QAction* action : messageActions())
        action->setEnabled(count > 0);
    for (QAction* action : memberActions())
        action->setEnabled(!m_chosen.isEmpty());
    m_show->setEnabled(m_shell.place().isAdministered());
}

ClusterCommands::Shares ClusterCommands::shares() const
{
    Shares all;
    for (const auto& [address, messages] : splitByMember(m_messages->subjects())) {
        const ClusterWatch::Member* member = m_watch.find(address);
        all.push_back({address, member ? member->session : nullptr, messages});
    }
    return all;
}

/// One check for each member, since limits and auto-created destinations are each member's own.
void ClusterCommands::askToResend(const Shares& all, size_t index)
{
    constexpr int Skipped = QDialog::Accepted + 1;
    if (index == all.size())
        return;
    const Share& share = all[index];
    if (!share.session)
        return askToResend(all, index + 1);
    auto* dialog = new SendDialog(m_shell, *share.session, {SourceRef::queue(DeadMessageQueueName), share.messages},
                                  SendDialog::Target::Origin);
    dialog->setWindowTitle(
        fillIn(tr("Check Before Sending on %3 (Member %1 of %2)"), index + 1, all.size(), share.address));
    if (auto* buttons = dialog->findChild<QDialogButtonBox*>(); buttons && index + 1 < all.size()) {
        QPushButton* skip = buttons->addButton(tr("S&kip This Member"), QDialogButtonBox::ActionRole);
        skip->setObjectName(u"skipMemberButton"_s);
        connect(skip, &QPushButton::clicked, dialog, [dialog] { dialog->done(Skipped); });
    }
    connect(dialog, &QDialog::finished, this, [this, all, index](int result) {
        if (result != QDialog::Rejected)
            askToResend(all, index + 1);
    });
    dialog->open();
}

void ClusterCommands::askToDiscard()
{
    const Shares all = shares();
    QStringList lines;
    for (const Share& share : all)
        lines += fillIn(tr("%L1 on %2"), share.messages.size(), share.address);
    lines += tr("They go to the archive, from which you can restore them.");
    confirm(m_shell.window(), tr("Discard %Ln message(s)?", nullptr, int(m_messages->subjectCount())),
            lines.join(u'\n'), tr("&Discard"), [this, all] {
                for (const Share& share : all) {
                    m_shell.notices().runJob(
                        tr("Discarding %Ln message(s) on %1 to the archive", nullptr, int(share.messages.size()))
                            .arg(share.address),
                        share.session ? share.session->access() : std::nullopt,
                        [messages = share.messages](Workspace& workspace, const JobControl& control) {
                            return discard(workspace, DeadMessageQueueName, messages, control);
                        });
                }
            });
}

void ClusterCommands::openMember()
{
    if (m_chosen.isEmpty())
        return;
    const auto connection = m_watch.connectionTo(m_chosen);
    if (!connection)
        return m_shell.notices().tell(Tone::Error, connection.error().message);
    // A connection of the user's own keeps its settings.
    BrokerSession* listed = m_shell.findSession(connection->name);
    m_shell.goTo(Place::deadMessagesOf(listed ? listed : m_shell.openSession(*connection)), Shell::Tab::Messages);
}

void ClusterCommands::testMember(const QString& address)
{
    const auto connection = m_watch.connectionTo(address);
    if (!connection)
        return m_shell.notices().tell(Tone::Error, connection.error().message);
    auto* dialog = new MemberDialog(m_shell, *connection);
    connect(dialog, &MemberDialog::reached, this, [this, address] { m_watch.retry(address); });
    dialog->open();
}

} // namespace mqdesk
