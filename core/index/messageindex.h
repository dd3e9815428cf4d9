#pragma once

#include "base/cancelflag.h"
#include "content/searchquery.h"
#include "fields/groups.h"
#include "fields/patterns.h"
#include "index/causes.h"
#include "index/messagequery.h"
#include "index/messagerows.h"
#include "message/selector.h"
#include "source/messagesource.h"

namespace mqdesk {

struct ListingFacts
{
    std::vector<Cause> causes; ///< Of all that match, whichever cause is chosen.
    qint64 matching = 0;       ///< Likewise.
    qint64 total = 0;          ///< All in the source.
    qint64 unread = 0;         ///< Of those, not looked at yet.
    QStringList columns;
    QStringList fieldNames;  ///< Those of a sample of the messages.
    QString selectorProblem; ///< If not empty, the rows are not what the user meant, and must not be changed.
    QString sourceProblem;   ///< If not empty, which part of the source is missing.
    QString logProblem;      ///< If not empty, which server log cannot be read.
    QHash<MessageId, ExceptionMatch> exceptions; ///< From the server logs.
    QStringList hints;                           ///< Why the query may not mean what the user thinks.
    QSet<int> constantColumns;                   ///< Those that would say the same in every row.
};

template <typename Rows>
struct ListingOf : ListingFacts
{
    Rows rows;
};
using Listing = ListingOf<Summaries>;
/// Shares its rows with the index, so it takes no time and no memory for each.
using CompactListing = ListingOf<MessageRows>;

/// A summary of each message in one source. A refresh reads and arranges only what is new, and a new search reads
/// bodies from a bounded cache before it asks the source. For one thread.
class MessageIndex
{
public:
    explicit MessageIndex(SourceRef source);
    ~MessageIndex();
    MessageIndex(MessageIndex&& other) noexcept;
    MessageIndex& operator=(MessageIndex&& other) noexcept;

    const SourceRef& source() const { return m_source; }
    /// `progress` gets what is known so far while there is much to read. After a cancel the next call goes on.
    Result<CompactListing> survey(Sources& sources, const MessageQuery& query, const CancelFlag& cancel = {},
                                  const std::function<void(const CompactListing&)>& progress = {});
    /// The same, with each row spelled out. A message that stays listed with the same columns keeps its summary.
    Result<Listing> list(Sources& sources, const MessageQuery& query, const CancelFlag& cancel = {});

    // These are about the messages as the last survey left them.

    /// Reads from the cache where it can. `visit` ends the walk by an error. If it asks for the values of `only` these
    /// fields, it may get them without their message.
    Result<void> visitFields(Sources& sources, const std::vector<MessageId>& ids,
                             const std::function<Result<void>(MessageFields&)>& visit, std::vector<Field> only = {});
    /// `progress` gets the groups so far, each time that the number of messages counted has quadrupled.
    Result<FieldGroups> groups(Sources& sources, const std::vector<MessageId>& ids, const QString& by,
                               const QString& summed, const CancelFlag& cancel = {},
                               const std::function<void(const FieldGroups&)>& progress = {});
    /// Of a cause's messages, or only of those in `among`. `origin` is where its origin's messages wait, if they can be
    /// read. A large cause is sampled.
    Result<std::vector<Pattern>> patterns(Sources& sources, const CauseKey& cause,
                                          const std::optional<SourceRef>& origin, const CancelFlag& cancel = {},
                                          const QSet<MessageId>& among = {});

    /// How often sorting and grouping have looked at a message.
    qint64 steps() const;

private:
    struct State;
    class Survey;

    SourceRef m_source;
    std::unique_ptr<State> m_state;
};

} // namespace mqdesk
