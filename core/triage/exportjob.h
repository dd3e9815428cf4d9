#pragma once

#include "triage/jobreport.h"
#include "triage/summary.h"
#include "triage/workspace.h"

namespace mqdesk {

/// Writes messages to a file: CSV if its name says so, else JSON Lines. After an error or a cancel there is no file.
Result<JobReport> exportMessages(Workspace& workspace, const SourceRef& source, const Summaries& messages,
                                 const QString& path, const JobControl& control = {});

} // namespace mqdesk
