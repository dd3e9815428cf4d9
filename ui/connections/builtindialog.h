#pragma once

#include "ui/connections/builtinbroker.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;
class QSpinBox;

namespace mqdesk {

/// What the built-in broker needs to know before it starts. Its other settings are broker properties.
class BuiltInDialog : public QDialog
{
    Q_OBJECT

public:
    BuiltInDialog(const BuiltInConfig& config, QWidget* parent);
    BuiltInConfig config() const;

private:
    QSpinBox* m_port;
    QLineEdit* m_folder;
    QCheckBox* m_stores;
    QCheckBox* m_offersStomp;
    QSpinBox* m_stompPort;
};

} // namespace mqdesk
