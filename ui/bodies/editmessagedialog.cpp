#include "ui/bodies/editmessagedialog.h"

#include "content/decodedbody.h"
#include "content/draftedit.h"
#include "message/body.h"
#include "message/death.h"
#include "ui/bodies/bodyeditor.h"
#include "ui/bodies/propertytable.h"
#include "ui/widgets/style.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>

namespace mqdesk {

namespace {

QLineEdit* headerEditor(const QString& objectName, const QString& text, QWidget* parent)
{
    auto* editor = new QLineEdit(parent);
    editor->setObjectName(objectName);
    editor->setMaxLength(std::numeric_limits<int>::max()); // Too much is a fault to show, not something to cut.
    editor->setText(text);
    editor->setCursorPosition(0);
    return editor;
}

QGroupBox* titledBox(const QString& title, QWidget* content)
{
    auto* box = new QGroupBox(title);
    (new QVBoxLayout(box))->addWidget(content);
    return box;
}

Error inDialogPart(const QString& part, const Error& error)
{
    //: %1 is a part of the dialog, %2 says what is wrong there
    return {error.code, EditMessageDialog::tr("%1 – %2").arg(part, error.message)};
}

} // namespace

EditMessageDialog::EditMessageDialog(const Packet& message, QWidget* parent)
    : QDialog(parent), m_original(message),
      m_correlationId(headerEditor(u"editCorrelationId"_s, message.text(Item::CorrelationId), this)),
      m_type(headerEditor(u"editType"_s, message.text(Item::Type), this)), m_priority(new QSpinBox(this)),
      m_properties(new PropertyTable(this)), m_body(new BodyEditor(message, this)),
      m_fault(style::plainLabel(u"editFault"_s, this))
{
    setWindowTitle(tr("Edit, Then Resend"));
    m_priority->setObjectName(u"editPriority"_s);
    m_priority->setRange(0, 9);
    m_priority->setValue(message.priority());
    std::vector<Properties::Entry> shown;
    std::ranges::copy_if(message.properties(), std::back_inserter(shown),
                         [this](const Properties::Entry& entry) { return !isHiddenProperty(entry.first); });
    m_properties->setProperties(Properties(shown));
    QPalette alarming;
    alarming.setColor(QPalette::WindowText, style::ink(palette(), style::Red));
    m_fault->setPalette(alarming);
    layOut();

    connect(m_correlationId, &QLineEdit::textChanged, this, &EditMessageDialog::showFault);
    connect(m_type, &QLineEdit::textChanged, this, &EditMessageDialog::showFault);
    connect(m_properties, &PropertyTable::changed, this, &EditMessageDialog::showFault);
    connect(m_body, &BodyEditor::changed, this, &EditMessageDialog::showFault);
    m_fault->hide();
}

void EditMessageDialog::layOut()
{
    auto* headers = new QFormLayout;
    headers->addRow(tr("&Correlation id:"), m_correlationId);
    headers->addRow(tr("&Type:"), m_type);
    headers->addRow(tr("&Priority:"), m_priority);
    m_priority->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* column = new QVBoxLayout(this);
    column->addLayout(headers);
    column->addWidget(titledBox(tr("Pr&operties"), m_properties), 2);
    //: %1 is a Java interface, such as TextMessage
    column->addWidget(titledBox(tr("&Body (%1)").arg(bodyTypeName(m_original.bodyType())), m_body), 3);
    column->addWidget(m_fault);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    m_resend = buttons->button(QDialogButtonBox::Ok);
    m_resend->setObjectName(u"resendEdited"_s);
    m_resend->setText(tr("&Resend…"));
    column->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &EditMessageDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    resize((QSize(46, 42) * fontMetrics().height()).boundedTo(screen()->availableSize()));
}

Packet EditMessageDialog::edited() const
{
    const auto built = build();
    return built ? *built : m_original;
}

void EditMessageDialog::accept()
{
    if (m_resend->isEnabled())
        QDialog::accept();
}

void EditMessageDialog::showFault()
{
    const auto built = build();
    style::say(m_fault, built ? QString() : built.error().message);
    m_resend->setEnabled(built.ok());
}

bool EditMessageDialog::isHiddenProperty(const QString& name) const
{
    return name.startsWith(DmqProperty::Prefix)
           || (m_original.has(PacketFlag::Compressed) && (name == PlainSizeProperty || name == CompressedSizeProperty));
}

Result<Properties> EditMessageDialog::mergedProperties() const
{
    MQ_LET(shown, m_properties->properties());
    for (const auto& [name, value] : shown) {
        if (isHiddenProperty(name))
            return Error{ErrorCode::Invalid, tr("The name %1 is reserved for Open MQ.").arg(oneLine(name, 60))};
    }
    // The hidden ones keep their places among the others.
    std::vector<Properties::Entry> merged;
    auto next = shown.begin();
    for (const Properties::Entry& entry : m_original.properties()) {
        if (isHiddenProperty(entry.first))
            merged.push_back(entry);
        else if (next != shown.end())
            merged.push_back(*next++);
    }
    merged.insert(merged.end(), next, shown.end());
    return Properties(merged);
}

Result<Packet> EditMessageDialog::build() const
{
    const auto properties = mergedProperties();
    if (!properties)
        return inDialogPart(tr("Properties"), properties.error());
    const auto body = m_body->editedBody();
    if (!body)
        return inDialogPart(tr("Body"), body.error());

    bool isChanged = m_properties->isModified() || body->has_value() || m_priority->value() != m_original.priority();
    PacketDraft draft = m_original.draft();
    draft.priority = quint8(m_priority->value());
    draft.properties = *properties;
    for (const auto& [item, editor, title] : {std::tuple(Item::CorrelationId, m_correlationId, tr("Correlation id")),
                                              std::tuple(Item::Type, m_type, tr("Type"))}) {
        if (editor->text() == m_original.text(item))
            continue;
        isChanged = true;
        if (const auto fits = setWholeText(draft, item, editor->text()); !fits)
            return inDialogPart(title, fits.error());
    }
    if (body->has_value()) {
        setPlainBody(draft, **body);
        if (isBodyTruncated(m_original))
            draft.properties.set(DmqProperty::BodyTruncated, false);
    }
    return isChanged ? draft.encode() : m_original;
}

} // namespace mqdesk
