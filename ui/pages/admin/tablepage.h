#pragma once

#include "ui/pages/admin/brokerpage.h"
#include "ui/widgets/recordtable.h"

class QLineEdit;
class QStackedWidget;

namespace mqdesk {

class EmptyState;

/// What one reload has found.
struct TableListing
{
    TableRows rows;
    QString note; ///< What the rows lack, or what needs attention.
    TableRows details;
    QString detailNote;
};

/// The one page for every list of a broker: filter, table, commands for the selection, and optionally a second table.
class TablePage : public BrokerPage
{
public:
    using Loader = std::function<Result<TableListing>(AdminContext&)>;

    struct Spec
    {
        const char* showAction; ///< The name of the menu entry that leads here.
        Shell::Tab tab;
        QString subject; ///< For `Shell::goTo`.
        QString title;
        std::vector<TableColumn> columns;
        QString emptyTitle;
        QString emptyText;
        /// Makes the job for a worker thread.
        std::function<Loader(const TablePage&)> prepareLoader;
        /// The job only formats what the session already knows, and asks the broker nothing.
        bool isFromSession = false;
        /// Of the second table, which is about the selected row.
        QString detailTitle;
        std::vector<TableColumn> detailColumns;
        Place::Kind about = Place::Kind::Broker; ///< Or its trace, or a destination.
    };

    TablePage(Shell& shell, Spec spec);

    RecordTable& table() const { return *m_table; }

    /// The record of the selected row, if exactly one is selected.
    template <typename Record>
    std::optional<Record> chosen() const
    {
        const std::vector<const TableRow*> rows = m_table->selectedRows();
        return rows.size() == 1 ? std::optional(std::any_cast<Record>(rows.front()->record)) : std::nullopt;
    }

    /// A command in the page's menu, its tool row and its context menu.
    QAction* addTableCommand(const char* name, const QString& text, const std::function<bool()>& isPossible,
                             const std::function<void()>& run);

    /// The same for one selected record.
    template <typename Record, typename Applies>
    void addRowCommand(const char* name, const QString& text, Applies applies, void (*run)(TablePage&, const Record&))
    {
        addTableCommand(
            name, text,
            [this, applies] {
                const auto record = chosen<Record>();
                return record && applies(*record);
            },
            [this, run] {
                if (const auto record = chosen<Record>())
                    run(*this, *record);
            });
    }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void forget() override;
    void reload() override;
    void present() override;
    void presentEmpty();

    Spec m_spec;
    QMenu* m_menu;
    QLineEdit* m_filter;
    QLabel* m_count;
    Banner* m_note;
    QStackedWidget* m_stack;
    RecordTable* m_table;
    EmptyState* m_empty;
    QLabel* m_detailNote = nullptr;
    RecordTable* m_details = nullptr;
    EpochMs m_loadedAt = 0;
};

/// The Loader of a page that needs only an admin client.
std::function<TablePage::Loader(const TablePage&)> adminLoader(Result<TableListing> (*list)(AdminClient&));

} // namespace mqdesk
