#include "log/logclock.h"

#include "base/fixedoffset.h"
#include "base/text.h"
#include "log/monthnames.h"

#include <QRegularExpression>

#include <QHash>
#include <algorithm>
#include <chrono>

namespace mqdesk {

namespace {

constexpr qint64 QuarterHourMs = 15 * 60 * 1000;

/// Negative unless `count` digits stand there.
int digitsAt(std::string_view text, size_t at, size_t count)
{
    if (count == 0 || at + count > text.size())
        return -1;
    int number = 0;
    for (const char digit : text.substr(at, count)) {
        if (digit < '0' || digit > '9')
            return -1;
        number = number * 10 + (digit - '0');
    }
    return number;
}

/// Of `HH:mm:ss`; negative for anything else.
int secondOfDay(std::string_view text)
{
    const int hour = digitsAt(text, 0, 2);
    const int minute = digitsAt(text, 3, 2);
    const int second = digitsAt(text, 6, 2);
    if (std::min({hour, minute, second}) < 0 || text[2] != ':' || text[5] != ':' || hour > 23 || minute > 59
        || second > 60)
        return -1;
    return (hour * 60 + minute) * 60 + second;
}

/// As if the clock on the wall showed UTC; 0 for an impossible date.
EpochMs wallTimeOf(int year, int month, int day, int second)
{
    namespace chrono = std::chrono;
    const chrono::year_month_day date{chrono::year(year), chrono::month(month), chrono::day(day)};
    if (year < 1971 || month < 0 || day < 0 || second < 0 || !date.ok())
        return 0;
    return (qint64(chrono::sys_days(date).time_since_epoch().count()) * 86'400 + second) * 1000;
}

/// Java's abbreviations, with the German and French ones of Java 8, in minutes east of UTC.
std::optional<int> minutesOfZoneName(const QString& name)
{
    static const QHash<QString, int> known = [] {
        const std::initializer_list<std::pair<int, const char*>> groups{{-600, "HST"},
                                                                        {-540, "AKST"},
                                                                        {-480, "PST AKDT"},
                                                                        {-420, "MST PDT"},
                                                                        {-360, "CST MDT"},
                                                                        {-300, "EST CDT COT PET ECT"},
                                                                        {-240, "AST EDT CLT BOT VET"},
                                                                        {-210, "NST"},
                                                                        {-180, "ADT ART BRT CLST UYT"},
                                                                        {-150, "NDT"},
                                                                        {-120, "BRST"},
                                                                        {0, "Z UT UTC GMT WET WEZ"},
                                                                        {60, "CET MET MEZ HNEC BST WEST WESZ WAT"},
                                                                        {120, "CEST MEST MESZ HAEC EET OEZ SAST CAT"},
                                                                        {180, "EEST OESZ MSK TRT EAT IDT"},
                                                                        {210, "IRST"},
                                                                        {240, "GST MSD"},
                                                                        {300, "PKT"},
                                                                        {330, "IST"},
                                                                        {345, "NPT"},
                                                                        {360, "BDT"},
                                                                        {420, "ICT WIB"},
                                                                        {480, "HKT SGT MYT PHT AWST WITA"},
                                                                        {540, "JST KST"},
                                                                        {570, "ACST"},
                                                                        {600, "AEST"},
                                                                        {630, "ACDT"},
                                                                        {660, "AEDT"},
                                                                        {720, "NZST"},
                                                                        {780, "NZDT"}};
        QHash<QString, int> minutes;
        for (const auto& group : groups) {
            for (const QString& one : QString::fromLatin1(group.second).split(u' '))
                minutes.insert(one, group.first);
        }
        return minutes;
    }();
    static const QRegularExpression numeric(uR"(\A(?:GMT|UTC)?([+-])([01]?\d)(?::?([0-5]\d))?\z)"_s);
    if (const auto match = numeric.match(name); match.hasMatch())
        return (match.captured(1) == u"-" ? -1 : 1) * (match.captured(2).toInt() * 60 + match.captured(3).toInt());
    return known.contains(name) ? std::optional(known.value(name)) : std::nullopt;
}

/// In `zone`, else in local time. For the hour that summer time skips Qt 6.4 has only an invalid time, whose offset may
/// be 0, so the day before stands in.
QDateTime onWallClock(const QDateTime& wall, const QTimeZone& zone = {})
{
    const auto on = [&](QDate date) {
        return zone.isValid() ? QDateTime(date, wall.time(), zone) : QDateTime(date, wall.time());
    };
    const QDateTime exact = on(wall.date());
    return exact.isValid() && exact.time() == wall.time() ? exact : on(wall.date().addDays(-1));
}

} // namespace

QString LogZone::text() const
{
    const int minutes = std::abs(utcOffset) / 60;
    const QString offset =
        utcOffset == 0 ? u"UTC"_s
                       : QString::asprintf("UTC%c%02d:%02d", utcOffset < 0 ? '-' : '+', minutes / 60, minutes % 60);
    const bool addsNothing = name.isEmpty() || name == offset || name.back().isDigit();
    return addsNothing ? offset : u"%1 (%2)"_s.arg(name, offset);
}

LogStamp LogClock::readIso(std::string_view text)
{
    if (text.size() < 19 || text[4] != '-' || text[7] != '-' || (text[10] != 'T' && text[10] != ' '))
        return {};
    EpochMs wallTime =
        wallTimeOf(digitsAt(text, 0, 4), digitsAt(text, 5, 2), digitsAt(text, 8, 2), secondOfDay(text.substr(11)));
    if (wallTime == 0)
        return {};
    size_t at = 19;
    if (at < text.size() && (text[at] == '.' || text[at] == ',')) {
        for (int scale = 100; digitsAt(text, ++at, 1) >= 0; scale /= 10)
            wallTime += scale * (text[at] - '0');
    }
    return stamp(wallTime, text.substr(at));
}

std::optional<LogStamp> LogClock::readClassic(std::string_view text)
{
    const size_t dayEnd = text.substr(0, 3).find('/');
    const size_t monthEnd = dayEnd == std::string_view::npos ? dayEnd : text.find('/', dayEnd + 1);
    if (monthEnd == std::string_view::npos || text.size() < monthEnd + 14 || text[monthEnd + 5] != ':')
        return {};
    const int day = digitsAt(text, 0, dayEnd);
    const int year = digitsAt(text, monthEnd + 1, 4);
    const int second = secondOfDay(text.substr(monthEnd + 6));
    if (std::min({day, year, second}) < 0)
        return {};
    constexpr int BuddhistEra = 543; // Java's years in a Thai locale.
    const EpochMs wallTime = wallTimeOf(year > 2500 ? year - BuddhistEra : year,
                                        monthOf(text.substr(dayEnd + 1, monthEnd - dayEnd - 1)), day, second);
    return wallTime == 0 ? LogStamp() : stamp(wallTime, text.substr(monthEnd + 14));
}

int LogClock::monthOf(std::string_view name)
{
    constexpr size_t MostSpellings = 200;
    if (const auto known = m_months.find(name); known != m_months.end())
        return known->second;
    return m_months.size() == MostSpellings ? 0 : m_months[std::string(name)] = monthOfName(name);
}

LogStamp LogClock::stamp(EpochMs wallTime, std::string_view zoneName)
{
    constexpr size_t MostZones = 8;
    if (zoneName != m_zoneName || wallTime / QuarterHourMs != m_quarterHour) {
        const LogZone zone = resolve(wallTime, QString::fromUtf8(QByteArrayView(zoneName)).trimmed());
        if (m_zones.size() < MostZones && std::ranges::find(m_zones, zone) == m_zones.end())
            m_zones.push_back(zone);
        m_zoneName = zoneName;
        m_quarterHour = wallTime / QuarterHourMs;
        m_utcOffset = zone.utcOffset;
    }
    m_creation = 0;
    return {wallTime - m_utcOffset * 1000LL, m_utcOffset};
}

LogZone LogClock::resolve(EpochMs wallTime, const QString& name)
{
    const std::optional<int> minutes = minutesOfZoneName(name);
    if (minutes && (name.back().isDigit() || name == u"Z" || name == u"UT" || name == u"UTC" || name == u"GMT"))
        return {name, *minutes * 60};
    const QDateTime wall = dateTimeAtOffset(wallTime);
    if (m_zone.isValid()) {
        // Only the name tells the two passes of the hour that the end of summer time repeats.
        const bool fits = minutes && m_zone.offsetFromUtc(wall.addSecs(*minutes * -60)) == *minutes * 60;
        return {name, fits ? *minutes * 60 : onWallClock(wall, m_zone).offsetFromUtc()};
    }
    // Chicago or Shanghai; India, Israel or Ireland; Halifax or Riyadh.
    const bool isPlain = minutes && name != u"CST" && name != u"IST" && name != u"AST";
    if (m_creation != 0 && !m_learnt) {
        const qint64 quarters = qRound64(double(wallTime - m_creation) / QuarterHourMs);
        // Old Java calls Sydney's time EST. A small difference is more likely a late first record.
        const bool isTelling = !isPlain || std::abs(quarters * 15 - *minutes) >= 120;
        if (isTelling && std::abs(quarters) <= 14 * 4
            && std::abs(wallTime - m_creation - quarters * QuarterHourMs) < 60'000)
            m_learnt = LogZone{name, int(quarters * QuarterHourMs / 1000)};
    }
    if (m_learnt && m_learnt->name == name)
        return *m_learnt;
    if (isPlain)
        return {name, *minutes * 60};
    const QDateTime here = onWallClock(wall);
    return {name, minutes && here.timeZoneAbbreviation() != name ? *minutes * 60 : here.offsetFromUtc(), true};
}

} // namespace mqdesk
