#include "ui/bodies/bodypane.h"

#include "base/bytesize.h"
#include "base/encoding.h"
#include "base/limits.h"
#include "base/privatefile.h"
#include "content/textparts.h"
#include "message/body.h"
#include "ui/bodies/bodyhighlighter.h"
#include "ui/bodies/valuetreemodel.h"
#include "ui/widgets/filedialogs.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QScopeGuard>
#include <QSpinBox>
#include <QTabBar>
#include <QToolButton>
#include <QTreeView>
#include <QtConcurrentRun>

namespace mqdesk {

namespace {

/// Decoding these at once spares the flicker of an empty pane.
bool decodesInstantly(const Packet& message)
{
    const bool isFlat = message.bodyType() == BodyType::Text || message.bodyType() == BodyType::Bytes;
    return message.rawBody().isEmpty()
           || (isFlat && !message.has(PacketFlag::Compressed) && message.rawBody().size() <= 16 * limits::KiB);
}

/// Made of nothing that the sender chose, so it cannot lead to another folder.
QString suggestedBodyFileName(BodyType type, Syntax syntax)
{
    if (syntax != Syntax::Plain)
        return syntax == Syntax::Json ? u"body.json"_s : u"body.xml"_s;
    return type == BodyType::Text ? u"body.txt"_s : type == BodyType::Bytes ? u"body.bin"_s : u"body.ser"_s;
}

} // namespace

BodyPane::BodyPane(QWidget* parent)
    : QWidget(parent), m_views(new QTabBar(this)), m_encoding(new QComboBox(this)), m_part(new QSpinBox(this)),
      m_save(new QToolButton(this)), m_notice(style::plainLabel(u"bodyNotice"_s, this)),
      m_text(new QPlainTextEdit(this)), m_tree(new QTreeView(this)), m_values(new ValueTreeModel(this)),
      m_highlighter(new BodyHighlighter(m_text))
{
    m_views->setObjectName(u"bodyViews"_s);
    m_views->setAccessibleName(tr("Show the body as"));
    m_views->setDrawBase(false);
    m_views->setExpanding(false);
    m_encoding->setObjectName(u"bodyEncoding"_s);
    m_encoding->setAccessibleName(tr("Encoding"));
    m_encoding->setToolTip(tr("The encoding in which the bytes are read as text"));
    for (const char* encoding : UsualEncodings)
        m_encoding->addItem(QString::fromLatin1(encoding));
    m_part->setObjectName(u"bodyPart"_s);
    m_part->setAccessibleName(tr("Part of the body"));
    //: Stands before a number
    m_part->setPrefix(tr("Part "));
    m_part->setKeyboardTracking(false);
    m_save->setObjectName(u"saveBody"_s);
    m_save->setText(tr("Save…"));
    m_save->setAccessibleName(tr("Save the body"));
    m_text->setObjectName(u"bodyText"_s);
    m_text->setAccessibleName(tr("Body"));
    m_text->setReadOnly(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_text->setUndoRedoEnabled(false);
    m_tree->setObjectName(u"bodyValues"_s);
    m_tree->setAccessibleName(tr("Values in the body"));
    m_tree->setUniformRowHeights(true);
    m_tree->setAlternatingRowColors(true);
    m_tree->setIndentation(fontMetrics().height());
    m_tree->setModel(m_values);
    m_tree->installEventFilter(this);
    layOut();

    connect(m_views, &QTabBar::currentChanged, this, [this] {
        m_chosenView = currentView();
        showView();
    });
    connect(m_encoding, &QComboBox::activated, this, [this](int index) {
        m_chosenEncoding = UsualEncodings[index];
        m_chosenView.reset();
        decode();
    });
    m_text->setContextMenuPolicy(Qt::CustomContextMenu);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_text, &QWidget::customContextMenuRequested, this, &BodyPane::openTextMenu);
    connect(m_tree, &QWidget::customContextMenuRequested, this, &BodyPane::openValueMenu);
    connect(m_part, &QSpinBox::valueChanged, this, &BodyPane::showPart);
    connect(m_save, &QToolButton::clicked, this, &BodyPane::saveBody);
    connect(&m_decoder, &QFutureWatcherBase::finished, this, &BodyPane::takeDecoded);
    clear();
}

void BodyPane::layOut()
{
    m_controls = new QWidget;
    auto* controls = new QHBoxLayout(m_controls);
    controls->setContentsMargins({});
    controls->setSpacing(4);
    controls->addWidget(m_views, 1, Qt::AlignBottom);
    controls->addWidget(m_part);
    controls->addWidget(m_encoding);
    controls->addWidget(m_save, 0, Qt::AlignRight);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_controls);
    column->addWidget(m_notice);
    column->addWidget(m_text, 1);
    column->addWidget(m_tree, 1);
}

