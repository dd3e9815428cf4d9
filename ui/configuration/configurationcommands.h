#pragma once

namespace mqdesk {

class Desk;

/// Adds the menu entries that export, compare, apply and copy a broker's configuration.
void addConfigurationCommands(Desk& desk);

} // namespace mqdesk
