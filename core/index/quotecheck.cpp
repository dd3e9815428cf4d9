#include "index/quotecheck.h"

namespace mqdesk {

QuoteCheck::QuoteCheck(const Selector& selector)
{
    for (const auto& [left, right] : selector.comparedNames())
        m_comparisons.push_back({left, right});
}

void QuoteCheck::examine(const Packet& message, bool matches)
{
    m_hasMatched |= matches;
    for (Comparison& comparison : m_comparisons) {
        const bool hasLeft = Selector::findsName(message, comparison.left);
        const bool hasRight = Selector::findsName(message, comparison.right);
        comparison.hasFoundLeft |= hasLeft;
        comparison.hasFoundRight |= hasRight;
        comparison.hasMatchedWithNeither |= matches && !hasLeft && !hasRight;
    }
}

QString QuoteCheck::problem() const
{
    for (const Comparison& compared : m_comparisons) {
        if (!m_hasMatched || (compared.hasFoundLeft && compared.hasFoundRight && !compared.hasMatchedWithNeither))
            continue;
        const bool isLeftText = compared.hasFoundRight && !compared.hasFoundLeft;
        return Tr::tr("The selector compares the properties %1 and %2, and picks messages because they lack them. If "
                      "%2 is a text, write '%2'. If it is a property, add AND %2 IS NOT NULL.")
            .arg(QString::fromUtf8(isLeftText ? compared.right : compared.left),
                 QString::fromUtf8(isLeftText ? compared.left : compared.right));
    }
    return {};
}

} // namespace mqdesk
