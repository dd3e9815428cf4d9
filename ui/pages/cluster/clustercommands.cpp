#include "ui/pages/cluster/clustercommands.h"

#include "ui/pages/cluster/memberdialog.h"

#include <QMenu>

namespace mqdesk {

ClusterCommands::ClusterCommands(Shell& shell, ClusterWatch& watch) : QObject(&watch), m_shell(shell), m_watch(watch)
{
    QMenu* menu = shell.actions().administerMenu->addMenu(tr("C&luster"));
    m_show = Actions::add(menu, "showCluster", tr("&Show the Members"));
    menu->addSeparator();
    m_open = Actions::add(menu, "openMember", tr("&Open the Member in the Tree"));
    m_test = Actions::add(menu, "testMember", tr("&Test the Member's Connection…"));

    const auto on = [this](QAction* action, auto command) { connect(action, &QAction::triggered, this, command); };
    on(m_show, [this] { m_shell.goTo(Place::of(m_shell.place().session), Shell::Tab::Cluster); });
    on(m_open, &ClusterCommands::openMember);
    on(m_test, [this] { testMember(m_chosen); });
    connect(&shell, &Shell::changed, this, &ClusterCommands::updateActions);
    connect(&watch, &ClusterWatch::changed, this, &ClusterCommands::updateActions);
    updateActions();
}

void ClusterCommands::chooseMember(const QString& address)
{
    m_chosen = address;
    updateActions();
}

void ClusterCommands::updateActions()
{
    for (QAction* action : memberActions())
        action->setEnabled(!m_chosen.isEmpty());
    m_show->setEnabled(m_shell.place().isAdministered());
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
