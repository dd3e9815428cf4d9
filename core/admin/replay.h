#pragma once

#include "admin/admincontext.h"
#include "index/summary.h"
#include "triage/jobreport.h"

namespace mqdesk {

/// Copies messages to the built-in broker that `test` is connected to, each to a destination with its origin's name and
/// settings. The copies never expire. `from` is the broker that has those settings, and the source if that is a queue;
/// it is only read.
Result<JobReport> replay(AdminContext& test, const std::optional<BrokerAccess>& from, const SourceRef& source,
                         const Summaries& messages, const JobControl& control = {});

} // namespace mqdesk
