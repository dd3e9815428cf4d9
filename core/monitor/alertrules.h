#pragma once

#include "base/propertiesfile.h"

#include <set>
#include <vector>

namespace mqdesk {

enum class AlertKind { DeadMessages, NewCause, NearlyFull, NoConsumers, Unreachable, Paused, Rule, RedeliveryLoop };
/// For scripts and settings, in the order of the kinds.
QStringList alertKindNames();
QString alertKindName(AlertKind kind);
QString alertKindLabel(AlertKind kind);

/// When one broker's alerts begin and end.
struct AlertRules
{
    /// One number. The dialog, the settings file and the flags of `watch bkr` follow from these.
    struct Threshold
    {
        QString name;
        AlertKind kind;
        int AlertRules::*value;
        int minimum;
        int maximum;
        QString label;
    };
    static std::vector<Threshold> thresholds();

    std::set<AlertKind> ignored;
    int deadCount = 1;
    int quietSeconds = 300;
    int fullPercent = 80;
    int fullWithinMinutes = 10;
    int unconsumedSeconds = 60;
    int unreachableSeconds = 10;
    bool notifies = true;

    Settings toSettings() const;
    /// What is missing or out of range keeps its default.
    static AlertRules fromSettings(const Settings& settings);
    bool operator==(const AlertRules&) const = default;
};

} // namespace mqdesk
