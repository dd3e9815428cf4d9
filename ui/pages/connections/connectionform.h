#pragma once

#include "openmq/savedconnections.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;

namespace mqdesk {

/// The fields of a saved connection, with its passwords.
class ConnectionForm : public QWidget
{
    Q_OBJECT

public:
    explicit ConnectionForm(const SavedConnection& connection);

    Result<SavedConnection> connection() const;
    void pin(const QString& fingerprint);

private:
    QWidget* buildBasics();
    QWidget* buildMore();

    SavedConnection m_initial;
    QLineEdit* m_address;
    QLineEdit* m_name;
    QComboBox* m_colour;
    QLineEdit* m_user;
    QLineEdit* m_password;
    QCheckBox* m_usesKeychain;
    QCheckBox* m_isReadOnly;
    QCheckBox* m_usesTls;
    QLineEdit* m_messagingUser;
    QLineEdit* m_messagingPassword;
    QSpinBox* m_adminPort;
    QSpinBox* m_jmsPort;
    QLineEdit* m_fingerprint;
    QLineEdit* m_logPath;
};

} // namespace mqdesk
