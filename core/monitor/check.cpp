#include "monitor/check.h"

#include "monitor/forecast.h"
#include "monitor/standstill.h"

#include <cmath>

namespace mqdesk {

QString checkStatusName(CheckStatus status)
{
    return QStringList{u"OK"_s, u"WARNING"_s, u"CRITICAL"_s, u"UNKNOWN"_s}.at(int(status));
}

CheckStatus CheckThreshold::judge(double value) const
{
    if (critical && value > double(*critical))
        return CheckStatus::Critical;
    return warning && value > double(*warning) ? CheckStatus::Warning : CheckStatus::Ok;
}

QString CheckReport::pluginText() const
{
    constexpr size_t MostLines = 20;
    // A bar would start the performance data.
    const auto clean = [](const QString& text) { return oneLine(text, 500).replace(u'|', u'¦'); };
    const auto bound = [](const std::optional<qint64>& value) { return value ? QString::number(*value) : QString(); };
    QString text = u"MQ %1 - %2"_s.arg(checkStatusName(status()), clean(problems.empty() ? summary : problems[0].text));
    if (problems.size() > 1)
        text += u' ' + Tr::tr("(and %Ln more)", nullptr, int(problems.size() - 1));
    if (!figures.empty())
        text += u" |"_s;
    for (const Figure& figure : figures) {
        text += u" %1=%2%3;%4;%5;0"_s.arg(figure.name, QString::number(figure.value, 'g', 15), figure.unit,
                                          bound(figure.threshold.warning), bound(figure.threshold.critical));
    }
    for (size_t index = 1; index < std::min(problems.size(), MostLines); ++index)
        text += u"\n%1 - %2"_s.arg(checkStatusName(problems[index].status), clean(problems[index].text));
    return text;
}

CheckReport checkReading(const BrokerReading& reading, const CheckRules& rules)
{
    CheckReport report;
    const auto judge = [&](const CheckThreshold& threshold, double value, const auto& describe) {
        if (const CheckStatus status = threshold.judge(value); status != CheckStatus::Ok)
            report.problems.push_back({status, describe()});
    };
    if (const auto pause = pauseOf(reading.counters.services))
        report.problems.push_back({pause->isTotal ? CheckStatus::Critical : CheckStatus::Warning, pause->text});
    const auto paused = double(std::ranges::count_if(
        reading.destinations, [](const DestinationStatus& status) { return status.pause != PauseState::Running; }));
    double fullest = 0;
    qint64 waiting = 0;
    qint64 deepest = 0;
    qint64 unconsumed = 0;
    for (const DestinationStatus& status : reading.destinations) {
        const int count = int(status.messages);
        const QString name = subjectName(status.key);
        Outlook outlook{status, status.fullness().value_or(0), status.fullness() >= 1};
        if (const auto read = reading.counters.destinations.find(status.key);
            read != reading.counters.destinations.end())
            outlook.counters = read->second;
        const double percent = std::round(outlook.fullness * 10'000) / 100;
        fullest = std::max(fullest, percent);
        judge(rules.fullPercent, percent, [&] { return outlook.namedText(); });
        if (status.pause != PauseState::Running)
            judge(rules.paused, paused, [&] { return pausedText(status.key); });
        if (status.key.isDeadMessageQueue()) {
            judge(rules.dead, count,
                  [&] { return Tr::tr("The dead message queue holds %Ln message(s).", nullptr, count); });
            report.figures.push_back({u"dead"_s, double(count), {}, rules.dead});
            if (outlook.counters) {
                report.figures.push_back({u"died"_s, double(outlook.counters->in), u"c"_s});
                report.figures.push_back({u"dropped"_s, double(outlook.turnedAway()), u"c"_s});
            }
            continue;
        }
        waiting += status.messages;
        deepest = std::max(deepest, status.messages);
        judge(rules.depth, count, [&] { return Tr::tr("%1 holds %Ln message(s).", nullptr, count).arg(name); });
        if (const auto left = unconsumedIn(status, reading.counters.idleSubscriptions)) {
            unconsumed = std::max(unconsumed, left->messages);
            judge(rules.unconsumed, double(left->messages), [&] { return left->text; });
        }
    }
    std::ranges::stable_sort(report.problems, std::greater(), &CheckReport::Problem::status);
    report.summary = Tr::tr("%Ln message(s) waiting, and no threshold is passed.", nullptr, int(waiting));
    report.figures.insert(report.figures.end(), {{u"fullest"_s, fullest, u"%"_s, rules.fullPercent},
                                                 {u"waiting"_s, double(waiting)},
                                                 {u"deepest"_s, double(deepest), {}, rules.depth},
                                                 {u"unconsumed"_s, double(unconsumed), {}, rules.unconsumed},
                                                 {u"paused"_s, paused, {}, rules.paused}});
    return report;
}

} // namespace mqdesk
