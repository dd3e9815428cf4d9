#include "javaobject/javavalue.h"

#include "base/text.h"

#include <QLocale>

#include <algorithm>
#include <array>

namespace mqdesk {

JavaValue JavaObject::field(QStringView name) const
{
    for (const Slice& part : slices) {
        for (size_t index = 0; index < part.fields.size(); ++index) {
            if (part.type->fields[index].name == name)
                return part.fields[index];
        }
    }
    return {};
}

const JavaObject::Slice* JavaObject::slice(QStringView className) const
{
    const auto found = std::ranges::find_if(slices, [&](const Slice& part) { return part.type->name == className; });
    return found == slices.end() ? nullptr : &*found;
}

JavaClassPtr javaClass(const QString& name, quint64 uid, quint8 flags, const QString& fields,
                       const JavaClassPtr& superclass)
{
    JavaClass type{name, uid, flags, {}, superclass};
    for (const QString& field : fields.split(u", "_s, Qt::SkipEmptyParts))
        type.fields.push_back({field.section(u' ', 0, 0), field.section(u' ', 1)});
    return std::make_shared<const JavaClass>(std::move(type));
}

JavaValue javaInstance(const JavaClassPtr& type, const JavaEntries& fields, std::vector<JavaValue> extra)
{
    JavaObject object{.type = type};
    for (JavaClassPtr level = type; level; level = level->superclass) {
        JavaObject::Slice part{.type = level};
        for (const JavaField& field : level->fields) {
            const auto given = std::ranges::find(fields, field.name, &JavaEntries::value_type::first);
            part.fields.push_back(given == fields.end() ? JavaValue() : given->second);
        }
        object.slices.insert(object.slices.begin(), std::move(part));
    }
    const auto writer = std::ranges::find_if(
        object.slices, [](const JavaObject::Slice& part) { return (part.type->flags & JavaClass::WritesExtra) != 0; });
    if (writer != object.slices.end())
        writer->extra = std::move(extra);
    return std::make_shared<const JavaObject>(std::move(object));
}

JavaClassPtr boxingClass(const JavaValue& value)
{
    constexpr quint8 Plain = JavaClass::Serializable;
    static const JavaClassPtr number = javaClass(u"java.lang.Number"_s, 0x86AC951D0B94E08B, Plain, {});
    // In the order of JavaValue's alternatives.
    static const std::array<JavaClassPtr, 9> boxes{
        nullptr,
        javaClass(u"java.lang.Boolean"_s, 0xCD207280D59CFAEE, Plain, u"Z value"_s),
        javaClass(u"java.lang.Byte"_s, 0x9C4E6084EE50F51C, Plain, u"B value"_s, number),
        javaClass(u"java.lang.Character"_s, 0x348B47D96B1A2678, Plain, u"C value"_s),
        javaClass(u"java.lang.Short"_s, 0x684D37133460DA52, Plain, u"S value"_s, number),
        javaClass(u"java.lang.Integer"_s, 0x12E2A0A4F7818738, Plain, u"I value"_s, number),
        javaClass(u"java.lang.Long"_s, 0x3B8BE490CC8F23DF, Plain, u"J value"_s, number),
        javaClass(u"java.lang.Float"_s, 0xDAEDC9A2DB3CF0EC, Plain, u"F value"_s, number),
        javaClass(u"java.lang.Double"_s, 0x80B3C24A296BFB04, Plain, u"D value"_s, number)};
    return value.index() < boxes.size() ? boxes[value.index()] : nullptr;
}

const JavaObject* asObject(const JavaValue& value)
{
    const auto* object = std::get_if<JavaObjectPtr>(&value);
    return object ? object->get() : nullptr;
}

qint64 asNumber(const JavaValue& value)
{
    return std::visit(
        []<typename T>([[maybe_unused]] const T& held) -> qint64 {
            if constexpr (std::is_integral_v<T>)
                return held;
            else
                return 0;
        },
        value);
}

QString asString(const JavaValue& value)
{
    const auto* text = std::get_if<QString>(&value);
    return text ? *text : QString();
}

QString javaTypeName(const JavaValue& value)
{
    if (const JavaObject* object = asObject(value))
        return object->type->name;
    if (const auto* cycle = std::get_if<JavaCycle>(&value))
        return cycle->className;
    static const QStringList names =
        u"null boolean byte char short int long float double String byte[] data"_s.split(u' ');
    return names.value(qsizetype(value.index()));
}

QString javaValueText(const JavaValue& value)
{
    constexpr qsizetype ShownBytes = 64;
    const auto hex = [](const QByteArray& bytes) {
        return QString::fromLatin1(bytes.left(ShownBytes).toHex(' '))
               + (bytes.size() > ShownBytes ? u" …"_s : QString());
    };
    return std::visit(
        [&]<typename T>([[maybe_unused]] const T& held) -> QString {
            if constexpr (std::is_same_v<T, bool>) {
                return held ? u"true"_s : u"false"_s;
            } else if constexpr (std::is_same_v<T, char16_t>) {
                return QChar(held);
            } else if constexpr (std::is_integral_v<T>) {
                return QString::number(held);
            } else if constexpr (std::is_same_v<T, float>) {
                // The fewest digits that read back as the same float.
                constexpr int MostDigits = 9;
                int digits = 6;
                while (digits < MostDigits && QString::number(held, 'g', digits).toFloat() != held)
                    ++digits;
                return QString::number(held, 'g', digits);
            } else if constexpr (std::is_same_v<T, double>) {
                return QString::number(held, 'g', QLocale::FloatingPointShortest);
            } else if constexpr (std::is_same_v<T, QString>) {
                return held;
            } else if constexpr (std::is_same_v<T, QByteArray>) {
                return hex(held);
            } else if constexpr (std::is_same_v<T, JavaBlock>) {
                return hex(held.bytes);
            } else if constexpr (std::is_same_v<T, JavaObjectPtr>) {
                return held->kind == JavaObject::Kind::Enum ? asString(held->elements.front()) : held->type->name;
            } else {
                return javaTypeName(value);
            }
        },
        value);
}

} // namespace mqdesk
