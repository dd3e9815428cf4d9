#include "monitor/alertbook.h"

namespace mqdesk {

void AlertBook::report(const Alert& alert, EpochMs now, qint64 calmMs)
{
    const auto [found, isNew] = m_active.try_emplace({alert.kind, alert.destination, alert.cause}, Episode{alert});
    Episode& episode = found->second;
    episode.calmAt = now + calmMs;
    episode.alert.text = alert.text;
    episode.alert.isCritical = alert.isCritical;
    if (isNew) {
        episode.alert.number = ++m_lastNumber;
        episode.alert.began = now;
        m_news.push_back(episode.alert);
    }
}

bool AlertBook::isActive(AlertKind kind, const DestinationKey& destination, const QString& cause) const
{
    return m_active.contains({kind, destination, cause});
}

void AlertBook::postpone(qint64 milliseconds)
{
    for (auto& [key, episode] : m_active)
        episode.calmAt += milliseconds;
}

void AlertBook::endCalm(EpochMs now)
{
    endIf(now, [&](const Alert& alert) {
        return m_active.at({alert.kind, alert.destination, alert.cause}).calmAt <= now;
    });
}

void AlertBook::endIf(EpochMs now, const std::function<bool(const Alert&)>& isOver)
{
    for (auto next = m_active.begin(); next != m_active.end();) {
        Alert& alert = next->second.alert;
        if (!isOver(alert)) {
            ++next;
            continue;
        }
        alert.ended = now;
        m_news.push_back(alert);
        m_ended.push_front(alert);
        next = m_active.erase(next);
    }
    m_ended.resize(std::min(m_ended.size(), MostEnded));
}

std::vector<Alert> AlertBook::all() const
{
    std::vector<Alert> alerts;
    alerts.reserve(m_active.size() + m_ended.size());
    for (const auto& [key, episode] : m_active)
        alerts.push_back(episode.alert);
    std::ranges::sort(alerts, std::greater(), &Alert::number);
    alerts.insert(alerts.end(), m_ended.begin(), m_ended.end());
    return alerts;
}

} // namespace mqdesk
