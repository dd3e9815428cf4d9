#pragma once

#include <QStringList>

#include <vector>

namespace mqdesk {

/// Writes a self-contained HTML or Markdown document, in which no text can become markup.
class Document
{
public:
    enum class Format { Html, Markdown };

    Document(Format format, const QString& title);

    /// The title has the level 1.
    void heading(int level, const QString& text);
    /// An empty text adds nothing.
    void paragraph(const QString& text);
    void list(const QStringList& items);
    void table(const QStringList& titles, const std::vector<QStringList>& rows);
    void code(const QString& text);

    QString text() const;

private:
    QString escaped(const QString& text) const;
    QString element(const QString& tag, const QString& text) const;

    bool m_isHtml;
    QString m_text;
};

} // namespace mqdesk
