#include "ui/pages/messages/repaireditor.h"

#include "base/encoding.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>
#include <QPushButton>

namespace mqdesk {

namespace {

RepairEditor::Start startOf(const Edit& edit)
{
    return {edit.kind(), edit.field().text + (edit.type().isEmpty() ? QString() : u':' + edit.type()), edit.value(),
            edit.pattern()};
}

} // namespace

RepairEditor::RepairEditor(const Repair& repair)
    : RepairEditor(repair.isEmpty() ? Start() : startOf(repair.edits.front()), {})
{
    for (size_t index = 1; index < repair.edits.size(); ++index)
        addRow(startOf(repair.edits[index]));
    noteGuessedEncoding(repair.encoding);
    m_confirmsEncoding->setChecked(!repair.encoding.isEmpty());
}

RepairEditor::RepairEditor(const Start& start, QStringList fieldNames)
    : m_fieldNames(std::move(fieldNames)), m_lines(new QVBoxLayout),
      m_confirmsEncoding(new QCheckBox(tr("I have checked that the bytes are in:"))), m_encoding(new QComboBox)
{
    constexpr size_t MostRows = 8;
    m_confirmsEncoding->setObjectName(u"confirmEncodingBox"_s);
    m_encoding->setAccessibleName(tr("Encoding"));
    for (const char* encoding : UsualEncodings)
        m_encoding->addItem(QString::fromLatin1(encoding));
    auto* add = new QPushButton(tr("&Add an Edit"));
    add->setObjectName(u"addEditButton"_s);
    add->setAutoDefault(false);
    auto* foot = new QHBoxLayout;
    foot->addWidget(add);
    foot->addStretch();
    foot->addWidget(m_confirmsEncoding);
    foot->addWidget(m_encoding);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(m_lines);
    addRow(start);
    layout->addLayout(foot);
    m_confirmsEncoding->hide();
    m_encoding->hide();
    connect(add, &QPushButton::clicked, this, [this, add] {
        addRow({});
        m_rows.back().field->setFocus();
        add->setEnabled(m_rows.size() < MostRows);
    });
    connect(m_confirmsEncoding, &QCheckBox::toggled, this, &RepairEditor::changed);
    connect(m_encoding, &QComboBox::activated, this, &RepairEditor::changed);
}

void RepairEditor::addRow(const Start& start)
{
    const Row row = m_rows.emplace_back(
        Row{new QComboBox, new QLineEdit(start.field), new QLineEdit(start.pattern), new QLineEdit(start.value)});
    row.kind->setObjectName(u"editKind"_s);
    row.kind->setAccessibleName(tr("Edit"));
    row.kind->addItems({tr("Set"), tr("Remove"), tr("Rename"), tr("Replace in")});
    row.kind->setCurrentIndex(int(start.kind));
    row.field->setObjectName(u"editField"_s);
    row.pattern->setObjectName(u"editPattern"_s);
    row.value->setObjectName(u"editValue"_s);
    row.field->setToolTip(
        tr("A value keeps its type. To change that too, add :number, :text or :boolean to the field."));
    row.pattern->setToolTip(tr("A regular expression. In the replacement, \\1 stands for its first group."));
    auto* completer = new QCompleter(m_fieldNames, row.field);
    completer->setFilterMode(Qt::MatchContains);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    row.field->setCompleter(completer);

    auto* line = new QHBoxLayout;
    line->addWidget(row.kind);
    m_lines->addLayout(line);
    for (QLineEdit* editor : {row.field, row.pattern, row.value}) {
        line->addWidget(editor, 1);
        connect(editor, &QLineEdit::textChanged, this, &RepairEditor::changed);
    }
    const auto adapt = [this, row] {
        const auto kind = Edit::Kind(row.kind->currentIndex());
        const QString value = kind == Edit::Kind::Set      ? tr("New value")
                              : kind == Edit::Kind::Rename ? tr("New name")
                                                           : tr("Replacement");
        for (const auto& [editor, name] :
             {std::pair(row.field, tr("A field")), {row.pattern, tr("Regular expression")}, {row.value, value}}) {
            editor->setPlaceholderText(name);
            editor->setAccessibleName(name);
        }
        row.pattern->setVisible(kind == Edit::Kind::Replace);
        row.value->setVisible(kind != Edit::Kind::Unset);
        emit changed();
    };
    connect(row.kind, &QComboBox::currentIndexChanged, this, adapt);
    adapt();
}

void RepairEditor::focusFirstGap()
{
    const Row& row = m_rows.front();
    QLineEdit* editor = row.field->text().isEmpty()                                 ? row.field
                        : !row.pattern->isHidden() && row.pattern->text().isEmpty() ? row.pattern
                                                                                    : row.value;
    editor->setFocus();
    editor->selectAll();
}

Result<Repair> RepairEditor::repair() const
{
    Repair made{.encoding = m_confirmsEncoding->isChecked() ? m_encoding->currentText().toLatin1() : QByteArray()};
    for (const Row& row : m_rows) {
        if (row.field->text().trimmed().isEmpty())
            continue;
        MQ_LET(edit, Edit::create(Edit::Kind(row.kind->currentIndex()), row.field->text(), row.value->text(),
                                  row.pattern->text()));
        made.edits.push_back(std::move(edit));
    }
    return made;
}

void RepairEditor::noteGuessedEncoding(const QByteArray& encoding)
{
    if (encoding.isEmpty() || !m_encoding->isHidden())
        return;
    if (m_encoding->findText(QString::fromLatin1(encoding)) < 0)
        m_encoding->addItem(QString::fromLatin1(encoding));
    m_encoding->setCurrentText(QString::fromLatin1(encoding));
    m_encoding->show();
    m_confirmsEncoding->show();
}

} // namespace mqdesk
