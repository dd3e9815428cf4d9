#pragma once

#include "base/result.h"

#include <QByteArray>

#include <functional>
#include <span>
#include <vector>

namespace mqdesk {

/// A property that holds a Java serialization stream, kept as it came.
struct SerializedObject
{
    QByteArray bytes;
    bool operator==(const SerializedObject&) const = default;
};

/// The alternatives are in the order of their type numbers on the wire. Java peers insist on the exact type.
using PropertyValue = std::variant<bool, qint8, qint16, qint32, qint64, float, double, QString, SerializedObject>;

/// The Java names of the types that an application can set, in the order of PropertyValue's alternatives.
QStringList propertyTypeNames();
QString propertyTypeName(const PropertyValue& value);
/// A value as text. An exception gives its stack trace.
QString propertyText(const PropertyValue& value);
/// Reads what a user typed as a value of one of `propertyTypeNames()`.
Result<PropertyValue> parsePropertyValue(const QString& typeName, const QString& text);

/// The typed properties of a message or a control packet, in their order on the wire.
class Properties
{
public:
    using Entry = std::pair<QString, PropertyValue>;

    Properties() = default;
    Properties(std::initializer_list<Entry> entries) : m_entries(entries) {}
    explicit Properties(std::vector<Entry> entries) : m_entries(std::move(entries)) {}

    /// Checks an encoded block without building anything.
    static Result<void> check(QByteArrayView encoded);
    static Result<Properties> decode(QByteArrayView encoded);
    /// Decodes just one value of a block that `check` has passed. `name` is in modified UTF-8.
    static std::optional<PropertyValue> lookUp(QByteArrayView encoded, QByteArrayView name);
    static Properties decodeOnly(QByteArrayView encoded, std::span<const QString> names);
    /// Goes through a checked block. `visit` gets a string as its bytes, and any other value decoded.
    static void
    forEach(QByteArrayView encoded,
            const std::function<void(QByteArrayView name, QByteArrayView text, const PropertyValue* other)>& visit);
    QByteArray encode() const;

    const PropertyValue* find(QStringView name) const;
    bool contains(QStringView name) const { return find(name) != nullptr; }
    /// A string's text; empty if it is absent or no string.
    QString text(QStringView name) const;
    /// A whole number of any width.
    qint64 number(QStringView name, qint64 absent = 0) const;
    /// A boolean, or a string that spells one.
    bool flag(QStringView name, bool absent = false) const;

    void set(const QString& name, PropertyValue value);
    void remove(QStringView name);
    void removeWithPrefix(QStringView prefix);

    auto begin() const { return m_entries.begin(); }
    auto end() const { return m_entries.end(); }
    qsizetype size() const { return std::ssize(m_entries); }
    bool operator==(const Properties&) const = default;

private:
    std::vector<Entry> m_entries;
};

} // namespace mqdesk
