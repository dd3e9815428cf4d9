#pragma once

#include "triage/summary.h"
#include "ui/pages/cluster/clusterwatch.h"

namespace mqdesk {

class ClusterMessages;

/// The Cluster menu. A message is resent or discarded on the member that it lies on, in that member's transactions.
class ClusterCommands : public QObject
{
    Q_OBJECT

public:
    ClusterCommands(Shell& shell, ClusterWatch& watch);

    QList<QAction*> messageActions() const { return {m_resend, m_discard}; }
    QList<QAction*> memberActions() const { return {m_open, m_test}; }
    void actOn(ClusterMessages* messages);
    void chooseMember(const QString& address);
    /// Gives the chosen member a place in the tree, with all pages.
    void openMember();
    void testMember(const QString& address);

private:
    /// The messages of one member.
    struct Share
    {
        QString address;
        QPointer<BrokerSession> session;
        Summaries messages;
    };
    using Shares = std::vector<Share>;

    Shares shares() const;
    void askToResend(const Shares& all, size_t index);
    void askToDiscard();
    void updateActions();

    Shell& m_shell;
    ClusterWatch& m_watch;
    QPointer<ClusterMessages> m_messages;
    QString m_chosen;
    QAction* m_show;
    QAction* m_resend;
    QAction* m_discard;
    QAction* m_open;
    QAction* m_test;
};

} // namespace mqdesk
