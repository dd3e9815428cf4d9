#pragma once

#include "javaobject/javavalue.h"

#include <span>

namespace mqdesk {

/// A Java value as a reader thinks of it: a list has elements and a date has a text, whatever fields hold them.
/// Making a node does not visit its elements, so a tree can be explored lazily.
class JavaNode
{
public:
    explicit JavaNode(JavaValue value);

    const JavaValue& value() const { return m_value; }
    /// As in Java source: `int[]`, `java.time.LocalDate`.
    const QString& type() const { return m_type; }
    /// The value, or the size of a collection. Empty for an object that is just its fields; cut short for bytes.
    const QString& text() const { return m_text; }
    /// Whether the text is a value from the message, and not a description.
    bool isScalar() const { return m_isScalar; }

    qsizetype childCount() const;
    /// A field with its name, an element with its index, or a map's value with its key.
    std::pair<QString, JavaValue> child(qsizetype index) const;
    /// Whether that child's name is a field name or a key, and not just its position.
    bool isNamedByMessage(qsizetype index) const { return index < std::ssize(m_fields) || m_itemsArePairs; }

private:
    void describeInstance(const JavaObject& object);
    bool findItems(const JavaObject& object, int wrappersLeft);
    void addFields(const JavaObject::Slice& part);
    qsizetype itemCount() const { return std::ssize(m_items) / (m_itemsArePairs ? 2 : 1); }

    JavaValue m_value;
    QString m_type;
    QString m_text;
    bool m_isScalar = false;
    JavaEntries m_fields;
    std::span<const JavaValue> m_items; ///< Points into what m_value owns.
    bool m_itemsArePairs = false;
};

/// Like JavaNode::text, but bytes are spelled out in full.
QString wholeValueText(const JavaNode& node);
/// About how long that would be.
qsizetype wholeValueLength(const JavaNode& node);

} // namespace mqdesk
