#include "content/prettytext.h"

#include "base/limits.h"

#include <QJsonDocument>

namespace mqdesk {

PrettyText prettyText(QStringView text)
{
    if (text.startsWith(QChar(QChar::ByteOrderMark)))
        text = text.sliced(1);
    text = text.trimmed();
    if (text.size() > limits::FormattedBodyLength)
        return {};
    if (const auto json = prettyJson(text))
        return {Syntax::Json, *json};
    if (const auto xml = prettyXml(text))
        return {Syntax::Xml, *xml};
    return {};
}

std::optional<QString> prettyJson(QStringView text)
{
    // Qt only judges the text. Its writer would sort keys and round numbers.
    if (!(text.startsWith(u'{') || text.startsWith(u'[')) || QJsonDocument::fromJson(text.toUtf8()).isNull())
        return {};
    QString out;
    qsizetype depth = 0;
    bool justOpened = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar c = text[at];
        if (c.isSpace())
            continue;
        const bool closes = c == u'}' || c == u']';
        if (closes)
            --depth;
        if (closes != justOpened)
            startIndentedLine(out, depth);
        justOpened = c == u'{' || c == u'[';
        if (justOpened)
            ++depth;

        const qsizetype start = at;
        if (c == u'"') {
            for (++at; at < text.size() && text[at] != u'"';)
                at += text[at] == u'\\' ? 2 : 1;
        }
        out += text.mid(start, at + 1 - start);
        if (c == u',')
            startIndentedLine(out, depth);
        else if (c == u':')
            out += u' ';
        if (out.size() > limits::SpelledBodyLength)
            return {};
    }
    return out;
}

void startIndentedLine(QString& out, qsizetype depth)
{
    if (!out.isEmpty())
        out += u'\n';
    out.resize(out.size() + 2 * std::min<qint64>(depth, limits::IndentedDepth), u' ');
}

} // namespace mqdesk
