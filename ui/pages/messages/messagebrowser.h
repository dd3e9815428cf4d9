#pragma once

#include "index/messageindex.h"
#include "triage/notes.h"
#include "ui/pages/messages/filterbar.h"
#include "ui/pages/messages/repaireditor.h"
#include "ui/shell/shell.h"

class QBoxLayout;
class QComboBox;
class QMenu;
class QToolButton;

namespace mqdesk {

class MessageDetail;
class MessagePanes;
class MessageTable;

/// Messages that are on one broker, or in one local source.
struct MessageShare
{
    QPointer<BrokerSession> session; ///< Null for the archive and for files.
    SourceRef source;
    ChosenRows messages;
    QString member; ///< Its address, in a cluster.
};

/// Shows the messages of a source, and keeps up with them while it is on show.
class MessageBrowser : public QWidget
{
    Q_OBJECT

public:
    /// The current place's messages, or the dead ones of the members that `setMembers` gives.
    enum class Scope { Place, Cluster };

    MessageBrowser(Shell& shell, Scope scope);
    ~MessageBrowser() override;

    /// Each under its address.
    void setMembers(std::map<QString, QPointer<BrokerSession>> members);
    /// Absent where there is nothing to browse.
    std::optional<SourceRef> source() const { return m_index ? std::optional(m_index->source()) : std::nullopt; }
    /// What a command acts on: the selection, or else all that is listed.
    ChosenRows subjects() const;
    /// The same, with one share for each broker.
    std::vector<MessageShare> shares() const;
    /// 0 while the list does not yet match what the user asked for.
    qsizetype subjectCount() const;
    qsizetype selectedCount() const;
    /// Whether the user has chosen a cause since coming to this place.
    bool hasJustChosenCause() const;
    /// If not empty, why what is listed must not be changed.
    const QString& selectorProblem() const { return m_selectorProblem; }
    MessageDetail& detail() const;
    /// The words or the query that narrow the list, together with the selector.
    QString filterText() const;
    /// A worker that can read from `source`.
    Worker& fetcher() const;

    /// Selects a message, clearing filters; says so if it is gone.
    void reveal(const MessageId& id);
    /// Makes a query the only filter.
    void showOnly(const QString& where);
    /// Keeps messages out of the list while their discard can be undone.
    void setHidden(const Place& place, const ChosenRows& rows, bool hidden);
    void focusSearch();
    /// Lists all that the current queue holds, whatever its state.
    void showStates();
    MessagePanes& panes() const { return *m_panes; }
    MessageQuery query() const;
    /// The flags of mqdesk-cmd that pick the subjects.
    QString subjectFlags() const;
    void readNotes();
    void requery();

signals:
    void subjectsChanged();
    /// For the subjects.
    void repairRequested(const mqdesk::RepairEditor::Start& start);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// How the user left a place.
    struct View
    {
        Place place;
        FilterBar::Entries filters;
        std::vector<Cause> causes;
    };

    void buildLayout();
    /// Remembers the view of the place that is left, and returns that of the next.
    View swapView(const Place& next);
    std::optional<SourceRef> wantedSource() const;
    MessageShare emptyShareOf(const MessageSummary& message) const;
    void updateForShell();
    void refresh();
    void display(const CompactListing& listing);
    void updateState();
    void sayWhyEmpty();
    void updateDetail();
    void finishListing(const CompactListing& listing);
    void sayThatItHasLeft(const MessageId& id);

    // In messagebrowserfields.cpp.
    void connectFieldMenus();
    void addFieldActions(QMenu* menu, const QString& path, const FieldValue& value);
    void filterBy(const QString& condition);
    /// Once the list matches the filter.
    void repairListed(const RepairEditor::Start& start);

    // In messagebrowsereverywhere.cpp.
    void connectEverywhere();
    SourceRef everywhere() const;
    void searchEverywhere();
    void goToPlaceOf(const MessageSummary& message);
    void showSearchState();

    // In messagebrowserviews.cpp.
    void addViewButtons(QBoxLayout& row);
    void updateViewButtons();
    /// What the user has chosen to see in place of the place's own source.
    std::optional<SourceRef> chosenView() const;
    void arrangeViewColumns();
    bool sayWhyViewIsEmpty();
    QString hiddenDeadMessagesText();

    Shell& m_shell;
    /// Holds the connections to a cluster's members. Null for Scope::Place.
    std::unique_ptr<Worker> m_clusterReader;
    std::map<QString, QPointer<BrokerSession>> m_members;
    std::unique_ptr<Worker> m_searcher; ///< The same for Find Everywhere, from its first use.
    std::optional<RepairEditor::Start> m_toRepair;
    QStringList m_serverLogs;
    bool m_isStopped = false;
    Place m_place;
    std::vector<View> m_views;
    bool m_hasJustChosenCause = false;
    std::shared_ptr<MessageIndex> m_index;
    std::vector<std::pair<Place, ChosenRows>> m_hidden;
    CancelFlag m_cancel;
    int m_generation = 0;
    bool m_isListing = false;
    bool m_isCurrent = false; ///< The table shows the whole answer to the present query.
    qint64 m_total = -1;      ///< -1 before the first answer.
    qint64 m_unread = 0;
    QString m_problem;
    QString m_selectorProblem;
    QString m_sourceProblem;
    std::pair<qint64, qint64> m_countedAndListed;
    QDeadlineTimer m_countsSettle;
    QStringList m_memberCounts;
    std::optional<MessageId> m_toReveal;
    std::optional<SourceRef> m_watch;
    QTimer m_poll;

    FilterBar* m_filters;
    QLabel* m_count;
    QLabel* m_readOnlyNote;
    Banner* m_banner;
    Banner* m_searching;
    QComboBox* m_scope;
    MessagePanes* m_panes;
    MessageTable* m_table;
    Banner* m_watching = new Banner;
    QToolButton* m_statesButton = nullptr;
    QToolButton* m_watchButton = nullptr;
};

} // namespace mqdesk
