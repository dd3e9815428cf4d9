#pragma once

#include "app/cmd/command.h"
#include "monitor/brokermonitor.h"

#include <QJsonObject>

namespace mqdesk {

/// `watch bkr`.
Command watchBrokerCommand();

/// What another command adds to `watch bkr`.
struct WatchHooks
{
    std::function<Result<void>(BrokerMonitor&)> beforePoll;
    /// Gets each alert that begins or ends, with its line.
    std::function<void(const Alert&, const QJsonObject&)> onAlert;
};
Result<void> watchUntilStopped(const Invocation& call, AdminContext& context, const WatchHooks& hooks);
/// Prints a line of that stream, and returns it.
QJsonObject printEvent(const QString& broker, const QString& event, QJsonObject fields);

} // namespace mqdesk
