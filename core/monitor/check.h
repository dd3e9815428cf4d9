#pragma once

#include "monitor/reading.h"

namespace mqdesk {

/// The exit statuses of a monitoring plug-in.
enum class CheckStatus { Ok, Warning, Critical, Unknown };
QString checkStatusName(CheckStatus status);

/// As in Nagios, a value is too high when it is above a threshold. An absent one never applies.
struct CheckThreshold
{
    std::optional<qint64> warning;
    std::optional<qint64> critical;

    CheckStatus judge(double value) const;
};

struct CheckRules
{
    CheckThreshold dead{0};
    CheckThreshold fullPercent{80, 95};
    CheckThreshold depth;
    CheckThreshold unconsumed;
    CheckThreshold paused{0};
};

struct CheckReport
{
    struct Problem
    {
        CheckStatus status;
        QString text;
    };
    struct Figure
    {
        QString name;
        double value = 0;
        QString unit;
        CheckThreshold threshold;
    };

    QString summary;               ///< For when there are no problems.
    std::vector<Problem> problems; ///< The gravest first.
    std::vector<Figure> figures;

    CheckStatus status() const { return problems.empty() ? CheckStatus::Ok : problems.front().status; }
    /// `MQ WARNING - text | performance data`, and then a line for each further problem.
    QString pluginText() const;
};

/// Judges the services and destinations of a reading.
CheckReport checkReading(const BrokerReading& reading, const CheckRules& rules);

} // namespace mqdesk
