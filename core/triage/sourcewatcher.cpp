#include "triage/sourcewatcher.h"

namespace mqdesk {

Result<QueueChanges> SourceWatcher::next(Workspace& workspace)
{
    // The first page is small, so that its rows show at once.
    constexpr qint64 FirstPage = 200;
    constexpr qint64 LongestPage = 10'000;
    // A shorter list costs less than asking for the counters.
    constexpr qint64 WorthCounting = 2000;

    // In other queues messages also come and go from a list by being committed, due or expired.
    if (!m_source.isDeadMessageQueue()) {
        MQ_LET(ids, workspace.ids(m_source));
        return QueueChanges::wholeList(std::move(ids));
    }
    const bool getsPages = m_request.cursor.run != 0;
    const auto now = !getsPages && m_total >= WorthCounting ? counters(workspace) : std::nullopt;
    if (now && now == m_listedAt)
        return QueueChanges{.total = m_total};

    MQ_LET(client, workspace.messages());
    m_request.limit = std::clamp(10 * m_request.limit, FirstPage, LongestPage);
    MQ_LET(changes, client->deadChanges(m_request));
    m_request.cursor = changes.cursor;
    m_total = changes.total;
    // A real broker counts a message a moment before it lists it.
    m_listedAt = now && now->second == m_total ? now : std::nullopt;
    return std::move(changes);
}

std::optional<SourceWatcher::Counters> SourceWatcher::counters(Workspace& workspace)
{
    if (!m_mayAskAdministrator)
        return {};
    const auto admin = workspace.admin();
    // Trying a refused account again and again could lock it.
    m_mayAskAdministrator = admin.ok();
    if (!admin)
        return {};
    const auto arrivals = (*admin)->arrivals(m_source.key());
    const auto status = arrivals ? (*admin)->destination(m_source.key()) : arrivals.error();
    return status ? std::optional(Counters{*arrivals, status->messages}) : std::nullopt;
}

} // namespace mqdesk
