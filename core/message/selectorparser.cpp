#include "base/bytes.h"
#include "base/limits.h"
#include "message/selector.h"
#include "message/selectorlexer.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace mqdesk {

namespace {

/// Recursive descent, from the loosest operator (OR) to the tightest.
class SelectorParser
{
public:
    SelectorParser(std::vector<SelectorToken> tokens, SelectorDialect dialect)
        : m_tokens(std::move(tokens)), m_dialect(dialect)
    {
    }

    Result<SelectorNode> whole()
    {
        MQ_LET(root, chain(Kind::Or));
        if (current().kind != SelectorToken::Kind::End)
            return expected(Tr::tr("an operator such as AND"));
        MQ_TRY(requireCondition(root, 0));
        return std::move(root);
    }

private:
    using Kind = SelectorNode::Kind;
    using Operators = std::initializer_list<std::pair<QStringView, Kind>>;

    const SelectorToken& current() const { return m_tokens[m_next]; }

    bool isQuery() const { return m_dialect == SelectorDialect::Fields; }

    /// These words are not reserved, so fields can have them as names.
    std::optional<QString> acceptQueryWord(const QString& words)
    {
        const QString word = current().text.toUpper();
        if (!isQuery() || current().kind != SelectorToken::Kind::Identifier || !words.split(u' ').contains(word))
            return {};
        ++m_next;
        return word;
    }

    bool accept(QStringView symbol)
    {
        if (current().kind != SelectorToken::Kind::Symbol || current().text != symbol)
            return false;
        ++m_next;
        return true;
    }

    std::optional<Kind> acceptOneOf(Operators operators)
    {
        for (const auto& [symbol, kind] : operators) {
            if (accept(symbol))
                return kind;
        }
        return {};
    }

    Error expected(const QString& what) const
    {
        if (current().kind == SelectorToken::Kind::End)
            return selectorError(m_dialect, current().offset, Tr::tr("%1 is missing at the end.").arg(what));
        return selectorError(m_dialect, current().offset, Tr::tr("expected %1, not “%2”.").arg(what, current().text));
    }

    Result<void> expect(QStringView symbol)
    {
        return accept(symbol) ? Result<void>() : expected(u"“%1”"_s.arg(symbol));
    }

    Result<void> checkDepth(int depth, qsizetype offset) const
    {
        if (depth > limits::SelectorDepth)
            return selectorError(m_dialect, offset,
                                 Tr::tr("it is nested more than %1 deep.").arg(limits::SelectorDepth));
        return {};
    }

    Result<void> deepen() { return checkDepth(++m_depth, current().offset); }

    static bool isArithmetic(const SelectorNode& node) { return node.kind >= Kind::Add && node.kind <= Kind::Divide; }

    Result<void> requireCondition(const SelectorNode& node, qsizetype offset) const
    {
        if (isArithmetic(node) || (node.kind == Kind::Literal && !std::holds_alternative<bool>(node.literal)))
            return selectorError(m_dialect, offset,
                                 Tr::tr("this is a value, where a condition such as total > 100 belongs."));
        return {};
    }

    Result<void> requireNumber(const SelectorNode& node, qsizetype offset) const
    {
        if (node.kind == Kind::Identifier || isArithmetic(node) || std::holds_alternative<qint64>(node.literal)
            || std::holds_alternative<double>(node.literal))
            return {};
        return selectorError(m_dialect, offset, Tr::tr("this operator works on numbers only."));
    }

    static SelectorNode combined(Kind kind, SelectorNode first)
    {
        SelectorNode node{kind};
        node.operands.push_back(std::move(first));
        return node;
    }

