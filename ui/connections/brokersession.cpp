#include "ui/connections/brokersession.h"

#include "schema/brokerschema.h"

#include <QElapsedTimer>

namespace mqdesk {

namespace {

constexpr std::chrono::milliseconds ShortestPollPause{1000};
constexpr std::chrono::milliseconds LongestPollPause{10'000};
/// A real broker's properties are 45 KB and seldom change.
constexpr int PollsPerPropertyLook = 5;

} // namespace

BrokerSession::BrokerSession(QString name, bool isBuiltIn, const QString& archivePath, QObject* parent)
    : QObject(parent), m_connection{.name = std::move(name), .access = {}}, m_isBuiltIn(isBuiltIn),
      m_control(archivePath), m_reader(archivePath), m_archiver(archivePath)
{
    connect(&m_control, &Worker::warned, this, &BrokerSession::warned);
    m_poll.setInterval(ShortestPollPause);
    connect(&m_poll, &QTimer::timeout, this, [this] {
        if (m_pollsUnderWay == 0 && m_nextPoll.hasExpired())
            poll(++m_pollCount % PollsPerPropertyLook == 0 || !isOnline());
        follow();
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
        m_look = std::make_shared<const BrokerLook>();
    m_access = m_connection.access = access;
    m_logFile = logFile;
    m_state = State::Connecting;
    m_problem.reset();
    ++m_generation;
    for (Worker* worker : {&m_control, &m_reader, &m_archiver})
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
    m_look = std::make_shared<const BrokerLook>();
    m_lastSeen = 0;
    ++m_generation;
    for (Worker* worker : {&m_control, &m_reader, &m_archiver})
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
    const std::vector<DestinationStatus>& all = destinations();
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
    const auto look = [previous = m_look, readsProperties, queues = m_connection.queues](Workspace& workspace) {
        QElapsedTimer timer;
        timer.start();
        Result<BrokerLookPtr> found = lookAtBroker(workspace, previous, readsProperties, queues);
        return std::pair(std::move(found), std::chrono::milliseconds(timer.elapsed()));
    };
    m_control.run(this, look, [this, generation = m_generation](const auto& outcome) {
        --m_pollsUnderWay;
        if (generation != m_generation)
            return;
        // Watching must not keep a large or busy broker occupied for more than a fifth of the time.
        m_nextPoll.setRemainingTime(outcome.first ? std::min(4 * outcome.second, LongestPollPause)
                                                  : std::chrono::milliseconds(0));
        take(outcome.first);
    });
}

void BrokerSession::take(const Result<BrokerLookPtr>& look)
{
    if (!look && look.error().needsOtherCredentials())
        return detach(look.error());
    if (look)
        m_lastSeen = SystemClock().now();
    if (!look || !isOnline() || *look != m_look) {
        m_state = look ? State::Online : State::Unreachable;
        m_problem = look ? std::nullopt : std::optional(look.error());
        if (look)
            m_look = *look;
        emit changed();
    }
    emit polled();
}

void BrokerSession::administer(const QString& action, const QString& subject,
                               const std::function<Result<void>(AdminClient&)>& change, QObject* context,
                               const std::function<void(const Result<void>&)>& done)
{
    m_control.run(
        context, [=](Workspace& workspace) { return workspace.administer(action, subject, change); }, done);
    refresh();
}

void BrokerSession::setFollowed(bool followed)
{
    if (followed != isFollowed())
        m_follower = followed ? std::make_shared<ArchiveFollower>() : nullptr;
    follow();
}

void BrokerSession::follow()
{
    if (!m_follower || !isOnline() || std::exchange(m_isFollowing, true))
        return;
    m_archiver.run(
        this, [follower = m_follower](Workspace& workspace) { return follower->poll(workspace); },
        [this](const Result<ArchiveFollower::Round>& round) {
            m_isFollowing = false;
            const QString problem = round ? QString() : round.error().message;
            if (std::exchange(m_followProblem, problem) != problem && !round && isOnline())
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
