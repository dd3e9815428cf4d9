#include "broker/selectedids.h"

#include "message/selectornode.h"

namespace mqdesk {

namespace {

std::optional<QSet<QString>> demandedIdTexts(const SelectorNode& node)
{
    using Kind = SelectorNode::Kind;
    const auto isId = [&](size_t operand) { return node.operands[operand].identifier == "JMSMessageID"; };
    if (node.kind == Kind::In && !node.negated && isId(0))
        return node.choices;
    if (node.kind == Kind::Equal && (isId(0) || isId(1))) {
        if (const auto* text = std::get_if<QString>(&node.operands[isId(0) ? 1 : 0].literal))
            return QSet{*text};
    }
    if (node.kind != Kind::And && node.kind != Kind::Or)
        return {};
    // One side of an AND is enough, and an OR needs all.
    std::optional<QSet<QString>> all;
    for (const SelectorNode& operand : node.operands) {
        auto texts = demandedIdTexts(operand);
        if (texts.has_value() == (node.kind == Kind::And))
            return texts;
        if (texts)
            (all ? *all : all.emplace()).unite(*texts);
    }
    return all;
}

} // namespace

std::optional<std::vector<MessageId>> selectedIds(const Selector& selector)
{
    const auto texts = selector.root() ? demandedIdTexts(*selector.root()) : std::nullopt;
    if (!texts)
        return {};
    std::vector<MessageId> ids;
    for (const QString& text : *texts) {
        const auto id = MessageId::fromText(text);
        if (!id)
            return {};
        ids.push_back(*id);
    }
    return ids;
}

} // namespace mqdesk