    /// A run of ANDs or of ORs is one node, so its length costs no depth.
    Result<SelectorNode> chain(Kind kind)
    {
        SelectorNode node{kind};
        std::vector<qsizetype> offsets;
        do {
            offsets.push_back(current().offset);
            MQ_LET(operand, kind == Kind::Or ? chain(Kind::And) : negation());
            node.operands.push_back(std::move(operand));
        } while (accept(kind == Kind::Or ? QStringView(u"OR") : QStringView(u"AND")));
        if (node.operands.size() == 1)
            return std::move(node.operands.front());
        for (size_t index = 0; index < offsets.size(); ++index)
            MQ_TRY(requireCondition(node.operands[index], offsets[index]));
        return node;
    }

    Result<SelectorNode> negation()
    {
        const QScopedValueRollback depth(m_depth);
        MQ_TRY(deepen());
        if (!accept(u"NOT"))
            return comparison();
        const qsizetype offset = current().offset;
        MQ_LET(operand, negation());
        MQ_TRY(requireCondition(operand, offset));
        return combined(Kind::Not, std::move(operand));
    }

    Result<SelectorNode> comparison()
    {
        MQ_LET(left, arithmetic(true));
        const qsizetype offset = current().offset;
        if (const auto kind = acceptOneOf({{u"=", Kind::Equal},
                                           {u"<>", Kind::NotEqual},
                                           {u"<", Kind::Less},
                                           {u"<=", Kind::LessOrEqual},
                                           {u">", Kind::Greater},
                                           {u">=", Kind::GreaterOrEqual}})) {
            MQ_LET(right, arithmetic(true));
            return binary(*kind, std::move(left), std::move(right), offset);
        }
        if (accept(u"IS")) {
            SelectorNode node = combined(Kind::IsNull, std::move(left));
            node.negated = accept(u"NOT");
            const auto type = acceptQueryWord(u"BOOLEAN NUMBER TEXT OBJECT LIST"_s);
            node.literal = type.value_or(u"NULL"_s);
            MQ_TRY(type ? Result<void>() : expect(u"NULL"));
            return node;
        }
        if (left.identifier == "message" && acceptQueryWord(u"CONTAINS"_s)) {
            MQ_LET(words, string());
            return SelectorNode{.kind = Kind::Contains, .literal = words};
        }
        const bool negated = accept(u"NOT");
        const auto kind = acceptOneOf({{u"BETWEEN", Kind::Between}, {u"IN", Kind::In}, {u"LIKE", Kind::Like}});
        if (!kind)
            return negated ? Result<SelectorNode>(expected(Tr::tr("BETWEEN, IN or LIKE"))) : std::move(left);
        SelectorNode node = combined(*kind, std::move(left));
        node.negated = negated;
        MQ_TRY(*kind == Kind::Between ? range(node, offset) : *kind == Kind::In ? choices(node) : pattern(node));
        return node;
    }

    Result<SelectorNode> binary(Kind kind, SelectorNode left, SelectorNode right, qsizetype offset) const
    {
        if (kind != Kind::Equal && kind != Kind::NotEqual && (!isQuery() || kind >= Kind::Add)) {
            MQ_TRY(requireNumber(left, offset));
            MQ_TRY(requireNumber(right, offset));
        }
        // In ((1+1+1)+1+1)+1+1 the tree, which the evaluator descends, is far higher than the parser ever goes.
        const int height = std::max(left.height, right.height) + 1;
        MQ_TRY(checkDepth(height, offset));
        SelectorNode node = combined(kind, std::move(left));
        node.operands.push_back(std::move(right));
        node.height = height;
        return node;
    }

    Result<void> range(SelectorNode& node, qsizetype offset)
    {
        MQ_LET(low, arithmetic(true));
        MQ_TRY(expect(u"AND"));
        MQ_LET(high, arithmetic(true));
        node.operands.push_back(std::move(low));
        node.operands.push_back(std::move(high));
        for (const SelectorNode& operand : node.operands)
            MQ_TRY(isQuery() ? Result<void>() : requireNumber(operand, offset));
        return {};
    }

    Result<QString> string()
    {
        const auto* text = std::get_if<QString>(&current().value);
        if (!text)
            return expected(Tr::tr("a string in single quotes"));
        ++m_next;
        return *text;
    }