void BodyPane::setMessage(const Packet& message)
{
    if (!message.isNull() && message.bytes() == m_message.bytes())
        return;
    if (message.isNull() || m_message.isNull() || message.type() != m_message.type())
        m_chosenView.reset();
    m_message = message;
    m_chosenEncoding.clear();
    decode();
}

void BodyPane::clear()
{
    setMessage({});
}

void BodyPane::decode()
{
    m_decoderStale = true;
    m_awaitsDecoder = !m_message.isNull() && !decodesInstantly(m_message);
    DecodedBody body;
    if (m_message.isNull())
        body.notice = tr("Select a message to see its body.");
    else if (m_awaitsDecoder)
        body.notice = tr("Reading the body…");
    else
        body = decodeBody(m_message, m_chosenEncoding);
    showBody(std::make_shared<const DecodedBody>(std::move(body)));
    startDecoder();
}

void BodyPane::startDecoder()
{
    if (m_decoderBusy || !m_awaitsDecoder)
        return;
    m_decoderBusy = true;
    m_decoderStale = false;
    m_decoder.setFuture(QtConcurrent::run([message = m_message, encoding = m_chosenEncoding] {
        return std::make_shared<const DecodedBody>(decodeBody(message, encoding));
    }));
}

void BodyPane::takeDecoded()
{
    m_decoderBusy = false;
    Body body = m_decoder.future().takeResult();
    if (m_decoderStale)
        return startDecoder();
    m_awaitsDecoder = false;
    showBody(std::move(body));
}

void BodyPane::showBody(Body body)
{
    m_body = std::move(body);
    // A tab bar that changes while hidden does not tell its layout.
    const auto relayOut = qScopeGuard([this] { m_views->updateGeometry(); });
    const QSignalBlocker blocker(m_views);
    while (m_views->count() > 0)
        m_views->removeTab(0);
    const View wanted = m_chosenView.value_or(m_body->prefersHex ? View::Hex : View::Values);
    const auto offer = [&](View view, const QString& title) {
        const int tab = m_views->addTab(title);
        m_views->setTabData(tab, int(view));
        if (view == wanted)
            m_views->setCurrentIndex(tab);
    };
    if (m_body->values)
        offer(View::Values, m_message.bodyType() == BodyType::Object ? tr("Object") : tr("Values"));
    if (m_body->pretty.syntax != Syntax::Plain)
        offer(View::Pretty, m_body->pretty.syntax == Syntax::Json ? tr("JSON") : tr("XML"));
    if (m_body->text)
        offer(View::Text, tr("Text"));
    if (!m_body->bytes.isEmpty())
        offer(View::Hex, tr("Hex"));

    // While a newly chosen encoding is applied, its box stays and keeps the focus.
    const bool isChosen = !m_chosenEncoding.isEmpty();
    const QByteArray encoding = isChosen ? m_chosenEncoding : m_body->encoding;
    m_encoding->setVisible(!encoding.isEmpty()
                           && (isChosen || m_body->prefersHex || m_message.bodyType() != BodyType::Text));
    m_encoding->setCurrentText(QString::fromLatin1(encoding));
    m_save->setEnabled(!m_message.isNull() && !m_message.rawBody().isEmpty());
    showValues();
    showView();
}

void BodyPane::showValues()
{
    m_values->setValues(m_body->values ? std::shared_ptr<const JavaEntries>(m_body, &*m_body->values) : nullptr);
    const int rows = m_values->rowCount();
    if (rows == 0)
        return;
    m_tree->setRootIsDecorated(
        m_message.bodyType() == BodyType::Object || std::ssize(*m_body->values) > ValueTreeModel::MaxRows
        || std::ranges::any_of(*m_body->values, [](const auto& entry) { return asObject(entry.second) != nullptr; }));
    if (rows == 1)
        m_tree->expand(m_values->index(0, 0));
    for (const int column : {ValueTreeModel::NameColumn, ValueTreeModel::TypeColumn}) {
        m_tree->resizeColumnToContents(column);
        m_tree->setColumnWidth(
            column, std::clamp(m_tree->columnWidth(column) + m_tree->indentation(), width() / 5, width() / 3));
    }
}

