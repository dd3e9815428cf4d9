#pragma once

#include "configuration/difference.h"

#include <QJsonObject>

/// Differences as the window and the command line show them.
namespace mqdesk {

enum class DifferenceStage { Compared, Applied };

QStringList differenceHeading();
/// A row for each property that changes, and one for each destination that comes or stays.
std::vector<QStringList> differenceRows(const Differences& differences, DifferenceStage stage);
QString differenceSummary(const Differences& differences, DifferenceStage stage);
QJsonObject differenceJson(const Difference& difference, DifferenceStage stage);
/// The fields `type`, `name` and `wanted` of such an object.
QJsonObject wantedJson(const std::optional<DestinationKey>& destination, const Settings& wanted);

} // namespace mqdesk
