#include "content/document.h"

#include "base/text.h"
#include "base/textforms.h"
#include "content/textparts.h"

#include <QRegularExpression>

namespace mqdesk {

Document::Document(Format format, const QString& title) : m_isHtml(format == Format::Html)
{
    if (m_isHtml) {
        m_text = uR"(<!DOCTYPE html>
<html><head><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>:root{color-scheme:light dark}body{font:15px/1.5 sans-serif;max-width:70em;margin:2em auto;padding:0 1em}
table{border-collapse:collapse}th,td{border-bottom:1px solid #8886;padding:.2em 1em .2em 0;text-align:left;vertical-align:top}
pre{background:#8882;padding:.7em;white-space:pre-wrap;overflow-wrap:anywhere}</style>
)"_s + element(u"title"_s, title)
                 + u"</head><body>\n"_s;
    }
    heading(1, title);
}

QString Document::escaped(const QString& text) const
{
    // All that can begin markup inside a line, a link that a viewer makes by itself, or a list at its start.
    static const QRegularExpression special(
        uR"((?|([\\`*_\[\]<>|~&#@$]|:(?=//|[a-z]\w*:)|(?<=www)\.|\A[-+=])|\A\d+\K([.)])(?= |\z)))"_s);
    QString line = wellFormedText(oneLine(text, text.size())).trimmed();
    return m_isHtml ? line.toHtmlEscaped() : line.replace(special, uR"(\\1)"_s);
}

QString Document::element(const QString& tag, const QString& text) const
{
    return u"<%1>%2</%1>"_s.arg(tag, escaped(text));
}

void Document::heading(int level, const QString& text)
{
    m_text += (m_isHtml ? element(u'h' + QString::number(level), text) : QString(level, u'#') + u' ' + escaped(text))
              + u"\n\n"_s;
}

void Document::paragraph(const QString& text)
{
    if (!text.isEmpty())
        m_text += (m_isHtml ? element(u"p"_s, text) : escaped(text)) + u"\n\n"_s;
}

void Document::list(const QStringList& items)
{
    QString lines;
    for (const QString& item : items)
        lines += (m_isHtml ? element(u"li"_s, item) : u"- "_s + escaped(item)) + u'\n';
    if (!items.isEmpty())
        m_text += (m_isHtml ? u"<ul>\n"_s + lines + u"</ul>\n"_s : lines) + u'\n';
}

void Document::table(const QStringList& titles, const std::vector<QStringList>& rows)
{
    const auto line = [this](const QStringList& cells, const QString& tag) {
        QString text;
        for (const QString& cell : cells)
            text += m_isHtml ? element(tag, cell) : u"| "_s + escaped(cell) + u' ';
        return m_isHtml ? u"<tr>"_s + text + u"</tr>\n"_s : text + u"|\n"_s;
    };
    m_text += m_isHtml ? u"<table>\n"_s + line(titles, u"th"_s)
                       : line(titles, {}) + u"|---"_s.repeated(titles.size()) + u"|\n"_s;
    for (const QStringList& row : rows)
        m_text += line(row, u"td"_s);
    m_text += m_isHtml ? u"</table>\n\n"_s : u"\n"_s;
}

void Document::code(const QString& text)
{
    const QString shown = withVisibleControls(wellFormedText(text), u"\t\n");
    // Only a fence at least as long as the first ends the block.
    QString fence = u"```"_s;
    while (shown.contains(fence))
        fence += fence;
    m_text += (m_isHtml ? u"<pre>"_s + shown.toHtmlEscaped() + u"</pre>"_s : fence + u'\n' + shown + u'\n' + fence)
              + u"\n\n"_s;
}

QString Document::text() const
{
    return m_isHtml ? m_text + u"</body></html>\n"_s : m_text;
}

} // namespace mqdesk
