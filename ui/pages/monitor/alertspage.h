#pragma once

#include "monitor/alertbook.h"
#include "ui/shell/shell.h"

class QStackedWidget;

namespace mqdesk {

class RecordTable;

/// The alerts of all brokers: the active ones, then those that have ended.
class AlertsPage : public QWidget
{
    Q_OBJECT

public:
    AlertsPage(Shell& shell, QAction* editRules);
    void refresh();

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Entry = std::pair<QPointer<BrokerSession>, Alert>;

    void goToSelected();
    void clearEnded();

    Shell& m_shell;
    RecordTable* m_table;
    QStackedWidget* m_stack;
    QAction* m_clear;
    std::vector<Entry> m_entries;
};

} // namespace mqdesk
