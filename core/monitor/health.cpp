#include "monitor/health.h"

#include "monitor/advice.h"
#include "monitor/standstill.h"

namespace mqdesk {

std::vector<Finding> healthOf(const BrokerMonitor& monitor, const std::vector<DestinationStatus>& destinations,
                              const Settings& brokerProperties)
{
    using Severity = Finding::Severity;
    std::vector<Finding> findings;
    const DestinationKey queue = DestinationKey::deadMessageQueue();
    if (const DestinationStatus* dead = statusIn(destinations, queue)) {
        const qint64 dropped = Outlook{.status = *dead, .counters = monitor.countersOf(queue)}.turnedAway();
        if (dead->messages > 0) {
            findings.push_back({Severity::Warning,
                                Tr::tr("The dead message queue holds %Ln message(s).", nullptr, int(dead->messages)),
                                queue});
        }
        if (dropped > 0 && !monitor.outlooks().contains(queue)) {
            findings.push_back({Severity::Warning,
                                Tr::tr("The dead message queue has dropped %Ln message(s) since the broker started.",
                                       nullptr, int(std::min<qint64>(dropped, std::numeric_limits<int>::max()))),
                                queue});
        }
    }
    for (const auto& [key, outlook] : monitor.outlooks()) {
        const Finding finding{outlook.isLosing() ? Severity::Critical : Severity::Warning, outlook.namedText(), key,
                              outlook.fix()};
        findings.insert(key == queue ? findings.begin() : findings.end(), finding);
    }
    const CounterRound& round = monitor.lastRound();
    if (const auto pause = pauseOf(round.services))
        findings.insert(findings.begin(), {Severity::Warning, pause->text});
    for (const auto& [key, text] : round.loops)
        findings.push_back({Severity::Warning, u"%1: %2"_s.arg(subjectName(key), text), key});
    for (const DestinationStatus& status : destinations) {
        if (status.pause != PauseState::Running)
            findings.push_back({Severity::Warning, pausedText(status.key), status.key});
        const auto unconsumed = unconsumedIn(status, round.idleSubscriptions);
        if (unconsumed && (round.isAdministered() || monitor.alerts().isActive(AlertKind::NoConsumers, status.key)))
            findings.push_back({Severity::Warning, unconsumed->text, status.key});
    }
    for (const Advice& advice : adviceOn(destinations, brokerProperties))
        findings.push_back({Severity::Advice, advice.text, {}, advice.fix});
    std::ranges::stable_sort(findings, std::less(), &Finding::severity);
    return findings;
}

} // namespace mqdesk
