#include "content/valuejson.h"

#include "base/bytes.h"
#include "base/limits.h"
#include "base/text.h"
#include "content/draftedit.h"
#include "javaobject/javavalue.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QLocale>

#include <bit>
#include <cmath>

namespace mqdesk {

namespace {

template <typename Float>
using BitsOf = std::conditional_t<sizeof(Float) == sizeof(quint32), quint32, quint64>;

/// JSON has no NaN and no infinities, and Qt writes -0.0 as 0.
template <typename Float>
QJsonValue floatJson(Float number)
{
    const auto bits = std::bit_cast<BitsOf<Float>>(number);
    if (bits == std::bit_cast<BitsOf<Float>>(std::numeric_limits<Float>::quiet_NaN()))
        return u"NaN"_s;
    if (std::isinf(number))
        return number < 0 ? u"-Infinity"_s : u"Infinity"_s;
    if (number == 0 && std::signbit(number))
        return u"-0.0"_s;
    if (std::isnan(number))
        return u"0x"_s + QString::number(bits, 16);
    const double shortest = javaValueText(number).toDouble();
    return Float(shortest) == number ? shortest : double(number);
}

template <typename Float>
Result<PropertyValue> floatFromText(const QString& text)
{
    bool isNumber = false;
    if (text == u"NaN")
        return PropertyValue(std::numeric_limits<Float>::quiet_NaN());
    if (text == u"Infinity" || text == u"-Infinity")
        return PropertyValue(std::numeric_limits<Float>::infinity() * (text.startsWith(u'-') ? -1 : 1));
    if (text.startsWith(u"0x") && text.size() == 2 + 2 * sizeof(Float)) {
        const auto bits = BitsOf<Float>(text.toULongLong(&isNumber, 16));
        if (isNumber)
            return PropertyValue(std::bit_cast<Float>(bits));
    }
    // QString::toFloat refuses the shortest spelling of the largest float, which is a little above it.
    const auto number = Float(text.toDouble(&isNumber));
    if (isNumber && std::isfinite(number) && number != 0)
        return PropertyValue(number);
    return parsePropertyValue(propertyTypeName(Float()), text);
}

QJsonValue propertyValueJson(const PropertyValue& value)
{
    return std::visit(
        []<typename T>(const T& held) -> QJsonValue {
            if constexpr (std::is_same_v<T, QString>)
                return textJson(held);
            else if constexpr (std::is_same_v<T, SerializedObject>)
                return bytesJson(held.bytes);
            else if constexpr (std::is_floating_point_v<T>)
                return floatJson(held);
            else if constexpr (std::is_same_v<T, qint64>)
                return QString::number(held); // Many readers round numbers beyond 2^53.
            else
                return held;
        },
        value);
}

bool isJsonInteger(const QJsonValue& json)
{
    return json.toInteger(0) == json.toInteger(1);
}

QString scalarText(const QJsonValue& json)
{
    if (!json.isDouble())
        return json.isBool() ? javaValueText(json.toBool()) : json.toString();
    return isJsonInteger(json) ? QString::number(json.toInteger()) : javaValueText(json.toDouble());
}

QString impliedType(const QJsonValue& json)
{
    if (!json.isDouble())
        return json.isBool() ? u"boolean"_s : u"String"_s;
    if (!isJsonInteger(json))
        return u"double"_s;
    return std::in_range<qint32>(json.toInteger()) ? u"int"_s : u"long"_s;
}

Result<PropertyValue> propertyValueFromJson(const QString& givenType, const QJsonValue& json)
{
    const QString type = givenType.isEmpty() ? impliedType(json) : givenType.trimmed().toLower();
    if (type == u"object") {
        MQ_LET(bytes, bytesFromJson(json));
        return PropertyValue(SerializedObject{bytes});
    }
    if (type.compare(u"String", Qt::CaseInsensitive) == 0) {
        MQ_LET(text, textFromJson(json));
        return parsePropertyValue(u"String"_s, text);
    }
    if (type == u"float")
        return floatFromText<float>(scalarText(json));
    if (type == u"double")
        return floatFromText<double>(scalarText(json));
    return parsePropertyValue(type, scalarText(json));
}

Result<Properties::Entry> propertyFromJson(const QJsonValue& nameJson, const QString& type, const QJsonValue& json)
{
    const auto name = textFromJson(nameJson);
    if (!name || toModifiedUtf8(*name).size() > limits::UtfBytes)
        return Error{ErrorCode::Invalid, Tr::tr("Each needs a “name” of at most %L1 bytes.").arg(limits::UtfBytes)};
    const auto value = propertyValueFromJson(type, json);
    if (!value)
        return inField(*name, value.error());
    return Properties::Entry{*name, *value};
}

} // namespace

bool survivesJson(QStringView text)
{
    return text.isValidUtf16() && !text.startsWith(QChar(QChar::ByteOrderMark));
}

QJsonValue textJson(const QString& text)
{
    if (survivesJson(text))
        return text;
    return QJsonObject{{u"base64"_s, bytesJson(toModifiedUtf8(text))}};
}

Result<QString> textFromJson(const QJsonValue& json)
{
    if (json.isString())
        return json.toString();
    if (!json[u"base64"].isString())
        return Error{ErrorCode::Invalid, Tr::tr("Text in double quotes is expected.")};
    MQ_LET(bytes, bytesFromJson(json[u"base64"]));
    return fromModifiedUtf8(bytes);
}

QJsonValue bytesJson(QByteArrayView bytes)
{
    return QLatin1StringView(QByteArray::fromRawData(bytes.data(), bytes.size()).toBase64());
}

Result<QByteArray> bytesFromJson(const QJsonValue& json)
{
    const auto decoded =
        QByteArray::fromBase64Encoding(json.toString().toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    if (!json.isString() || !decoded)
        return Error{ErrorCode::Invalid, Tr::tr("This is not Base64.")};
    return *decoded;
}

Result<qint64> integerFromJson(const QJsonValue& json, qint64 least, qint64 most)
{
    bool isNumber = false;
    const qint64 number = scalarText(json).toLongLong(&isNumber);
    if (!isNumber || number < least || number > most)
        return Error{ErrorCode::Invalid, fillIn(Tr::tr("A whole number from %1 to %2 is expected."), least, most)};
    return number;
}

QJsonValue propertiesJson(const Properties& properties)
{
    QJsonArray list;
    for (const auto& [name, value] : properties) {
        list.append(QJsonObject{
            {u"name"_s, textJson(name)}, {u"type"_s, propertyTypeName(value)}, {u"value"_s, propertyValueJson(value)}});
    }
    return list;
}

Result<Properties> propertiesFromJson(const QJsonValue& json)
{
    if (!json.isArray() && !json.isObject())
        return Error{ErrorCode::Invalid, Tr::tr("A JSON array or object is expected.")};
    std::vector<Properties::Entry> entries;
    const QJsonArray list = json.toArray();
    for (const auto& element : list) {
        const QJsonObject item = element.toObject();
        MQ_LET(entry, propertyFromJson(item[u"name"], item[u"type"].toString(), item[u"value"]));
        entries.push_back(entry);
    }
    const QJsonObject plain = json.toObject();
    for (auto item = plain.begin(); item != plain.end(); ++item) {
        MQ_LET(entry, propertyFromJson(item.key(), {}, item.value()));
        entries.push_back(entry);
    }
    return propertiesInOrder(entries);
}

Error inField(const QString& field, const Error& error)
{
    //: %1 is the name of a field, %2 says what is wrong with it
    return {error.code, Tr::tr("“%1”: %2").arg(oneLine(field, 80), oneLine(error.message, 400))};
}

} // namespace mqdesk
