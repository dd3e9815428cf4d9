#include "base/bytes.h"
#include "base/bytesize.h"
#include "base/limits.h"
#include "base/text.h"
#include "base/textforms.h"
#include "javaobject/javastream.h"
#include "javaobject/javathrowable.h"
#include "message/properties.h"

namespace mqdesk {

namespace {

template <typename T>
Result<PropertyValue> wholeNumberProperty(const QString& text)
{
    const auto number = parseWholeNumber(text);
    if (number && std::in_range<T>(*number))
        return PropertyValue(T(*number));
    return Error{ErrorCode::Invalid, Tr::tr("“%3” is not a whole number from %1 to %2.")
                                         .arg(QString::number(std::numeric_limits<T>::min()),
                                              QString::number(std::numeric_limits<T>::max()), text)};
}

} // namespace

QStringList propertyTypeNames()
{
    return u"boolean byte short int long float double String"_s.split(u' ');
}

QString propertyTypeName(const PropertyValue& value)
{
    return propertyTypeNames().value(qsizetype(value.index()), u"Object"_s);
}

QString propertyText(const PropertyValue& value)
{
    return std::visit(
        []<typename T>(const T& held) -> QString {
            if constexpr (std::is_same_v<T, SerializedObject>) {
                const auto object = readJavaValue(held.bytes);
                if (!object)
                    return object.error().message;
                const QString trace = stackTraceText(*object);
                return trace.isEmpty() ? javaValueText(*object) : trace;
            } else {
                return javaValueText(held);
            }
        },
        value);
}

Result<PropertyValue> parsePropertyValue(const QString& typeName, const QString& text)
{
    if (typeName == u"String") {
        if (toModifiedUtf8(text).size() > limits::UtfBytes)
            return Error{ErrorCode::TooLarge,
                         Tr::tr("A string property holds at most %L1 bytes.").arg(limits::UtfBytes)};
        return PropertyValue(text);
    }
    if (typeName == u"byte")
        return wholeNumberProperty<qint8>(text);
    if (typeName == u"short")
        return wholeNumberProperty<qint16>(text);
    if (typeName == u"int")
        return wholeNumberProperty<qint32>(text);
    if (typeName == u"long")
        return wholeNumberProperty<qint64>(text);

    const QString plain = plainTypedValue(text).toLower();
    if (typeName == u"boolean") {
        if (plain == u"true" || plain == u"false")
            return PropertyValue(plain == u"true");
        return Error{ErrorCode::Invalid, Tr::tr("“%1” is neither true nor false.").arg(text)};
    }
    if (typeName != u"float" && typeName != u"double")
        return Error{ErrorCode::Invalid,
                     Tr::tr("“%1” is not a type. Use one of: %2.").arg(typeName, propertyTypeNames().join(u", "))};
    bool isNumber = false;
    const PropertyValue number =
        typeName == u"float" ? PropertyValue(plain.toFloat(&isNumber)) : PropertyValue(plain.toDouble(&isNumber));
    if (!isNumber)
        return Error{ErrorCode::Invalid, Tr::tr("“%1” is not a number such as 1.5.").arg(text)};
    return number;
}

} // namespace mqdesk
