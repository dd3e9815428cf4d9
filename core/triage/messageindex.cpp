#include "triage/messageindex.h"

#include "base/limits.h"

#include <QDeadlineTimer>

namespace mqdesk {

namespace {

/// Numbers by value and before text, so that a column of amounts sorts as amounts.
bool isCellBefore(const QString& one, const QString& other)
{
    const auto sortKey = [](const QString& cell) {
        bool isNumber = false;
        const double number = cell.toDouble(&isNumber);
        isNumber = isNumber && !std::isnan(number);
        return std::tuple(!isNumber, isNumber ? number : 0, cell);
    };
    return sortKey(one) < sortKey(other);
}

bool isRowBefore(const MessageSummary& one, const MessageSummary& other, int column)
{
    switch (column) {
    case MessageQuery::Time:
        return one.time() < other.time();
    case MessageQuery::Origin:
        return one.origin.name < other.origin.name;
    case MessageQuery::Reason:
        return one.reason < other.reason;
    case MessageQuery::Priority:
        return one.priority < other.priority;
    case MessageQuery::Type:
        return one.bodyType < other.bodyType;
    case MessageQuery::Size:
        return one.size < other.size;
    case MessageQuery::Preview:
        return one.preview < other.preview;
    default:
        return isCellBefore(one.columns.value(column - MessageQuery::FirstProperty),
                            other.columns.value(column - MessageQuery::FirstProperty));
    }
}

} // namespace

MessageIndex::MessageIndex(SourceRef source) : m_source(std::move(source)), m_packets(64 * limits::MiB) {}

Result<void> MessageIndex::adopt(const MessageQuery& query)
{
    MQ_LET(selector, Selector::parse(query.selector));
    if (query.text == m_text && selector.text() == m_selector.text() && query.columns == m_columns)
        return {};
    if (query.columns != m_columns)
        m_known.clear();
    m_text = query.text;
    m_search = SearchQuery(query.text);
    m_selector = selector;
    m_columns = query.columns;
    ++m_generation;
    if (m_search.isEmpty() && m_selector.selectsAll()) {
        for (auto& [id, known] : m_known)
            known = {known.summary, true, m_generation};
    }
    return {};
}

void MessageIndex::examine(const MessageId& id, const Packet& message)
{
    constexpr size_t MostPropertyNames = 500;
    Known& known = m_known[id];
    if (!known.summary) {
        const Properties properties = message.properties();
        known.summary = std::make_shared<const MessageSummary>(MessageSummary::of(id, message, properties, m_columns));
        for (const auto& [name, value] : properties) {
            if (m_propertyNames.size() < MostPropertyNames)
                m_propertyNames.insert(name);
        }
    }
    known.matches = m_selector.matches(message) && (m_search.isEmpty() || m_search.matches(message));
    known.generation = m_generation;
}

Result<Listing> MessageIndex::list(Workspace& workspace, const MessageQuery& query, const CancelFlag& cancel,
                                   const std::function<void(const Listing&)>& progress)
{
    MQ_TRY(adopt(query));
    MQ_LET(ids, workspace.ids(m_source));
    // One id can stand for two messages, but a broker hands out only one of them under it.
    QSet<MessageId> present;
    std::erase_if(ids, [&](const MessageId& id) {
        const bool isRepeat = present.contains(id);
        present.insert(id);
        return isRepeat;
    });
    std::erase_if(m_known, [&](const auto& pair) {
        const bool isGone = !present.contains(pair.first);
        if (isGone)
            m_packets.remove(pair.first);
        return isGone;
    });

    std::vector<MessageId> toRead;
    for (const MessageId& id : ids) {
        MQ_TRY(cancel.check());
        if (const auto known = m_known.find(id); known != m_known.end() && known->second.generation == m_generation)
            continue;
        if (const Packet* cached = m_packets.object(id))
            examine(id, *cached);
        else
            toRead.push_back(id);
    }

    auto pause = std::chrono::milliseconds(150);
    QDeadlineTimer nextReport(pause);
    MQ_TRY(workspace.read(m_source, toRead, [&](const MessageId& id, const Packet& message) {
        examine(id, message);
        m_packets.insert(id, new Packet(message), message.size());
        if (progress && nextReport.hasExpired()) {
            progress(assemble(query, ids));
            // Each report sorts all rows, so they get rarer.
            pause = std::min(2 * pause, std::chrono::milliseconds(2000));
            nextReport.setRemainingTime(pause);
        }
        return cancel.check();
    }));

    Listing listing = assemble(query, ids);
    // What could not be read has left the source in the meantime.
    listing.total -= std::exchange(listing.unread, 0);
    return listing;
}

Listing MessageIndex::assemble(const MessageQuery& query, const std::vector<MessageId>& ids) const
{
    Listing listing{.columns = m_columns, .propertyNames = {m_propertyNames.begin(), m_propertyNames.end()}};
    for (const MessageId& id : ids) {
        if (query.hidden.contains(id))
            continue;
        ++listing.total;
        const auto known = m_known.find(id);
        if (known == m_known.end() || known->second.generation != m_generation) {
            ++listing.unread;
            continue;
        }
        const EpochMs time = known->second.summary->time();
        if (known->second.matches && (query.from == 0 || time >= query.from)
            && (query.until == 0 || time <= query.until))
            listing.rows.push_back(known->second.summary);
    }
    arrange(listing, query);
    return listing;
}

void arrange(Listing& listing, const MessageQuery& query)
{
    listing.matching = std::ssize(listing.rows);
    listing.causes = groupByCause(listing.rows);

    if (!query.causes.isEmpty()) {
        std::vector<std::optional<CauseKey>> chosen;
        for (const Cause& cause : listing.causes) {
            if (query.causes.contains(cause.id))
                chosen.emplace_back(cause.key);
        }
        std::erase_if(listing.rows,
                      [&](const SummaryPtr& row) { return std::ranges::find(chosen, row->cause()) == chosen.end(); });
    }
    if (query.sortColumn != MessageQuery::SourceOrder)
        std::ranges::stable_sort(listing.rows, [&](const SummaryPtr& one, const SummaryPtr& other) {
            return isRowBefore(*one, *other, query.sortColumn);
        });
    if (query.descending)
        std::ranges::reverse(listing.rows);
}

} // namespace mqdesk
