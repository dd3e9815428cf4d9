#include "rules/rulerunner.h"

#include "triage/discard.h"
#include "triage/resend.h"

namespace mqdesk {

/// One call of `run`. Its times are the broker's, which stamps the deaths.
class RuleRunner::Round
{
public:
    Round(RuleRunner& runner, JobContext& context, Mode mode, const CancelFlag& cancel, qint64 brokerAheadMs,
          RuleRecords records)
        : m_runner(runner), m_rules(runner.m_rules), m_context(context), m_mode(mode), m_cancel(cancel),
          m_aheadMs(brokerAheadMs), m_now(runner.m_clock.now() + brokerAheadMs), m_records(records),
          m_saved(std::move(records))
    {
    }

    Result<RuleRound> run()
    {
        std::vector<std::vector<Known*>> decided(m_rules.size());
        for (Known& known : m_runner.m_known) {
            if (known.decider)
                decided[*known.decider].push_back(&known);
        }
        for (const Rule& rule : m_rules)
            countFailedCopies(rule);
        MQ_TRY(save());
        noteUnhandled();
        for (size_t index = 0; index < m_rules.size(); ++index) {
            if (m_mode != Mode::Count && !m_cancel.isCancelled())
                MQ_TRY(apply(m_rules[index], decided[index]));
            m_round.statuses.push_back(statusOf(index));
        }
        return m_round;
    }

private:
    struct Step
    {
        Rule::Action action;
        EpochMs due = 0;
        bool isAfterLastAttempt = false;
    };

    /// Absent if the rule has given up on the message.
    std::optional<Step> nextStep(const Rule& rule, const Known& known) const
    {
        // Rules that move messages to and fro must end too.
        constexpr qint64 MostSends = 50;
        // A server writes its log a moment after the death, and an earlier rule may be waiting for the exception.
        constexpr qint64 LogDelayMs = 10'000;
        const MessageSummary& message = *known.summary;
        const bool resends = rule.action == Rule::Action::Resend;
        const qint64 attempt = resends ? std::max<qint64>(0, message.resendCount) : 0;
        const bool isUsedUp = attempt >= std::ssize(rule.afterMs);
        const auto action = isUsedUp ? rule.then : rule.action;
        if (!action
            || (action == Rule::Action::Move && (message.origin == rule.to || message.resendCount >= MostSends)))
            return {};
        const bool awaitsLog = !m_runner.m_serverLogs.isEmpty() && message.reason == DeathReason::Undeliverable
                               && message.exception.isEmpty();
        const qint64 delay = std::max(isUsedUp ? 0 : rule.afterMs[attempt], awaitsLog ? LogDelayMs : 0);
        // A message that is here has died, whatever the clocks say.
        const EpochMs due = delay == 0 ? m_now : std::clamp<EpochMs>(message.died, 0, qint64(1) << 60) + delay;
        return Step{*action, std::max(due, known.notBefore), isUsedUp};
    }

    /// The same, unless the stop forbids it. What follows the last attempt goes on.
    std::optional<Step> allowedStep(const Rule& rule, const Known& known)
    {
        const auto step = nextStep(rule, known);
        return step && (step->isAfterLastAttempt || !m_records[rule.name].isStopped(rule)) ? step : std::nullopt;
    }

    /// A copy that will be tried again has not failed yet, or a short outage would stop every rule that retries.
    void countFailedCopies(const Rule& rule)
    {
        RuleRecord& record = m_records[rule.name];
        const EpochMs counted = record.lastFailure;
        const bool resends = rule.action == Rule::Action::Resend;
        qint64 failed = 0;
        for (const Known& known : std::as_const(m_runner.m_known)) {
            const MessageSummary& copy = *known.summary;
            if (known.sentBy != rule.name || copy.died <= counted || (resends && copy.origin == rule.to))
                continue;
            const Rule* decider = known.decider ? &m_rules[*known.decider] : nullptr;
            const auto step = decider ? nextStep(*decider, known) : std::nullopt;
            if (!step || step->action != Rule::Action::Resend) {
                ++failed;
                record.lastFailure = std::max(record.lastFailure, copy.died);
            }
        }
        // Before its first copy, they are those of a runner with another data folder.
        record.weigh(rule, m_now, 0, record.resent + record.moved > 0 ? failed : 0);
    }

    void noteUnhandled()
    {
        Summaries unhandled;
        for (Known& known : m_runner.m_known) {
            if (known.isJudged && std::exchange(known.isNew, false)
                && !(known.decider && allowedStep(m_rules[*known.decider], known)))
                unhandled.push_back(known.summary);
        }
        (std::exchange(m_runner.m_hasRun, true) ? m_round.unhandled : m_round.before) = groupByCause(unhandled);
    }

