#pragma once

#include "ui/shell/builtinbroker.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace mqdesk {

/// What the built-in broker needs to know before it starts. Its other settings are broker properties.
class BuiltInDialog : public QDialog
{
    Q_OBJECT

public:
    BuiltInDialog(const BuiltInConfig& config, QWidget* parent, quint16 portInUse);
    void accept() override;
    BuiltInConfig config() const;

private:
    BuiltInConfig m_initial;
    quint16 m_portInUse;
    QSpinBox* m_port;
    QLineEdit* m_folder;
    QCheckBox* m_stores;
    QCheckBox* m_offersStomp;
    QSpinBox* m_stompPort;
    QLineEdit* m_certificate;
    QLabel* m_problem;
};

} // namespace mqdesk
