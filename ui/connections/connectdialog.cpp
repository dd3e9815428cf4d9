#include "ui/connections/connectdialog.h"

#include "ui/common/widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace mqdesk {

ConnectDialog::ConnectDialog(const QString& address, QWidget* parent)
    : QDialog(parent), m_address(new QLineEdit(address)), m_user(new QLineEdit(u"admin"_s)), m_password(new QLineEdit),
      m_problem(plainLabel({}, Tone::Error))
{
    setWindowTitle(tr("Connect to a Broker"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(420);
    m_address->setObjectName(u"address"_s);
    m_address->setPlaceholderText(u"localhost:7676"_s);
    m_password->setObjectName(u"password"_s);
    m_password->setEchoMode(QLineEdit::Password);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Connect"));
    connect(buttons, &QDialogButtonBox::accepted, this, &ConnectDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ConnectDialog::reject);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Address:"), m_address);
    form->addRow(tr("&Administrator:"), m_user);
    form->addRow(tr("&Password:"), m_password);
    form->addRow(m_problem);
    form->addRow(buttons);
    (address.isEmpty() ? m_address : m_password)->setFocus();
}

void ConnectDialog::accept()
{
    const auto endpoint =
        Endpoint::parse(m_address->text().isEmpty() ? m_address->placeholderText() : m_address->text());
    if (!endpoint)
        return m_problem->setText(endpoint.error().message);
    emit entered({*endpoint, m_user->text().trimmed(), m_password->text()});
    QDialog::accept();
}

} // namespace mqdesk
