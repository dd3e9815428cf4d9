#pragma once

#include "fields/field.h"

#include <memory>

namespace mqdesk {

/// One step of a repair.
class Edit
{
public:
    enum class Kind { Set, Unset, Rename, Replace };

    /// `field` may end in `:TYPE`, which a set or replaced value then gets. `value` is the new value, name or
    /// replacement. `pattern` is RE2's, so it takes linear time.
    static Result<Edit> create(Kind kind, const QString& field, const QString& value = {}, const QString& pattern = {});
    /// As the command line writes it: `FIELD=VALUE`, `FIELD`, `FIELD=NAME`, or `FIELD=/PATTERN/REPLACEMENT/`.
    static Result<Edit> parse(Kind kind, const QString& argument);
    /// The names of the flags, in the order of Kind.
    static const QStringList& kindNames();

    Kind kind() const { return m_kind; }
    const Field& field() const { return m_field; }
    const QString& value() const { return m_value; }
    /// Empty but for Replace.
    QString pattern() const;
    /// In lower case; empty to keep the type.
    const QString& type() const { return m_type; }
    /// What `parse` reads.
    QString argument() const;
    /// For Set and Replace.
    Result<QString> applyTo(const QString& old) const;

private:
    struct Pattern;

    Kind m_kind = Kind::Set;
    Field m_field;
    QString m_type;
    QString m_value;
    std::shared_ptr<const Pattern> m_pattern;
};

} // namespace mqdesk
