#pragma once

#include "index/summary.h"
#include "triage/jobcontext.h"
#include "triage/jobreport.h"

namespace mqdesk {

/// Takes messages out of a queue. Each is in the archive, synced, before it leaves the broker.
JobReport discard(JobContext& context, const QString& queue, const Summaries& messages, const JobControl& control = {},
                  const QString& rule = {});

/// Deletes archived messages or a job's originals, for good.
Result<JobReport> deleteArchived(JobContext& context, const SourceRef& source, const std::vector<MessageId>& ids);

/// Deletes at once what is past it.
Result<void> setArchiveRetention(JobContext& context, const Retention& retention);

} // namespace mqdesk
