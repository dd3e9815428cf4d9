#pragma once

#include "content/prettytext.h"

#include <QSyntaxHighlighter>

class QPlainTextEdit;

namespace mqdesk {

/// Colours JSON and XML line by line, to suit the editor's palette.
class BodyHighlighter : public QSyntaxHighlighter
{
public:
    explicit BodyHighlighter(QPlainTextEdit* editor);

    /// Applies to the text that is set next.
    void setSyntax(Syntax syntax) { m_syntax = syntax; }

protected:
    void highlightBlock(const QString& text) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPlainTextEdit* m_editor;
    Syntax m_syntax = Syntax::Plain;
};

} // namespace mqdesk
