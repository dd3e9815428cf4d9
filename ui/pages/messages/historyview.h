#pragma once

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
    EmptyState* m_empty;
};

} // namespace mqdesk
