#pragma once

#include "base/clock.h"
#include "message/destination.h"
#include "monitor/alertrules.h"

#include <deque>
#include <functional>
#include <map>

namespace mqdesk {

/// One episode of trouble.
struct Alert
{
    AlertKind kind = AlertKind::DeadMessages;
    DestinationKey destination; ///< Without a name if it is about the broker.
    QString cause;              ///< Its id, for a new cause; or the name of a rule.
    QString text;               ///< Kept up to date while the episode lasts.
    bool isCritical = false;    ///< Messages are being lost or cannot move, or nobody can tell.
    qint64 number = 0;          ///< Counts a broker's episodes from 1.
    EpochMs began = 0;
    EpochMs ended = 0;
    QString exception; ///< The part of `text` that may quote a message.

    bool isActive() const { return ended == 0; }
    bool operator==(const Alert&) const = default;
};

/// Turns reports of trouble into episodes. An episode ends only when its trouble has stayed away for a while, so
/// trouble that comes and goes is one episode.
class AlertBook
{
public:
    static constexpr size_t MostEnded = 500;

    /// Begins an episode, or keeps one going until `calmMs` from now.
    void report(const Alert& alert, EpochMs now, qint64 calmMs);
    bool isActive(AlertKind kind, const DestinationKey& destination = {}, const QString& cause = {}) const;
    /// While a broker cannot be seen, time is no proof of calm.
    void postpone(qint64 milliseconds);
    void endCalm(EpochMs now);
    void endIf(EpochMs now, const std::function<bool(const Alert&)>& isOver);

    /// The active ones, then the ended ones; the newest first in each.
    std::vector<Alert> all() const;
    size_t activeCount() const { return m_active.size(); }
    void clearEnded();
    /// Starts from what `all` gave at `time`. Episodes that were active show as ended then, until `resume`.
    void restore(const std::vector<Alert>& alerts, EpochMs time);
    /// Makes those active again, without news. One that is not reported within `calmMs` of that time did end then.
    void resume(qint64 calmMs);
    /// The beginnings and ends since the last call, each once.
    std::vector<Alert> takeNews() { return std::exchange(m_news, {}); }

private:
    using Key = std::tuple<AlertKind, DestinationKey, QString>;
    struct Episode
    {
        Alert alert;
        EpochMs calmAt = 0;
        EpochMs leftAt = 0; ///< Of a resumed one, until it is reported.
    };

    std::map<Key, Episode> m_active;
    std::deque<Alert> m_ended;
    size_t m_resumable = 0; ///< The first of `m_ended`.
    std::vector<Alert> m_news;
    qint64 m_lastNumber = 0;
};

} // namespace mqdesk
