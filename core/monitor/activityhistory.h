#pragma once

#include "message/death.h"
#include "monitor/track.h"

#include <QHash>

#include <array>

namespace mqdesk {

/// The first three are levels, the rest are messages a second.
enum class Measure {
    Depth,
    Limit,
    Consumers,
    In,
    Out,
    Dropped, ///< Refused, or removed without a dead copy.
    // In the order of DeathReason.
    Expired,
    Evicted,
    LowPriority,
    Undeliverable,
    Failed,
    Unread,
};
constexpr size_t MeasureCount = size_t(Measure::Unread) + 1;

Track::Kind kindOf(Measure measure);
Measure measureOf(DeathReason reason);
QString measureLabel(Measure measure);

/// How far back a chart looks, and in what steps.
struct ActivityRange
{
    int minutes;
    int stepSeconds;
};
constexpr std::array<ActivityRange, 5> ActivityRanges{{{2, 1}, {10, 2}, {60, 15}, {6 * 60, 60}, {24 * 60, 300}}};

/// Measures in equal steps of time. An absent value is a gap.
struct ActivityTable
{
    using Row = std::array<std::optional<double>, MeasureCount>;

    EpochMs from = 0;
    qint64 stepMs = 1000;
    std::vector<Row> rows;

    /// When a row's step ends.
    EpochMs timeOf(size_t row) const { return from + qint64(row + 1) * stepMs; }
    EpochMs until() const { return from + std::ssize(rows) * stepMs; }
    /// Whether one scale can show both the depth and the limit, without flattening the depth.
    bool isNearLimit() const;
    QByteArray csv() const;
};

/// The last 24 hours of one broker and its destinations. What does not change takes no room, nor does detail that no
/// range shows any more. When there is still too much, old detail is merged.
class ActivityHistory
{
public:
    static constexpr qint64 SpanMs = 24LL * 60 * 60 * 1000;
    static constexpr size_t MostBytes = size_t(24) << 20;
    /// The subject that stands for the whole broker.
    static DestinationKey broker() { return {}; }

    class Subject
    {
    public:
        void add(Measure measure, EpochMs from, EpochMs until, double value);
        const Track& track(Measure measure) const { return m_tracks[size_t(measure)]; }

    private:
        friend ActivityHistory;
        std::array<Track, MeasureCount> m_tracks;
        EpochMs m_lastSeen = 0;
    };

    /// Good until the next call.
    Subject& subject(const DestinationKey& key) { return m_subjects[key]; }
    const Subject* find(const DestinationKey& key) const;
    QList<DestinationKey> keys() const { return m_subjects.keys(); }
    /// Restores the bounds, after a round of additions.
    void tidy(EpochMs now);
    size_t bytes() const;

    /// Ends with the step that holds `until`.
    ActivityTable table(const DestinationKey& key, EpochMs until, qint64 spanMs, qint64 stepMs) const;

private:
    static constexpr size_t LongestTrack = 2000;

    void thin();

    QHash<DestinationKey, Subject> m_subjects;
    size_t m_trackLength = LongestTrack;
    EpochMs m_lastSweep = 0;
};

} // namespace mqdesk
