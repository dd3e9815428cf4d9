#pragma once

#include "rules/rule.h"
#include "ui/shell/shell.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace mqdesk {

class DestinationBox;
class RepairEditor;

/// Makes or changes one rule of a broker, and says how many dead messages it matches now.
class RuleDialog : public QDialog
{
    Q_OBJECT

public:
    enum class Purpose { Add, Change };

    RuleDialog(Shell& shell, BrokerSession& session, const Rule& rule, Purpose purpose);
    ~RuleDialog() override { m_cancel.cancel(); }

    /// A function that opens the dialog to add this rule, for as long as the session exists.
    static std::function<void()> opener(Shell& shell, BrokerSession& session, const Rule& rule);

    void accept() override;

private:
    void buildLayout();
    Result<Rule> entered() const;
    /// The broker's rules with this one in its place.
    void place(const Rule& rule, std::vector<Rule>& rules) const;
    void check();
    void countMatches();

    Shell& m_shell;
    QPointer<BrokerSession> m_session;
    Rule m_original;
    Purpose m_purpose;
    CancelFlag m_cancel;
    QTimer m_typingPause;
    QFormLayout* m_form;
    QLineEdit* m_name;
    QLineEdit* m_where;
    QComboBox* m_action;
    QLineEdit* m_after;
    QComboBox* m_then;
    DestinationBox* m_target;
    QComboBox* m_lifetime;
    QLineEdit* m_rate;
    RepairEditor* m_repair;
    QLabel* m_verdict;
    Banner* m_warning;
    QPushButton* m_save = nullptr;
};

} // namespace mqdesk
