#pragma once

#include "triage/jobreport.h"
#include "triage/summary.h"
#include "triage/workspace.h"

namespace mqdesk {

/// Takes messages out of a queue. Each is in the archive, synced, before it leaves the broker.
JobReport discard(Workspace& workspace, const QString& queue, const Summaries& messages,
                  const JobControl& control = {});

/// Deletes archived messages or a job's originals, for good.
Result<JobReport> deleteArchived(Workspace& workspace, const SourceRef& source, const std::vector<MessageId>& ids);

/// Deletes at once what is past it.
Result<void> setArchiveRetention(Workspace& workspace, const Retention& retention);

} // namespace mqdesk
