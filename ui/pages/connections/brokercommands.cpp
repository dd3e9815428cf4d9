#include "ui/pages/connections/brokercommands.h"

#include "base/settingsfile.h"
#include "ui/pages/connections/builtindialog.h"
#include "ui/pages/connections/connectioncommands.h"
#include "ui/shell/shell.h"

namespace mqdesk {

BuiltInConfig storedBuiltInConfig(const QString& settingsFile, const QString& dataFolder)
{
    const QSettings settings(settingsFile, QSettings::IniFormat);
    return {quint16(settings.value("builtIn/port", BuiltInConfig::DefaultPort).toUInt()),
            settings.value("builtIn/dataFolder", dataFolder).toString(), settings.value("builtIn/inMemory").toBool(),
            quint16(settings.value("builtIn/stompPort").toUInt()),
            settings.value("builtIn/certificateFile").toString()};
}

BrokerCommands::BrokerCommands(Shell& shell, BuiltInBroker& builtIn, BuiltInConfig config, bool isThrowAway)
    : QObject(&shell), m_shell(shell), m_builtIn(builtIn), m_config(std::move(config)),
      m_connections(new ConnectionCommands(shell, isThrowAway))
{
    BrokerSession* session = &shell.builtIn();
    connect(&builtIn, &BuiltInBroker::started, session, &BrokerSession::attach);
    connect(&builtIn, &BuiltInBroker::started, this, [this](const BrokerAccess& access) {
        SavedConnections(m_shell.settings().fileName()).noteBuiltInAddress(access.endpoint);
    });
    connect(&builtIn, &BuiltInBroker::stopped, session, [session] { session->detach(); });
    connect(&builtIn, &BuiltInBroker::failed, session, [session](const Error& error) { session->detach(error); });

    const Actions& actions = shell.actions();
    connect(actions.startBroker, &QAction::triggered, this, &BrokerCommands::start);
    connect(actions.startOnFreePort, &QAction::triggered, this, [this] {
        BuiltInConfig elsewhere = m_config;
        elsewhere.port = 0;
        m_builtIn.start(elsewhere);
    });
    connect(actions.stopBroker, &QAction::triggered, this, &BrokerCommands::stop);
    connect(actions.configureBroker, &QAction::triggered, this, &BrokerCommands::configure);
    connect(actions.followDeadMessages, &QAction::triggered, this,
            [this](bool on) { m_shell.setArchiving(*m_shell.place().session, on); });
    connect(&shell, &Shell::changed, this, &BrokerCommands::updateActions);
    updateActions();
}

void BrokerCommands::start()
{
    m_builtIn.start(m_config);
}

void BrokerCommands::stop()
{
    const QString consequence =
        m_config.inMemory ? tr("Its clients lose their connections, and all its messages are gone.")
                          : tr("Its clients lose their connections, and messages that are not persistent are gone.");
    confirm(m_shell.window(), tr("Stop the built-in broker?"), consequence, tr("&Stop"), [this] { m_builtIn.stop(); });
}

void BrokerCommands::configure()
{
    const std::optional<BrokerAccess>& running = m_shell.builtIn().access();
    auto* dialog = new BuiltInDialog(m_config, m_shell.window(), running ? running->endpoint.port : 0);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_config = dialog->config();
        QSettings& settings = m_shell.settings();
        storeSetting(settings, u"builtIn/port"_s, int(m_config.port));
        storeSetting(settings, u"builtIn/dataFolder"_s, m_config.dataFolder);
        storeSetting(settings, u"builtIn/inMemory"_s, m_config.inMemory);
        storeSetting(settings, u"builtIn/stompPort"_s, int(m_config.stompPort));
        storeSetting(settings, u"builtIn/certificateFile"_s, m_config.certificateFile);
        start();
    });
    dialog->open();
}

void BrokerCommands::askToConnect(const QString& address)
{
    m_connections->askToConnect(address);
}

void BrokerCommands::updateActions()
{
    const Actions& actions = m_shell.actions();
    const bool isStopped = m_shell.builtIn().state() == BrokerSession::State::Stopped;
    const BrokerSession* current = m_shell.place().session;
    actions.startBroker->setEnabled(isStopped);
    actions.startOnFreePort->setEnabled(isStopped);
    actions.stopBroker->setEnabled(!isStopped);

    actions.followDeadMessages->setEnabled(current != nullptr);
    actions.followDeadMessages->setChecked(current && current->isArchiving());
}

} // namespace mqdesk
