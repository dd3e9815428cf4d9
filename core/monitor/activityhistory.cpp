#include "monitor/activityhistory.h"

#include "base/fixedoffset.h"
#include "index/explanation.h"

namespace mqdesk {

namespace {

void age(Track& track, Track::Kind kind, EpochMs now)
{
    track.forgetBefore(now - ActivityHistory::SpanMs);
    // Not into the steps of two seconds, which those of fifteen do not contain.
    for (size_t range = 2; range < ActivityRanges.size(); ++range)
        track.coarsen(now - ActivityRanges[range - 1].minutes * 60'000LL, ActivityRanges[range].stepSeconds * 1000LL,
                      kind);
}

} // namespace

Track::Kind kindOf(Measure measure)
{
    return measure <= Measure::Consumers ? Track::Kind::Level : Track::Kind::Rate;
}

Measure measureOf(DeathReason reason)
{
    return Measure(int(Measure::Expired) + int(reason));
}

QString measureLabel(Measure measure)
{
    switch (measure) {
    case Measure::Depth:
        return Tr::tr("Messages");
    case Measure::Limit:
        return Tr::tr("Limit");
    case Measure::Consumers:
        return Tr::tr("Consumers");
    case Measure::In:
        //: Messages that enter a queue
        return Tr::tr("In");
    case Measure::Out:
        //: Messages that leave a queue
        return Tr::tr("Out");
    case Measure::Dropped:
        return Tr::tr("Lost or refused");
    case Measure::Unread:
        return Tr::tr("Reason unknown");
    default:
        return reasonLabel(DeathReason(int(measure) - int(Measure::Expired)));
    }
}

bool ActivityTable::isNearLimit() const
{
    constexpr double LeastShare = 0.25;
    double depth = 0;
    double limit = 0;
    for (const Row& row : rows) {
        depth = std::max(depth, row[size_t(Measure::Depth)].value_or(0));
        limit = std::max(limit, row[size_t(Measure::Limit)].value_or(0));
    }
    return depth >= LeastShare * limit;
}

QByteArray ActivityTable::csv() const
{
    // Scripts look for these, so they are not translated.
    QByteArray text = "timeUtc,messages,limit,consumers,inPerSecond,outPerSecond,lostOrRefusedPerSecond,"
                      "expiredPerSecond,evictedPerSecond,lowPriorityPerSecond,undeliverablePerSecond,errorPerSecond,"
                      "unknownDeathsPerSecond\r\n";
    for (size_t row = 0; row < rows.size(); ++row) {
        text += dateTimeAtOffset(timeOf(row)).toString(u"yyyy-MM-dd HH:mm:ss").toLatin1();
        for (const std::optional<double>& value : rows[row])
            text += ',' + (value ? QByteArray::number(std::round(*value * 1e4) / 1e4, 'g', 15) : QByteArray());
        text += "\r\n";
    }
    return text;
}

void ActivityHistory::Subject::add(Measure measure, EpochMs from, EpochMs until, double value)
{
    m_tracks[size_t(measure)].add(from, until, value);
    m_lastSeen = until;
}

const ActivityHistory::Subject* ActivityHistory::find(const DestinationKey& key) const
{
    const auto found = m_subjects.constFind(key);
    return found == m_subjects.cend() ? nullptr : &*found;
}

size_t ActivityHistory::bytes() const
{
    size_t sum = 0;
    for (const Subject& subject : m_subjects) {
        for (const Track& track : subject.m_tracks)
            sum += track.bytes();
    }
    return sum;
}

void ActivityHistory::thin()
{
    for (Subject& subject : m_subjects) {
        for (size_t index = 0; index < MeasureCount; ++index) {
            if (subject.m_tracks[index].size() > m_trackLength)
                subject.m_tracks[index].thinTo(m_trackLength * 3 / 4, kindOf(Measure(index)));
        }
    }
}

void ActivityHistory::tidy(EpochMs now)
{
    constexpr qint64 SweepMs = 60'000;
    constexpr qsizetype MostGone = 1000;
    constexpr size_t ShortestTrack = 4;
    if (std::abs(now - m_lastSweep) >= SweepMs) {
        m_lastSweep = now;
        // Queues that clients create come and go, some under ever new names.
        const auto isGone = [now](const Subject& subject) { return subject.m_lastSeen != now; };
        const bool isCrowded = std::count_if(m_subjects.cbegin(), m_subjects.cend(), isGone) > MostGone;
        m_subjects.removeIf([&](const auto& entry) {
            return entry.value().m_lastSeen < now - SpanMs || (isCrowded && isGone(entry.value()));
        });
        for (Subject& subject : m_subjects) {
            for (size_t index = 0; index < MeasureCount; ++index)
                age(subject.m_tracks[index], kindOf(Measure(index)), now);
        }
        if (bytes() < MostBytes / 4)
            m_trackLength = std::min(LongestTrack, m_trackLength * 2);
    }
    thin();
    while (bytes() > MostBytes && m_trackLength > ShortestTrack) {
        m_trackLength = m_trackLength * 3 / 4;
        thin();
    }
}

ActivityTable ActivityHistory::table(const DestinationKey& key, EpochMs until, qint64 spanMs, qint64 stepMs) const
{
    // Steps lie on the clock's own marks, so that a chart moves without changing its shape.
    ActivityTable table{(until + stepMs - 1) / stepMs * stepMs - spanMs, stepMs};
    table.rows.resize(spanMs / stepMs);
    const Subject* subject = find(key);
    for (size_t row = 0; subject && row < table.rows.size(); ++row) {
        for (size_t index = 0; index < MeasureCount; ++index) {
            table.rows[row][index] =
                subject->m_tracks[index].over(table.timeOf(row) - stepMs, table.timeOf(row), kindOf(Measure(index)));
        }
    }
    return table;
}

} // namespace mqdesk
