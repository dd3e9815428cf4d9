#include "admin/deadmessagearchiver.h"
#include "app/cmd/output.h"
#include "app/cmd/watchcommand.h"
#include "app/common/terminal.h"
#include "index/explanation.h"
#include "monitor/prometheus.h"
#include "monitor/standstill.h"
#include "monitor/webhook.h"

#include <QDeadlineTimer>
#include <QSaveFile>
#include <QThread>

namespace mqdesk {

namespace {

QJsonObject ruleResultJson(const RuleJob& job, const MessageResult& result, bool isDryRun)
{
    const QString wouldDo = job.action == Rule::Action::Discard ? u"would-discard"_s : u"would-send"_s;
    QJsonObject fields = messageResultJson(
        result, isDryRun && result.outcome == Outcome::NotTried ? wouldDo : outcomeName(result.outcome));
    fields.insert(u"rule"_s, job.rule);
    fields.insert(u"action"_s, Rule::actionNames()[int(job.action)]);
    return fields;
}

Result<void> loadRules(const Invocation& call, RuleRunner& runner)
{
    MQ_LET(path, call.requiredFile());
    MQ_LET(rules, readRuleFile(path));
    MQ_LET(query, call.query());
    runner.setRules(std::move(rules));
    runner.setServerLogs(query.serverLogs);
    return {};
}

void printRuleStatuses(const Rules& rules, const RuleRound& round, bool asJson)
{
    std::vector<QStringList> rows;
    for (size_t index = 0; index < rules.size(); ++index) {
        const RuleStatus& status = round.statuses[index];
        const RuleRecord& record = status.record;
        const QString state = !rules[index].isEnabled ? u"disabled"_s : status.isStopped ? u"stopped"_s : u"enabled"_s;
        if (asJson)
            printJson({{u"rule"_s, status.name},
                       {u"action"_s, Rule::actionNames()[int(rules[index].action.value())]},
                       {u"state"_s, state},
                       {u"matches"_s, status.matches},
                       {u"givenUp"_s, status.givenUp},
                       {u"resent"_s, record.resent},
                       {u"moved"_s, record.moved},
                       {u"discarded"_s, record.discarded},
                       {u"lastAction"_s, jsonTime(status.lastAction)},
                       {u"nextAction"_s, jsonTime(status.nextAction)}});
        rows.push_back({status.name, state, QString::number(status.matches), QString::number(status.givenUp),
                        record.doneText(), status.nextAction == 0 ? QString() : shortTime(status.nextAction),
                        rules[index].summary()});
    }
    if (!asJson)
        printTable({Tr::tr("Rule"), Tr::tr("State"), Tr::tr("Matches now"), Tr::tr("Given up"), Tr::tr("Results"),
                    Tr::tr("Next run"), Tr::tr("Action")},
                   rows);
}

void printRuleHints(const RuleRound& round)
{
    for (const RuleStatus& status : round.statuses) {
        for (const QString& hint : status.hints)
            printWarning(u"%1: %2"_s.arg(status.name, hint));
    }
}

Result<void> listRules(const Invocation& call)
{
    const SystemClock clock;
    RuleRunner runner(clock);
    MQ_TRY(loadRules(call, runner));
    MQ_LET(context, call.context(true));
    MQ_LET(round, runner.run(*context, RuleRunner::Mode::Count));
    printRuleStatuses(runner.rules(), round, call.wantsJson());
    printRuleHints(round);
    return {};
}

Result<void> resumeNamedRule(const Invocation& call)
{
    if (!call.has(u"n"_s))
        return Error{ErrorCode::Invalid, Tr::tr("Name the rule with -n.")};
    MQ_LET(connection, call.connection());
    MQ_TRY(resumeRule(*contextOn(connection.access), call.value(u"n"_s)));
    (call.wantsJson() ? printProblem : printResult)(Tr::tr("Done."));
    return {};
}

/// Returns whether it left nothing undone.
bool printRuleJob(const Invocation& call, const RuleJob& job)
{
    const bool isDryRun = call.has(u"dry-run"_s);
    for (const MessageResult& result : job.report.results) {
        const QJsonObject fields = ruleResultJson(job, result, isDryRun);
        if (call.wantsJson())
            printJson(fields);
        else
            printMessageResult(false, result, job.rule + u"  "_s + fields[u"outcome"].toString());
    }
    std::ranges::for_each(job.report.warnings, printWarning);
    if (!isDryRun)
        (call.wantsJson() ? printProblem : printResult)(
            u"%1, %2: %3"_s.arg(job.rule, Rule::actionNames()[int(job.action)], job.report.summary()));
    return isDryRun || (job.report.isComplete() && !job.report.interruption);
}

/// Does what is due for the messages that are dead now. A limit for each second is waited for; a longer one is not.
Result<void> runRulesOnce(const Invocation& call, AdminContext& context, RuleRunner& runner)
{
    const bool isDryRun = call.has(u"dry-run"_s);
    cancelOnTerminationSignals(call.cancel());
    bool isComplete = true;
    for (bool isFirst = true;; isFirst = false) {
        MQ_LET(round, runner.run(context, isDryRun ? RuleRunner::Mode::DryRun : RuleRunner::Mode::Act, call.cancel()));
        runner.ignoreNewDeaths();
        for (const RuleJob& job : round.jobs)
            isComplete = printRuleJob(call, job) && isComplete;
        if (isFirst)
            printRuleHints(round);
        if (!isDryRun && std::ranges::any_of(round.statuses, &RuleStatus::hasBacklog)) {
            QThread::msleep(100);
            continue;
        }
        if (!call.wantsJson())
            printRuleStatuses(runner.rules(), round, false);
        for (const RuleStatus& status : round.statuses) {
            if (!status.problem.isEmpty() && !isDryRun)
                return Error{ErrorCode::Failed, status.problem};
        }
        return isComplete ? call.cancel().check()
                          : Error{ErrorCode::Failed, Tr::tr("The rules have left something undone.")};
    }
}

/// What `run rules` adds to the polls of `watch bkr`.
class RuleService
{
public:
    RuleService(const Invocation& call, AdminContext& context, RuleRunner& runner)
        : m_call(call), m_context(context), m_runner(runner)
    {
    }

