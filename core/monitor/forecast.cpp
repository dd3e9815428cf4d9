#include "monitor/forecast.h"

#include "base/bytesize.h"

#include <QLocale>

#include <cmath>

namespace mqdesk {

namespace {

using Quarters = std::array<double, 4>;

/// Peaks, so that the troughs between bursts do not count.
std::optional<Quarters> quarterPeaks(const Track& depth, EpochMs now, qint64 quarterMs)
{
    Quarters peaks{};
    for (qint64 quarter = 0; quarter < 4; ++quarter) {
        const EpochMs from = now - (4 - quarter) * quarterMs;
        const auto peak = depth.over(from, from + quarterMs, Track::Kind::Level);
        if (!peak)
            return {};
        peaks[quarter] = *peak;
    }
    return peaks;
}

/// The mean, unless one burst on top of a trickle makes up most of it.
double risePerQuarter(const Quarters& peaks)
{
    std::array rises{peaks[1] - peaks[0], peaks[2] - peaks[1], peaks[3] - peaks[2]};
    std::ranges::sort(rises);
    const double mean = (peaks[3] - peaks[0]) / 3;
    return mean > 1.5 * rises[1] ? rises[1] : mean;
}

QString fullInText(qint64 milliseconds, const QString& consequence)
{
    const int minutes = int(std::lround(double(milliseconds) / 60'000));
    if (milliseconds < 50'000)
        return Tr::tr("Full in less than a minute at this rate; %1").arg(consequence);
    if (minutes < 90)
        return Tr::tr("Full in about %Ln minute(s) at this rate; %1", nullptr, minutes).arg(consequence);
    return Tr::tr("Full in about %Ln hour(s) at this rate; %1", nullptr, (minutes + 30) / 60).arg(consequence);
}

struct LimitWords
{
    QString then; ///< Completes "Full in about 4 minutes at this rate;".
    QString whenFull;
    QString now;
    QString soFar;
};

LimitWords limitWords(const DestinationStatus& status, qint64 turnedAway)
{
    const int count = int(std::min<qint64>(turnedAway, std::numeric_limits<int>::max()));
    const LimitBehavior behavior = limitBehaviorOf(status.settings);
    const QString dropped = Tr::tr("%Ln message(s) dropped since the broker started.", nullptr, count);
    if (behavior == LimitBehavior::FlowControl)
        return {Tr::tr("then producers wait."), Tr::tr("When it is full, producers wait."),
                Tr::tr("Full. Producers have to wait.")};
    if (behavior == LimitBehavior::RejectNewest && status.key.isDeadMessageQueue())
        return {Tr::tr("then new dead messages are lost."), Tr::tr("When it is full, new dead messages are lost."),
                Tr::tr("Full. Messages are being dropped: each new dead message is lost."), dropped};
    if (behavior == LimitBehavior::RejectNewest)
        return {Tr::tr("then new messages are refused."), Tr::tr("When it is full, new messages are refused."),
                Tr::tr("Full. New messages are being refused."),
                Tr::tr("%Ln message(s) refused since the broker started.", nullptr, count)};
    if (settingFlag(status.settings, DestinationProperty::UseDmq))
        return {Tr::tr("then each new message sends another to the dead message queue."),
                Tr::tr("When it is full, each new message sends another to the dead message queue."),
                Tr::tr("Full. Each new message sends another to the dead message queue."),
                Tr::tr("%Ln message(s) evicted since the broker started.", nullptr, count)};
    if (behavior == LimitBehavior::RemoveOldest)
        return {Tr::tr("then the oldest are lost."), Tr::tr("When it is full, the oldest are lost."),
                Tr::tr("Full. Messages are being dropped: each new one pushes the oldest out for good."), dropped};
    return {Tr::tr("then those of the lowest priority are lost."),
            Tr::tr("When it is full, those of the lowest priority are lost."),
            Tr::tr("Full. Messages are being dropped: each new one pushes out one of the lowest priority for good."),
            dropped};
}

} // namespace

std::optional<double> roomOf(const DestinationStatus& status)
{
    std::optional<double> room;
    if (const qint64 most = settingNumber(status.settings, DestinationProperty::MaxMessages); most > 0)
        room = double(most);
    const qint64 mostBytes = status.bytes > 0 ? settingNumber(status.settings, DestinationProperty::MaxTotalBytes) : 0;
    if (mostBytes > 0) {
        const double fitting = std::floor(double(mostBytes) * double(status.messages) / double(status.bytes));
        room = std::min(room.value_or(fitting), fitting);
    }
    return room;
}

HeldAmounts heldAmounts(const DestinationStatus& status)
{
    HeldAmounts held{Tr::tr("%Ln message(s)", nullptr, int(status.messages)), readableByteSize(status.bytes)};
    const qint64 most = settingNumber(status.settings, DestinationProperty::MaxMessages);
    const qint64 mostBytes = settingNumber(status.settings, DestinationProperty::MaxTotalBytes);
    if (mostBytes > 0 && (most <= 0 || roomOf(status) < double(most)))
        held.bytes = Tr::tr("%1 of at most %2").arg(held.bytes, readableByteSize(mostBytes));
    else if (most > 0)
        held.messages = Tr::tr("%1 of at most %2").arg(QLocale().toString(status.messages), QLocale().toString(most));
    return held;
}

std::optional<qint64> timeToFill(const Track& depth, double held, double room, EpochMs since, EpochMs now)
{
    // Seconds of growth say nothing about tomorrow.
    constexpr double FurthestInQuarters = 400;
    constexpr double FurthestMs = 24 * 3600e3;
    std::optional<double> soonest;
    bool isDraining = false;
    for (const qint64 quarterMs : {3'000, 15'000, 75'000, 450'000, 2'700'000}) {
        if (now - 3 * quarterMs <= since)
            break;
        const auto peaks = depth.steadySince() > now - quarterMs ? quarterPeaks(depth, now, quarterMs) : std::nullopt;
        if (!peaks)
            continue;
        const auto& [first, second, third, fourth] = *peaks;
        const bool grows = first < second && second < third && third < fourth && held > second;
        // Draining between bursts is part of the pattern. Draining for the first time ends it.
        if (grows && (!isDraining || depth.falls(now - 4 * quarterMs, now - 2 * quarterMs))) {
            const double quarters = std::max(room - held, 0.0) / risePerQuarter(*peaks);
            if (quarters <= FurthestInQuarters)
                soonest = std::min(soonest.value_or(2 * FurthestMs), quarters * double(quarterMs));
        }
        isDraining = isDraining || (first > second && second > third && third > fourth);
    }
    return soonest && *soonest <= FurthestMs ? std::optional<qint64>(std::llround(*soonest)) : std::nullopt;
}

bool Outlook::losesMessages() const
{
    const LimitBehavior behavior = limitBehaviorOf(status.settings);
    const bool evicts = behavior == LimitBehavior::RemoveOldest || behavior == LimitBehavior::RemoveLowPriority;
    return status.key.isDeadMessageQueue() || (evicts && !settingFlag(status.settings, DestinationProperty::UseDmq));
}

qint64 Outlook::turnedAway() const
{
    if (!counters)
        return 0;
    if (status.key.isDeadMessageQueue())
        return counters->turnedAway();
    return limitBehaviorOf(status.settings) == LimitBehavior::RejectNewest ? counters->refused
                                                                           : counters->evictedSinceStart();
}

QString Outlook::text() const
{
    const LimitWords words = limitWords(status, turnedAway());
    const QString soFar = turnedAway() > 0 && !words.soFar.isEmpty() ? u' ' + words.soFar : QString();
    if (isFull)
        return words.now + soFar;
    return Tr::tr("%1% full.").arg(int(fullness * 100 + 1e-9)) + u' '
           + (fullInMs ? fullInText(*fullInMs, words.then) : words.whenFull) + soFar;
}

QString Outlook::namedText() const
{
    return Tr::tr("%1: %2").arg(subjectName(status.key), text());
}

Fix Outlook::fix() const
{
    // The dead message queue's default is small, and has to hold a night's worth.
    constexpr double LargestFactor = 10;
    const double room = std::max(roomOf(status).value_or(0), double(status.messages));
    // What a destination has evicted waits to be resent, and needs room too.
    const bool getsThemBack = counters && settingFlag(status.settings, DestinationProperty::UseDmq);
    const double doubled = 2 * (room + (getsThemBack ? double(counters->evicted) : 0));
    const double wanted =
        status.key.isDeadMessageQueue() ? LargestFactor * room : std::min(doubled, LargestFactor * room);
    return raisedLimits(status, wanted, wanted * double(status.bytes) / double(std::max<qint64>(status.messages, 1)));
}

QString subjectName(const DestinationKey& key)
{
    return key.isDeadMessageQueue() ? Tr::tr("Dead messages") : oneLine(key.name, 100);
}

} // namespace mqdesk
