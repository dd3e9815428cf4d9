#include "ui/bodies/bodypane.h"

#include "base/limits.h"
#include "content/textparts.h"
#include "fields/bodytree.h"
#include "ui/bodies/valuetreemodel.h"
#include "ui/widgets/style.h"

#include <QMenu>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTreeView>

namespace mqdesk {

// The fields in a body on show. Its text is parsed as it is shown, so that places in it are places in the tree.

void BodyPane::setHits(const QStringList& words, const std::vector<Field>& fields)
{
    m_hitWords = words;
    m_hitFields = fields;
    markHits();
}

void BodyPane::markHits()
{
    constexpr qsizetype MostMarks = 500;
    QList<QTextEdit::ExtraSelection> marks;
    const auto mark = [&](qsizetype from, qsizetype until) {
        QTextEdit::ExtraSelection& added =
            marks.emplace_back(QTextEdit::ExtraSelection{QTextCursor(m_text->document()), {}});
        added.cursor.setPosition(int(from));
        added.cursor.setPosition(int(until), QTextCursor::KeepAnchor);
        added.format.setBackground(style::wash(style::Amber));
    };
    const QString text = m_hitWords.isEmpty() && m_hitFields.empty() ? QString() : m_text->toPlainText();
    for (const QString& word : std::as_const(m_hitWords)) {
        for (qsizetype at = 0; marks.size() < MostMarks && (at = text.indexOf(word, at, Qt::CaseInsensitive)) >= 0;
             at += word.size())
            mark(at, at + word.size());
    }
    const QByteArray bytes = m_hitFields.empty() ? QByteArray() : text.toUtf8();
    const BodyTree tree(bytes);
    const auto place = [&](qint32 offset) { return QString::fromUtf8(bytes.first(offset)).size(); };
    for (const Field& field : m_hitFields) {
        for (const qint32 node : field.steps.empty() ? std::vector<qint32>() : tree.find(field.steps)) {
            if (const TextSpan span = tree.nodes()[node].member; marks.size() < MostMarks)
                mark(place(span.begin), place(span.end));
        }
    }
    m_text->setExtraSelections(marks);
    if (!marks.isEmpty() && !m_text->textCursor().hasSelection()) {
        QTextCursor first = marks.first().cursor;
        first.clearSelection();
        m_text->setTextCursor(first);
    }
}

void BodyPane::openTextMenu(const QPoint& at)
{
    QMenu* menu = m_text->createStandardContextMenu(at);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // A later part alone does not parse.
    const bool isWhole = m_part->maximum() == 1;
    const bool isText = currentView() == View::Pretty || currentView() == View::Text;
    const QString before = isWhole || !isText ? QString()
                                              : viewedText().first(textPart(viewedText(), m_part->value() - 1).begin()
                                                                   - QStringView(viewedText()).begin());
    const QString shown = m_text->toPlainText();
    const BodyTree tree((isWhole                                           ? shown
                         : isText && viewedText().size() < 8 * limits::MiB ? viewedText()
                                                                           : QString())
                            .toUtf8());
    QString upToPointer = before + shown.left(m_text->cursorForPosition(at).position());
    // Right of a line, the pointer is past its comma.
    upToPointer.chop(upToPointer.endsWith(u',') ? 1 : 0);
    if (const qint32 node = tree.nodeAt(upToPointer.toUtf8().size()); node > 0)
        emit menuOnValue(menu, tree.pathOf(node), tree.valueOf(node));
    menu->popup(m_text->viewport()->mapToGlobal(at));
}

void BodyPane::openValueMenu(const QPoint& at)
{
    const auto field = m_values->fieldAt(m_tree->indexAt(at));
    if (!field)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    emit menuOnValue(menu, field->first, field->second);
    menu->popup(m_tree->viewport()->mapToGlobal(at));
}

} // namespace mqdesk
