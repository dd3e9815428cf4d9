#include "source/mergedsource.h"

namespace mqdesk {

namespace {

/// Spares a broker the listing while nothing has changed.
Result<void> relist(MergedSource::Part& part)
{
    MQ_LET(changes, part.source->changes(part.tracker));
    if (changes.startsOver && changes.positions.empty()) {
        part.ids = std::move(changes.arrivals);
    } else if (!changes.arrivals.empty() || !changes.departures.empty()) {
        MQ_LET(all, part.source->ids());
        part.ids = std::move(all);
    }
    return {};
}

} // namespace

Result<QueueChanges> MergedSource::changes(ChangeTracker& tracker)
{
    QueueChanges all = QueueChanges::wholeList({});
    QStringList problems;
    const QHash<MessageId, size_t> before = std::exchange(m_partOf, {});
    for (size_t index = 0; index < m_parts.size(); ++index) {
        Part& part = m_parts[index];
        if (const Result<void> listed = relist(part); !listed) {
            problems += Tr::tr("The dead messages of %1 are missing here. %2").arg(part.broker, listed.error().message);
            part = {part.broker, part.source};
        }
        for (const MessageId& id : part.ids) {
            if (m_partOf.contains(id))
                continue;
            m_partOf.insert(id, index);
            all.arrivals.push_back(id);
            // On another broker the id stands for another message.
            if (before.value(id, index) != index)
                all.departures.push_back(id);
        }
    }
    all.total = std::ssize(all.arrivals);
    tracker.problem = problems.join(u'\n');
    return all;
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
