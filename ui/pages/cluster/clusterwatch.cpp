#include "ui/pages/cluster/clusterwatch.h"

namespace mqdesk {

QString ClusterWatch::Member::problem() const
{
    if (!session)
        return Tr::tr("The cluster reports an address that cannot be read.");
    return session->problem() ? session->problem()->message : QString();
}

ClusterWatch::ClusterWatch(Shell& shell, QObject* parent) : QObject(parent), m_shell(shell)
{
    // The read-only switch, the accounts or a trusted certificate may have changed.
    connect(&shell, &Shell::changed, this, [this] {
        if (m_broker)
            connectMembers();
    });
}

void ClusterWatch::watch(BrokerSession* broker)
{
    if (broker && broker == m_broker)
        return;
    if (m_broker)
        m_broker->disconnect(this);
    m_broker = broker;
    if (broker)
        connect(broker, &BrokerSession::polled, this, &ClusterWatch::poll);
    ++m_generation;
    m_isPolling = false;
    m_known = {};
    m_problem.clear();
    connectMembers();
    poll();
}

const ClusterWatch::Member* ClusterWatch::find(const QString& address) const
{
    const auto found =
        std::ranges::find_if(m_members, [&](const Member& member) { return member.reported.address == address; });
    return found == m_members.end() ? nullptr : &*found;
}

void ClusterWatch::poll()
{
    if (!m_broker || !m_broker->isOnline() || std::exchange(m_isPolling, true))
        return;
    const auto job = [former = m_known, properties = m_broker->properties()](AdminContext& context) -> Result<Members> {
        MQ_LET(admin, context.admin());
        MQ_LET(reported, admin->clusterMembers());
        const std::vector<ClusterMember> members = distinctMembers(reported);
        if (members.size() < 2)
            return Members{{members.empty() ? ClusterMember() : members.front()}};
        if (members == former.members)
            return former;
        return Members{members, ownMemberAddress(members, context.access().value().endpoint, properties)};
    };
    m_broker->control().run(this, job, [this, generation = m_generation](const Result<Members>& seen) {
        if (generation != m_generation)
            return;
        m_isPolling = false;
        m_problem = seen ? QString() : seen.error().message;
        if (seen)
            m_known = *seen;
        connectMembers();
    });
}

Result<SavedConnection> ClusterWatch::connectionTo(const QString& address) const
{
    if (!m_broker || !m_broker->access())
        return Error{ErrorCode::Unavailable, tr("No broker is connected.")};
    SavedConnection through = m_broker->connection();
    through.access = m_broker->access().value();
    if (address == m_known.ownAddress)
        return through;
    std::vector<SavedConnection> known;
    for (const BrokerSession* session : m_shell.sessions()) {
        if (!session->isBuiltIn())
            known.push_back(session->connection());
    }
    return memberConnection(through, address, known);
}

BrokerSession* ClusterWatch::link(const QString& address)
{
    auto connection = connectionTo(address);
    if (!connection)
        return nullptr;
    Link& kept = m_links[address];
    if (!kept.session) {
        kept.session = new BrokerSession(address, false, m_shell.workerSetup(), this);
        connect(kept.session, &BrokerSession::changed, this, &ClusterWatch::changed, Qt::QueuedConnection);
    }
    // Not again with the same settings: repeating a refused password could lock the account.
    if (std::exchange(kept.tried, connection->access) != connection->access) {
        connection->name = address;
        kept.session->describe(*connection);
        kept.session->attach(connection->access);
    }
    return kept.session;
}

void ClusterWatch::retry(const QString& address)
{
    if (const auto kept = m_links.find(address); kept != m_links.end() && !kept->second.session->isOnline())
        kept->second.tried.reset();
    connectMembers();
}

void ClusterWatch::connectMembers()
{
    if (!m_broker || !m_broker->access()) {
        ++m_generation;
        m_isPolling = false;
        m_known = {};
    }
    m_members.clear();
    if (m_known.members.size() > 1) {
        for (const ClusterMember& reported : m_known.members) {
            const bool isOwn = !m_known.ownAddress.isEmpty() && reported.address == m_known.ownAddress;
            m_members.push_back({reported, isOwn, isOwn ? m_broker.data() : link(reported.address)});
        }
    }
    for (auto& [address, kept] : m_links) {
        const Member* member = find(address);
        if ((!member || member->session != kept.session) && std::exchange(kept.tried, std::nullopt))
            kept.session->detach();
    }
    emit changed();
}

} // namespace mqdesk
