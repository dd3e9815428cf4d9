#pragma once

#include <QString>

#include <optional>

namespace mqdesk {

/// Milliseconds, from a whole number and a unit, as in `200ms`, `30s`, `5 min`, `1h` or `2d`. At most a year.
std::optional<qint64> parseDuration(const QString& text);
/// What `parseDuration` reads, in the largest unit that fits.
QString exactDuration(qint64 milliseconds);

} // namespace mqdesk
