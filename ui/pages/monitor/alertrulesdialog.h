#pragma once

#include "monitor/alertrules.h"
#include "ui/shell/shell.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace mqdesk {

/// Edits the alert rules of any of the shell's brokers. Nothing changes before OK.
class AlertRulesDialog : public QDialog
{
    Q_OBJECT

public:
    explicit AlertRulesDialog(Shell& shell);
    void accept() override;

private:
    void showRules(const AlertRules& rules);
    AlertRules typedRules() const;

    std::vector<std::pair<QPointer<BrokerSession>, AlertRules>> m_edited;
    int m_current = 0;
    std::vector<QCheckBox*> m_kinds;
    std::vector<QSpinBox*> m_numbers;
    QCheckBox* m_notifies;
};

} // namespace mqdesk
