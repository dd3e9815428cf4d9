#include "cluster/memberindex.h"

namespace mqdesk {

MemberIndex::MemberIndex(QString address)
    : m_address(std::move(address)), m_index(SourceRef::queue(DeadMessageQueueName))
{
}

Result<Listing> MemberIndex::list(Workspace& workspace, MessageQuery query, const CancelFlag& cancel)
{
    query.causes.clear();
    query.sortColumn = MessageQuery::SourceOrder;
    query.descending = false;
    MQ_LET(listing, m_index.list(workspace, query, cancel));
    std::unordered_map<SummaryPtr, SummaryPtr> former = std::exchange(m_labelled, {});
    for (SummaryPtr& row : listing.rows) {
        SummaryPtr labelled = former[row];
        if (!labelled) {
            auto copy = std::make_shared<MessageSummary>(*row);
            copy->columns.prepend(m_address);
            labelled = copy;
        }
        m_labelled.emplace(std::exchange(row, labelled), labelled);
    }
    return listing;
}

const QString& memberOf(const MessageSummary& message)
{
    return message.columns.constFirst();
}

Listing mergeMembers(const std::vector<Listing>& members, const MessageQuery& query)
{
    Listing merged{.columns = QStringList{Tr::tr("Member")} + query.columns};
    QSet<MessageId> listed;
    for (const Listing& member : members) {
        merged.total += member.total;
        merged.propertyNames += member.propertyNames;
        if (merged.selectorProblem.isEmpty())
            merged.selectorProblem = member.selectorProblem;
        for (const SummaryPtr& row : member.rows) {
            if (listed.contains(row->id))
                --merged.total;
            else
                merged.rows.push_back(row);
            listed.insert(row->id);
        }
    }
    merged.propertyNames.sort();
    merged.propertyNames.removeDuplicates();
    arrange(merged, query);
    return merged;
}

std::map<QString, Summaries> splitByMember(Summaries messages)
{
    std::ranges::sort(messages, {}, [](const SummaryPtr& message) {
        return std::tuple(message->time(), message->sent, message->id.sequence());
    });
    std::map<QString, Summaries> shares;
    for (const SummaryPtr& message : messages)
        shares[memberOf(*message)].push_back(message);
    return shares;
}

} // namespace mqdesk
