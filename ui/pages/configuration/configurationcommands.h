#pragma once
#include "schema/settingchange.h"
#include "triage/history.h"

namespace mqdesk {

class Shell;

/// Adds the menu entries that export, compare, apply and copy a broker's configuration.
void addConfigurationCommands(Shell& shell);

/// Shows what setting these values back would change, and does it on request.
void offerUndo(Shell& shell, const HistoryEntry& entry, const std::vector<SettingChange>& changes);

} // namespace mqdesk
