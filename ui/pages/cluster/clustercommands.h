#pragma once

#include "ui/pages/cluster/clusterwatch.h"

namespace mqdesk {

/// The Cluster menu.
class ClusterCommands : public QObject
{
    Q_OBJECT

public:
    ClusterCommands(Shell& shell, ClusterWatch& watch);

    QList<QAction*> memberActions() const { return {m_open, m_test}; }

    void chooseMember(const QString& address);
    /// Gives the chosen member a place in the tree, with all pages.
    void openMember();
    void testMember(const QString& address);

private:
    void updateActions();

    Shell& m_shell;
    ClusterWatch& m_watch;

    QString m_chosen;
    QAction* m_show;

    QAction* m_open;
    QAction* m_test;
};

} // namespace mqdesk
