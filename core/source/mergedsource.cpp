#include "source/mergedsource.h"

namespace mqdesk {

Result<QueueChanges> MergedSource::changes(ChangeTracker& tracker)
{
    std::vector<MessageId> all;
    QStringList problems;
    m_partOf.clear();
    for (size_t part = 0; part < m_parts.size(); ++part) {
        const auto listed = m_parts[part].source->ids();
        if (!listed) {
            problems += Tr::tr("The dead messages of %1 are missing here. %2")
                            .arg(m_parts[part].broker, listed.error().message);
            continue;
        }
        for (const MessageId& id : *listed) {
            if (!m_partOf.contains(id)) {
                m_partOf.insert(id, part);
                all.push_back(id);
            }
        }
    }
    tracker.problem = problems.join(u'\n');
    return QueueChanges::wholeList(std::move(all));
}

Result<std::vector<MessageId>> MergedSource::ids()
{
    ChangeTracker tracker;
    MQ_LET(all, changes(tracker));
    if (!tracker.problem.isEmpty())
        return Error{ErrorCode::Unavailable, tracker.problem};
    return std::move(all.arrivals);
}

Result<void> MergedSource::read(const std::vector<MessageId>& ids, const Visitor& visit)
{
    if (m_partOf.isEmpty())
        MQ_TRY(this->ids());
    const auto partOf = [this](const MessageId& id) { return m_partOf.value(id, m_parts.size()); };
    for (auto first = ids.begin(); first != ids.end();) {
        const size_t part = partOf(*first);
        const auto end = std::find_if(first, ids.end(), [&](const MessageId& id) { return partOf(id) != part; });
        if (part < m_parts.size())
            MQ_TRY(m_parts[part].source->read({first, end}, visit));
        first = end;
    }
    return {};
}

} // namespace mqdesk
