#pragma once

#include "openmq/adminclient.h"

namespace mqdesk {

/// A broker's state and counters in Prometheus's text format. It takes one request for each destination.
Result<QString> prometheusText(AdminClient& admin, const QString& brokerName);
/// What stands for a broker that did not answer.
QString prometheusDownText(const QString& brokerName);

} // namespace mqdesk
