#include "fields/fieldquery.h"

#include "base/bytes.h"
#include "base/text.h"
#include "fields/decimal.h"
#include "message/selectornode.h"

#include <QRegularExpression>

namespace mqdesk {

namespace {

using NodeKind = SelectorNode::Kind;

/// A value that may have been calculated.
struct Operand
{
    FieldType type = FieldType::Number;
    QString text;
    std::optional<Decimal> calculated;

    std::optional<Decimal> number() const { return calculated ? calculated : parseDecimal(text); }
};
using Operands = QVarLengthArray<Operand, 1>;

/// Absent is SQL's UNKNOWN.
using Truth = std::optional<bool>;

bool isNumberLiteral(const SelectorNode& node)
{
    return node.kind == NodeKind::Literal && std::holds_alternative<double>(node.literal);
}

/// In millionths, if it is a plain number that fits. Most do, and then need no exact arithmetic of any length.
std::optional<qint64> smallNumber(QStringView text)
{
    constexpr int Decimals = 6;
    const bool isNegative = text.startsWith(u'-');
    qint64 number = 0;
    int digits = 0;
    int decimals = -1;
    for (const QChar c : text.sliced(isNegative ? 1 : 0)) {
        if (c == u'.' && decimals < 0) {
            decimals = 0;
        } else if (c < u'0' || c > u'9' || (decimals < 0 ? ++digits > 12 : ++decimals > Decimals)) {
            return {};
        } else {
            number = 10 * number + (c.unicode() - '0');
        }
    }
    for (decimals = std::max(decimals, 0); decimals < Decimals; ++decimals)
        number *= 10;
    return digits > 0 ? std::optional(isNegative ? -number : number) : std::nullopt;
}

Truth compared(NodeKind kind, const Operand& left, const Operand& right)
{
    int order = left.text.compare(right.text);
    const bool isNumeric = left.type == FieldType::Number || right.type == FieldType::Number;
    const auto small = isNumeric ? smallNumber(left.text) : std::nullopt;
    if (const auto otherSmall = small ? smallNumber(right.text) : std::nullopt) {
        order = int(*small > *otherSmall) - int(*small < *otherSmall);
    } else if (isNumeric) {
        const auto one = left.number();
        const auto other = right.number();
        if (one && other)
            order = cmp(*one, *other);
        else if (kind != NodeKind::Equal && kind != NodeKind::NotEqual)
            return {};
        else if (one || other)
            order = 1;
    }
    switch (kind) {
    case NodeKind::Equal:
        return order == 0;
    case NodeKind::NotEqual:
        return order != 0;
    case NodeKind::Less:
        return order < 0;
    case NodeKind::LessOrEqual:
        return order <= 0;
    case NodeKind::Greater:
        return order > 0;
    default:
        return order >= 0;
    }
}

template <typename Items, typename Test>
Truth anyOf(const Items& items, const Test& test)
{
    Truth outcome;
    for (const auto& item : items) {
        const Truth one = test(item);
        if (one == true)
            return true;
        outcome = one ? one : outcome;
    }
    return outcome;
}

Truth against(NodeKind kind, const Operand& value, const Operands& others)
{
    return anyOf(others, [&](const Operand& other) { return compared(kind, value, other); });
}

Truth negatedIf(bool negates, Truth outcome)
{
    return outcome && negates ? Truth(!*outcome) : outcome;
}

Truth tested(const SelectorNode& node, std::span<const Operands> sides)
{
    return anyOf(sides.front(), [&](const Operand& value) -> Truth {
        if (node.kind == NodeKind::Like)
            return matchesLikePattern(value.text, node.pattern) != node.negated;
        if (node.kind == NodeKind::In)
            return negatedIf(node.negated, anyOf(sides.subspan(1), [&](const Operands& choice) {
                                 return against(NodeKind::Equal, value, choice);
                             }));
        if (node.kind != NodeKind::Between)
            return against(node.kind, value, sides[1]);
        const Truth above = against(NodeKind::GreaterOrEqual, value, sides[1]);
        const Truth below = against(NodeKind::LessOrEqual, value, sides[2]);
        return above && below ? Truth((*above && *below) != node.negated) : Truth();
    });
}

} // namespace

class FieldQuery::Evaluation
{
public:
    Evaluation(const FieldQuery& query, MessageFields& message) : m_query(query), m_message(message) {}

