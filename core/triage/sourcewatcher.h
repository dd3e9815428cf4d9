#pragma once

#include "triage/workspace.h"

namespace mqdesk {

/// Finds out what has changed in a source, in the cheapest way that the source allows: pages of changes from the
/// built-in broker's dead message queue, and otherwise all ids, unless a broker's counters show that nothing has
/// happened.
class SourceWatcher
{
public:
    explicit SourceWatcher(SourceRef source) : m_source(std::move(source)) {}

    /// What has changed since the last call. The arrivals may include known messages.
    Result<QueueChanges> next(Workspace& workspace);
    /// Makes the next call ask, even if the counters have not changed.
    void listAgain() { m_listedAt.reset(); }

private:
    /// Arrivals so far, and messages now.
    using Counters = std::pair<qint64, qint64>;
    std::optional<Counters> counters(Workspace& workspace);

    SourceRef m_source;
    ChangeRequest m_request;
    qint64 m_total = 0;
    std::optional<Counters> m_listedAt;
    bool m_mayAskAdministrator = true;
};

} // namespace mqdesk
