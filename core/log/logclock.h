#pragma once

#include "base/clock.h"

#include <QTimeZone>

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mqdesk {

struct LogStamp
{
    EpochMs time = 0;  ///< 0 if it could not be read.
    int utcOffset = 0; ///< In seconds.
};

/// A time zone that a log's times were read in.
struct LogZone
{
    QString name; ///< As the log writes it.
    int utcOffset = 0;
    bool isAssumed = false; ///< The name is unknown or has several meanings, and nothing settled it.

    /// Such as `JST (UTC+09:00)`.
    QString text() const;
    bool operator==(const LogZone&) const = default;
};

/// Reads the times of one log.
class LogClock
{
public:
    /// `zone` overrules every zone name but UTC.
    explicit LogClock(const QTimeZone& zone = {}) : m_zone(zone) {}

    /// `2026-12-25T17:05:46.706+0900`
    LogStamp readIso(std::string_view text);
    /// `25/Dec/2026:17:05:46 JST`. Absent for another shape; without a time for an unknown month or an impossible date.
    std::optional<LogStamp> readClassic(std::string_view text);
    /// Open MQ 4 starts a file with the moment of its creation, which shows what the first record's zone name means.
    void noteCreation(EpochMs time) { m_creation = time; }

    /// The first few.
    const std::vector<LogZone>& zones() const { return m_zones; }

private:
    int monthOf(std::string_view name);
    LogStamp stamp(EpochMs wallTime, std::string_view zoneName);
    LogZone resolve(EpochMs wallTime, const QString& name);

    QTimeZone m_zone;
    EpochMs m_creation = 0;
    std::optional<LogZone> m_learnt;
    std::vector<LogZone> m_zones;
    std::map<std::string, int, std::less<>> m_months; ///< A QHash took a third of the time of indexing a log.
    // What the record before had.
    std::string m_zoneName;
    qint64 m_quarterHour = -1;
    int m_utcOffset = 0;
};

} // namespace mqdesk