    Truth truth(const SelectorNode& node)
    {
        switch (node.kind) {
        case NodeKind::And:
        case NodeKind::Or: {
            const bool decisive = node.kind == NodeKind::Or;
            Truth outcome = !decisive;
            for (const SelectorNode& operand : node.operands) {
                const Truth one = truth(operand);
                if (one == decisive)
                    return one;
                outcome = one ? outcome : one;
            }
            return outcome;
        }
        case NodeKind::Not:
            return negatedIf(true, truth(node.operands[0]));
        case NodeKind::IsNull:
            return hasType(node.operands[0], std::get<QString>(node.literal)) != node.negated;
        case NodeKind::Contains:
            return m_query.m_searches.at(std::get<QString>(node.literal))
                .matches(m_message.message(), m_message.loggedException());
        case NodeKind::Literal:
        case NodeKind::Identifier:
            return anyOf(values(node), [](const Operand& value) { return Truth(value.text == u"true"); });
        default:
            return test(node);
        }
    }

private:
    Truth test(const SelectorNode& node)
    {
        QVarLengthArray<Operands, 3> sides;
        sides.reserve(node.operands.size());
        for (const SelectorNode& operand : node.operands)
            sides.push_back(values(operand));
        // An object or an empty list is known not to match, so that NOT keeps it.
        if (sides.front().empty() && node.operands.front().kind == NodeKind::Identifier
            && !hasType(node.operands.front(), u"NULL"_s))
            return false;
        return tested(node, {sides.data(), size_t(sides.size())});
    }

    bool hasType(const SelectorNode& subject, const QString& name)
    {
        if (subject.kind != NodeKind::Identifier)
            return name == u"NULL" && values(subject).empty();
        const FieldValues found = m_message.values(m_query.m_fields.at(subject.identifier));
        return (found.empty() && name == u"NULL") || std::ranges::any_of(found, [&](const FieldValue& value) {
                   return fieldTypeName(value.apparentType()) == name;
               });
    }

    Operands values(const SelectorNode& node)
    {
        Operands found;
        if (node.kind == NodeKind::Identifier) {
            for (FieldValue& value : m_message.scalars(m_query.m_fields.at(node.identifier)))
                found.push_back({value.type, std::move(value.text)});
        } else if (isNumberLiteral(node)) {
            found.push_back({FieldType::Number, QString::fromLatin1(node.identifier)});
        } else if (const auto* text = std::get_if<QString>(&node.literal); text && node.kind == NodeKind::Literal) {
            found.push_back({FieldType::Text, *text});
        } else if (const auto* flag = std::get_if<bool>(&node.literal)) {
            found.push_back({FieldType::Boolean, *flag ? u"true"_s : u"false"_s});
        } else if (node.kind == NodeKind::Literal) { // The zero before a sign.
            found.push_back({.calculated = Decimal(0)});
        } else if (node.kind >= NodeKind::Add && node.kind <= NodeKind::Divide) {
            found = calculated(node.kind, values(node.operands[0]), values(node.operands[1]));
        } else if (const Truth outcome = truth(node)) {
            found.push_back({FieldType::Boolean, *outcome ? u"true"_s : u"false"_s});
        }
        return found;
    }

    /// Two paths with several values each are taken side by side, as in `items[*].price * items[*].count`.
    static Operands calculated(NodeKind kind, const Operands& left, const Operands& right)
    {
        Operands results;
        const qsizetype count = left.size() == 1                                   ? right.size()
                                : right.size() == 1 || right.size() == left.size() ? left.size()
                                                                                   : 0;
        for (qsizetype index = 0; index < count; ++index) {
            const auto one = left[index % left.size()].number();
            const auto other = right[index % right.size()].number();
            if (!one || !other || (kind == NodeKind::Divide && *other == 0))
                continue;
            results.push_back({.calculated = kind == NodeKind::Add        ? Decimal(*one + *other)
                                             : kind == NodeKind::Subtract ? Decimal(*one - *other)
                                             : kind == NodeKind::Multiply ? Decimal(*one * *other)
                                                                          : Decimal(*one / *other)});
        }
        return results;
    }

