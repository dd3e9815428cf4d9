#pragma once

#include "openmq/adminclient.h"
#include "rules/rulerunner.h"

namespace mqdesk {

/// A broker's state and counters in Prometheus's text format. It takes one request for each destination.
Result<QString> prometheusText(AdminClient& admin, const QString& brokerName);
/// What stands for a broker that did not answer.
QString prometheusDownText(const QString& brokerName);
/// What the rules have done, and how they stand.
QString prometheusRulesText(const std::vector<RuleStatus>& statuses, const QString& brokerName, EpochMs lastRound);

} // namespace mqdesk
