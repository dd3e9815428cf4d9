#pragma once

#include "base/result.h"

namespace mqdesk {

/// Where data lives: `MQDESK_HOME` if that is set, else the platform's folder for application data.
QString dataFolder();
/// The window's settings: in `MQDESK_HOME` if that is set, else in the platform's folder for configuration.
QString settingsFilePath();

/// Creates a folder that only its owner can enter, unless it exists.
Result<void> makePrivateFolder(const QString& path);

} // namespace mqdesk
