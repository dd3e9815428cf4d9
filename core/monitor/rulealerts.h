#pragma once

#include "monitor/alertbook.h"
#include "monitor/reading.h"
#include "rules/rulerunner.h"

namespace mqdesk {

/// What the rounds of rules between two readings of a broker mean for its alerts.
class RuleAlerts
{
public:
    static constexpr qint64 CalmMs = 5000;

    void note(const Result<RuleRound>& round);
    /// Why the rule file was refused; empty once it is sound.
    void noteFile(const QString& problem) { m_fileProblem = problem; }

    /// The deaths since the last call that no rule looks after. Absent while no rules act.
    std::optional<DeathRound> takeUnhandled();
    /// Call once for each reading.
    std::vector<Alert> current();

private:
    std::optional<DeathRound> m_unhandled;
    std::vector<Alert> m_ofRules;
    QString m_fileProblem;
    QString m_failure;
    int m_readingsWithFailure = 0;
};

} // namespace mqdesk
