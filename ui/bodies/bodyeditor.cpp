#include "ui/bodies/bodyeditor.h"

#include "base/bytesize.h"
#include "base/encoding.h"
#include "base/limits.h"
#include "content/bodytext.h"
#include "content/decodedbody.h"
#include "content/draftedit.h"
#include "content/linediff.h"
#include "fields/textedit.h"
#include "javaobject/javacollections.h"
#include "javaobject/javastream.h"
#include "message/body.h"
#include "ui/bodies/bodyhighlighter.h"
#include "ui/bodies/valuetable.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>

namespace mqdesk {

namespace {

/// In the box of forms, hex follows the encodings.

QString editableHex(const QByteArray& bytes)
{
    constexpr qsizetype LineLength = 16 * 3;
    QByteArray hex = bytes.toHex(' ');
    for (qsizetype at = LineLength - 1; at < hex.size(); at += LineLength)
        hex[at] = '\n';
    return QString::fromLatin1(hex);
}

} // namespace

BodyEditor::BodyEditor(const Packet& message, QWidget* parent)
    : QWidget(parent), m_notice(style::plainLabel(u"editBodyNotice"_s, this))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_notice);
    const auto added = addEditor(message);
    if (isBodyTruncated(message)) {
        m_standingNotice = truncatedBodyNotice() + u' '
                           + (added ? tr("You can enter it again here.") : tr("This type of body cannot be entered."));
    } else if (!added) {
        //: %1 is the reason
        m_standingNotice = tr("The body is kept as it is. %1").arg(added.error().message);
    }
    style::say(m_notice, m_standingNotice);
    if (!added)
        column->addStretch();
}

Result<void> BodyEditor::addEditor(const Packet& message)
{
    const BodyType type = message.bodyType();
    if (type != BodyType::Text && type != BodyType::Bytes && type != BodyType::Map)
        return Error{ErrorCode::NotSupported, tr("Only text, bytes and map bodies can be edited.")};
    MQ_LET(plain, plainBody(message));
    if (plain.size() > limits::EditedBodyBytes) {
        return Error{ErrorCode::TooLarge,
                     tr("Only bodies of up to %1 can be edited.").arg(readableByteSize(limits::EditedBodyBytes))};
    }
    m_original = plain;
    if (type == BodyType::Map)
        return addMapEditor();
    addFlatEditor(type);
    return {};
}

Result<void> BodyEditor::addMapEditor()
{
    MQ_LET(entries, bodyEntries(BodyType::Map, m_original));
    qint64 spelledBytes = 0; // One long value may be referred to many times.
    for (const auto& [name, value] : entries) {
        if (asObject(value) || std::holds_alternative<JavaCycle>(value) || std::holds_alternative<JavaBlock>(value))
            return Error{ErrorCode::NotSupported, tr("The map holds a value that JMS does not allow.")};
        const auto* bytes = std::get_if<QByteArray>(&value);
        spelledBytes += name.size() + (bytes ? bytes->size() : asString(value).size());
    }
    if (spelledBytes > 16 * limits::EditedBodyBytes)
        return Error{ErrorCode::TooLarge, tr("The map is too large to edit.")};
    m_map = new ValueTable(ValueKind::MapEntry, this);
    m_map->setValues(entries);
    layout()->addWidget(m_map);
    connect(m_map, &ValueTable::changed, this, &BodyEditor::changed);
    return {};
}

void BodyEditor::addFlatEditor(BodyType type)
{
    m_form = new QComboBox(this);
    m_form->setObjectName(u"editBodyForm"_s);
    m_form->setAccessibleName(tr("Edit the bytes as"));
    for (const char* encoding : UsualEncodings)
        m_form->addItem(tr("Text in %1").arg(QLatin1String(encoding)), QByteArray(encoding));
    m_form->addItem(tr("Hex"), QByteArray());
    m_text = new QPlainTextEdit(this);
    m_text->setObjectName(u"editBodyText"_s);
    m_text->setAccessibleName(tr("Body"));
    m_text->setFont(style::fixedFont());
    m_text->setTabChangesFocus(true);
    m_highlighter = new BodyHighlighter(m_text);
    m_formats = new QCheckBox(tr("&Formatted"));
    m_formats->setObjectName(u"editFormatted"_s);
    m_formats->setToolTip(tr("If you change only values, the body keeps its own blanks and line breaks."));
    m_formats->setChecked(true);
    m_allowsBroken = new QCheckBox(tr("Send it although it does not parse"));
    m_allowsBroken->setObjectName(u"editAllowsBroken"_s);
    auto* options = new QHBoxLayout;
    options->addWidget(m_form);
    options->addWidget(m_formats);
    options->addStretch();
    options->addWidget(m_allowsBroken);
    static_cast<QBoxLayout*>(layout())->addLayout(options);
    layout()->addWidget(m_text);

    if (!load(m_original, bodyEncoding(type, m_original))) {
        load(m_original, {});
        m_standingNotice = tr("The body is shown as hex, because as text it would not keep all its bytes.");
    }
    m_form->setVisible(type == BodyType::Bytes);
    connect(m_form, &QComboBox::activated, this, &BodyEditor::switchForm);
    m_didParse = !m_unformatted.isEmpty();
    m_formats->setVisible(m_didParse);
    m_allowsBroken->hide();
    connect(m_formats, &QCheckBox::toggled, this, [this] { switchForm(m_form->currentIndex()); });
    connect(m_allowsBroken, &QCheckBox::toggled, this, &BodyEditor::changed);
    connect(m_text, &QPlainTextEdit::textChanged, this, &BodyEditor::checkSyntax);
}

