#include "ui/pages/properties/propertyform.h"

#include "schema/brokerschema.h"
#include "schema/destinationschema.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QStandardItemModel>
#include <QToolButton>
#include <QWheelEvent>

namespace mqdesk {

namespace {
/// Scrolling the page must not change a value that passes under the pointer.
class NoWheelComboBox : public QComboBox
{
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};
} // namespace

PropertyForm::PropertyForm(const std::optional<DestinationKey>& destination, Purpose purpose, QWidget* parent)
    : QWidget(parent), m_destination(destination)
{
    auto* grid = new QGridLayout(this);
    grid->setVerticalSpacing(1);
    grid->setHorizontalSpacing(12);
    grid->setColumnStretch(3, 1);
    const Settings defaults = destination ? destinationDefaults(*destination) : brokerDefaults();
    QString group;
    for (const PropertySpec& spec : destination ? destinationSpecs() : brokerSpecs()) {
        if (!defaults.contains(spec.name) || spec.timing == PropertySpec::Timing::Start)
            continue;
        if (std::exchange(group, spec.group) != spec.group) {
            QLabel* heading = plainLabel(spec.group);
            QFont bold = font();
            bold.setBold(true);
            heading->setFont(bold);
            heading->setContentsMargins(0, m_fields.empty() ? 0 : 10, 0, 6);
            grid->addWidget(heading, grid->rowCount(), 0, 1, 4);
        }
        addField(grid, spec, defaults.value(spec.name), purpose);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    revert();
}

QWidget* PropertyForm::makeEditor(const PropertySpec& spec)
{
    if (spec.kind == PropertySpec::Kind::Flag) {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::toggled, this, &PropertyForm::validate);
        return box;
    }
    if (spec.kind != PropertySpec::Kind::Choice) {
        auto* line = new QLineEdit;
        connect(line, &QLineEdit::textChanged, this, &PropertyForm::validate);
        return line;
    }
    auto* choices = new NoWheelComboBox;
    choices->addItems(spec.choices);
    if (const qsizetype refused = spec.choices.indexOf(spec.dmq.refusedValue);
        refused >= 0 && m_destination && m_destination->isDeadMessageQueue())
        qobject_cast<QStandardItemModel*>(choices->model())->item(int(refused))->setEnabled(false);
    connect(choices, &QComboBox::currentIndexChanged, this, &PropertyForm::validate);
    return choices;
}

void PropertyForm::addField(QGridLayout* grid, const PropertySpec& spec, const QString& defaultValue, Purpose purpose)
{
    Field field{&spec, defaultValue, defaultValue, {}, makeEditor(spec), new QToolButton, plainLabel()};
    if (m_destination && m_destination->isDeadMessageQueue() && spec.dmq.locked)
        field.lockReason = spec.dmq.why;
    else if (spec.timing == PropertySpec::Timing::Creation && purpose == Purpose::Update)
        field.lockReason = tr("This is fixed when a destination is created.");
    field.editor->setObjectName(spec.name);
    field.editor->setAccessibleName(spec.label);
    field.editor->setAccessibleDescription(spec.help);
    field.editor->setFixedWidth(fontMetrics().horizontalAdvance(u"REMOVE_LOW_PRIORITY"_s) + 50);
    field.editor->setEnabled(field.lockReason.isEmpty());
    field.note->setObjectName(spec.name + u"Note"_s);
    field.note->setContentsMargins(0, 0, 0, 7);
    field.note->setAlignment(Qt::AlignTop);
    field.reset->setObjectName(spec.name + u"Reset"_s);
    field.reset->setText(tr("Reset"));
    field.reset->setAccessibleName(tr("Reset “%1” to its default").arg(spec.label));
    connect(field.reset, &QToolButton::clicked, this, [this, field] { display(field, field.defaultValue); });

    auto* label = new QLabel(spec.label);
    label->setBuddy(field.editor);
    QLabel* name = plainLabel(spec.name, Tone::Quiet);
    name->setWordWrap(false);
    name->setAlignment(Qt::AlignTop);
    const QString shownDefault = spec.kind != PropertySpec::Kind::Flag ? spec.shown(defaultValue)
                                 : defaultValue == u"true"             ? tr("on")
                                                                       : tr("off");
    const int row = grid->rowCount();
    grid->addWidget(label, row, 0);
    grid->addWidget(field.editor, row, 1);
    grid->addWidget(field.reset, row, 2);
    grid->addWidget(plainLabel(tr("Default: %1").arg(shownDefault.isEmpty() ? tr("none") : shownDefault), Tone::Quiet),
                    row, 3);
    grid->addWidget(name, row + 1, 0);
    grid->addWidget(field.note, row + 1, 1, 1, 3);
    m_fields.push_back(field);
}

void PropertyForm::display(const Field& field, const QString& value)
{
    if (auto* box = qobject_cast<QCheckBox*>(field.editor)) {
        box->setChecked(value == u"true");
    } else if (auto* choices = qobject_cast<QComboBox*>(field.editor)) {
        // A real broker may report a value that is none of the choices.
        if (choices->findText(value) < 0)
            choices->addItem(value);
        choices->setCurrentText(value);
    } else {
        qobject_cast<QLineEdit*>(field.editor)->setText(field.spec->shown(value));
    }
}

Result<QString> PropertyForm::valueOf(const Field& field) const
{
    QString typed;
    if (const auto* box = qobject_cast<QCheckBox*>(field.editor))
        typed = box->isChecked() ? u"true"_s : field.current == u"true" ? u"false"_s : field.current;
    else if (const auto* choices = qobject_cast<QComboBox*>(field.editor))
        typed = choices->currentText();
    else
        typed = qobject_cast<QLineEdit*>(field.editor)->text();
    // An odd value that the broker already has is no reason to block other changes.
    if (typed == field.spec->shown(field.current))
        return field.current;
    return m_destination ? checkDestinationValue(*m_destination, *field.spec, typed) : field.spec->canonical(typed);
}

void PropertyForm::setCurrent(const Settings& current)
{
    for (Field& field : m_fields) {
        const QString reported = current.value(field.spec->name, field.defaultValue);
        const auto canonical = field.spec->canonical(reported);
        const QString now = canonical ? *canonical : reported;
        if (now == field.current)
            continue;
        const auto typed = valueOf(field);
        const bool isUntouched = typed && *typed == field.current;
        field.current = now;
        if (isUntouched)
            display(field, now);
    }
    validate();
}

void PropertyForm::revert()
{
    for (const Field& field : m_fields)
        display(field, field.current);
    validate();
}

void PropertyForm::setReadOnly(bool readOnly)
{
    if (std::exchange(m_isReadOnly, readOnly) == readOnly)
        return;
    for (const Field& field : m_fields) {
        if (auto* line = qobject_cast<QLineEdit*>(field.editor))
            line->setReadOnly(readOnly);
        else
            field.editor->setEnabled(!readOnly && field.lockReason.isEmpty());
    }
    validate();
}

void PropertyForm::focusProperty(const QString& name)
{
    QWidget* editor = name.isEmpty() ? m_fields.front().editor : findChild<QWidget*>(name);
    if (editor)
        editor->setFocus(Qt::TabFocusReason);
    // An editor that has the focus already would not select its value, and typing would add to it.
    if (auto* line = qobject_cast<QLineEdit*>(editor))
        line->selectAll();
}

Settings PropertyForm::changes() const
{
    Settings changed;
    for (const Field& field : m_fields) {
        if (const auto value = valueOf(field); value && *value != field.current)
            changed.insert(field.spec->name, *value);
    }
    return changed;
}

bool PropertyForm::hasErrors() const
{
    return std::ranges::any_of(m_fields, [this](const Field& field) { return !valueOf(field); });
}

void PropertyForm::validate()
{
    for (const Field& field : m_fields) {
        const PropertySpec& spec = *field.spec;
        const auto value = valueOf(field);
        QString help = spec.help;
        if (m_destination && m_destination->isDeadMessageQueue() && !spec.dmq.refusedValue.isEmpty())
            help += u' ' + spec.dmq.why;
        if (spec.timing == PropertySpec::Timing::OpenMqRestart)
            help += u' ' + tr("Open MQ needs a restart for it.");
        if (!field.lockReason.isEmpty())
            setLabel(field.note, field.lockReason, Tone::Quiet);
        else if (!value)
            setLabel(field.note, value.error().message, Tone::Error);
        else if (!spec.warning.text.isEmpty() && *value == spec.warning.value)
            setLabel(field.note, tr("Warning: %1").arg(spec.warning.text), Tone::Warning);
        else
            setLabel(field.note, help, Tone::Quiet);
        field.reset->setEnabled(!m_isReadOnly && field.lockReason.isEmpty()
                                && !(value && *value == field.defaultValue));
    }
    emit edited();
}

} // namespace mqdesk
