#pragma once

#include "index/messageindex.h"
#include "triage/jobcontext.h"

namespace mqdesk {

/// The patterns of each cause among some rows of an index, strongest first, each with its cause's id. It compares with
/// the messages that wait on the context's broker, if that has any.
Result<std::vector<std::pair<QString, Pattern>>> patternsOfCauses(JobContext& context, MessageIndex& index,
                                                                  const Summaries& rows, const CancelFlag& cancel);

} // namespace mqdesk
