#pragma once

#include "ui/shell/brokersession.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QScrollArea;

namespace mqdesk {

class CommandLine;
class PropertyForm;

/// Creates a queue or a topic. It stays open, with the reason, if the broker refuses.
class CreateDialog : public QDialog
{
    Q_OBJECT

public:
    CreateDialog(BrokerSession& session, QWidget* parent);
    DestinationKey key() const;
    void accept() override;

private:
    void makeForm();
    void check();

    BrokerSession& m_session;
    QLineEdit* m_name;
    QComboBox* m_type;
    QLabel* m_problem;
    QScrollArea* m_scroller;
    PropertyForm* m_form = nullptr;
    CommandLine* m_command;
    QPushButton* m_create;
};

} // namespace mqdesk
