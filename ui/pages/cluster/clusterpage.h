#pragma once

#include "ui/pages/cluster/clusterwatch.h"

class QStackedWidget;
class QTableView;

namespace mqdesk {

class ClusterCommands;
class MessageBrowser;
class MessageCommands;
class EmptyState;
class RowsModel;

/// The members of the current broker's cluster, and below them their dead messages together.
class ClusterPage : public QWidget
{
    Q_OBJECT

public:
    ClusterPage(Shell& shell, MessageCommands& messageCommands);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void updateForShell();
    void display();
    void buildContent();
    void showMembers();
    void sayWhyEmpty();
    void updateBrowser();
    void choose(const QString& address);

    Shell& m_shell;
    MessageCommands& m_messageCommands;
    ClusterWatch* m_watch;
    ClusterCommands* m_commands;
    QStackedWidget* m_stack;
    EmptyState* m_empty;
    std::vector<QStringList> m_rows;
    QString m_chosen; ///< A member's address, or empty for all.
    // Built when the first cluster is seen.
    QWidget* m_content = nullptr;
    RowsModel* m_model = nullptr;
    QTableView* m_table = nullptr;
    Banner* m_missing = nullptr;
    MessageBrowser* m_messages = nullptr;
};

} // namespace mqdesk
