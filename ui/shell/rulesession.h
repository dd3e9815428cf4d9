#pragma once

#include "rules/rulerunner.h"
#include "ui/shell/brokersession.h"

namespace mqdesk {

/// Keeps a broker's rule file, and runs its rules while the session may change messages. It is a child of the session.
class RuleSession : public QObject
{
    Q_OBJECT

public:
    RuleSession(BrokerSession& session, std::function<QStringList()> serverLogs);
    ~RuleSession() override { m_cancel.cancel(); }
    static RuleSession& of(const BrokerSession& session);

    QString path() const;
    const Rules& rules() const { return m_rules; }
    /// Writes the file, with the rules as `change` leaves them.
    Result<void> edit(const std::function<void(Rules&)>& change);
    void resume(const QString& name);

    bool isRunning() const;
    /// Null until a round has seen the rule.
    const RuleStatus* statusOf(const QString& name) const;
    /// Why the file was refused, so that the rules are those from before.
    const QString& fileProblem() const { return m_fileProblem; }
    /// Why the last round failed.
    const QString& problem() const { return m_problem; }
    /// Rules that do not run are matched only while someone looks.
    void show();
    void hide() { m_isShown = false; }

signals:
    void changed();
    /// After each round of rules that run.
    void ran(const mqdesk::Result<mqdesk::RuleRound>& round);

private:
    /// Used in the worker's thread only.
    struct Engine
    {
        SystemClock clock;
        RuleRunner runner{clock};
    };

    void updateForSession();
    void reloadIfChanged();
    void poll();
    void take(const Result<RuleRound>& round, bool hasActed);

    BrokerSession& m_session;
    std::function<QStringList()> m_serverLogs;
    Rules m_rules;
    std::vector<RuleStatus> m_statuses;
    std::tuple<QString, QDateTime, qint64> m_fileAsRead;
    QString m_fileProblem;
    QString m_problem;
    QStringList m_warnings;
    bool m_isShown = false;
    bool m_isBusy = false;
    bool m_hasNewRules = false;
    std::optional<BrokerAccess> m_access;
    std::shared_ptr<Engine> m_engine;
    CancelFlag m_cancel;
    std::unique_ptr<Worker> m_worker;
};

} // namespace mqdesk