void BodyEditor::checkSyntax()
{
    const BodyTree tree(m_didParse && !m_encoding.isEmpty() ? m_text->toPlainText().toUtf8() : QByteArray("{}"));
    m_syntaxProblem =
        tree.nodes().empty() ? (tr("The body would no longer parse.") + u' ' + tree.problem()).trimmed() : QString();
    m_allowsBroken->setVisible(!m_syntaxProblem.isEmpty());
    emit changed();
}

bool BodyEditor::load(const QByteArray& bytes, const QByteArray& encoding)
{
    const QString text = encoding.isEmpty() ? editableHex(bytes) : decodeText(bytes, encoding).text;
    if (!encoding.isEmpty()) {
        if (const auto back = encodeText(text, encoding); !back || *back != bytes)
            return false;
    }
    m_encoding = encoding;
    const PrettyText pretty = encoding.isEmpty() ? PrettyText() : prettyText(text);
    const bool formats = m_formats->isChecked() && pretty.syntax != Syntax::Plain;
    m_unformatted = formats ? text : QString();
    m_loadedText = formats ? pretty.text : text;
    m_form->setCurrentIndex(m_form->findData(encoding));
    m_highlighter->setSyntax(pretty.syntax);
    m_text->setPlainText(m_loadedText);
    return true;
}

void BodyEditor::switchForm(int index)
{
    const QByteArray encoding = m_form->itemData(index).toByteArray();
    const auto bytes = flatBody();
    QString notice = m_standingNotice;
    if (bytes && !load(*bytes, encoding)) {
        notice = tr("These bytes are not text in %1.").arg(QLatin1String(encoding));
    } else if (!bytes && !encoding.isEmpty() && !m_encoding.isEmpty()) {
        // The text has a character that the old encoding lacks; the new one may have it.
        m_encoding = encoding;
        emit changed();
    }
    m_form->setCurrentIndex(m_form->findData(m_encoding));
    style::say(m_notice, notice);
}

Result<QByteArray> BodyEditor::flatBody() const
{
    if (m_encoding.isEmpty())
        return parseHex(m_text->toPlainText());
    // toPlainText would turn no-break spaces into spaces.
    QString raw = m_text->document()->toRawText();
    if (!m_loadedText.contains(QChar::LineSeparator))
        raw.replace(QChar::LineSeparator, QChar::ParagraphSeparator); // Shift+Enter
    const QString text = withOriginalLineEnds(QStringView(raw).split(QChar::ParagraphSeparator), m_loadedText);
    if (m_unformatted.isEmpty() || text == m_loadedText)
        return encodeText(m_unformatted.isEmpty() ? text : m_unformatted, m_encoding);
    const auto spliced = withEditedValues(m_unformatted.toUtf8(), m_loadedText.toUtf8(), text.toUtf8());
    const QString mark = m_unformatted.startsWith(QChar::ByteOrderMark) ? m_unformatted.left(1) : QString();
    return encodeText(spliced ? decodeText(*spliced, "UTF-8").text : mark + text, m_encoding);
}

Result<std::optional<QByteArray>> BodyEditor::editedBody() const
{
    if (m_map && m_map->isModified()) {
        MQ_LET(entries, m_map->values());
        return std::optional(writeJavaStream({javaHashMap(entries)}));
    }
    if (m_text) {
        if (!m_syntaxProblem.isEmpty() && !m_allowsBroken->isChecked())
            return Error{ErrorCode::Malformed, m_syntaxProblem};
        MQ_LET(bytes, flatBody());
        if (bytes != m_original)
            return std::optional(bytes);
    }
    return std::optional<QByteArray>();
}

} // namespace mqdesk