    Result<void> run()
    {
        const QString url =
            m_call.has(u"webhook"_s) ? m_call.value(u"webhook"_s) : qEnvironmentVariable("MQDESK_WEBHOOK");
        if (!url.isEmpty() || m_call.has(u"webhook"_s) || m_call.has(u"webhook-card"_s)
            || m_call.has(u"webhook-exceptions"_s)) {
            MQ_LET(parsed, Webhook::parseUrl(url));
            m_webhook.emplace(Webhook::Options{parsed});
        }
        MQ_TRY(writeMetrics(prometheusDownText(m_context.brokerName())));
        takeReloadSignal();
        return watchUntilStopped(
            m_call, m_context,
            {[this](BrokerMonitor& monitor) { return poll(monitor); },
             [this](const Alert& alert, const QJsonObject& event) {
                 if (m_webhook)
                     m_webhook->post(webhookPayload(
                         event, alert, {m_call.has(u"webhook-card"_s), m_call.has(u"webhook-exceptions"_s)}));
             }});
    }

private:
    Result<void> poll(BrokerMonitor& monitor)
    {
        if (takeReloadSignal()) {
            const Result<void> loaded = loadRules(m_call, m_runner);
            monitor.ruleAlerts().noteFile(loaded ? QString() : loaded.error().message);
            loaded ? print(u"reloaded"_s, {{u"rules"_s, qint64(m_runner.rules().size())}})
                   : warn(Tr::tr("The old rules stay in force. %1").arg(loaded.error().message));
        }
        // A paused service would keep the rules waiting, and with them the alert about it.
        const auto admin = m_context.admin();
        const auto services = admin ? (*admin)->services() : admin.error();
        const auto pause = services ? pauseOf(*services) : std::nullopt;
        const Result<RuleRound> round = pause && pause->isTotal ? Error{ErrorCode::Unavailable, pause->text}
                                                                : m_runner.run(m_context, RuleRunner::Mode::Act,
                                                                               m_call.cancel(), [this] { archive(); });
        if (!round && round.error().needsOtherCredentials())
            return round.error();
        monitor.ruleAlerts().note(round);
        if (round)
            printRound(*round);
        for (const QString& failure : m_webhook ? m_webhook->takeFailures() : QStringList())
            warn(Tr::tr("An alert did not reach the webhook: %1").arg(failure));
        if (m_call.has(u"prometheus-file"_s)
            && (m_nextMetrics.hasExpired()
                || (round && !round->jobs.empty() && m_nextMetrics.remainingTime() < 13'000)))
            refreshMetrics();
        return m_call.checkOutput();
    }

    void archive()
    {
        const auto round = m_archiver.poll(m_context);
        warnOnce(
            m_archiveProblem,
            round ? QString()
                  : Tr::tr("The archive cannot follow the dead message queue just now: %1").arg(round.error().message));
        if (round && !round->gap.isEmpty())
            warn(round->gap);
    }

    void printRound(const RuleRound& round)
    {
        if (std::exchange(m_lastRound, SystemClock().now()) == 0)
            printRuleHints(round);
        m_statuses = round.statuses;
        for (const RuleJob& job : round.jobs) {
            for (const MessageResult& result : job.report.results)
                print(u"rule"_s, ruleResultJson(job, result, false));
            if (job.report.interruption)
                warn(u"%1: %2"_s.arg(job.rule, job.report.interruption->message));
            if (!job.report.warnings.isEmpty())
                warnOnce(m_jobWarning, job.report.warnings.join(u' '));
        }
    }

    void refreshMetrics()
    {
        m_nextMetrics.setRemainingTime(std::chrono::seconds(15));
        const auto admin = m_context.admin();
        const Result<QString> text = admin ? prometheusText(**admin, m_context.brokerName()) : admin.error();
        const Result<void> written = writeMetrics(text ? *text : prometheusDownText(m_context.brokerName()));
        warnOnce(m_metricsProblem, written ? QString() : written.error().message);
    }

    /// Whole or not at all, and readable by the exporter's account.
    Result<void> writeMetrics(const QString& ofBroker) const
    {
        if (!m_call.has(u"prometheus-file"_s))
            return {};
        QSaveFile file(m_call.value(u"prometheus-file"_s));
        const QString text =
            ofBroker + u'\n' + prometheusRulesText(m_statuses, m_context.brokerName(), m_lastRound) + u'\n';
        if (!file.open(QIODevice::WriteOnly) || file.write(text.toUtf8()) < 0 || !file.commit())
            return Error{ErrorCode::Io, Tr::tr("Cannot write %1: %2").arg(file.fileName(), file.errorString())};
        return {};
    }

    void print(const QString& event, const QJsonObject& fields) const
    {
        printEvent(m_context.brokerName(), event, fields);
    }
    void warn(const QString& text) const { print(u"warning"_s, {{u"text"_s, text}}); }
    void warnOnce(QString& last, const QString& text) const
    {
        if (std::exchange(last, text) != text && !text.isEmpty())
            warn(text);
    }

    const Invocation& m_call;
    AdminContext& m_context;
    RuleRunner& m_runner;
    DeadMessageArchiver m_archiver;
    std::optional<Webhook> m_webhook;
    std::vector<RuleStatus> m_statuses;
    EpochMs m_lastRound = 0;
    QDeadlineTimer m_nextMetrics{0};
    QString m_archiveProblem;
    QString m_metricsProblem;
    QString m_jobWarning;
};

QList<QCommandLineOption> serviceFlags()
{
    return QList<QCommandLineOption>{
               {u"webhook"_s,
                Tr::tr("Post each alert here as JSON. MQDESK_WEBHOOK does the same, unseen by other users."), u"URL"_s},
               {u"webhook-card"_s, Tr::tr("Post an Adaptive Card, for a workflow of Teams.")},
               {u"webhook-exceptions"_s, Tr::tr("Include the text of exceptions, which may quote messages.")},
               {u"prometheus-file"_s, Tr::tr("Keep the metrics of the broker and the rules in this file."), u"FILE"_s}}
           + watchBrokerCommand().ownFlags;
}

Result<void> runRules(const Invocation& call)
{
    const bool isOnce = call.has(u"once"_s) || call.has(u"dry-run"_s);
    for (const QCommandLineOption& flag : serviceFlags()) {
        if (isOnce && call.has(flag.names().front()))
            return Error{ErrorCode::Invalid,
                         Tr::tr("--%1 does not go with --once or --dry-run.").arg(flag.names().front())};
    }
    const SystemClock clock;
    RuleRunner runner(clock);
    MQ_TRY(loadRules(call, runner));
    MQ_LET(context, call.context(true));
    if (!call.has(u"dry-run"_s))
        MQ_TRY(context->access()->checkWritable());
    return isOnce ? runRulesOnce(call, *context, runner) : RuleService(call, *context, runner).run();
}

} // namespace

std::vector<Command> ruleCommands()
{
    return {{u"run rules"_s, runRules, u"file app-log dry-run"_s,
             Tr::tr("Apply the rules of --file to dead messages, archive and alert, until stopped."),
             u"--file night.rules --dry-run"_s,
             QList<QCommandLineOption>{{u"once"_s, Tr::tr("Do what is due now, and end.")}} + serviceFlags()},
            {u"list rules"_s, listRules, u"file app-log"_s,
             Tr::tr("What each rule matches now, what it has done, and when it acts next."), u"--file night.rules"_s},
            {u"resume rule"_s, resumeNamedRule, u"n"_s,
             Tr::tr("Let a rule run again that has stopped because its copies kept dying."), u"-n retry-billing"_s}};
}

} // namespace mqdesk