std::optional<BodyPane::View> BodyPane::currentView() const
{
    if (m_views->count() == 0)
        return {};
    return View(m_views->tabData(m_views->currentIndex()).toInt());
}

const QString& BodyPane::viewedText() const
{
    return currentView() == View::Pretty ? m_body->pretty.text : *m_body->text;
}

void BodyPane::showView()
{
    const auto view = currentView();
    qsizetype parts = 1;
    if (view == View::Hex)
        parts = hexPartCount(m_body->bytes);
    else if (view == View::Text || view == View::Pretty)
        parts = textPartCount(viewedText());
    const QSignalBlocker blocker(m_part);
    m_part->setRange(1, int(parts));
    m_part->setValue(1);
    m_part->setVisible(parts > 1);
    m_text->setVisible(view != View::Values);
    m_tree->setVisible(view == View::Values);
    m_text->clear();
    QFont font = style::fixedFont();
    if (view == View::Hex)
        font.setPointSizeF(QFontInfo(font).pointSizeF() * 0.87); // So that a whole line fits the usual pane.
    m_text->setFont(font);
    m_text->setLineWrapMode(view == View::Hex ? QPlainTextEdit::NoWrap : QPlainTextEdit::WidgetWidth);
    m_highlighter->setSyntax(view == View::Pretty ? m_body->pretty.syntax : Syntax::Plain);
    showPart();
}

void BodyPane::showPart()
{
    const auto view = currentView();
    if (view == View::Hex)
        m_text->setPlainText(hexPart(m_body->bytes, m_part->value() - 1));
    else if (view == View::Text || view == View::Pretty)
        showText(textPart(viewedText(), m_part->value() - 1));
    markHits();
    QStringList notices{m_body->notice};
    if (m_part->maximum() > 1) {
        notices += fillIn(tr("This is part %L1 of %L2; the body has %3."), m_part->value(), m_part->maximum(),
                          readableByteSize(m_body->bytes.size()));
    }
    style::say(m_notice, notices.join(u' ').trimmed());
}

void BodyPane::showText(QStringView text)
{
    // Qt looks for the end of a word anew on each line, which is quadratic in Base64 and the like.
    const bool hasWords = text.count(u' ') + text.count(u'\n') >= text.size() / 200;
    m_text->clear();
    m_text->setWordWrapMode(hasWords ? QTextOption::WrapAtWordBoundaryOrAnywhere : QTextOption::WrapAnywhere);
    m_text->setPlainText(withVisibleControls(text, u"\t\r\n"));
}

bool BodyPane::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // The asterisk expands everything below a row, and shared references can make that endless.
    return event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Asterisk;
}

void BodyPane::saveBody()
{
    if (!m_save->isEnabled())
        return;
    QFileDialog* dialog =
        askToSave(this, tr("Save Body"), suggestedBodyFileName(m_message.bodyType(), m_body->pretty.syntax));
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, message = m_message](const QString& path) { writeBody(message, path); });
}

void BodyPane::writeBody(const Packet& message, const QString& path)
{
    auto* writer = new QFutureWatcher<QString>(this);
    connect(writer, &QFutureWatcherBase::finished, this, [this, writer] {
        writer->deleteLater();
        if (writer->result().isEmpty())
            return;
        // Not in the notice, which may be about another message by now.
        auto* box = new QMessageBox(QMessageBox::Warning, tr("Save Body"), writer->result(), QMessageBox::Ok, this);
        box->setTextFormat(Qt::PlainText);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    });
    writer->setFuture(QtConcurrent::run([message, path] {
        const auto plain = plainBody(message);
        const auto written = writePrivateFile(path, plain ? *plain : message.rawBody().toByteArray());
        if (!written)
            return written.error().message;
        return plain ? QString() : tr("The body was saved still compressed. %1").arg(plain.error().message);
    }));
}

} // namespace mqdesk
