#pragma once

#include "admin/testmessage.h"
#include "ui/shell/brokersession.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QPlainTextEdit;
class QSpinBox;

namespace mqdesk {

class DestinationBox;
class PropertyTable;

class TestMessageDialog : public QDialog
{
    Q_OBJECT

public:
    TestMessageDialog(const BrokerSession& session, const std::optional<DestinationKey>& to, QWidget* parent);
    void accept() override;

signals:
    void composed(const mqdesk::TestMessage& message);

private:
    BodyType bodyType() const;
    Result<TestMessage> message() const;

    DestinationBox* m_to;
    QComboBox* m_type;
    QPlainTextEdit* m_body;
    PropertyTable* m_properties;
    QSpinBox* m_priority;
    QSpinBox* m_lifetime;
    QCheckBox* m_persistent;
    QSpinBox* m_count;
    QLabel* m_problem;
};

} // namespace mqdesk
