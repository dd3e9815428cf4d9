#pragma once

#include "content/searchquery.h"
#include "fields/messagefields.h"
#include "message/selector.h"

#include <map>

namespace mqdesk {

/// A condition on fields, in the syntax of a JMS selector. docs/fields.md has its meaning. Any thread may use a copy.
class FieldQuery
{
public:
    /// Matches every message.
    FieldQuery() = default;
    /// The error names the position. Blank text matches every message.
    static Result<FieldQuery> parse(const QString& text);
    /// Whether what was typed into a search box is meant as a query, faulty or not, and not as words.
    static bool isMeant(const QString& typed);

    bool matchesAll() const { return m_selector.selectsAll(); }
    const QString& text() const { return m_selector.text(); }
    bool matches(MessageFields& message) const;
    /// Those that it names.
    std::vector<Field> fields() const;
    /// Whether it looks at more than those.
    bool searchesWords() const { return !m_searches.empty(); }

private:
    friend class QueryHints;
    class Evaluation;

    Result<void> prepare(const SelectorNode& node);

    Selector m_selector;
    std::map<QByteArray, Field> m_fields;
    std::map<QString, SearchQuery> m_searches;
};

/// Notices the names and types in a query that match nothing, which would otherwise look like a true answer.
class QueryHints
{
public:
    explicit QueryHints(const FieldQuery& query = {});
    /// For every message of the source.
    void examine(MessageFields& message);
    /// `known` are fields that occur.
    QStringList texts(const QStringList& known) const;

private:
    struct Use
    {
        Field field;
        bool isCompared = false;
        bool isComparedToNumber = false;
        bool isComparedToName = false;
        bool isFound = false;
        bool isScalar = false;
        bool isNumeric = false;
        QString unmetText; ///< It is asked to equal this, and no value has so far.
        QString otherCase; ///< A value that differs from that only in case.
    };

    void note(const FieldQuery& query, const SelectorNode& node);

    std::map<QByteArray, Use> m_uses;
    bool m_hasExamined = false;
};

/// A value as a query writes it.
QString queryLiteral(const FieldValue& value);
/// The query for the messages that have this value in this field, or for all the others.
QString valueCondition(const QString& field, const FieldValue& value, bool excludes = false);
/// What was typed into a search box, words or a query, narrowed by a condition.
QString narrowedQuery(const QString& typed, const QString& condition);

} // namespace mqdesk
