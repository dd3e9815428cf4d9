#include "base/text.h"
#include "message/selector.h"
#include "message/selectornode.h"

namespace mqdesk {

bool matchesLikePattern(const QString& subject, const std::u32string& pattern)
{
    const std::u32string text = subject.toStdU32String();
    // Only the latest % is ever retried, which bounds the work by the product of the lengths.
    size_t at = 0;
    size_t next = 0;
    size_t afterRun = std::u32string::npos;
    size_t runEnd = 0;
    while (at < text.size()) {
        if (next < pattern.size() && pattern[next] == SelectorNode::AnyRun) {
            afterRun = ++next;
            runEnd = at;
        } else if (next < pattern.size() && (pattern[next] == SelectorNode::AnyOne || pattern[next] == text[at])) {
            ++next;
            ++at;
        } else if (afterRun != std::u32string::npos) {
            next = afterRun;
            at = ++runEnd;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of(SelectorNode::AnyRun, next) == std::u32string::npos;
}

namespace {

class SelectorEvaluator
{
public:
    explicit SelectorEvaluator(const Packet& message) : m_message(message) {}

    bool holds(const SelectorNode& root) { return value(root) == SelectorValue(true) && !m_typeFault; }
    bool hasTypeFault() const { return m_typeFault; }
    bool finds(const QByteArray& name) const { return !isNull(named(name)); }

private:
    using Kind = SelectorNode::Kind;

    static bool isNull(const SelectorValue& value) { return std::holds_alternative<std::monostate>(value); }
    static bool isNumber(const SelectorValue& value)
    {
        return std::holds_alternative<qint64>(value) || std::holds_alternative<double>(value);
    }
    static double real(const SelectorValue& value)
    {
        const auto* whole = std::get_if<qint64>(&value);
        return whole ? double(*whole) : std::get<double>(value);
    }

    /// As in Open MQ, a value of the wrong type deselects the message, whatever the rest of the selector says.
    SelectorValue fault()
    {
        m_typeFault = true;
        return {};
    }

    SelectorValue value(const SelectorNode& node)
    {
        switch (node.kind) {
        case Kind::Literal:
            return node.literal;
        case Kind::Identifier:
            return named(node.identifier);
        case Kind::And:
        case Kind::Or:
            return junction(node.operands, node.kind == Kind::Or);
        case Kind::Not: {
            const SelectorValue inner = value(node.operands[0]);
            return std::holds_alternative<bool>(inner) ? SelectorValue(!std::get<bool>(inner)) : SelectorValue();
        }
        case Kind::IsNull:
            return isNull(value(node.operands[0])) != node.negated;
        case Kind::Between:
            return isBetween(node) != node.negated;
        case Kind::In:
        case Kind::Like:
            return textTest(node);
        default:
            return operation(node.kind, value(node.operands[0]), value(node.operands[1]));
        }
    }

    SelectorValue junction(const std::vector<SelectorNode>& operands, bool decisive)
    {
        SelectorValue result = !decisive;
        for (const SelectorNode& operand : operands) {
            SelectorValue outcome = value(operand);
            // Open MQ's trial without a message looks at every operand.
            if (outcome == SelectorValue(decisive) && !m_message.isNull())
                return outcome;
            if (result != SelectorValue(decisive) && outcome != SelectorValue(!decisive))
                result = outcome == SelectorValue(decisive) ? outcome : SelectorValue();
        }
        return result;
    }

    bool isBetween(const SelectorNode& node)
    {
        const SelectorValue subject = value(node.operands[0]);
        return operation(Kind::GreaterOrEqual, subject, value(node.operands[1])) == SelectorValue(true)
               && operation(Kind::LessOrEqual, subject, value(node.operands[2])) == SelectorValue(true);
    }

    SelectorValue textTest(const SelectorNode& node)
    {
        const SelectorValue subject = value(node.operands[0]);
        if (isNull(subject))
            return false;
        const auto* text = std::get_if<QString>(&subject);
        if (!text)
            return std::holds_alternative<bool>(node.operands[0].literal) ? SelectorValue(false) : fault();
        const bool found =
            node.kind == Kind::In ? node.choices.contains(*text) : matchesLikePattern(*text, node.pattern);
        return found != node.negated;
    }

    SelectorValue operation(Kind kind, const SelectorValue& left, const SelectorValue& right)
    {
        if ((kind == Kind::Equal || kind == Kind::NotEqual) && !isNumber(left) && !isNumber(right))
            return (left == right) == (kind == Kind::Equal);
        if ((!isNumber(left) && !isNull(left)) || (!isNumber(right) && !isNull(right)))
            return fault();
        if (isNull(left) || isNull(right))
            return {};
        if (std::holds_alternative<qint64>(left) && std::holds_alternative<qint64>(right))
            return numeric(kind, std::get<qint64>(left), std::get<qint64>(right));
        return numeric(kind, real(left), real(right));
    }

    template <typename T>
    SelectorValue numeric(Kind kind, T left, T right)
    {
        // Whole numbers wrap around, as in Java.
        using Wrapping = std::conditional_t<std::is_integral_v<T>, quint64, T>;
        switch (kind) {
        case Kind::Equal:
            return left == right;
        case Kind::NotEqual:
            return left != right;
        case Kind::Less:
            return left < right;
        case Kind::LessOrEqual:
            return left <= right;
        case Kind::Greater:
            return left > right;
        case Kind::GreaterOrEqual:
            return left >= right;
        case Kind::Add:
            return T(Wrapping(left) + Wrapping(right));
        case Kind::Subtract:
            return T(Wrapping(left) - Wrapping(right));
        case Kind::Multiply:
            return T(Wrapping(left) * Wrapping(right));
        default:
            if (std::is_integral_v<T> && right == 0)
                return fault();
            return right == -1 ? T(0 - Wrapping(left)) : left / right;
        }
    }

    SelectorValue header(Item item) const
    {
        return m_message.item(item) ? SelectorValue(m_message.text(item)) : SelectorValue();
    }

    SelectorValue named(const QByteArray& name) const
    {
        if (m_message.isNull())
            return {};
        if (name == "JMSMessageID")
            return m_message.id().text();
        if (name == "JMSCorrelationID")
            return header(Item::CorrelationId);
        if (name == "JMSType")
            return header(Item::Type);
        if (name == "JMSPriority")
            return qint64(m_message.priority());
        if (name == "JMSTimestamp")
            return m_message.id().timestamp();
        if (name == "JMSDeliveryMode")
            return m_message.has(PacketFlag::Persistent) ? u"PERSISTENT"_s : u"NON_PERSISTENT"_s;
        const auto property = m_message.property(name);
        if (!property)
            return {};
        return std::visit(
            []<typename T>([[maybe_unused]] const T& held) -> SelectorValue {
                if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, QString>)
                    return held;
                else if constexpr (std::is_integral_v<T>)
                    return qint64(held);
                else if constexpr (std::is_floating_point_v<T>)
                    return double(held);
                else
                    return {};
            },
            *property);
    }

    const Packet& m_message;
    bool m_typeFault = false;
};

void collectComparedNames(const SelectorNode& node, std::vector<std::pair<QByteArray, QByteArray>>& pairs)
{
    using Kind = SelectorNode::Kind;
    if ((node.kind == Kind::Equal || node.kind == Kind::NotEqual) && node.operands[0].kind == Kind::Identifier
        && node.operands[1].kind == Kind::Identifier)
        pairs.emplace_back(node.operands[0].identifier, node.operands[1].identifier);
    for (const SelectorNode& operand : node.operands)
        collectComparedNames(operand, pairs);
}

} // namespace

std::vector<std::pair<QByteArray, QByteArray>> Selector::comparedNames() const
{
    std::vector<std::pair<QByteArray, QByteArray>> pairs;
    if (m_root)
        collectComparedNames(*m_root, pairs);
    return pairs;
}

Result<Selector> Selector::parseFromClient(const QString& text)
{
    MQ_LET(selector, parse(text));
    const Packet none;
    if (SelectorEvaluator trial(none); selector.m_root && !trial.holds(*selector.m_root) && trial.hasTypeFault())
        return Error{ErrorCode::Invalid,
                     Tr::tr("The selector compares a number with something else, or divides by 0.")};
    return selector;
}

bool Selector::findsName(const Packet& message, const QByteArray& name)
{
    return SelectorEvaluator(message).finds(name);
}

bool Selector::matches(const Packet& message) const
{
    return !m_root || SelectorEvaluator(message).holds(*m_root);
}

} // namespace mqdesk
