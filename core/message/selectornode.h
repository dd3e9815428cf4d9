#pragma once

#include <QByteArray>
#include <QSet>
#include <QString>

#include <variant>
#include <vector>

namespace mqdesk {

/// `std::monostate` is SQL's NULL and UNKNOWN.
using SelectorValue = std::variant<std::monostate, bool, qint64, double, QString>;

/// A parsed selector, shared by the parser and the evaluator.
struct SelectorNode
{
    enum class Kind {
        Literal,
        Identifier,
        And,
        Or,
        Not,
        Equal,
        NotEqual,
        Less,
        LessOrEqual,
        Greater,
        GreaterOrEqual,
        Add,
        Subtract,
        Multiply,
        Divide,
        Between,
        In,
        Like,
        IsNull, ///< Or of the type that `literal` names.
        Contains,
    };
    /// In a LIKE pattern, beside the characters to match.
    static constexpr char32_t AnyRun = 0x110000;
    static constexpr char32_t AnyOne = 0x110001;

    Kind kind = Kind::Literal;
    std::vector<SelectorNode> operands;
    SelectorValue literal;
    QByteArray identifier; ///< In modified UTF-8, as on the wire. In a query also the spelling of a number.
    qsizetype offset = 0;  ///< Of an identifier.
    QSet<QString> choices;
    std::u32string pattern;
    bool negated = false; ///< NOT BETWEEN, NOT IN, NOT LIKE, IS NOT NULL.
    int height = 0;       ///< The longest chain of operators with two operands from here.
};

bool matchesLikePattern(const QString& text, const std::u32string& pattern);

} // namespace mqdesk
