#pragma once

#include "ui/pages/messages/messagebrowser.h"

namespace mqdesk {

/// Lets the user choose the application servers' logs for the current place.
void askForServerLogs(Shell& shell);
/// For the browser's chosen cause.
void askForNote(Shell& shell, MessageBrowser& browser);
/// Asks where to, and writes a report on all of the browser's source, with its groups.
void askForReport(Shell& shell, MessageBrowser& browser);

} // namespace mqdesk
