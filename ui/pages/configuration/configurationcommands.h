#pragma once

namespace mqdesk {

class Shell;

/// Adds the menu entries that export, compare, apply and copy a broker's configuration.
void addConfigurationCommands(Shell& shell);

} // namespace mqdesk
