#pragma once

#include "message/packet.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace mqdesk {

class BodyEditor;
class PropertyTable;

/// Edits a message before it is resent. Whatever the user leaves alone stays byte for byte.
class EditMessageDialog : public QDialog
{
    Q_OBJECT

public:
    explicit EditMessageDialog(const Packet& message, QWidget* parent = nullptr);

    /// The message with the user's changes and its old id. While the dialog shows a fault, the original.
    Packet edited() const;
    void accept() override;

private:
    void layOut();
    void showFault();
    Result<Packet> build() const;
    Result<Properties> mergedProperties() const;
    bool isHiddenProperty(const QString& name) const;

    Packet m_original;
    QLineEdit* m_correlationId;
    QLineEdit* m_type;
    QSpinBox* m_priority;
    PropertyTable* m_properties;
    BodyEditor* m_body;
    QLabel* m_fault;
    QPushButton* m_resend = nullptr;
};

} // namespace mqdesk
