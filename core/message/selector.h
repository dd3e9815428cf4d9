#pragma once

#include "message/packet.h"

#include <memory>

namespace mqdesk {

struct SelectorNode;

/// A query on fields shares the selector's syntax. It adds paths, exact decimals, tests of types and CONTAINS, and it
/// orders texts. core/fields evaluates it.
enum class SelectorDialect { Jms, Fields };

/// A JMS message selector. Where Open MQ departs from the JMS specification it follows Open MQ, so that an application
/// gets the same messages from both; docs/reference/compatibility.md lists those places.
class Selector
{
public:
    /// Selects every message.
    Selector() = default;
    /// The error names the position, counted from 1. Blank text selects every message.
    static Result<Selector> parse(const QString& text, SelectorDialect dialect = SelectorDialect::Jms);

    /// As a broker takes it from a client. Like Open MQ, it also refuses one that fails on a message without any
    /// properties, such as `TRUE = 0`.
    static Result<Selector> parseFromClient(const QString& text);

    bool selectsAll() const { return !m_root; }
    bool matches(const Packet& message) const;
    /// The operands of each `=` or `<>` between two names. Open MQ takes two absent properties as equal.
    std::vector<std::pair<QByteArray, QByteArray>> comparedNames() const;
    /// Whether a selector finds a header or property of this name, in modified UTF-8.
    static bool findsName(const Packet& message, const QByteArray& name);
    const QString& text() const { return m_text; }
    /// Null if it selects every message.
    const SelectorNode* root() const { return m_root.get(); }

private:
    QString m_text;
    std::shared_ptr<const SelectorNode> m_root;
};

} // namespace mqdesk
