#include "ui/shell/rulesession.h"

#include "base/folders.h"
#include "base/privatefile.h"

#include <QFileInfo>

namespace mqdesk {

RuleSession::RuleSession(BrokerSession& session, std::function<QStringList()> serverLogs)
    : QObject(&session), m_session(session), m_serverLogs(std::move(serverLogs))
{
    connect(&session, &BrokerSession::changed, this, &RuleSession::updateForSession);
    connect(&session, &BrokerSession::polled, this, &RuleSession::poll);
}

RuleSession& RuleSession::of(const BrokerSession& session)
{
    return *session.findChild<RuleSession*>(QString(), Qt::FindDirectChildrenOnly);
}

/// By the address, so that a connection that is pointed at another broker does not take its rules along.
QString RuleSession::path() const
{
    const QString broker =
        m_session.isBuiltIn() ? SavedConnections::BuiltInName : m_session.connection().access.endpoint.text();
    return rulePath(m_session.control().setup().archivePath, broker, u"rules"_s);
}

bool RuleSession::isRunning() const
{
    return m_session.mayChange() && std::ranges::any_of(m_rules, &Rule::isEnabled);
}

const RuleStatus* RuleSession::statusOf(const QString& name) const
{
    const auto found = std::ranges::find(m_statuses, name, &RuleStatus::name);
    return found == m_statuses.end() ? nullptr : &*found;
}

void RuleSession::show()
{
    if (!std::exchange(m_isShown, true))
        poll();
}

void RuleSession::updateForSession()
{
    if (std::get<QString>(m_fileAsRead) != path()) {
        m_rules.clear();
        reloadIfChanged();
    }
    if (std::exchange(m_access, m_session.access()) == m_session.access())
        return;
    std::exchange(m_cancel, {}).cancel();
    m_engine.reset();
    m_statuses.clear();
    m_problem.clear();
    if (m_worker)
        m_worker->setAccess(m_access);
    emit changed();
}

void RuleSession::reloadIfChanged()
{
    const QFileInfo file(path());
    const std::tuple state(file.filePath(), file.lastModified(), file.size());
    if (std::exchange(m_fileAsRead, state) == state)
        return;
    const Result<Rules> read = file.exists() ? readRuleFile(file.filePath()) : Rules();
    m_fileProblem = read ? QString() : read.error().message;
    if (read) {
        m_rules = *read;
        m_hasNewRules = true;
        std::exchange(m_cancel, {}).cancel();
    }
    emit changed();
}

Result<void> RuleSession::edit(const std::function<void(Rules&)>& change)
{
    reloadIfChanged();
    if (!m_fileProblem.isEmpty())
        return Error{ErrorCode::Invalid, m_fileProblem};
    Rules rules = m_rules;
    change(rules);
    MQ_LET(text, rulesText(rules));
    MQ_TRY(makePrivateFolder(QFileInfo(path()).path()));
    MQ_TRY(writePrivateFile(path(), text.toUtf8()));
    std::get<QDateTime>(m_fileAsRead) = {};
    poll();
    return {};
}

void RuleSession::resume(const QString& name)
{
    m_worker->run(
        this, [name](AdminContext& context) { return resumeRule(context, name); },
        [this](const Result<void>& outcome) {
            if (!outcome)
                emit m_session.warned(outcome.error().message);
            poll();
        });
}

void RuleSession::poll()
{
    reloadIfChanged();
    const bool acts = isRunning();
    if (!(acts || (m_isShown && m_session.isOnline() && !m_rules.empty())) || std::exchange(m_isBusy, true))
        return;
    if (!m_worker) {
        m_worker = std::make_unique<Worker>(m_session.control().setup(), nullptr, std::chrono::seconds(5));
        m_worker->setAccess(m_access);
    }
    const bool needsRules = std::exchange(m_hasNewRules, false) || !m_engine;
    if (!m_engine)
        m_engine = std::make_shared<Engine>();
    const auto round = [engine = m_engine, rules = needsRules ? std::optional(m_rules) : std::nullopt,
                        logs = m_serverLogs(), acts, cancel = m_cancel](AdminContext& context) {
        if (rules)
            engine->runner.setRules(*rules);
        engine->runner.setServerLogs(logs);
        return engine->runner.run(context, acts ? RuleRunner::Mode::Act : RuleRunner::Mode::Count, cancel);
    };
    m_worker->run(this, round, [this, acts, cancel = m_cancel](const Result<RuleRound>& outcome) {
        m_isBusy = false;
        cancel.isCancelled() ? poll() : take(outcome, acts);
    });
}

void RuleSession::take(const Result<RuleRound>& round, bool hasActed)
{
    m_problem = round ? QString() : round.error().message;
    if (round) {
        m_statuses = round->statuses;
        for (const RuleJob& job : round->jobs) {
            if (!job.report.warnings.isEmpty() && std::exchange(m_warnings, job.report.warnings) != job.report.warnings)
                emit m_session.warned(u"%1: %2"_s.arg(job.rule, m_warnings.join(u' ')));
        }
    }
    if (hasActed)
        emit ran(round);
    emit changed();
}

} // namespace mqdesk
