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

/// The limit behaviours are spelled out in words, which take the room of the default beside them.
bool hasLongChoices(const PropertySpec& spec)
{
    return spec.choices == limitBehaviorNames();
}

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
    grid->setColumnStretch(1, 1);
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
            grid->addWidget(heading, grid->rowCount(), 0, 1, 2);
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
        connect(box, &QCheckBox::stateChanged, this, &PropertyForm::validate);
        return box;
    }
    if (spec.kind != PropertySpec::Kind::Choice) {
        auto* line = new QLineEdit;
        connect(line, &QLineEdit::textChanged, this, &PropertyForm::validate);
        return line;
    }
    auto* choices = new NoWheelComboBox;
    for (const QString& choice : spec.choices)
        choices->addItem(choiceLabel(choice), choice);
    choices->setPlaceholderText(tr("mixed"));
    if (const qsizetype refused = spec.choices.indexOf(spec.dmq.refusedValue);
        refused >= 0 && m_destination && m_destination->isDeadMessageQueue())
        qobject_cast<QStandardItemModel*>(choices->model())->item(int(refused))->setEnabled(false);
    connect(choices, &QComboBox::currentIndexChanged, this, &PropertyForm::validate);
    return choices;
}

void PropertyForm::addField(QGridLayout* grid, const PropertySpec& spec, const QString& defaultValue, Purpose purpose)
{
    Field field{&spec,
                defaultValue,
                defaultValue,
                {},
                makeEditor(spec),
                new QToolButton,
                plainLabel(),
                plainLabel({}, Tone::Quiet)};
    if (m_destination && m_destination->isDeadMessageQueue() && spec.dmq.locked)
        field.lockReason = spec.dmq.why;
    else if (spec.timing == PropertySpec::Timing::Creation && purpose == Purpose::Update)
        field.lockReason = tr("This is fixed when a destination is created.");
    field.editor->setObjectName(spec.name);
    field.editor->setAccessibleName(spec.label);
    field.editor->setAccessibleDescription(spec.help);
    field.editor->setMinimumWidth(20 * fontMetrics().averageCharWidth());
    if (!hasLongChoices(spec))
        field.editor->setMaximumWidth(field.editor->minimumWidth());
    field.editor->setEnabled(field.lockReason.isEmpty());
    field.note->setObjectName(spec.name + u"Note"_s);
    field.note->setContentsMargins(0, 0, 0, 7);
    field.note->setAlignment(Qt::AlignTop);
    field.reset->setObjectName(spec.name + u"Reset"_s);
    field.reset->setText(tr("Reset"));
    field.reset->setAccessibleName(tr("Reset “%1” to its default").arg(spec.label));
    connect(field.reset, &QToolButton::clicked, this,
            [this, index = m_fields.size()] { display(m_fields[index], m_fields[index].defaultValue); });

    auto* label = new QLabel(spec.label);
    label->setBuddy(field.editor);
    QLabel* name = plainLabel(spec.name, Tone::Quiet);
    name->setWordWrap(false);
    name->setAlignment(Qt::AlignTop);
    showDefault(field);
    const int row = grid->rowCount();
    grid->addWidget(label, row, 0);
    auto* line = new QHBoxLayout;
    line->addWidget(field.editor);
    line->addWidget(field.reset);
    line->addWidget(field.shownDefault, 1);
    line->setSpacing(10);
    grid->addLayout(line, row, 1);
    grid->addWidget(name, row + 1, 0);
    grid->addWidget(field.note, row + 1, 1);
    m_fields.push_back(field);
}

void PropertyForm::showDefault(const Field& field)
{
    const QString shown = field.spec->kind != PropertySpec::Kind::Flag ? field.spec->shown(field.defaultValue)
                          : field.defaultValue == u"true"              ? tr("on")
                                                                       : tr("off");
    const QString text = tr("Default: %1").arg(shown.isEmpty() ? tr("none") : shown);
    field.reset->setToolTip(plainToolTip(text));
    field.shownDefault->setText(hasLongChoices(*field.spec) ? QString() : text);
}

void PropertyForm::display(const Field& field, const QString& value)
{
    if (auto* box = qobject_cast<QCheckBox*>(field.editor)) {
        box->setCheckState(value == Mixed ? Qt::PartiallyChecked : value == u"true" ? Qt::Checked : Qt::Unchecked);
        box->setTristate(field.current == Mixed);
    } else if (auto* choices = qobject_cast<QComboBox*>(field.editor)) {
        // A real broker may report a value that is none of the choices.
        if (choices->findData(value) < 0 && value != Mixed)
            choices->addItem(value, value);
        choices->setCurrentIndex(choices->findData(value));
    } else if (auto* line = qobject_cast<QLineEdit*>(field.editor)) {
        line->setPlaceholderText(field.current == Mixed ? tr("mixed") : QString());
        line->setText(value == Mixed ? QString() : field.spec->shown(value));
    }
}

void PropertyForm::setDefaults(const Settings& defaults)
{
    for (Field& field : m_fields) {
        field.defaultValue = effectiveValue(defaults, *field.spec);
        showDefault(field);
    }
    validate();
}

void PropertyForm::enter(const Settings& values)
{
    for (const Field& field : m_fields) {
        if (values.contains(field.spec->name) && field.lockReason.isEmpty())
            display(field, values[field.spec->name]);
    }
}

Result<QString> PropertyForm::valueOf(const Field& field) const
{
    QString typed;
    if (const auto* box = qobject_cast<QCheckBox*>(field.editor))
        typed = box->checkState() == Qt::PartiallyChecked            ? QString()
                : box->isChecked()                                   ? u"true"_s
                : field.current == u"true" || field.current == Mixed ? u"false"_s
                                                                     : field.current;
    else if (const auto* choices = qobject_cast<QComboBox*>(field.editor))
        typed = choices->currentData().toString();
    else
        typed = qobject_cast<QLineEdit*>(field.editor)->text();
    // An odd value that the broker already has is no reason to block other changes.
    if (typed == (field.current == Mixed ? QString() : field.spec->shown(field.current)))
        return field.current;
    return m_destination ? checkDestinationValue(*m_destination, *field.spec, typed) : field.spec->canonical(typed);
}

void PropertyForm::setCurrent(const Settings& current)
{
    for (Field& field : m_fields) {
        const QString reported = current.value(field.spec->name, field.defaultValue);
        const auto canonical = field.spec->canonical(reported);
        const QString now = canonical && reported != Mixed ? *canonical : reported;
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

Settings PropertyForm::current() const
{
    Settings values;
    for (const Field& field : m_fields)
        values.insert(field.spec->name, field.current);
    return values;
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
