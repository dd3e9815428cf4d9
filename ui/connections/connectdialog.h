#pragma once

#include "client/brokeraccess.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace mqdesk {

/// Asks for a broker's address and an administrator's account. The password is kept in memory only.
class ConnectDialog : public QDialog
{
    Q_OBJECT

public:
    ConnectDialog(const QString& address, QWidget* parent);
    void accept() override;

signals:
    void entered(const mqdesk::BrokerAccess& access);

private:
    QLineEdit* m_address;
    QLineEdit* m_user;
    QLineEdit* m_password;
    QLabel* m_problem;
};

} // namespace mqdesk
