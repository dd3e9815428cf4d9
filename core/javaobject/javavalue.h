#pragma once

#include <QByteArray>
#include <QString>

#include <memory>
#include <variant>
#include <vector>

namespace mqdesk {

struct JavaObject;
struct JavaClass;
using JavaObjectPtr = std::shared_ptr<const JavaObject>;
using JavaClassPtr = std::shared_ptr<const JavaClass>;

/// Raw bytes that a class wrote itself, between its values.
struct JavaBlock
{
    QByteArray bytes;
    bool operator==(const JavaBlock&) const = default;
};

/// A reference to an object that encloses this place. It owns nothing, so values never form a loop.
struct JavaCycle
{
    QString className;
    bool operator==(const JavaCycle&) const = default;
};

/// One value of a Java serialization stream as plain data. `std::monostate` is null, QByteArray is `byte[]`, and a
/// boxed primitive is the same as the primitive.
using JavaValue = std::variant<std::monostate, bool, qint8, char16_t, qint16, qint32, qint64, float, double, QString,
                               QByteArray, JavaBlock, JavaCycle, JavaObjectPtr>;

struct JavaField
{
    QString signature; ///< `I`, `Z`, `[B`, `Ljava/lang/String;` and so on.
    QString name;
};

struct JavaClass
{
    enum Flag : quint8 { WritesExtra = 0x01, Serializable = 0x02, Externalizable = 0x04, BlockData = 0x08 };

    QString name;
    quint64 uid = 0;
    quint8 flags = Serializable;
    std::vector<JavaField> fields;
    JavaClassPtr superclass;
};

struct JavaObject
{
    enum class Kind { Instance, Array, Enum, Class };

    /// What one class of the hierarchy contributes.
    struct Slice
    {
        JavaClassPtr type;
        std::vector<JavaValue>
            fields; ///< In the order of `type->fields`. None if the class may have written them by hand.
        std::vector<JavaValue> extra;
    };

    Kind kind = Kind::Instance;
    JavaClassPtr type;
    std::vector<Slice> slices;       ///< Topmost superclass first.
    std::vector<JavaValue> elements; ///< An array's elements, or an enum constant's name.
    int height = 1;                  ///< Longest chain of objects from here; the reader bounds it.

    /// The field of that name in the topmost class that has one, or null.
    JavaValue field(QStringView name) const;
    const Slice* slice(QStringView className) const;
};

using JavaEntries = std::vector<std::pair<QString, JavaValue>>;

/// Describes a class. `fields` lists signature and name in stream order: `I count, Ljava/lang/String; name`.
JavaClassPtr javaClass(const QString& name, quint64 uid, quint8 flags, const QString& fields,
                       const JavaClassPtr& superclass = {});

/// Makes an instance. Fields that are not named are zero or null; `extra` goes to the topmost class that writes any.
JavaValue javaInstance(const JavaClassPtr& type, const JavaEntries& fields, std::vector<JavaValue> extra = {});

/// The class that boxes a primitive value, or null for other values.
JavaClassPtr boxingClass(const JavaValue& value);

const JavaObject* asObject(const JavaValue& value);
/// Any whole number or boolean as a number; 0 for other values.
qint64 asNumber(const JavaValue& value);
/// A string's text; empty for other values.
QString asString(const JavaValue& value);

/// The Java type, such as `int` or `java.util.Date`.
QString javaTypeName(const JavaValue& value);
/// A value on one line. Objects show only their class.
QString javaValueText(const JavaValue& value);

} // namespace mqdesk
