#include "monitor/rulealerts.h"

namespace mqdesk {

void RuleAlerts::note(const Result<RuleRound>& round)
{
    m_failure = round ? QString() : round.error().message;
    if (!round)
        return;
    m_readingsWithFailure = 0;
    m_unhandled = m_unhandled.value_or(DeathRound());
    std::ranges::copy(round->unhandled, std::back_inserter(m_unhandled->causes));
    std::ranges::copy(round->before, std::back_inserter(m_unhandled->before));
    m_ofRules.clear();
    for (const RuleStatus& status : round->statuses) {
        // A stop is an episode of its own, even if the rule had trouble before.
        if (!status.problem.isEmpty())
            m_ofRules.push_back({AlertKind::Rule,
                                 status.isStopped ? DestinationKey::deadMessageQueue() : DestinationKey(), status.name,
                                 status.problem, status.isStopped});
    }
}

std::optional<DeathRound> RuleAlerts::takeUnhandled()
{
    return m_unhandled ? std::exchange(m_unhandled, DeathRound()) : std::nullopt;
}

std::vector<Alert> RuleAlerts::current()
{
    // Around a broker's restart, a round can fail and the next reading succeed.
    constexpr int Tolerated = 3;
    std::vector<Alert> alerts = m_ofRules;
    if (!m_failure.isEmpty() && ++m_readingsWithFailure > Tolerated) {
        m_unhandled.reset();
        alerts.push_back({AlertKind::Rule,
                          DestinationKey::deadMessageQueue(),
                          {},
                          Tr::tr("The rules cannot run. %1").arg(m_failure),
                          true});
    }
    if (!m_fileProblem.isEmpty())
        alerts.push_back({AlertKind::Rule, {}, {}, Tr::tr("The old rules stay in force. %1").arg(m_fileProblem)});
    return alerts;
}

} // namespace mqdesk
