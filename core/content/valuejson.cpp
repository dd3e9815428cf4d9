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

/// 1.0 and 1e3 are whole numbers too.
std::optional<qint64> wholeNumber(JsonElement json)
{
    if (json.is_int64())
        return json.get_int64().value_unsafe();
    const double number = json.is_double() ? json.get_double().value_unsafe() : 0.5;
    return std::trunc(number) == number && std::abs(number) < 0x1p63 ? std::optional(qint64(number)) : std::nullopt;
}

QString scalarText(JsonElement json)
{
    if (!json.is_number())
        return json.is_bool() ? javaValueText(json.get_bool().value_unsafe()) : QString::fromUtf8(stringBytes(json));
    const auto whole = wholeNumber(json);
    return whole ? QString::number(*whole) : javaValueText(json.get_double().value_unsafe());
}

QString impliedType(JsonElement json)
{
    if (!json.is_number())
        return json.is_bool() ? u"boolean"_s : u"String"_s;
    const auto whole = wholeNumber(json);
    return !whole ? u"double"_s : std::in_range<qint32>(*whole) ? u"int"_s : u"long"_s;
}

Result<PropertyValue> propertyValueFromJson(QByteArrayView givenType, JsonElement json)
{
    // The common cases, as an export writes them, need none of the allowances for typed text.
    const QByteArrayView text = stringBytes(json);
    bool isNumber = json.is_int64();
    if (givenType == QByteArrayView("String") && json.is_string() && text.size() < limits::UtfBytes / 2)
        return PropertyValue(QString::fromUtf8(text));
    if (givenType == QByteArrayView("boolean") && json.is_bool())
        return PropertyValue(json.get_bool().value_unsafe());
    if (givenType == QByteArrayView("int") && isNumber && std::in_range<qint32>(json.get_int64().value_unsafe()))
        return PropertyValue(qint32(json.get_int64().value_unsafe()));
    if (givenType == QByteArrayView("long")) {
        if (const qint64 number = text.toLongLong(&isNumber); isNumber)
            return PropertyValue(number);
    }

    const QString type = givenType.isEmpty() ? impliedType(json) : QString::fromUtf8(givenType).trimmed().toLower();
    if (type == u"object") {
        MQ_LET(bytes, bytesFromJson(json));
        return PropertyValue(SerializedObject{bytes});
    }
    if (type.compare(u"String", Qt::CaseInsensitive) == 0) {
        MQ_LET(string, textFromJson(json));
        return parsePropertyValue(u"String"_s, string);
    }
    if (type == u"float")
        return floatFromText<float>(scalarText(json));
    if (type == u"double")
        return floatFromText<double>(scalarText(json));
    return parsePropertyValue(type, scalarText(json));
}

Result<void> addProperty(std::vector<Properties::Entry>& entries, Result<QString> name, QByteArrayView type,
                         std::optional<JsonElement> json)
{
    if (!name || (name->size() > limits::UtfBytes / 3 && toModifiedUtf8(*name).size() > limits::UtfBytes))
        return Error{ErrorCode::Invalid, Tr::tr("Each needs a “name” of at most %L1 bytes.").arg(limits::UtfBytes)};
    auto value = json ? propertyValueFromJson(type, *json) : Error{ErrorCode::Invalid, Tr::tr("It has no “value”.")};
    if (!value)
        return inField(*name, value.error());
    entries.emplace_back(std::move(*name), std::move(*value));
    return {};
}

} // namespace

QByteArrayView stringBytes(JsonElement json)
{
    return json.is_string() ? QByteArrayView(json.get_string().value_unsafe()) : QByteArrayView();
}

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

Result<QString> textFromJson(JsonElement json)
{
    if (json.is_string())
        return QString::fromUtf8(stringBytes(json));
    JsonElement encoded;
    if (json["base64"].get(encoded) || !encoded.is_string())
        return Error{ErrorCode::Invalid, Tr::tr("Text in double quotes is expected.")};
    MQ_LET(bytes, bytesFromJson(encoded));
    return fromModifiedUtf8(bytes);
}

QJsonValue bytesJson(QByteArrayView bytes)
{
    return QLatin1StringView(QByteArray::fromRawData(bytes.data(), bytes.size()).toBase64());
}

Result<QByteArray> bytesFromJson(JsonElement json)
{
    const QByteArrayView text = stringBytes(json);
    const QByteArray encoded = QByteArray::fromRawData(text.data(), text.size());
    const auto decoded = QByteArray::fromBase64Encoding(encoded, QByteArray::AbortOnBase64DecodingErrors);
    if (!json.is_string() || !decoded)
        return Error{ErrorCode::Invalid, Tr::tr("This is not Base64.")};
    return *decoded;
}

Result<qint64> integerFromJson(JsonElement json, qint64 least, qint64 most)
{
    if (const auto whole = wholeNumber(json); whole && *whole >= least && *whole <= most)
        return *whole;
    return integerFromText(scalarText(json), least, most);
}

Result<qint64> integerFromText(const QString& text, qint64 least, qint64 most)
{
    bool isNumber = false;
    const qint64 number = text.toLongLong(&isNumber);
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

Result<Properties> propertiesFromJson(JsonElement json)
{
    std::vector<Properties::Entry> entries;
    if (simdjson::dom::array list; !json.get(list)) {
        entries.reserve(list.size());
        for (const JsonElement item : list) {
            JsonElement name;
            JsonElement type;
            JsonElement value;
            const bool hasType = !item["type"].get(type);
            const bool hasValue = !item["value"].get(value);
            MQ_TRY(addProperty(entries, item["name"].get(name) ? Error() : textFromJson(name),
                               hasType ? stringBytes(type) : QByteArrayView(),
                               hasValue ? std::optional(value) : std::nullopt));
        }
    } else if (simdjson::dom::object plain; !json.get(plain)) {
        for (const auto [name, value] : plain)
            MQ_TRY(addProperty(entries, QString::fromUtf8(QByteArrayView(name)), {}, value));
    } else {
        return Error{ErrorCode::Invalid, Tr::tr("A JSON array or object is expected.")};
    }
    return Properties(std::move(entries));
}

Error inField(const QString& field, const Error& error)
{
    //: %1 is the name of a field, %2 says what is wrong with it
    return {error.code, Tr::tr("“%1”: %2").arg(oneLine(field, 80), oneLine(error.message, 400))};
}

} // namespace mqdesk
