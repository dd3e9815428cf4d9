#pragma once

#include "configuration/configuration.h"

/// The file format that docs/reference/configuration-file.md describes.
namespace mqdesk {

/// Sorted, and without a date or an address, so that equal configurations give equal text.
QString configurationText(const Configuration& configuration);
/// Checks every value. The error names the line.
Result<Configuration> parseConfiguration(const QString& text);

/// Errors name the file.
Result<Configuration> readConfigurationFile(const QString& path);
/// Writes the broker's configuration whole or not at all, and returns it.
Result<Configuration> exportConfiguration(AdminContext& context, const QString& path);
QString exportSummary(const Configuration& configuration, const QString& path);

} // namespace mqdesk
