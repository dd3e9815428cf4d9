#pragma once

#include "fields/messagefields.h"

#include <QHash>

#include <map>

namespace mqdesk {

/// Something that many messages of a cause have, and others do not.
struct Pattern
{
    enum class Kind { Value, Missing, Present, Type, Negative, Size, Unparsed };

    Kind kind = Kind::Value;
    QString field;
    FieldValue value; ///< For Value.
    qint64 count = 0;
    qint64 of = 0;
    qint64 baselineCount = 0;
    qint64 baselineOf = 0;
    double strength = 0; ///< How unlikely it is by chance, as a negative logarithm.
    QString text;
    QString query; ///< Picks the messages that have it.
};

/// How often each field and value occurs in some messages.
class FieldProfile
{
public:
    /// Ignores those after the first limits::PatternMessages.
    void add(MessageFields& message);
    qint64 size() const { return m_size; }

private:
    friend class PatternSearch;

    /// Counts a message once, however many of its values have the feature.
    struct Count
    {
        qint64 messages = 0;
        qint64 last = -1;
    };
    struct Occurrences
    {
        Count present;
        Count negative;
        std::map<FieldType, Count> types;
        QHash<QString, Count> values; ///< By their literals.
    };

    void note(const QString& path, const FieldValue& value);

    qint64 m_size = 0;
    qint64 m_valueCount = 0;
    QHash<QString, Occurrences> m_fields;
    std::vector<qint64> m_bodySizes;
    QStringList m_problems; ///< Of the bodies that do not parse.
};

/// What sets `cause` apart from the messages that wait in its origin, and from the other dead ones from there. The
/// strongest first, and nothing that chance would explain.
std::vector<Pattern> findPatterns(const FieldProfile& cause, const FieldProfile& waiting,
                                  const FieldProfile& otherDead);

} // namespace mqdesk
