#pragma once

#include "index/causes.h"
#include "index/messageindex.h"
#include "index/messagequery.h"
#include "ui/pages/messages/indexquestion.h"
#include "ui/shell/shell.h"

#include <QStackedWidget>

class QSplitter;

namespace mqdesk {

class CauseList;
class EmptyState;
class FilterBar;
class FindingPane;
class GroupPane;
class MessageDetail;
class MessageTable;

/// The causes and groups, the finding, the table and the detail of one message. While there is no row, an EmptyState
/// takes their place.
class MessagePanes : public QStackedWidget
{
public:
    /// `requery` is called whenever the chosen causes, the groups or the order ask for another list.
    MessagePanes(Shell& shell, FilterBar& filters, const std::function<void()>& requery);

    CauseList& causes() const { return *m_causes; }
    FindingPane& finding() const { return *m_finding; }
    GroupPane& groups() const { return *m_groups; }
    MessageTable& table() const { return *m_table; }
    MessageDetail& detail() const { return *m_detail; }
    const QStringList& fieldNames() const { return m_listed.fieldNames; }
    const QHash<MessageId, ExceptionMatch>& exceptions() const { return m_listed.exceptions; }
    EmptyState& emptyState() const { return *m_empty; }

    MessageQuery query() const;
    /// For another source.
    void restart(bool showsCauses);

    void display(const CompactListing& listing);
    /// After a whole listing: keeps patterns and groups up to date with it. `index` belongs to `worker`.
    void analyse(Worker& worker, const std::shared_ptr<MessageIndex>& index, const CompactListing& listing);
    /// The list is about to change.
    void dropGroups() { m_groupQuestion.cancel(); }
    void showFinding();
    void showRows(bool hasRows);
    void sayThatNothingMatches(qint64 total);
    void clearFilters();

    void showNoMessage();
    /// Reads a message into the detail, unless it is there. One at a time, so that holding an arrow key down does not
    /// queue a request for each row: `done` should ask again for the row that is current by then.
    void fetchMessage(BrokerSession* session, const SourceRef& source, const MessageId& id,
                      const std::function<void()>& done);
    /// Drops the answer that is still to come.
    void abandonFetch();

private:
    Shell& m_shell;
    FilterBar& m_filters;
    std::function<void()> m_requery;
    std::optional<MessageId> m_detailed;
    bool m_isFetching = false;
    int m_fetchGeneration = 0;
    ListingFacts m_listed;
    IndexQuestion m_patternQuestion;
    IndexQuestion m_groupQuestion;
    QList<int> m_split{5200, 4800}; ///< Between the table and a message's detail.

    QSplitter* m_content;
    EmptyState* m_empty;

    CauseList* m_causes;
    GroupPane* m_groups;
    FindingPane* m_finding;
    MessageTable* m_table;
    MessageDetail* m_detail;
};

} // namespace mqdesk
