#include "ui/bodies/bodyhighlighter.h"

#include "base/limits.h"
#include "base/text.h"
#include "ui/widgets/style.h"

#include <QPlainTextEdit>
#include <QRegularExpression>

#include <array>

namespace mqdesk {

BodyHighlighter::BodyHighlighter(QPlainTextEdit* editor) : QSyntaxHighlighter(editor->document()), m_editor(editor)
{
    editor->installEventFilter(this);
}

void BodyHighlighter::highlightBlock(const QString& text)
{
    // One group for each of the hues: names, strings, numbers or attributes, keywords or comments.
    constexpr std::array Hues{style::Blue, style::Green, style::Amber, style::Purple};
    static const QRegularExpression json(
        uR"re(("(?:[^"\\]|\\.)*+")(?=:)|("(?:[^"\\]|\\.)*+"?)|(-?\d[\d.eE+-]*)|(true|false|null))re"_s);
    static const QRegularExpression xml(uR"re((</?[^\s<>!?/]++|[/?]?>)|("[^"<]*+"|'[^'<]*+')(?=[^<>]*+>))re"
                                        uR"re(|(\s[^\s<>=]++)(?==["'][^<>]*+>)|(<!--.*?(?:-->|$)|<[?!][\w\[]*))re"_s);
    if (m_syntax == Syntax::Plain)
        return;
    for (const auto& match :
         (m_syntax == Syntax::Json ? json : xml).globalMatch(text.left(limits::ColouredLineLength))) {
        setFormat(int(match.capturedStart()), int(match.capturedLength()),
                  style::ink(m_editor->palette(), Hues[match.lastCapturedIndex() - 1]));
    }
}

bool BodyHighlighter::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        rehighlight();
    return false;
}

} // namespace mqdesk
