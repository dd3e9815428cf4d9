#include "ui/pages/properties/createdialog.h"

#include "schema/imqcmdline.h"
#include "ui/pages/properties/propertyform.h"
#include "ui/widgets/commandline.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace mqdesk {

CreateDialog::CreateDialog(BrokerSession& session, QWidget* parent)
    : QDialog(parent), m_session(session), m_name(new QLineEdit), m_type(new QComboBox),
      m_problem(plainLabel({}, Tone::Error)), m_scroller(new QScrollArea), m_command(new CommandLine)
{
    setWindowTitle(tr("Create a Destination on %1").arg(session.name()));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(820, 600);
    m_name->setObjectName(u"name"_s);
    m_type->addItems({tr("Queue"), tr("Topic")});
    m_problem->setObjectName(u"problem"_s);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_create = buttons->button(QDialogButtonBox::Ok);
    m_create->setText(tr("Create"));

    auto* head = new QFormLayout;
    head->addRow(tr("&Name:"), m_name);
    head->addRow(tr("&Type:"), m_type);
    head->addRow(m_problem);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(head);
    layout->addWidget(m_scroller, 1);
    layout->addWidget(m_command);
    layout->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &CreateDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_name, &QLineEdit::textChanged, this, &CreateDialog::check);
    connect(m_type, &QComboBox::currentIndexChanged, this, &CreateDialog::makeForm);
    makeForm();
}

DestinationKey CreateDialog::key() const
{
    return {m_type->currentIndex() == 0 ? DestinationType::Queue : DestinationType::Topic, m_name->text().trimmed()};
}

void CreateDialog::makeForm()
{
    m_form = new PropertyForm(DestinationKey{key().type}, PropertyForm::Purpose::Create);
    m_scroller->setWidget(m_form);
    connect(m_form, &PropertyForm::edited, this, &CreateDialog::check);
    check();
}

void CreateDialog::check()
{
    Result<void> verdict = checkDestinationName(key().name);
    if (m_session.find(key()))
        verdict = Error{ErrorCode::Conflict, tr("%1 exists already.").arg(key().name)};
    m_problem->setText(verdict || key().name.isEmpty() ? QString() : verdict.error().message);
    m_create->setEnabled(verdict && !m_form->hasErrors());
    m_command->setCommand(imqcmdLine(u"create"_s, m_session.address(), key(), m_form->changes()));
}

void CreateDialog::accept()
{
    const Settings settings = m_form->changes();
    m_create->setEnabled(false);
    m_session.administer(
        u"create dst"_s, (key().uid() + u' ' + settingsText(settings)).trimmed(),
        [wanted = key(), settings](AdminClient& admin) { return admin.create(wanted, settings); }, this,
        [this](const Result<void>& outcome) {
            if (outcome)
                return QDialog::accept();
            m_problem->setText(outcome.error().message);
            m_create->setEnabled(true);
        });
}

} // namespace mqdesk
