#pragma once

#include "cluster/memberindex.h"
#include "ui/pages/cluster/clusterwatch.h"

#include <QElapsedTimer>

namespace mqdesk {

class FilterBar;
class MessagePanes;
class MessageTable;

/// The dead messages of all members that answer, in one list. Each round asks every member in its own thread.
class ClusterMessages : public QWidget
{
    Q_OBJECT

public:
    ClusterMessages(Shell& shell, ClusterWatch& watch, const QList<QAction*>& commands);
    ~ClusterMessages() override;

    /// An empty address shows all members.
    void showOnly(const QString& address);
    /// What a command acts on: the selection, or else all that is listed.
    Summaries subjects() const;
    /// 0 while the list does not yet match what the user asked for.
    qsizetype subjectCount() const;

signals:
    void subjectsChanged();

private:
    struct Round
    {
        MessageQuery query;
        std::map<QString, Result<Listing>> answers;
        QElapsedTimer running;
    };

    void buildLayout(const QList<QAction*>& commands);
    void updateForShell();
    void requery();
    void startRound();
    void merge(const Round& round);
    void display(const Listing& listing);
    void updateState();
    void updateDetail();

    ClusterWatch& m_watch;
    QString m_only;
    QStringList m_asked; ///< The addresses of the members that are shown and answer.
    std::map<QString, std::shared_ptr<MemberIndex>> m_indexes;
    CancelFlag m_cancel; ///< Set when the query or the members change, which ends a round unheard.
    bool m_isCurrent = false;
    qint64 m_total = -1; ///< -1 before the first answer.
    Summaries m_rows;
    QStringList m_columns;
    QString m_shares;
    QTimer m_poll;
    Worker m_merger;

    FilterBar* m_filters;
    Banner* m_problems;
    QLabel* m_count;
    MessagePanes* m_panes;
    MessageTable* m_table;
};

} // namespace mqdesk
