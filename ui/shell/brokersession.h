#pragma once

#include "admin/deadmessagearchiver.h"
#include "openmq/savedconnections.h"
#include "ui/shell/worker.h"

#include "ui/shell/brokersnapshot.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace mqdesk {

/// One broker as the window knows it. It asks the broker for its state every second, so that changes by anyone show.
class BrokerSession : public QObject
{
    Q_OBJECT

public:
    enum class State { Stopped, Connecting, Online, Unreachable };

    BrokerSession(QString name, bool isBuiltIn, const WorkerSetup& setup, QObject* parent);

    /// Takes note of the connection's settings, without connecting.
    void describe(const SavedConnection& connection);
    void attach(const BrokerAccess& access, const QString& logFile = {});
    /// `problem` says why, if it did not stop on purpose.
    void detach(const std::optional<Error>& problem = {});

    /// With its passwords while it is attached.
    const SavedConnection& connection() const { return m_connection; }
    const QString& name() const { return m_connection.name; }
    bool isBuiltIn() const { return m_isBuiltIn; }
    State state() const { return m_state; }
    bool isOnline() const { return m_state == State::Online; }
    const std::optional<Error>& problem() const { return m_problem; }
    const std::optional<BrokerAccess>& access() const { return m_access; }
    bool hasAdminAccount() const { return m_isBuiltIn || m_connection.access.hasAdminAccount(); }
    bool isReadOnly() const { return m_connection.access.isReadOnly; }
    /// Whether commands that change messages should be offered; with `mayAdminister`, those that change the broker.
    bool mayChange() const { return isOnline() && !isReadOnly(); }
    bool mayAdminister() const { return mayChange() && hasAdminAccount(); }
    QString address() const { return m_access ? m_access->endpoint.text() : QString(); }
    /// Empty if the log is on another machine and the connection names no path.
    QString logFile() const;

    /// As last seen.
    const std::vector<DestinationStatus>& destinations() const { return m_snapshot->destinations; }
    const std::vector<DestinationStatus>& temporaries() const { return m_snapshot->temporaries; }
    const DestinationStatus* find(const DestinationKey& key) const;
    const Settings& properties() const { return m_snapshot->properties; }
    /// When the broker last answered; 0 if it has not yet.
    EpochMs lastSeen() const { return m_lastSeen; }

    /// For short requests, and for long reads.
    Worker& control() { return m_control; }
    Worker& reader() { return m_reader; }
    void refresh();
    /// Makes a change, enters it in the history, and shows its effect.
    void administer(const QString& action, const QString& subject,
                    const std::function<Result<void>(AdminClient&)>& change, QObject* receiver,
                    const std::function<void(const Result<void>&)>& done);

    /// Whether the archive copies each dead message.
    bool isArchiving() const { return m_archiver != nullptr; }
    void setArchiving(bool archives);

signals:
    void changed();
    /// After every poll of the broker, whether or not it answered or anything changed.
    void polled();
    /// The archive may lack dead messages, or the history a change.
    void warned(const QString& text);

private:
    void poll(bool readsProperties);
    void take(const Result<BrokerSnapshotPtr>& snapshot);
    void archiveNewDeaths();

    SavedConnection m_connection;
    bool m_isBuiltIn;
    State m_state = State::Stopped;
    std::optional<Error> m_problem;
    std::optional<BrokerAccess> m_access;
    QString m_logFile;
    BrokerSnapshotPtr m_snapshot = std::make_shared<const BrokerSnapshot>();
    EpochMs m_lastSeen = 0;
    QDeadlineTimer m_nextPoll;
    qint64 m_pollCount = 0;
    int m_generation = 0;
    int m_pollsUnderWay = 0;
    std::shared_ptr<DeadMessageArchiver> m_archiver;
    bool m_isArchivingNow = false;
    QString m_archiveProblem;
    QTimer m_poll;
    Worker m_control;
    Worker m_reader;
    Worker m_archiveWorker;
};

/// Why the connection does not allow administration; empty if it does.
QString administrationBarrier(const BrokerSession& session);

} // namespace mqdesk
