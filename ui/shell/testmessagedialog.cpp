#include "ui/shell/testmessagedialog.h"

#include "message/body.h"
#include "ui/bodies/propertytable.h"
#include "ui/shell/destinationbox.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace mqdesk {

TestMessageDialog::TestMessageDialog(const BrokerSession& session, const std::optional<DestinationKey>& to,
                                     QWidget* parent)
    : QDialog(parent), m_to(new DestinationBox), m_type(new QComboBox), m_body(new QPlainTextEdit),
      m_properties(new PropertyTable), m_priority(new QSpinBox), m_lifetime(new QSpinBox),
      m_persistent(new QCheckBox(tr("P&ersistent"))), m_count(new QSpinBox), m_problem(plainLabel({}, Tone::Error))
{
    setWindowTitle(tr("Send a Test Message to %1").arg(session.name()));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(600, 560);
    m_to->offer(session);
    if (to)
        m_to->choose(*to);
    for (int type = int(BodyType::Text); type <= int(BodyType::None); ++type)
        m_type->addItem(bodyTypeName(BodyType(type)));
    m_body->setObjectName(u"testBody"_s);
    m_body->setTabChangesFocus(true);
    const auto describeBody = [this] {
        const QStringList hints{tr("Text"),
                                tr("Text, sent as UTF-8"),
                                tr("One name=value a line"),
                                tr("One string a line"),
                                tr("Text, sent as a java.lang.String"),
                                {}};
        m_body->setPlaceholderText(hints[m_type->currentIndex()]);
        m_body->setEnabled(bodyType() != BodyType::None);
    };
    connect(m_type, &QComboBox::currentIndexChanged, this, describeBody);
    describeBody();
    m_priority->setRange(0, 9);
    m_priority->setValue(4);
    m_lifetime->setObjectName(u"testLifetime"_s);
    m_lifetime->setRange(0, std::numeric_limits<int>::max());
    m_lifetime->setSpecialValueText(tr("Never expires"));
    m_lifetime->setSuffix(tr(" ms"));
    m_persistent->setChecked(true);
    m_count->setObjectName(u"testCount"_s);
    m_count->setRange(1, 1'000'000);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Send"));
    connect(buttons, &QDialogButtonBox::accepted, this, &TestMessageDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&To:"), m_to);
    form->addRow(tr("T&ype:"), m_type);
    form->addRow(tr("&Body:"), m_body);
    form->addRow(tr("Properties:"), m_properties);
    form->addRow(tr("&Priority:"), m_priority);
    form->addRow(tr("&Lifetime:"), m_lifetime);
    form->addRow(tr("C&ount:"), m_count);
    form->addRow(QString(), m_persistent);
    form->addRow(m_problem);
    form->addRow(buttons);
    if (to)
        m_body->setFocus();
}

BodyType TestMessageDialog::bodyType() const
{
    return BodyType(int(BodyType::Text) + m_type->currentIndex());
}

Result<TestMessage> TestMessageDialog::message() const
{
    const auto to = m_to->chosen();
    if (!to)
        return Error{ErrorCode::Invalid, tr("Choose a destination, or type the name of a new queue.")};
    MQ_LET(body, bodyFromText(bodyType(), m_body->toPlainText()));
    MQ_LET(properties, m_properties->properties());
    return TestMessage{*to,
                       bodyType(),
                       body,
                       properties,
                       m_priority->value(),
                       m_lifetime->value(),
                       m_persistent->isChecked(),
                       m_count->value()};
}

void TestMessageDialog::accept()
{
    const auto made = message();
    if (!made)
        return m_problem->setText(made.error().message);
    emit composed(*made);
    QDialog::accept();
}

} // namespace mqdesk
