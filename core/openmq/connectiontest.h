#pragma once

#include "openmq/dialer.h"

namespace mqdesk {

/// The outcome of getting into one service, step by step.
struct ServiceTest
{
    QString service;
    QString user;
    ConnectTrace trace;
    std::optional<Error> failure; ///< Of the trace's last step.
    QString brokerVersion;
};

/// Logs in to each service that `access` has an account for, as the window would, and looks at the dead message queue.
std::vector<ServiceTest> testConnection(const BrokerAccess& access, const CancelFlag& abort);

QString connectStepName(ConnectStep step);

} // namespace mqdesk
