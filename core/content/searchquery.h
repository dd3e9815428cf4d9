#pragma once

#include "message/packet.h"

#include <memory>

namespace mqdesk {

/// Words that must all occur somewhere in a message: in its headers, properties or body. A "quoted phrase" is one
/// word. Case and character width do not matter. Matching takes linear time, and any thread may use a copy.
class SearchQuery
{
public:
    /// Matches every message.
    SearchQuery() = default;
    explicit SearchQuery(const QString& text);

    bool isEmpty() const { return m_words.empty(); }
    /// `beside` is further text that is shown with the message.
    bool matches(const Packet& message, const QString& beside = {}) const;
    /// In the form in which they are compared.
    QStringList words() const;

private:
    struct Word;
    class Search;

    std::vector<std::shared_ptr<const Word>> m_words;
    bool m_hasPhrase = false;
    std::shared_ptr<const std::vector<char>> m_bearing; ///< For each UTF-16 unit: whether it can be part of a match.
};

} // namespace mqdesk
