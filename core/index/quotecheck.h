#pragma once

#include "message/selector.h"

namespace mqdesk {

/// Notices forgotten quotes. `region = test` compares two properties, and picks the messages that have neither.
class QuoteCheck
{
public:
    explicit QuoteCheck(const Selector& selector = {});

    /// For every message of the source.
    void examine(const Packet& message, bool matches);
    /// Why nothing may be changed by this selector; empty if all is well.
    QString problem() const;

private:
    struct Comparison
    {
        QByteArray left;
        QByteArray right;
        bool hasFoundLeft = false;
        bool hasFoundRight = false;
        bool hasMatchedWithNeither = false;
    };

    std::vector<Comparison> m_comparisons;
    bool m_hasMatched = false;
};

} // namespace mqdesk
