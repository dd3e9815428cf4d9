#pragma once

#include "index/messagequery.h"
#include "triage/jobcontext.h"

namespace mqdesk {

struct ReportRequest
{
    SourceRef source;
    MessageQuery query; ///< Which messages, and the server logs.
    QString groupBy;    ///< May be empty, and so may the next.
    QString summed;
    qint64 samples = 0;   ///< How many bodies of each cause to include.
    EpochMs jobsFrom = 0; ///< 0 for the last 24 hours.
};

/// Writes what died and why, what was done about it and by whom, and what is left: as Markdown for a name that ends
/// in `.md`, as HTML for `.html`. It changes nothing on the broker.
Result<void> writeReport(JobContext& context, const ReportRequest& request, const QString& path,
                         const CancelFlag& cancel = {});

} // namespace mqdesk
