#include "ui/connections/brokersession.h"

#include "schema/brokerschema.h"

namespace mqdesk {

BrokerSession::BrokerSession(QString name, bool isBuiltIn, const QString& archivePath, QObject* parent)
    : QObject(parent), m_name(std::move(name)), m_isBuiltIn(isBuiltIn), m_control(archivePath), m_reader(archivePath),
      m_archiver(archivePath)
{
    m_poll.setInterval(std::chrono::seconds(1));
    connect(&m_poll, &QTimer::timeout, this, [this] {
        if (m_pollsUnderWay == 0)
            refresh();
        follow();
    });
}

void BrokerSession::attach(const BrokerAccess& access, const QString& logFile)
{
    m_access = access;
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
    m_state = State::Stopped;
    m_problem = problem;
    m_destinations.clear();
    m_properties.clear();
    ++m_generation;
    for (Worker* worker : {&m_control, &m_reader, &m_archiver})
        worker->setAccess({});
    m_poll.stop();
    emit changed();
}

QString BrokerSession::logFile() const
{
    if (m_isBuiltIn || !m_access || !m_access->endpoint.isLoopback())
        return m_logFile;
    return m_properties.value(BrokerProperty::LogFile);
}

const DestinationStatus* BrokerSession::find(const DestinationKey& key) const
{
    const auto found = std::ranges::lower_bound(m_destinations, key, std::less(), &DestinationStatus::key);
    return found != m_destinations.end() && found->key == key ? &*found : nullptr;
}

void BrokerSession::refresh()
{
    using Snapshot = std::pair<std::vector<DestinationStatus>, Settings>;
    if (!m_access)
        return;
    ++m_pollsUnderWay;
    const auto look = [](Workspace& workspace) -> Result<Snapshot> {
        MQ_LET(admin, workspace.admin());
        MQ_LET(destinations, admin->destinations());
        MQ_LET(properties, admin->brokerProperties());
        std::erase_if(destinations, [](const DestinationStatus& destination) { return destination.temporary; });
        return Snapshot{destinations, properties};
    };
    m_control.run(this, look, [this, generation = m_generation](const Result<Snapshot>& snapshot) {
        --m_pollsUnderWay;
        if (generation != m_generation)
            return;
        // Trying a refused password again and again could lock the account.
        if (!snapshot
            && (snapshot.error().code == ErrorCode::BadLogin || snapshot.error().code == ErrorCode::Forbidden))
            return detach(snapshot.error());
        if (snapshot && isOnline() && snapshot->first == m_destinations && snapshot->second == m_properties)
            return emit polled();
        m_state = snapshot ? State::Online : State::Unreachable;
        m_problem = snapshot ? std::nullopt : std::optional(snapshot.error());
        if (snapshot)
            std::tie(m_destinations, m_properties) = *snapshot;
        emit changed();
        emit polled();
    });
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
                emit followingFellShort(
                    tr("The archive cannot follow the dead message queue just now: %1").arg(problem));
            if (round && !round->gap.isEmpty())
                emit followingFellShort(round->gap);
        });
}

} // namespace mqdesk
