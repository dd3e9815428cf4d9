#pragma once

#include "triage/jobreport.h"
#include "triage/summary.h"
#include "triage/workspace.h"

namespace mqdesk {

/// Takes messages out of a queue. Each is in the archive, synced, before it leaves the broker.
JobReport discard(Workspace& workspace, const QString& queue, const Summaries& messages,
                  const JobControl& control = {});

/// Deletes messages from the archive, for good.
Result<JobReport> deleteArchived(Workspace& workspace, const std::vector<MessageId>& ids);

/// Deletes archived messages once they have been there for this long; 0 keeps them for ever.
Result<void> setArchiveRetention(Workspace& workspace, qint64 days);

} // namespace mqdesk
