#include "ui/shell/shell.h"

#include "base/folders.h"
#include "base/freememory.h"
#include "base/settingsfile.h"
#include "serverlog/serverlogs.h"
#include "ui/shell/rulesession.h"

#include <QFileInfo>
#include <QMainWindow>
#include <QThreadPool>

namespace mqdesk {

namespace {

constexpr int SettingsVersion = 1;

QString serverLogKey(const Place& place, const BrokerSession& session)
{
    return !place.path.isEmpty() ? place.path : session.isBuiltIn() ? u"builtIn"_s : session.name();
}

QString archivingKey(const BrokerSession& session)
{
    return u"followed/"_s + (session.isBuiltIn() ? u"builtIn"_s : session.name());
}

} // namespace

Shell::Shell(QMainWindow* window, const QString& settingsFile, const QString& archivePath)
    : m_window(window), m_actions(window->menuBar()), m_settings(settingsFile, QSettings::IniFormat),
      m_workerSetup(archivePath, std::make_shared<AdminPool>()), m_notices(new Notices(m_workerSetup, window)),
      m_local(m_workerSetup)
{
    (void)makePrivateFolder(QFileInfo(settingsFile).absolutePath()); // If this fails, saving a connection says so.
    if (!m_settings.contains("version"))
        storeSetting(m_settings, u"version"_s, SettingsVersion);
    // They name brokers and users. QSettings keeps the permissions of a file that it replaces.
    m_settings.sync();
    QFile::setPermissions(settingsFile, QFile::ReadOwner | QFile::WriteOwner);
    m_place = Place::deadMessagesOf(adopt(tr("Built-in broker"), true));

    auto* tidying = new QTimer(this);
    tidying->callOnTimeout([] { QThreadPool::globalInstance()->start(returnFreeMemory); });
    tidying->start(std::chrono::seconds(30));
}

BrokerSession* Shell::adopt(const QString& name, bool isBuiltIn)
{
    auto* session = new BrokerSession(name, isBuiltIn, m_workerSetup, this);
    session->setArchiving(m_settings.value(archivingKey(*session)).toBool());
    m_sessions.push_back(session);
    const auto* rules = new RuleSession(*session, [this, session] { return serverLogs(Place::of(session)); });
    connect(rules, &RuleSession::changed, this, &Shell::rulesChanged);
    connect(session, &BrokerSession::changed, this, &Shell::changed);
    connect(session, &BrokerSession::warned, this,
            [this, name](const QString& text) { m_notices->warn(u"%1: %2"_s.arg(name, text)); });
    return session;
}

void Shell::addSession(const BrokerAccess& access)
{
    goTo(Place::deadMessagesOf(openSession({.name = access.endpoint.text(), .access = access})), Tab::Messages);
}

BrokerSession* Shell::openSession(const SavedConnection& connection)
{
    BrokerSession* session = listSession(connection);
    session->attach(connection.access, connection.logPath);
    return session;
}

BrokerSession* Shell::listSession(const SavedConnection& connection)
{
    BrokerSession* known = findSession(connection.name);
    BrokerSession* session = known ? known : adopt(connection.name, false);
    session->describe(connection);
    return session;
}

BrokerSession* Shell::findSession(const QString& name) const
{
    const auto found = std::ranges::find(m_sessions.begin() + 1, m_sessions.end(), name, &BrokerSession::name);
    return found == m_sessions.end() ? nullptr : *found;
}

void Shell::removeSession(BrokerSession* session)
{
    std::erase(m_sessions, session);
    goTo(Place::deadMessagesOf(&builtIn()));
    session->deleteLater();
}

void Shell::setArchiving(BrokerSession& session, bool archives)
{
    session.setArchiving(archives);
    storeSetting(m_settings, archivingKey(session), archives);
    emit changed();
}

QStringList Shell::serverLogs(const Place& place) const
{
    const BrokerSession& session = place.session ? *place.session : lastSession();
    const QVariant chosen = m_settings.value("serverLogs").toMap().value(serverLogKey(place, session));
    if (chosen.isValid() || !place.path.isEmpty() || !session.access() || !session.access()->endpoint.isLoopback())
        return chosen.toStringList();
    const QString found = serverLogBeside(session.properties());
    return found.isEmpty() ? QStringList() : QStringList{found};
}

void Shell::setServerLogs(const Place& place, const QStringList& paths)
{
    QVariantMap all = m_settings.value("serverLogs").toMap();
    all.insert(serverLogKey(place, place.session ? *place.session : lastSession()), paths);
    storeSetting(m_settings, u"serverLogs"_s, all);
    emit changed();
}

QStringList Shell::files() const
{
    QStringList paths;
    for (const Place& file : m_files) {
        if (file.kind == Place::Kind::File)
            paths += file.path;
    }
    return paths;
}

void Shell::openFile(const QString& path)
{
    open(Place::Kind::File, path, Tab::Messages);
}

void Shell::openLog(const QString& path)
{
    open(Place::Kind::LogFile, path, Tab::Log);
}

void Shell::open(Place::Kind kind, const QString& path, Tab tab)
{
    const Place place{.kind = kind, .path = QFileInfo(path).absoluteFilePath()};
    if (std::ranges::find(m_files, place) == m_files.end())
        m_files.push_back(place);
    goTo(place, tab);
}

void Shell::closeFile(const QString& path)
{
    std::erase_if(m_files, [path](const Place& file) { return file.path == path; });
    // Lets go of the file, so that opening it again reads it anew.
    m_local.setAccess({});
    goTo(Place::deadMessagesOf(&lastSession()));
}

void Shell::goTo(const Place& place, Tab tab, const QString& subject)
{
    m_place = place;
    if (place.session)
        m_lastSession = place.session;
    emit changed();
    if (tab != Tab::Current)
        emit tabRequested(tab, subject);
}

} // namespace mqdesk
