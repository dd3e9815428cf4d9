#pragma once

#include "schema/settingchange.h"
#include "ui/shell/shell.h"

class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QStackedWidget;
class QTableView;

namespace mqdesk {

class EmptyState;
class RowsModel;

/// Every change made through mqdesk on this machine, with what became of each message.
class HistoryView : public QWidget
{
    Q_OBJECT

public:
    explicit HistoryView(Shell& shell);

signals:
    void undoRequested(const mqdesk::HistoryEntry& entry, const std::vector<mqdesk::SettingChange>& changes);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showDetails();
    void exportToFile();

    Shell& m_shell;
    std::vector<HistoryEntry> m_entries;
    QTimer m_poll;
    CancelFlag m_cancel;
    QLineEdit* m_search;
    RowsModel* m_model;
    QStackedWidget* m_stack;
    QTableView* m_table;
    QPlainTextEdit* m_details;
    QPushButton* m_originals;
    QPushButton* m_undo;
    std::vector<SettingChange> m_changes; ///< Of the current entry.
    EmptyState* m_empty;
};

} // namespace mqdesk
