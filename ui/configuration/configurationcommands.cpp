#include "ui/configuration/configurationcommands.h"

namespace mqdesk {

void addConfigurationCommands(Desk& /*desk*/) {}

} // namespace mqdesk
