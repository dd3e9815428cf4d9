#include "base/limits.h"
#include "content/prettytext.h"

#include <algorithm>
#include <vector>

// QXmlStreamReader would expand entities and lose the spelling of tags, so this works on the text itself.

namespace mqdesk {

namespace {

struct XmlToken
{
    enum class Kind { Open, Close, Standalone, Content };

    Kind kind = Kind::Standalone;
    QStringView text;
    /// Of an opening tag: blanks inside this element may matter, or it has no children to indent.
    bool keepsLayout = false;
};

/// Up to the `>` that is neither in quotes nor in a document type's brackets. -1 if there is none.
qsizetype xmlTagLength(QStringView rest)
{
    QChar quote;
    int brackets = 0;
    for (qsizetype at = 1; at < rest.size(); ++at) {
        const QChar c = rest[at];
        if (!quote.isNull())
            quote = c == quote ? QChar() : quote;
        else if (c == u'"' || c == u'\'')
            quote = c;
        else if (c == u'[' || c == u']')
            brackets += c == u'[' ? 1 : -1;
        else if (c == u'>' && brackets == 0)
            return at + 1;
    }
    return -1;
}

std::optional<XmlToken> firstXmlToken(QStringView rest)
{
    using Kind = XmlToken::Kind;
    const auto through = [&](QStringView end, Kind kind) {
        const qsizetype at = rest.indexOf(end);
        return at < 0 ? std::nullopt : std::optional(XmlToken{kind, rest.first(at + end.size())});
    };
    if (!rest.startsWith(u'<'))
        return XmlToken{Kind::Content, rest.left(rest.indexOf(u'<'))};
    if (rest.startsWith(u"<!--"))
        return through(u"-->", Kind::Standalone);
    if (rest.startsWith(u"<![CDATA["))
        return through(u"]]>", Kind::Content);
    if (rest.startsWith(u"<?"))
        return through(u"?>", Kind::Standalone);
    const qsizetype length = xmlTagLength(rest);
    if (length < 0)
        return {};
    const QStringView tag = rest.first(length);
    if (tag.startsWith(u"</"))
        return XmlToken{Kind::Close, tag};
    if (tag.startsWith(u"<!") || tag.endsWith(u"/>"))
        return XmlToken{Kind::Standalone, tag};
    return XmlToken{Kind::Open, tag, tag.contains(u"xml:space")};
}

QStringView xmlTagName(QStringView tag)
{
    const QStringView inside = tag.sliced(tag.startsWith(u"</") ? 2 : 1);
    return {inside.begin(), std::ranges::find_if(inside, [](QChar c) { return c.isSpace() || c == u'>'; })};
}

bool isXmlBlank(QStringView text)
{
    return std::ranges::all_of(text, [](QChar c) { return c == u' ' || c == u'\t' || c == u'\r' || c == u'\n'; });
}

/// The tokens without the blanks between them. Absent unless the tags are balanced.
std::optional<std::vector<XmlToken>> xmlTokens(QStringView text)
{
    std::vector<XmlToken> tokens;
    std::vector<size_t> open;
    while (!text.isEmpty()) {
        const auto token = firstXmlToken(text);
        if (!token)
            return {};
        text = text.sliced(token->text.size());
        if (isXmlBlank(token->text))
            continue;
        if (token->kind == XmlToken::Kind::Open) {
            open.push_back(tokens.size());
        } else if (token->kind != XmlToken::Kind::Standalone) {
            if (open.empty())
                return {};
            XmlToken& parent = tokens[open.back()];
            if (token->kind == XmlToken::Kind::Content || &parent == &tokens.back())
                parent.keepsLayout = true;
            if (token->kind == XmlToken::Kind::Close) {
                if (xmlTagName(parent.text) != xmlTagName(token->text))
                    return {};
                open.pop_back();
            }
        }
        tokens.push_back(*token);
    }
    return open.empty() ? std::optional(std::move(tokens)) : std::nullopt;
}

} // namespace

std::optional<QString> prettyXml(QStringView text)
{
    const auto tokens = text.startsWith(u'<') ? xmlTokens(text) : std::nullopt;
    if (!tokens)
        return {};
    const auto depthChange = [](const XmlToken& token) {
        return int(token.kind == XmlToken::Kind::Open) - int(token.kind == XmlToken::Kind::Close);
    };
    QString out;
    qsizetype depth = 0;
    for (auto token = tokens->begin(); token != tokens->end(); ++token) {
        const auto first = token;
        if (first->keepsLayout) {
            for (qsizetype unclosed = 1; unclosed > 0;)
                unclosed += depthChange(*++token);
        }
        const int change = first->keepsLayout ? 0 : depthChange(*first);
        startIndentedLine(out, std::min(depth, depth + change));
        out += QStringView(first->text.begin(), token->text.end());
        depth += change;
        if (out.size() > limits::SpelledBodyLength)
            return {};
    }
    return out;
}

} // namespace mqdesk
