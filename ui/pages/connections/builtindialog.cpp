#include "ui/pages/connections/builtindialog.h"

#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTcpServer>

namespace mqdesk {

BuiltInDialog::BuiltInDialog(const BuiltInConfig& config, QWidget* parent, quint16 portInUse)
    : QDialog(parent), m_initial(config), m_portInUse(portInUse), m_port(new QSpinBox),
      m_folder(new QLineEdit(config.dataFolder)),
      m_stores(new QCheckBox(tr("&Keep messages and destinations across restarts"))),
      m_offersStomp(new QCheckBox(tr("Offer &STOMP on port:"))), m_stompPort(new QSpinBox),
      m_certificate(new QLineEdit(config.certificateFile)), m_problem(plainLabel({}, Tone::Error))
{
    setWindowTitle(tr("Configure the Built-in Broker"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(520);
    m_port->setObjectName(u"port"_s);
    m_port->setRange(0, 65535);
    m_port->setSpecialValueText(tr("any free port"));
    m_port->setValue(config.port);
    m_stores->setChecked(!config.inMemory);
    m_offersStomp->setChecked(config.stompPort != 0);
    m_stompPort->setAccessibleName(tr("STOMP port"));
    m_stompPort->setRange(1, 65535);
    m_stompPort->setValue(config.stompPort != 0 ? config.stompPort : 7672);
    m_stompPort->setEnabled(config.stompPort != 0);
    connect(m_offersStomp, &QCheckBox::toggled, m_stompPort, &QWidget::setEnabled);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* apply = buttons->button(QDialogButtonBox::Ok);
    apply->setText(tr("Save and Restart"));
    connect(m_folder, &QLineEdit::textChanged, apply,
            [apply](const QString& text) { apply->setEnabled(!text.trimmed().isEmpty()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Port:"), m_port);
    form->addRow(tr("&Data folder:"), m_folder);
    form->addRow(m_stores);
    form->addRow(m_offersStomp, m_stompPort);
    m_certificate->setPlaceholderText(tr("a PEM file with certificate and key, to offer TLS"));
    form->addRow(tr("&TLS certificate:"), m_certificate);
    form->addRow(plainLabel(
        tr("Restarting disconnects the broker's clients, and drops the messages that are not stored."), Tone::Quiet));
    m_problem->setObjectName(u"builtInProblem"_s);
    form->addRow(m_problem);
    form->addRow(buttons);
}

BuiltInConfig BuiltInDialog::config() const
{
    return {quint16(m_port->value()), typedPath(m_folder->text()), !m_stores->isChecked(),
            quint16(m_offersStomp->isChecked() ? m_stompPort->value() : 0), typedPath(m_certificate->text())};
}

void BuiltInDialog::accept()
{
    // Checked here, since the running broker is stopped before the new one starts.
    const BuiltInConfig wanted = config();
    for (const quint16 port : {wanted.port, wanted.stompPort}) {
        const bool isOurs = port == m_initial.port || port == m_initial.stompPort || port == m_portInUse;
        if (port != 0 && !isOurs && !QTcpServer().listen(QHostAddress::LocalHost, port))
            return m_problem->setText(tr("Port %1 is taken by another program.").arg(port));
    }
    if (!wanted.certificateFile.isEmpty() && !QFileInfo(wanted.certificateFile).isReadable())
        return m_problem->setText(tr("Cannot read %1.").arg(wanted.certificateFile));
    QDialog::accept();
}

} // namespace mqdesk
