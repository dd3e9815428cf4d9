#pragma once

#include "ui/shell/actions.h"
#include "ui/shell/notices.h"
#include "ui/shell/place.h"
#include "ui/widgets/widgets.h"

#include <QSettings>

class QMainWindow;

namespace mqdesk {

/// What all parts of one window share: its brokers, its actions, and where the user is.
class Shell : public QObject
{
    Q_OBJECT

public:
    /// In the order of the tab bar.
    enum class Tab {
        Current,
        Overview,
        Messages,
        Clients,
        Faults,
        Activity,
        Destinations,
        Connections,
        Subscriptions,
        Transactions,
        Services,
        Cluster,
        Properties,
        Log,
        History,
        Alerts,
        Rules
    };

    /// For `goTo` with the Messages tab: list all that the destination holds, with states.
    static inline const QString StatesSubject = u"states"_s;

    Shell(QMainWindow* window, const QString& settingsFile, const QString& archivePath);

    QWidget* window() const { return m_window; }
    const Actions& actions() const { return m_actions; }
    Notices& notices() { return *m_notices; }

    QSettings& settings() { return m_settings; }
    const QString& archivePath() const { return m_workerSetup.archivePath; }
    const WorkerSetup& workerSetup() const { return m_workerSetup; }
    /// For the archive and for files.
    Worker& local() { return m_local; }

    /// The built-in broker is the first.
    const std::vector<BrokerSession*>& sessions() const { return m_sessions; }
    BrokerSession& builtIn() const { return *m_sessions.front(); }
    /// Connects without saving, under the broker's address, and goes to its dead messages.
    void addSession(const BrokerAccess& access);
    /// The same under a name, and without going there. An existing session of that name is used again.
    BrokerSession* openSession(const SavedConnection& connection);
    /// Lists a connection, or renews its settings, without connecting.
    BrokerSession* listSession(const SavedConnection& connection);
    /// Null if there is none. Never the built-in broker.
    BrokerSession* findSession(const QString& name) const;
    void removeSession(BrokerSession* session);
    void setArchiving(BrokerSession& session, bool archives);

    /// The application servers' logs for a broker or an export: as chosen, or else as found beside a local broker. The
    /// archive has those of the last broker.
    QStringList serverLogs(const Place& place) const;
    void setServerLogs(const Place& place, const QStringList& paths);

    /// Open exports and logs.
    const std::vector<Place>& filePlaces() const { return m_files; }
    /// The paths of the open exports.
    QStringList files() const;
    void openFile(const QString& path);
    void openLog(const QString& path);
    void closeFile(const QString& path);

    const Place& place() const { return m_place; }
    /// The broker of the current place, or else of the last one that had any.
    BrokerSession& lastSession() const { return m_lastSession ? *m_lastSession : builtIn(); }
    /// `subject` is a property to focus, a message id to select, or a query.
    void goTo(const Place& place, Tab tab = Tab::Current, const QString& subject = {});

signals:
    /// The place, a broker or the list of either has changed.
    void changed();
    /// The rules of a broker, or how they stand.
    void rulesChanged();
    void tabRequested(mqdesk::Shell::Tab tab, const QString& subject);

private:
    BrokerSession* adopt(const QString& name, bool isBuiltIn);

    void open(Place::Kind kind, const QString& path, Tab tab);

    QWidget* m_window;
    Actions m_actions;
    QSettings m_settings;
    WorkerSetup m_workerSetup;
    Notices* m_notices;
    Worker m_local;
    std::vector<BrokerSession*> m_sessions;
    std::vector<Place> m_files;

    Place m_place;
    QPointer<BrokerSession> m_lastSession;
};

} // namespace mqdesk
