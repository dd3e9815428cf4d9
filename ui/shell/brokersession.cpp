#include "ui/shell/brokersession.h"

#include "schema/brokerschema.h"

#include <QElapsedTimer>

namespace mqdesk {

namespace {

constexpr std::chrono::milliseconds ShortestPollPause{1000};
/// A real broker's properties are 45 KB and seldom change.
constexpr int PollsPerPropertyRead = 5;

} // namespace

BrokerSession::BrokerSession(QString name, bool isBuiltIn, const WorkerSetup& setup, QObject* parent)
    : QObject(parent), m_connection{.name = std::move(name), .access = {}}, m_isBuiltIn(isBuiltIn), m_control(setup),
      m_reader(setup), m_archiveWorker(setup)
{
    connect(&m_control, &Worker::warned, this, &BrokerSession::warned);
    m_poll.setInterval(ShortestPollPause);
    connect(&m_poll, &QTimer::timeout, this, [this] {
        if (m_pollsUnderWay == 0 && m_nextPoll.hasExpired())
            // The built-in broker's properties list its faults.
            poll(++m_pollCount % PollsPerPropertyRead == 0 || !isOnline() || isBuiltInBroker(properties()));
        archiveNewDeaths();
    });
}

void BrokerSession::describe(const SavedConnection& connection)
{
    m_connection = connection;
    emit changed();
}

void BrokerSession::attach(const BrokerAccess& access, const QString& logFile)
{
    if (m_access && m_access->endpoint != access.endpoint)
        m_snapshot = std::make_shared<const BrokerSnapshot>();
    m_access = m_connection.access = access;
    m_logFile = logFile;
    m_state = State::Connecting;
    m_problem.reset();
    ++m_generation;
    for (Worker* worker : {&m_control, &m_reader, &m_archiveWorker})
        worker->setAccess(access);
    m_poll.start();
    refresh();
    emit changed();
}

void BrokerSession::detach(const std::optional<Error>& problem)
{
    m_access.reset();
    m_connection.access.password.clear();
    m_connection.access.messagingPassword.clear();
    m_state = State::Stopped;
    m_problem = problem;
    m_snapshot = std::make_shared<const BrokerSnapshot>();
    m_lastSeen = 0;
    ++m_generation;
    for (Worker* worker : {&m_control, &m_reader, &m_archiveWorker})
        worker->setAccess({});
    m_poll.stop();
    emit changed();
}

QString BrokerSession::logFile() const
{
    if (m_isBuiltIn || !m_logFile.isEmpty() || !m_access || !m_access->endpoint.isLoopback())
        return m_logFile;
    return properties().value(BrokerProperty::LogFile);
}

const DestinationStatus* BrokerSession::find(const DestinationKey& key) const
{
    const std::vector<DestinationStatus>& all = key.isTemporary() ? temporaries() : destinations();
    const auto found = std::ranges::lower_bound(all, key, std::less(), &DestinationStatus::key);
    return found != all.end() && found->key == key ? &*found : nullptr;
}

void BrokerSession::refresh()
{
    poll(true);
}

void BrokerSession::poll(bool readsProperties)
{
    if (!m_access)
        return;
    ++m_pollsUnderWay;
    const auto snapshot = [previous = m_snapshot, readsProperties,
                           queues = m_connection.queues](AdminContext& context) {
        QElapsedTimer timer;
        timer.start();
        Result<BrokerSnapshotPtr> found = readSnapshot(context, previous, readsProperties, queues);
        return std::pair(std::move(found), std::chrono::milliseconds(timer.elapsed()));
    };
    m_control.run(this, snapshot, [this, generation = m_generation](const auto& outcome) {
        --m_pollsUnderWay;
        if (generation != m_generation)
            return;
        const auto& [found, duration] = outcome;
        m_nextPoll.setRemainingTime(found ? pollPause(**found, *found != m_snapshot, duration)
                                          : std::chrono::milliseconds(0));
        take(found);
    });
}

void BrokerSession::take(const Result<BrokerSnapshotPtr>& snapshot)
{
    if (!snapshot && snapshot.error().needsOtherCredentials())
        return detach(snapshot.error());
    if (snapshot)
        m_lastSeen = SystemClock().now();
    if (!snapshot || !isOnline() || *snapshot != m_snapshot) {
        m_state = snapshot ? State::Online : State::Unreachable;
        m_problem = snapshot ? std::nullopt : std::optional(snapshot.error());
        if (snapshot)
            m_snapshot = *snapshot;
        emit changed();
    }
    emit polled();
}

void BrokerSession::administer(const QString& action, const QString& subject,
                               const std::function<Result<void>(AdminClient&)>& change, QObject* receiver,
                               const std::function<void(const Result<void>&)>& done)
{
    m_control.run(
        receiver, [=](AdminContext& context) { return context.administer(action, subject, change); }, done);
    refresh();
}

void BrokerSession::setArchiving(bool archives)
{
    if (archives != isArchiving())
        m_archiver = archives ? std::make_shared<DeadMessageArchiver>() : nullptr;
    archiveNewDeaths();
}

void BrokerSession::archiveNewDeaths()
{
    if (!m_archiver || !isOnline() || std::exchange(m_isArchivingNow, true))
        return;
    m_archiveWorker.run(
        this, [archiver = m_archiver](AdminContext& context) { return archiver->poll(context); },
        [this](const Result<DeadMessageArchiver::Round>& round) {
            m_isArchivingNow = false;
            const QString problem = round ? QString() : round.error().message;
            if (std::exchange(m_archiveProblem, problem) != problem && !round && isOnline())
                emit warned(tr("The archive cannot follow the dead message queue just now: %1").arg(problem));
            if (round && !round->gap.isEmpty())
                emit warned(round->gap);
        });
}

QString administrationBarrier(const BrokerSession& session)
{
    if (!session.hasAdminAccount())
        return Tr::tr("This connection has only a messaging account. To see and change how the broker runs, add an "
                      "administrator's account under Broker ▸ Edit or Test the Connection.");
    if (session.isReadOnly())
        return Tr::tr("This connection is read-only, so nothing here can be changed. Broker ▸ Read-only turns that "
                      "off.");
    return {};
}

} // namespace mqdesk
