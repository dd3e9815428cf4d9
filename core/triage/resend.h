#pragma once

#include "triage/jobreport.h"
#include "triage/sendcheck.h"

namespace mqdesk {

/// Checks anew, and again before each batch; holds back what the check says, and sends the rest. An error means that
/// nothing was tried.
Result<JobReport> sendAgain(JobContext& context, const SendRequest& request, const JobControl& control = {});

} // namespace mqdesk