    Result<void> apply(const Rule& rule, std::vector<Known*>& messages)
    {
        std::ranges::sort(messages, std::less(),
                          [](const Known* known) { return std::pair(known->summary->died, known->summary->sent); });
        qint64 allowance = m_mode == Mode::DryRun
                               ? std::ssize(messages)
                               : std::min(m_records[rule.name].allowance(rule, m_now), Rule::MostPerSecond);
        std::map<Rule::Action, std::vector<Known*>> due;
        for (Known* known : messages) {
            const auto step = allowedStep(rule, *known);
            if (step && step->action != Rule::Action::Keep && step->due <= m_now && allowance-- > 0)
                due[step->action].push_back(known);
        }
        for (const auto& [action, chosen] : due)
            MQ_TRY(runJob(rule, action, chosen));
        return {};
    }

    Result<void> runJob(const Rule& rule, Rule::Action action, const std::vector<Known*>& chosen)
    {
        SendRequest request{.source = m_runner.m_index.source(),
                            .target = action == Rule::Action::Move ? rule.to : std::nullopt,
                            .renewsLifetime = rule.renewsLifetime && action == Rule::Action::Resend,
                            .repair = action == rule.action ? rule.repair : Repair(),
                            .stopsIfCopiesDie = false,
                            .rule = rule.name};
        for (const Known* known : chosen)
            request.messages.push_back(known->summary);
        JobReport report;
        if (action != Rule::Action::Discard)
            MQ_TRY(takeOutHeld(request, report));
        if (m_mode == Mode::DryRun) {
            for (const SummaryPtr& message : request.messages)
                report.results.push_back({.id = message->id,
                                          .target = action == Rule::Action::Discard
                                                        ? std::nullopt
                                                        : std::optional(request.targetOf(*message))});
        } else if (!request.messages.empty()) {
            // Saved first, so that a runner that keeps being killed still keeps to the rate.
            m_records[rule.name].useAllowance(rule, m_now, std::ssize(request.messages));
            MQ_TRY(save());
            MQ_LET(ran, action == Rule::Action::Discard
                            ? discard(m_context, request.source.name, request.messages, {m_cancel}, rule.name)
                            : sendAgain(m_context, request, {m_cancel}));
            ran.results.insert(ran.results.end(), report.results.begin(), report.results.end());
            report = std::move(ran);
        }
        if (m_mode == Mode::Act)
            takeNote(rule, action, report);
        if (!report.results.empty())
            m_round.jobs.push_back({rule.name, action, std::move(report)});
        return save();
    }

    /// A job would hold them back too, but would add an entry to the history at every try.
    Result<void> takeOutHeld(SendRequest& request, JobReport& report)
    {
        MQ_LET(facts, gatherFacts(m_context, request, m_cancel));
        const SendAssessment assessment = assess(request, facts);
        Summaries cleared;
        for (size_t index = 0; index < request.messages.size(); ++index) {
            const SummaryPtr& message = request.messages[index];
            if (const auto hazard = assessment.holds[index])
                holdBack(
                    report.results.emplace_back(MessageResult{.id = message->id, .target = request.targetOf(*message)}),
                    *hazard, facts);
            else
                cleared.push_back(message);
        }
        request.messages = std::move(cleared);
        return {};
    }

    /// Also takes out of the report what it has said before.
    void takeNote(const Rule& rule, Rule::Action action, JobReport& report)
    {
        RuleRecord& record = m_records[rule.name];
        qint64& done = action == Rule::Action::Resend ? record.resent
                       : action == Rule::Action::Move ? record.moved
                                                      : record.discarded;
        qint64 first = 0;
        std::erase_if(report.results, [&](const MessageResult& result) {
            Known& known = m_runner.m_known[result.id];
            if (result.outcome == Outcome::Done) {
                ++done;
                record.lastAction = m_now;
                first += action == rule.action && action != Rule::Action::Discard && known.sentBy != rule.name ? 1 : 0;
            }
            if (result.outcome == Outcome::Done || result.outcome == Outcome::Gone) {
                known.matches.reset();
                known.decider.reset();
                known.isJudged = false;
                return false;
            }
            return !postpone(known, result, report) && result.outcome == Outcome::Held;
        });
        record.weigh(rule, m_now, first, 0);
    }

    /// Returns whether the problem is a new one.
    bool postpone(Known& known, const MessageResult& result, const JobReport& report) const
    {
        constexpr qint64 FirstPauseMs = 5000;
        constexpr int MostDoublings = 6;
        known.notBefore = m_now + (FirstPauseMs << std::min(known.failures++, MostDoublings));
        // A lost connection, or another runner that has the message just now, needs nobody.
        if (result.outcome != Outcome::Held && result.outcome != Outcome::Failed && known.failures < 3)
            return false;
        const QString problem = !result.reason.isEmpty() ? reasonText(result.reason)
                                : report.interruption
                                    ? report.interruption->message
                                    : Tr::tr("The broker has refused them; the history has its reason.");
        return std::exchange(known.problem, problem) != problem;
    }

