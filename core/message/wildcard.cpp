#include "message/wildcard.h"

#include <algorithm>
#include <vector>

namespace mqdesk {

namespace {

QStringList wildcardParts(const QString& pattern)
{
    return (pattern.endsWith(u'>') ? pattern.chopped(1) : pattern).split(u'.');
}

bool isWordPart(const QString& part)
{
    return !part.isEmpty()
           && std::ranges::all_of(part, [](QChar c) { return c.isLetterOrNumber() || c == u'_' || c == u'$'; });
}

} // namespace

Result<void> checkWildcard(const DestinationKey& pattern)
{
    if (pattern.isQueue())
        return Error{ErrorCode::WrongDestinationType,
                     u"Only topics take wildcards, and %1 is a queue."_s.arg(pattern.name)};
    const auto isValid = [](const QString& part) {
        return part == u"*" || part == u"**" || (!part.isEmpty() && !part.contains(u'*') && !part.contains(u'>'));
    };
    if (pattern.name != u">" && !std::ranges::all_of(wildcardParts(pattern.name), isValid))
        return Error{ErrorCode::BadWildcard,
                     u"In %1, * and ** must stand alone between dots, and > must end a name."_s.arg(pattern.name)};
    return {};
}

bool matchesWildcard(const DestinationKey& pattern, const DestinationKey& topic)
{
    if (topic.isQueue() || topic.isTemporary() || topic.name.startsWith(u"mq."))
        return false;
    if (pattern.name == u">")
        return true;
    const QStringList parts = topic.name.split(u'.');
    // reached[n]: the pattern so far can match the topic's first n parts.
    std::vector<bool> reached(parts.size() + 1);
    reached[0] = true;
    for (const QString& wanted : wildcardParts(pattern.name)) {
        std::vector<bool> next(reached.size());
        for (qsizetype at = 0; at < parts.size(); ++at) {
            if (wanted == u"**")
                next[at + 1] = reached[at] || next[at];
            else
                next[at + 1] = reached[at] && (wanted == u"*" ? isWordPart(parts[at]) : wanted == parts[at]);
        }
        reached = std::move(next);
    }
    return pattern.name.endsWith(u'>') ? std::find(reached.begin(), reached.end(), true) != reached.end()
                                       : bool(reached.back());
}

} // namespace mqdesk
