#include "message/selectorlexer.h"

#include "base/text.h"

#include <QRegularExpression>

namespace mqdesk {

namespace {

std::optional<SelectorValue> numberValue(QString text, bool followsMinus)
{
    text = text.toLower();
    const bool isHex = text.startsWith(u"0x");
    bool valid = false;
    SelectorValue value;
    if (!isHex && (text.contains(u'.') || text.contains(u'e') || text.endsWith(u'f') || text.endsWith(u'd'))) {
        value = (text.back().isLetter() ? text.chopped(1) : text).toDouble(&valid);
    } else {
        // Base 0 reads 0x as hex and a leading 0 as octal, like Java. The smallest long is written as minus 2^63.
        const quint64 magnitude = (text.endsWith(u'l') ? text.chopped(1) : text).toULongLong(&valid, 0);
        valid = valid && magnitude <= quint64(std::numeric_limits<qint64>::max()) + (followsMinus ? 1 : 0);
        value = qint64(magnitude);
    }
    return valid ? std::optional(value) : std::nullopt;
}

SelectorToken wordToken(const QString& word, qsizetype offset)
{
    static const QStringList keywords = u"AND OR NOT BETWEEN IN LIKE ESCAPE IS NULL"_s.split(u' ');
    const QString upper = word.toUpper();
    if (upper == u"TRUE" || upper == u"FALSE")
        return {SelectorToken::Kind::Literal, offset, word, upper == u"TRUE"};
    if (keywords.contains(upper))
        return {SelectorToken::Kind::Symbol, offset, upper};
    return {SelectorToken::Kind::Identifier, offset, word};
}

} // namespace

Error selectorError(SelectorDialect dialect, qsizetype offset, const QString& cause)
{
    const QString text = dialect == SelectorDialect::Jms ? Tr::tr("The selector has a mistake at position %1: %2")
                                                         : Tr::tr("The query has a mistake at position %1: %2");
    return {ErrorCode::Invalid, fillIn(text, offset + 1, cause)};
}

Result<std::vector<SelectorToken>> selectorTokens(const QString& text, SelectorDialect dialect)
{
    enum Group { Number = 1, Word, String, Operator };
    static const QString name = uR"([\p{L}\p{Sc}_][\p{L}\p{N}\p{M}\p{Sc}_]*)"_s;
    static const QString decimal = uR"((?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)"_s;
    static const QString rest = uR"(|('(?:[^']++|'')*+')|(<>|<=|>=|[-+*/=<>(),]))"_s;
    static const QRegularExpression selector(u"(0[xX][0-9a-fA-F]+[lL]?|"_s + decimal + u"[lLfFdD]?)|("_s + name + u')'
                                             + rest);
    // Takes a faulty path whole too, so that its own parser can say what is wrong.
    static const QRegularExpression query(
        u'(' + decimal + u")|("_s + name
        + uR"re((?:\.++(?:"(?:[^"]++|"")*+"?|(?:[@\p{L}\p{N}\p{M}\p{Sc}_]|-(?=\p{L}))*+)|\[[^\]\s]*+\]?)*+))re"_s
        + rest);
    const bool isQuery = dialect == SelectorDialect::Fields;
    const QRegularExpression& token = isQuery ? query : selector;
    if (!text.isValidUtf16())
        return selectorError(dialect, 0, Tr::tr("it is not valid Unicode."));
    std::vector<SelectorToken> tokens;
    for (qsizetype at = 0; at < text.size();) {
        if (text[at].isSpace()) {
            ++at;
            continue;
        }
        const auto match = token.match(text, at, QRegularExpression::NormalMatch,
                                       QRegularExpression::AnchorAtOffsetMatchOption
                                           | QRegularExpression::DontCheckSubjectStringMatchOption);
        const QString found = match.captured();
        if (!match.hasMatch()) {
            if (text[at] == u'\'')
                return selectorError(dialect, at, Tr::tr("this string has no closing quote."));
            if (text[at] == u'"')
                return selectorError(dialect, at, Tr::tr("strings go in single quotes."));
            if (text[at] == u'!')
                return selectorError(dialect, at, Tr::tr("write <> for “not equal”."));
            return selectorError(dialect, at, Tr::tr("“%1” has no meaning here.").arg(text[at]));
        }
        if (match.lastCapturedIndex() == Number) {
            const auto value = isQuery ? SelectorValue(found.toDouble())
                                       : numberValue(found, !tokens.empty() && tokens.back().text == u"-");
            if (!value)
                return selectorError(dialect, at, Tr::tr("%1 is not a valid number.").arg(found));
            tokens.push_back({SelectorToken::Kind::Literal, at, found, *value});
        } else if (match.lastCapturedIndex() == Word) {
            tokens.push_back(wordToken(found, at));
        } else if (match.lastCapturedIndex() == String) {
            tokens.push_back(
                {SelectorToken::Kind::Literal, at, found, found.mid(1, found.size() - 2).replace(u"''"_s, u"'"_s)});
        } else {
            tokens.push_back({SelectorToken::Kind::Symbol, at, found});
        }
        at = match.capturedEnd();
    }
    tokens.push_back({SelectorToken::Kind::End, text.size()});
    return tokens;
}

} // namespace mqdesk
