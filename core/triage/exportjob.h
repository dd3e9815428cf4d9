#pragma once

#include "index/summary.h"
#include "triage/jobcontext.h"
#include "triage/jobreport.h"

namespace mqdesk {

/// Writes messages to a file: CSV if its name says so, else JSON Lines. After an error or a cancel there is no file.
Result<JobReport> exportMessages(JobContext& context, const SourceRef& source, const Summaries& messages,
                                 const QString& path, const JobControl& control = {});

} // namespace mqdesk
