#pragma once

#include "index/causes.h"
#include "index/messagequery.h"
#include "ui/shell/shell.h"

#include <QStackedWidget>

class QSplitter;

namespace mqdesk {

class CauseList;
class EmptyState;
class FilterBar;
class MessageDetail;
class MessageTable;

/// The causes, the table and the detail of one message. While there is no row, an EmptyState takes their place.
class MessagePanes : public QStackedWidget
{
public:
    /// `requery` is called whenever the filters, the chosen causes or the order ask for another list.
    MessagePanes(Shell& shell, FilterBar& filters, const std::function<void()>& requery);

    CauseList& causes() const { return *m_causes; }
    MessageTable& table() const { return *m_table; }
    MessageDetail& detail() const { return *m_detail; }
    EmptyState& emptyState() const { return *m_empty; }

    MessageQuery query() const;
    /// `matching` of `total` messages passed the search.
    void displayCauses(const std::vector<Cause>& causes, qint64 matching, qint64 total);
    void showRows(bool hasRows);
    void sayThatNothingMatches(qint64 total);
    void clearFilters();

    /// Shows the chosen cause in the detail, or else the hint.
    void showNoMessage(const QString& hint);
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
    QList<int> m_split{5000, 5000}; ///< Between the table and a message's detail.

    QSplitter* m_content;
    EmptyState* m_empty;
    CauseList* m_causes;
    MessageTable* m_table;
    MessageDetail* m_detail;
};

} // namespace mqdesk
