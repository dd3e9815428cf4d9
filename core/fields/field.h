#pragma once

#include "base/result.h"

#include <QByteArray>

#include <vector>

namespace mqdesk {

/// Names values of a message: `region`, `JMSPriority`, `dead.origin`, `message.size` or `body.items[*].sku`.
struct Field
{
    enum class Root { Property, Body, Dead, Message };
    struct Step
    {
        enum class Kind { Name, AnyDepth, Index, AnyIndex };

        Kind kind = Kind::Name;
        QByteArray name; ///< UTF-8. That of an XML attribute begins with `@`.
        qsizetype index = 0;
    };

    /// The error names the position, counted from 1 after `offset` characters.
    static Result<Field> parse(const QString& text, qsizetype offset = 0);
    /// For a column, which may name any property without quotes.
    static Field lenient(const QString& text);

    /// How a path spells a name in the body, with its dot.
    static QString stepText(const QString& name);
    static QString propertyText(const QString& name);

    QString text;
    Root root = Root::Property;
    QString name;            ///< Outside the body.
    std::vector<Step> steps; ///< None stands for the whole body.
};

enum class FieldType { Null, Boolean, Number, Text, Object, List };

/// `NUMBER` and so on, as a query writes it after IS.
QString fieldTypeName(FieldType type);

struct FieldValue
{
    FieldType type = FieldType::Null;
    QString text;           ///< A number keeps its spelling. Empty for null, an object and a list.
    bool isUntyped = false; ///< From XML, where everything is text.

    bool isScalar() const { return type == FieldType::Boolean || type == FieldType::Number || type == FieldType::Text; }
    /// The type, or for XML the type that its text spells.
    FieldType apparentType() const;
};

using FieldValues = std::vector<FieldValue>;

/// Whether JSON would take this text as a number.
bool isJsonNumber(QByteArrayView text);

} // namespace mqdesk
