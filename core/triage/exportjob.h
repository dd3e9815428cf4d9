#pragma once

#include "index/summary.h"
#include "triage/jobcontext.h"
#include "triage/jobreport.h"

namespace mqdesk {

/// Writes messages to a file: CSV if its name says so, else JSON Lines. After an error or a cancel there is no file.
Result<JobReport> exportMessages(JobContext& context, const SourceRef& source, const Summaries& messages,
                                 const QString& path, const JobControl& control = {});

struct ExportedColumns
{
    QStringList fields;
    QHash<MessageId, ExceptionMatch> exceptions; ///< From a listing, for `dead.exception`.
    /// Columns before the fields, each with its title.
    std::vector<std::pair<QString, std::function<QString(const MessageSummary&)>>> leading;
};

/// The same as CSV with just these columns. Fields are written whole, and several values with commas between.
Result<JobReport> exportColumns(JobContext& context, const SourceRef& source, const Summaries& messages,
                                const ExportedColumns& columns, const QString& path, const JobControl& control = {});

} // namespace mqdesk
