#pragma once

#include "configuration/configuration.h"

namespace mqdesk {

/// How one destination, or the broker's own settings, differ from a configuration.
struct Difference
{
    enum class Kind {
        Create,
        Update,
        Impossible, ///< No request could remove it.
        Extra,      ///< On the broker alone, where it stays.
    };

    Kind kind = Kind::Update;
    std::optional<DestinationKey> destination;
    Settings present; ///< Of the properties in `wanted`.
    Settings wanted;
    QStringList losses; ///< How applying it could lose messages.
    QString remark;
    Outcome outcome = Outcome::NotTried;
    QString problem;

    bool isApplicable() const { return kind == Kind::Create || kind == Kind::Update; }
};
using Differences = std::vector<Difference>;

/// In the order of applying: the broker's settings, then the destinations. Extra ones come last.
Differences differencesBetween(const Configuration& wanted, const std::vector<DestinationStatus>& destinations,
                               const Settings& brokerProperties);
/// It changes nothing.
Result<Differences> compareConfiguration(AdminContext& context, const Configuration& wanted);

/// Creates and updates, and never destroys. It goes on after a refusal and stops at a cancel or a lost connection.
/// Then it compares again, since a real broker can accept a value and keep another. An error means nothing was tried.
Result<Differences> applyDifferences(AdminContext& context, Differences differences, const JobControl& control = {});

/// Whether the broker has all that the configuration asks for, or has it now.
bool isSettled(const Differences& differences);
/// Whether applying either would do the same. Warnings and extra destinations move with the traffic, and do not count.
bool areSameChanges(const Differences& some, const Differences& others);
qint64 applicableCount(const Differences& differences);
QStringList lossesOf(const Differences& differences);

} // namespace mqdesk