    Result<void> choices(SelectorNode& node)
    {
        MQ_TRY(expect(u"("));
        do {
            if (isQuery()) {
                MQ_LET(choice, signedValue());
                node.operands.push_back(std::move(choice));
            } else {
                MQ_LET(choice, string());
                node.choices.insert(choice);
            }
        } while (accept(u","));
        return expect(u")");
    }

    Result<void> pattern(SelectorNode& node)
    {
        MQ_LET(text, string());
        std::u32string escape;
        if (accept(u"ESCAPE")) {
            const qsizetype offset = current().offset;
            MQ_LET(given, string());
            escape = given.toStdU32String();
            if (escape.size() != 1)
                return selectorError(m_dialect, offset, Tr::tr("ESCAPE takes exactly one character."));
        }
        const std::u32string characters = text.toStdU32String();
        for (size_t at = 0; at < characters.size(); ++at) {
            const char32_t c = characters[at];
            if (!escape.empty() && c == escape.front() && at + 1 < characters.size())
                node.pattern += characters[++at];
            else
                node.pattern += c == U'%' ? SelectorNode::AnyRun : c == U'_' ? SelectorNode::AnyOne : c;
        }
        return {};
    }

    /// Sums of products, or products of signed values.
    Result<SelectorNode> arithmetic(bool isSum)
    {
        const QScopedValueRollback depth(m_depth);
        MQ_LET(left, isSum ? arithmetic(false) : signedValue());
        for (;;) {
            const qsizetype offset = current().offset;
            const auto kind = isSum ? acceptOneOf({{u"+", Kind::Add}, {u"-", Kind::Subtract}})
                                    : acceptOneOf({{u"*", Kind::Multiply}, {u"/", Kind::Divide}});
            if (!kind)
                return std::move(left);
            MQ_TRY(deepen());
            MQ_LET(right, isSum ? arithmetic(false) : signedValue());
            MQ_LET(both, binary(*kind, std::move(left), std::move(right), offset));
            left = std::move(both);
        }
    }

    Result<SelectorNode> signedValue()
    {
        const QScopedValueRollback depth(m_depth);
        const SelectorToken& token = current();
        if (const auto sign = acceptOneOf({{u"+", Kind::Add}, {u"-", Kind::Subtract}})) {
            MQ_TRY(deepen());
            MQ_LET(operand, signedValue());
            return binary(*sign, {.literal = qint64(0)}, std::move(operand), token.offset);
        }
        if (accept(u"(")) {
            MQ_LET(inner, chain(Kind::Or));
            MQ_TRY(expect(u")"));
            return std::move(inner);
        }
        if (token.kind != SelectorToken::Kind::Literal && token.kind != SelectorToken::Kind::Identifier)
            return expected(Tr::tr("a name or a value"));
        ++m_next;
        if (token.kind == SelectorToken::Kind::Literal)
            return SelectorNode{.literal = token.value, .identifier = isQuery() ? token.text.toLatin1() : QByteArray()};
        return SelectorNode{.kind = Kind::Identifier, .identifier = toModifiedUtf8(token.text), .offset = token.offset};
    }

    std::vector<SelectorToken> m_tokens;
    SelectorDialect m_dialect;
    size_t m_next = 0;
    int m_depth = 0;
};

} // namespace

Result<Selector> Selector::parse(const QString& text, SelectorDialect dialect)
{
    Selector selector;
    if (text.trimmed().isEmpty())
        return selector;
    if (toModifiedUtf8(text).size() > limits::UtfBytes)
        return Error{ErrorCode::Invalid, Tr::tr("A selector holds at most %L1 bytes.").arg(limits::UtfBytes)};
    MQ_LET(tokens, selectorTokens(text, dialect));
    MQ_LET(root, SelectorParser(std::move(tokens), dialect).whole());
    selector.m_text = text;
    selector.m_root = std::make_shared<const SelectorNode>(std::move(root));
    return selector;
}

} // namespace mqdesk
