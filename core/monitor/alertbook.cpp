#include "monitor/alertbook.h"

namespace mqdesk {

void AlertBook::report(const Alert& alert, EpochMs now, qint64 calmMs)
{
    const auto [found, isNew] = m_active.try_emplace({alert.kind, alert.destination, alert.cause}, Episode{alert});
    Episode& episode = found->second;
    episode.calmAt = now + calmMs;
    episode.leftAt = 0;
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
        alert.ended = next->second.leftAt != 0 ? next->second.leftAt : now;
        m_news.push_back(alert);
        m_ended.push_front(alert);
        next = m_active.erase(next);
    }
    m_ended.resize(std::min(m_ended.size(), MostEnded));
}

void AlertBook::clearEnded()
{
    m_ended.clear();
    m_resumable = 0;
}

void AlertBook::restore(const std::vector<Alert>& alerts, EpochMs time)
{
    *this = {};
    for (Alert alert : alerts) {
        m_lastNumber = std::max(m_lastNumber, alert.number);
        if (alert.isActive()) {
            alert.ended = time;
            ++m_resumable;
        }
        m_ended.push_back(alert);
    }
}

void AlertBook::resume(qint64 calmMs)
{
    for (; m_resumable > 0 && !m_ended.empty(); --m_resumable, m_ended.pop_front()) {
        Alert alert = m_ended.front();
        const EpochMs leftAt = std::exchange(alert.ended, 0);
        m_active.try_emplace({alert.kind, alert.destination, alert.cause}, Episode{alert, leftAt + calmMs, leftAt});
    }
    m_resumable = 0;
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
