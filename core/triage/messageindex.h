#pragma once

#include "content/searchquery.h"
#include "message/selector.h"
#include "triage/causes.h"
#include "triage/workspace.h"

#include <QCache>

#include <set>
#include <unordered_map>

namespace mqdesk {

/// Which messages to list, and how.
struct MessageQuery
{
    /// The property columns follow, from `FirstProperty` on.
    enum Column { SourceOrder = -1, Time, Origin, Reason, Priority, Type, Size, Preview, FirstProperty };

    QString text;
    QString selector;
    EpochMs from = 0; ///< Of death, or of sending for a message that is not dead. 0 is open.
    EpochMs until = 0;
    QStringList causes; ///< Ids; none means all.
    QSet<MessageId> hidden;
    QStringList columns;
    int sortColumn = SourceOrder;
    bool descending = false;

    bool filters() const
    {
        return !text.isEmpty() || !selector.isEmpty() || from != 0 || until != 0 || !causes.isEmpty();
    }
};

struct Listing
{
    Summaries rows;
    std::vector<Cause> causes; ///< Of all that match, whichever cause is chosen.
    qint64 matching = 0;       ///< Likewise.
    qint64 total = 0;          ///< All in the source.
    qint64 unread = 0;         ///< Of those, not looked at yet.
    QStringList columns;
    QStringList propertyNames;
};

/// Groups the rows into causes, keeps those of the query's causes, and sorts them.
void arrange(Listing& listing, const MessageQuery& query);

/// A summary of each message in one source. A refresh reads only what is new, and a new search reads bodies from a
/// bounded cache before it asks the source. For one thread.
class MessageIndex
{
public:
    explicit MessageIndex(SourceRef source);

    const SourceRef& source() const { return m_source; }
    /// `progress` gets what is known so far while there is much to read. After a cancel the next call goes on.
    Result<Listing> list(Workspace& workspace, const MessageQuery& query, const CancelFlag& cancel = {},
                         const std::function<void(const Listing&)>& progress = {});

private:
    struct Known
    {
        SummaryPtr summary;
        bool matches = false;
        int generation = 0; ///< Of the filter and columns under which it was looked at.
    };

    Result<void> adopt(const MessageQuery& query);
    void examine(const MessageId& id, const Packet& message);
    Listing assemble(const MessageQuery& query, const std::vector<MessageId>& ids) const;

    SourceRef m_source;
    std::unordered_map<MessageId, Known> m_known;
    QCache<MessageId, Packet> m_packets;
    std::set<QString> m_propertyNames;
    QString m_text;
    SearchQuery m_search;
    Selector m_selector;
    QStringList m_columns;
    int m_generation = 1;
};

} // namespace mqdesk