    const FieldQuery& m_query;
    MessageFields& m_message;
};

Result<FieldQuery> FieldQuery::parse(const QString& text)
{
    FieldQuery query;
    MQ_LET(selector, Selector::parse(text, SelectorDialect::Fields));
    query.m_selector = selector;
    if (!query.matchesAll())
        MQ_TRY(query.prepare(*selector.root()));
    return query;
}

Result<void> FieldQuery::prepare(const SelectorNode& node)
{
    if (node.kind == NodeKind::Contains) {
        m_searches.try_emplace(std::get<QString>(node.literal), std::get<QString>(node.literal));
    } else if (node.kind == NodeKind::Identifier) {
        MQ_LET(field, Field::parse(fromModifiedUtf8(node.identifier), node.offset));
        m_fields.emplace(node.identifier, std::move(field));
    }
    for (const SelectorNode& operand : node.operands)
        MQ_TRY(prepare(operand));
    return {};
}

bool FieldQuery::isMeant(const QString& typed)
{
    // `customerId=4711` is how a preview shows a map, so it is a word.
    static const QRegularExpression condition(
        uR"(\A[\s(]*+(?:(?i:not)[\s(]++)*+(?:(?:body|dead|message|property)[.\[]\S)"
        uR"(|[\p{L}_$][\w.\[\]*@$-]*+(?:\s*+(?:[<>]|!=|=\s*+')|\s++=|=\s|\s++(?:NOT\s++)?(?:LIKE|IN|IS|BETWEEN|CONTAINS)\b)))"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression perhaps(
        uR"(\s(?:like\s+'|in\s*\(|is\s+(?:not\s+)?null\b|between\s+\d|[<>=]++\s)|=[^\s=]++\s++(?i:and|or)\s)"_s);
    return typed.contains(condition) || (typed.contains(perhaps) && parse(typed));
}

bool FieldQuery::matches(MessageFields& message) const
{
    return matchesAll() || Evaluation(*this, message).truth(*m_selector.root()) == true;
}

std::vector<Field> FieldQuery::fields() const
{
    std::vector<Field> all;
    all.reserve(m_fields.size());
    for (const auto& [identifier, field] : m_fields)
        all.push_back(field);
    return all;
}

QueryHints::QueryHints(const FieldQuery& query)
{
    if (!query.matchesAll())
        note(query, *query.m_selector.root());
}

void QueryHints::note(const FieldQuery& query, const SelectorNode& node)
{
    const bool compares = node.kind >= NodeKind::Equal && node.kind <= NodeKind::Like;
    if (node.kind == NodeKind::Identifier)
        m_uses[node.identifier].field = query.m_fields.at(node.identifier);
    for (const SelectorNode& operand : node.operands) {
        note(query, operand);
        if (operand.kind != NodeKind::Identifier || !compares)
            continue;
        Use& use = m_uses[operand.identifier];
        use.isCompared = true;
        use.isComparedToNumber |= std::ranges::any_of(node.operands, isNumberLiteral);
        use.isComparedToName |=
            &operand != &node.operands.front() && node.operands.front().kind == NodeKind::Identifier;
        if (const auto* text = std::get_if<QString>(&node.operands.back().literal);
            text && node.kind == NodeKind::Equal)
            use.unmetText = *text;
    }
}

void QueryHints::examine(MessageFields& message)
{
    m_hasExamined = true;
    for (auto& [identifier, use] : m_uses) {
        if (use.isScalar && (use.isNumeric || !use.isComparedToNumber) && use.unmetText.isEmpty())
            continue;
        use.isFound = use.isFound || !message.values(use.field).empty();
        for (const FieldValue& value : message.scalars(use.field)) {
            use.isScalar = true;
            use.isNumeric = use.isNumeric || (use.isComparedToNumber && parseDecimal(value.text));
            if (value.text == use.unmetText)
                use.unmetText.clear();
            else if (value.text.compare(use.unmetText, Qt::CaseInsensitive) == 0)
                use.otherCase = value.text;
        }
    }
}

QStringList QueryHints::texts(const QStringList& known) const
{
    QStringList hints;
    for (const auto& [identifier, use] : m_uses) {
        const QString& name = use.field.text;
        if (!m_hasExamined || use.field.root == Field::Root::Message)
            continue;
        if (use.isFound) {
            if (use.isCompared && !use.isScalar)
                hints += Tr::tr("%1 is never a single value. Name a field inside it.").arg(name);
            else if (use.isComparedToNumber && !use.isNumeric)
                hints += Tr::tr("%1 is never a number in these messages.").arg(name);
            else if (!use.unmetText.isEmpty() && !use.otherCase.isEmpty())
                hints += Tr::tr("Upper and lower case differ in a query. Did you mean %1?")
                             .arg(valueCondition(name, {FieldType::Text, use.otherCase}));
            continue;
        }
        QString hint = Tr::tr("No message has the field %1.").arg(name);
        const QString last = name.section(u'.', -1).remove(u'@');
        const auto similar = std::ranges::find_if(known, [&](const QString& other) {
            return other != name && other.section(u'.', -1).remove(u'@').compare(last, Qt::CaseInsensitive) == 0;
        });
        if (similar != known.end())
            hint += u' ' + Tr::tr("Did you mean %1?").arg(*similar);
        else if (use.isComparedToName && use.field.root == Field::Root::Property)
            hint += u' ' + Tr::tr("If it is a text, write '%1'.").arg(name);
        hints += hint;
    }
    return hints;
}

QString queryLiteral(const FieldValue& value)
{
    if (value.type == FieldType::Boolean || (value.type == FieldType::Number && parseDecimal(value.text)))
        return value.text;
    return u'\'' + QString(value.text).replace(u'\'', u"''"_s) + u'\'';
}

QString valueCondition(const QString& field, const FieldValue& value, bool excludes)
{
    if (!value.isScalar())
        return field + (excludes == (value.type == FieldType::Null) ? u" IS NOT NULL"_s : u" IS NULL"_s);
    return (excludes ? u"(%1 IS NULL OR NOT %1 = %2)"_s : u"%1 = %2"_s).arg(field, queryLiteral(value));
}

QString narrowedQuery(const QString& typed, const QString& condition)
{
    const QString before = typed.trimmed();
    if (before.isEmpty() || before == condition)
        return condition;
    if (!FieldQuery::isMeant(before))
        return u"message CONTAINS %1 AND %2"_s.arg(queryLiteral({FieldType::Text, before}), condition);
    const auto parsed = Selector::parse(before, SelectorDialect::Fields);
    return (parsed && parsed->root()->kind == NodeKind::Or ? u"(%1) AND %2"_s : u"%1 AND %2"_s).arg(before, condition);
}

} // namespace mqdesk
