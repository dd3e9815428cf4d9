#pragma once

#include "admin/members.h"
#include "ui/shell/shell.h"

namespace mqdesk {

/// The members of one broker's cluster, each with a session. Those sessions are not in the tree, and are connected only
/// while the cluster is watched.
class ClusterWatch : public QObject
{
    Q_OBJECT

public:
    struct Member
    {
        ClusterMember reported;
        bool isOwn = false;              ///< The watched broker itself, reached as its connection says.
        QPointer<BrokerSession> session; ///< Null if its address cannot be read.

        bool isOnline() const { return session && session->isOnline(); }
        /// Why it does not answer; empty if it does, or is still being tried.
        QString problem() const;
    };

    ClusterWatch(Shell& shell, QObject* parent);

    /// Null ends all asking.
    void watch(BrokerSession* broker);
    BrokerSession* broker() const { return m_broker; }
    /// As last reported, so that the others stay in reach while the watched broker is down. Empty for a lone broker.
    const std::vector<Member>& members() const { return m_members; }
    /// Null if there is none.
    const Member* find(const QString& address) const;
    bool hasAnswer() const { return !m_known.members.empty(); }
    const QString& problem() const { return m_problem; }
    /// With the settings of the moment.
    Result<SavedConnection> connectionTo(const QString& address) const;
    /// Tries a member again that refused the login or was not trusted.
    void retry(const QString& address);

signals:
    void changed();

private:
    struct Members
    {
        std::vector<ClusterMember> members;
        QString ownAddress;
    };
    struct Link
    {
        BrokerSession* session = nullptr;
        std::optional<BrokerAccess> tried;
    };

    void poll();
    void connectMembers();
    BrokerSession* link(const QString& address);

    Shell& m_shell;
    QPointer<BrokerSession> m_broker;
    int m_generation = 0;
    bool m_isPolling = false;
    Members m_known;
    QString m_problem;
    std::vector<Member> m_members;
    /// Never shrinks: an open dialog may be using a member that has just left.
    std::map<QString, Link> m_links;
};

} // namespace mqdesk