    RuleStatus statusOf(size_t index)
    {
        const Rule& rule = m_rules[index];
        const RuleRecord& record = m_records[rule.name];
        RuleStatus status{.name = rule.name, .record = record, .isStopped = record.isStopped(rule)};
        std::optional<EpochMs> next;
        QString problem;
        for (const Known& known : std::as_const(m_runner.m_known)) {
            const bool isShadowed = known.decider && *known.decider < index;
            status.shadowed += known.matches[index] && isShadowed ? 1 : 0;
            if (!known.matches[index] || isShadowed)
                continue;
            ++status.matches;
            status.givenUp += nextStep(rule, known) ? 0 : 1;
            const auto step = rule.isEnabled ? allowedStep(rule, known) : std::nullopt;
            if (!step || step->action == Rule::Action::Keep)
                continue;
            next = std::min(step->due, next.value_or(step->due));
            status.held += known.problem.isEmpty() ? 0 : 1;
            problem = std::max(problem, known.problem);
        }
        if (next)
            status.nextAction =
                std::max(*next, record.allowance(rule, m_now) > 0 ? m_now : record.nextPeriod(rule)) - m_aheadMs;
        status.hasBacklog = next && *next <= m_now && status.nextAction + m_aheadMs <= m_now + 1000;
        if (record.lastAction != 0)
            status.lastAction = record.lastAction - m_aheadMs;
        if (status.isStopped && rule.isEnabled)
            status.problem =
                Tr::tr("Rule %1 has stopped, because its copies keep dying. Remove the cause, then resume it.")
                    .arg(rule.name);
        else if (status.held > 0)
            status.problem =
                Tr::tr("Rule %1 cannot act on %Ln message(s), and keeps trying. %2", nullptr, int(status.held))
                    .arg(rule.name, problem);
        if (status.matches == 0 && record.lastAction == 0)
            status.hints = m_runner.m_hints[index].texts(m_runner.m_fieldNames);
        return status;
    }

    Result<void> save()
    {
        if (m_mode == Mode::Act && m_records != m_saved)
            MQ_TRY(writeRuleRecords(m_context, m_records));
        m_saved = m_records;
        return {};
    }

    RuleRunner& m_runner;
    const Rules& m_rules;
    JobContext& m_context;
    Mode m_mode;
    const CancelFlag& m_cancel;
    qint64 m_aheadMs;
    EpochMs m_now;
    RuleRecords m_records;
    RuleRecords m_saved;
    RuleRound m_round;
};

void RuleRunner::setRules(Rules rules)
{
    m_rules = std::move(rules);
    m_hints.clear();
    for (const Rule& rule : m_rules)
        m_hints.emplace_back(rule.where);
    for (Known& known : m_known)
        known = {.summary = known.summary, .isNew = known.isNew};
}

void RuleRunner::judge(Known& known, MessageFields& message)
{
    const PropertyValue* sender = message.properties().find(ResendProperty::Rule);
    known.sentBy = sender ? fieldValueOf(*sender).text : QString();
    known.isJudged = true;
    for (size_t index = 0; index < m_rules.size(); ++index) {
        m_hints[index].examine(message);
        known.matches[index] = m_rules[index].where.matches(message);
        if (known.matches[index] && m_rules[index].isEnabled && !known.decider)
            known.decider = index;
    }
}

Result<void> RuleRunner::catchUp(JobContext& context, const CancelFlag& cancel)
{
    // An index keeps a little of every message that has passed through it.
    constexpr qint64 SpareEntries = 10'000;
    if (m_indexed > 4 * m_known.size() + SpareEntries) {
        m_index = MessageIndex(m_index.source());
        m_indexed = 0;
    }
    MQ_LET(listing, m_index.list(context, {.serverLogs = m_serverLogs}, cancel));
    m_fieldNames = listing.fieldNames;
    QHash<MessageId, Known> present;
    std::vector<MessageId> unjudged;
    for (const SummaryPtr& message : listing.rows) {
        Known known = m_known.value(message->id);
        if (!known.summary && m_ignoresNew)
            continue;
        m_indexed += known.summary ? 0 : 1;
        // A server's log may tell the exception later.
        if (known.summary && known.summary->exception != message->exception)
            known = {.isNew = known.isNew};
        known.summary = message;
        if (!known.isJudged)
            unjudged.push_back(message->id);
        present.insert(message->id, known);
    }
    m_known = std::move(present);
    return m_index.visitFields(context, unjudged, [&](MessageFields& message) {
        if (const auto known = m_known.find(message.message().id()); known != m_known.end() && !known->isJudged)
            judge(*known, message);
        return cancel.check();
    });
}

Result<RuleRound> RuleRunner::run(JobContext& context, Mode mode, const CancelFlag& cancel,
                                  const std::function<void()>& first)
{
    MQ_LET(broker, context.broker());
    if (mode == Mode::Act)
        MQ_TRY(context.access()->checkWritable());
    MQ_LET(aheadMs, broker->clockAheadMs());
    const auto lock = mode == Mode::Act ? lockRuleRecords(context, cancel) : nullptr;
    MQ_TRY(lock);
    if (first)
        first();
    MQ_TRY(catchUp(context, cancel));
    MQ_LET(records, readRuleRecords(context));
    return Round(*this, context, mode, cancel, aheadMs, std::move(records)).run();
}

} // namespace mqdesk
