#include "monitor/loopfinder.h"

#include "admin/flowfindings.h"

namespace mqdesk {

std::map<DestinationKey, QString> LoopFinder::look(AdminClient& admin,
                                                   const std::vector<DestinationStatus>& destinations, EpochMs now)
{
    constexpr qint64 PauseMs = 3000;
    auto before = std::exchange(m_verdicts, {});
    for (const DestinationStatus& status : destinations) {
        if (status.messages > 0 && status.consumers > 0 && !status.key.isDeadMessageQueue())
            m_verdicts.emplace(status.key, before[status.key]);
    }
    const auto due = std::ranges::min_element(m_verdicts, {}, [](const auto& verdict) { return verdict.second.time; });
    if (due != m_verdicts.end() && qAbs(now - due->second.time) >= PauseMs) {
        const auto facts = FlowFacts::readDeliveries(admin, due->first, due->second.counter);
        const auto loop = facts ? findRedeliveryLoop(*facts) : std::nullopt;
        due->second.time = now;
        due->second.loop = loop ? loop->text : QString();
    }
    std::map<DestinationKey, QString> loops;
    for (const auto& [key, verdict] : m_verdicts) {
        if (!verdict.loop.isEmpty())
            loops.emplace(key, verdict.loop);
    }
    return loops;
}

} // namespace mqdesk
