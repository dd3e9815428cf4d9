#pragma once

#include "rules/rulefile.h"
#include "ui/shell/shell.h"

class QPushButton;
class QStackedWidget;

namespace mqdesk {

class CommandLine;
class EmptyState;
class RecordTable;

/// The rules of all brokers: whether they run, what each matches now, what it has done, and when it acts next.
class RulesPage : public QWidget
{
    Q_OBJECT

public:
    explicit RulesPage(Shell& shell);

signals:
    void hidden();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Entry
    {
        QPointer<BrokerSession> session;
        Rule rule;
    };

    QLayout* makeButtons();
    void refresh();
    void showState();
    void showSelected();
    std::optional<Entry> selected() const;
    /// Rewrites the selected rule's file.
    void change(const Entry& entry, const std::function<void(Rules&, Rules::iterator)>& how);

    Shell& m_shell;
    Banner* m_state;
    Banner* m_problem;
    RecordTable* m_table;
    QStackedWidget* m_stack;
    EmptyState* m_empty;
    QLabel* m_detail;
    CommandLine* m_command;
    QPushButton* m_switch = nullptr;
    QPushButton* m_up = nullptr;
    std::vector<QPushButton*> m_forSelection;
};

} // namespace mqdesk
