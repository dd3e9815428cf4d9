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

Result<QueueChanges> MergedSource::changes(ChangeTracker& /*tracker*/)
{
    QueueChanges all = QueueChanges::wholeList({});

    const QHash<MessageId, size_t> before = std::exchange(m_partOf, {});
    for (size_t index = 0; index < m_parts.size(); ++index) {
        Part& part = m_parts[index];
        if (const Result<void> listed = part.source ? relist(part) : Error{ErrorCode::Failed, part.problem}; listed)
            part.problem.clear();
        else
            part = {.where = part.where, .source = part.source, .problem = listed.error().message};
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
    return all;
}

QString MergedSource::problem() const
{
    QStringList problems;
    for (const Part& part : m_parts) {
        const QString name = (part.where.place + u' ' + part.where.broker).trimmed();
        if (const QString own = part.source ? part.source->problem() : QString(); !own.isEmpty())
            problems += u"%1: %2"_s.arg(name, own);
        if (!part.problem.isEmpty())
            problems += (m_skipsUnreadable ? Tr::tr("Not searched: %1. %2")
                                           : Tr::tr("The dead messages of %1 are missing here. %2"))
                            .arg(name, part.problem);
    }
    return problems.join(u'\n');
}

Result<std::vector<MessageId>> MergedSource::ids()
{
    ChangeTracker tracker;
    MQ_LET(all, changes(tracker));
    if (!m_skipsUnreadable && !problem().isEmpty())
        return Error{ErrorCode::Unavailable, problem()};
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
        Result<void> visited;
        const Result<void> outcome =
            part == m_parts.size()
                ? Result<void>()
                : m_parts[part].source->read({first, end}, [&](const MessageId& id, const Packet& message) {
                      return visited = visit(id, message);
                  });
        if (!outcome && (!m_skipsUnreadable || !visited))
            return outcome;
        if (!outcome)
            m_parts[part].problem = outcome.error().message;
        first = end;
    }
    return {};
}

} // namespace mqdesk
