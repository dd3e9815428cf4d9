#pragma once

#include "index/messageindex.h"
#include "rules/rulefile.h"
#include "rules/rulerecord.h"
#include "triage/jobreport.h"

#include <bitset>

namespace mqdesk {

/// How one rule stands after a round. Times are this machine's.
struct RuleStatus
{
    QString name;
    RuleRecord record;
    bool isStopped = false;
    qint64 matches = 0;     ///< Dead messages that no rule above it has taken on.
    qint64 shadowed = 0;    ///< Those that one has.
    qint64 givenUp = 0;     ///< Of `matches`, the ones that stay because their attempts are used up.
    qint64 held = 0;        ///< And those on which it has tried in vain to act.
    EpochMs nextAction = 0; ///< 0 if no message waits for it.
    EpochMs lastAction = 0;
    bool hasBacklog = false; ///< Some are due, and its rate allows them within a second.
    QString problem;         ///< Why it needs a person. It quotes nothing from a message.
    QStringList hints;       ///< Why its query may not mean what the user thinks.
};

struct RuleJob
{
    QString rule;
    Rule::Action action;
    JobReport report; ///< In a dry run, NotTried stands for what would be done.
};

struct RuleRound
{
    std::vector<RuleStatus> statuses; ///< In the order of the rules.
    std::vector<RuleJob> jobs;
    /// The new dead messages that no rule looks after. In the first round they are in `before`.
    std::vector<Cause> unhandled;
    std::vector<Cause> before;
};

/// Applies rules to one broker's dead messages. What it must remember is in the messages and in the RuleRecords, so a
/// new runner goes on where another has ended. For one thread; call `run` every second or so.
class RuleRunner
{
public:
    enum class Mode {
        Count,  ///< Only the statuses.
        DryRun, ///< Also the check before sending, for all that is due.
        Act,
    };

    explicit RuleRunner(const Clock& clock) : m_clock(clock) {}

    const Rules& rules() const { return m_rules; }
    void setRules(Rules rules);
    void setServerLogs(const QStringList& paths) { m_serverLogs = paths; }
    /// From now on, messages that are not known yet are passed over.
    void ignoreNewDeaths() { m_ignoresNew = true; }

    /// `first` runs before anything is done, while no other runner with this archive can act.
    Result<RuleRound> run(JobContext& context, Mode mode, const CancelFlag& cancel = {},
                          const std::function<void()>& first = {});

private:
    /// A message in the dead message queue.
    struct Known
    {
        SummaryPtr summary;
        bool isJudged = false;
        bool isNew = true;
        std::bitset<MostRules> matches;
        std::optional<size_t> decider; ///< The first of them that is enabled.
        QString sentBy;                ///< The rule that made this copy.
        int failures = 0;
        EpochMs notBefore = 0;
        QString problem;
    };
    class Round;

    Result<void> catchUp(JobContext& context, const CancelFlag& cancel);
    void judge(Known& known, MessageFields& message);

    const Clock& m_clock;
    Rules m_rules;
    std::vector<QueryHints> m_hints;
    QStringList m_fieldNames;
    QStringList m_serverLogs;
    MessageIndex m_index{SourceRef::queue(DeadMessageQueueName)};
    qint64 m_indexed = 0;
    QHash<MessageId, Known> m_known;
    bool m_hasRun = false;
    bool m_ignoresNew = false;
};

} // namespace mqdesk
