#include "ui/pages/connections/connectioncommands.h"

#include "openmq/keychain.h"
#include "ui/pages/connections/connectdialog.h"
#include "ui/shell/shell.h"

#include <QInputDialog>

namespace mqdesk {

ConnectionCommands::ConnectionCommands(Shell& shell, bool isThrowAway)
    : QObject(&shell), m_shell(shell), m_saved(shell.settings().fileName()), m_isThrowAway(isThrowAway)
{
    const Actions& actions = shell.actions();
    const auto on = [this](QAction* action, auto command) {
        connect(action, &QAction::triggered, this,
                [this, command](bool isOn) { command(m_shell.place().session.get(), isOn); });
    };
    on(actions.connectBroker, [this](BrokerSession* current, bool) {
        const bool isWaiting = current && !current->isBuiltIn() && current->state() == BrokerSession::State::Stopped;
        if (isWaiting)
            edit(current->connection(), current->name());
        else
            askToConnect({});
    });
    on(actions.editConnection, [this](BrokerSession* current, bool) { edit(current->connection(), current->name()); });
    on(actions.disconnectBroker, [](BrokerSession* current, bool) { current->detach(); });
    on(actions.forgetConnection, [this](BrokerSession* current, bool) { forget(current); });
    on(actions.readOnly, [this](BrokerSession* current, bool isOn) { setReadOnly(current, isOn); });
    on(actions.browseQueue, [this](BrokerSession* current, bool) { browseQueue(current); });
    connect(&shell, &Shell::changed, this, &ConnectionCommands::updateActions);

    for (const SavedConnection& connection : m_saved.all()) {
        BrokerSession* session = shell.listSession(connection);
        if (connection.usesKeychain)
            recall(session);
    }
    updateActions();
}

void ConnectionCommands::recall(BrokerSession* session)
{
    const auto attach = [this, session, asked = session->connection().access](const Result<BrokerAccess>& access) {
        // The user may have been quicker than the keychain.
        if (session->state() != BrokerSession::State::Stopped)
            return;
        // Or has made the connection read-only meanwhile, which the answer would undo.
        if (session->connection().access != asked)
            return session->connection().usesKeychain ? recall(session) : void();
        if (access)
            session->attach(*access, session->connection().logPath);
        else
            session->detach(access.error());
    };
    keychain::recall(session->connection().access, session, attach);
}

void ConnectionCommands::askToConnect(const QString& address)
{
    const SavedConnection proposed = ConnectDialog::proposal(address);
    for (BrokerSession* session : m_shell.sessions()) {
        const SavedConnection& known = session->connection();
        if (session->isBuiltIn() || (known.name != address && known.access.endpoint.text() != proposed.name))
            continue;
        m_shell.goTo(Place::deadMessagesOf(session), Shell::Tab::Messages);
        if (!known.usesKeychain)
            edit(known, known.name);
        return;
    }
    edit(proposed, {});
}

void ConnectionCommands::edit(const SavedConnection& connection, const QString& formerName)
{
    if (m_isThrowAway) {
        return m_shell.notices().tell(Tone::Warning,
                                      tr("The demo's archive is deleted at the end, so it connects to no "
                                         "other broker. Start mqdesk without --demo for that."));
    }
    auto* dialog = new ConnectDialog(
        withSavedReadOnly(connection),
        [this, formerName](const SavedConnection& entered) { return save(entered, formerName); }, m_shell.window());
    // Saving has made the connection's session the current one.
    connect(dialog, &ConnectDialog::entered, this,
            [this] { m_shell.openSession(SavedConnection(m_shell.lastSession().connection())); });
    connect(dialog, &ConnectDialog::messagingFailed, this,
            [this](const QString& cause) { m_shell.notices().tell(Tone::Warning, cause); });
    dialog->open();
}

Result<void> ConnectionCommands::save(const SavedConnection& connection, const QString& formerName)
{
    const std::optional<SavedConnection> former = m_saved.find(formerName);
    MQ_TRY(m_saved.save(connection, formerName));
    updateKeychain(former, connection);
    if (BrokerSession* previous = m_shell.findSession(formerName); previous && formerName != connection.name) {
        const bool wasArchiving = previous->isArchiving();
        m_shell.setArchiving(*previous, false);
        m_shell.removeSession(previous);
        m_shell.setArchiving(*m_shell.listSession(connection), wasArchiving);
    }
    BrokerSession* session = m_shell.listSession(connection);
    if (session->access())
        m_shell.openSession(connection);
    if (m_shell.place().session != session)
        m_shell.goTo(Place::deadMessagesOf(session), Shell::Tab::Messages);
    return {};
}

void ConnectionCommands::updateKeychain(const std::optional<SavedConnection>& former,
                                        const std::optional<SavedConnection>& present)
{
    const auto complain = [this](const QString& consequence) {
        return [this, consequence](const Result<BrokerAccess>& outcome) {
            if (!outcome && outcome.error().code != ErrorCode::NotFound)
                m_shell.notices().tell(Tone::Warning, consequence + u' ' + outcome.error().message);
        };
    };
    if (former && former->usesKeychain) {
        keychain::forget(m_saved.unsharedAccounts(former->access), this,
                         complain(tr("The former password may still be in the keychain.")));
    }
    if (!present || !present->usesKeychain)
        return;
    // Editing a connection that was never unlocked leaves its password fields empty.
    BrokerAccess entered = present->access;
    if (entered.password.isEmpty())
        entered.user.clear();
    if (entered.messagingPassword.isEmpty())
        entered.messagingUser.clear();
    keychain::store(entered, this, complain(tr("The password was not kept, so mqdesk will ask for it next time.")));
}

/// "Allow changes" lasts only until the program ends. Only the connection dialog can save a connection as writable.
SavedConnection ConnectionCommands::withSavedReadOnly(SavedConnection connection) const
{
    if (const auto saved = m_saved.find(connection.name))
        connection.access.isReadOnly |= saved->access.isReadOnly;
    return connection;
}

void ConnectionCommands::amend(BrokerSession* session, const SavedConnection& connection)
{
    // A cluster's member may be open without having been saved.
    if (m_saved.find(connection.name)) {
        if (const auto saved = m_saved.save(withSavedReadOnly(connection), connection.name); !saved)
            m_shell.notices().tell(Tone::Warning, saved.error().message);
    }
    m_shell.listSession(connection);
    if (session->access())
        m_shell.openSession(connection);
}

void ConnectionCommands::setReadOnly(BrokerSession* session, bool isReadOnly)
{
    const auto apply = [this, session = QPointer(session), isReadOnly] {
        if (!session)
            return;
        SavedConnection connection = session->connection();
        connection.access.isReadOnly = isReadOnly;
        amend(session, connection);
    };
    if (isReadOnly)
        return apply();
    updateActions();
    confirm(m_shell.window(), tr("Allow changes on %1?").arg(session->name()),
            tr("mqdesk can then resend and discard its messages, and change or stop the broker. This lasts until you "
               "quit."),
            tr("&Allow Changes"), apply);
}

void ConnectionCommands::browseQueue(BrokerSession* session)
{
    auto* dialog = new QInputDialog(m_shell.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Browse a Queue"));
    dialog->setLabelText(tr("Only an administrator can list a broker's queues. The queue's name:"));
    connect(dialog, &QInputDialog::textValueSelected, session, [this, session](const QString& typed) {
        const QString name = typed.trimmed();
        const auto browse = [name](AdminContext& context) { return context.ids(SourceRef::queue(name)); };
        session->control().run(session, browse, [this, session, name](const Result<std::vector<MessageId>>& ids) {
            if (!ids)
                return m_shell.notices().tell(Tone::Error, ids.error().message);
            SavedConnection connection = session->connection();
            if (!session->find(DestinationKey::queue(name)) && !connection.queues.contains(name))
                connection.queues += name;
            amend(session, connection);
            m_shell.goTo(Place::of(session, DestinationKey::queue(name)), Shell::Tab::Messages);
        });
    });
    dialog->open();
}

void ConnectionCommands::forget(BrokerSession* session)
{
    confirm(m_shell.window(), tr("Forget the connection %1?").arg(session->name()),
            tr("Its settings and kept passwords are removed from this machine. The broker and the archive stay as they "
               "are."),
            tr("&Forget"), [this, session = QPointer(session)] {
                if (!session)
                    return;
                const std::optional<SavedConnection> former = m_saved.find(session->name());
                if (const auto removed = m_saved.remove(session->name()); !removed)
                    return m_shell.notices().tell(Tone::Error, removed.error().message);
                updateKeychain(former, {});
                m_shell.setArchiving(*session, false);
                m_shell.removeSession(session);
            });
}

void ConnectionCommands::updateActions()
{
    const Actions& actions = m_shell.actions();
    const BrokerSession* current = m_shell.place().session;
    const bool isRemote = current && !current->isBuiltIn();
    for (QAction* action : {actions.editConnection, actions.forgetConnection, actions.readOnly})
        action->setEnabled(isRemote);
    actions.readOnly->setChecked(isRemote && current->isReadOnly());
    actions.disconnectBroker->setEnabled(isRemote && current->access());
    actions.browseQueue->setEnabled(isRemote && current->isOnline() && !current->hasAdminAccount());
}

} // namespace mqdesk
