#pragma once

#include "triage/messageindex.h"

namespace mqdesk {

/// The dead messages of one member. Each summary has the member's address as the first of its `columns`, so that it
/// still tells where it lies among those of other members. For one thread.
class MemberIndex
{
public:
    explicit MemberIndex(QString address);

    /// Of all causes and in the queue's order: `mergeMembers` chooses and sorts.
    Result<Listing> list(Workspace& workspace, MessageQuery query, const CancelFlag& cancel = {});

private:
    QString m_address;
    MessageIndex m_index;
    /// From each original, so that an unchanged message keeps its identity in a table.
    std::unordered_map<SummaryPtr, SummaryPtr> m_labelled;
};

const QString& memberOf(const MessageSummary& message);

/// One listing of several members. An id that several list is shown once, on the first: members that share a store pass
/// dead messages to each other's consumers, and list them meanwhile.
Listing mergeMembers(const std::vector<Listing>& members, const MessageQuery& query);

/// By the address of the member that they lie on, oldest first.
std::map<QString, Summaries> splitByMember(Summaries messages);

} // namespace mqdesk
