#include "message/properties.h"

#include "base/bytes.h"
#include "base/text.h"

#include <algorithm>
#include <array>

namespace mqdesk {

namespace {

constexpr qint32 PropertiesFormat = 1;
enum WireType : qint16 {
    BooleanType = 1,
    ByteType,
    ShortType,
    IntType,
    LongType,
    FloatType,
    DoubleType,
    StringType,
    ObjectType
};

/// Calls `visit(name, type, value)` with the raw bytes of each property, until it returns false.
template <typename Visitor>
void scanProperties(ByteReader& in, const Visitor& visit)
{
    constexpr std::array<int, 8> FixedSizes{0, 1, 1, 2, 4, 8, 4, 8};
    if (in.atEnd())
        return;
    if (in.read<qint32>() != PropertiesFormat)
        in.fail(Tr::tr("The properties are in an unknown format"));
    const qint32 count = in.read<qint32>();
    if (count < 0)
        in.fail(Tr::tr("The number of properties is negative"));
    for (qint32 index = 0; index < count; ++index) {
        const QByteArrayView name = in.take(in.read<quint16>());
        const qint16 type = in.read<qint16>();
        if (type < BooleanType || type > ObjectType)
            in.fail(Tr::tr("A property has the unknown type %1").arg(type));
        const qint64 size = type == StringType   ? in.read<quint16>()
                            : type == ObjectType ? in.read<qint32>()
                                                 : FixedSizes[type];
        if (!visit(name, type, in.take(size)))
            return;
    }
}

PropertyValue decodedValue(qint16 type, QByteArrayView bytes)
{
    switch (type) {
    case BooleanType:
        return bytes.front() != 0;
    case ByteType:
        return qint8(bytes.front());
    case ShortType:
        return qFromBigEndian<qint16>(bytes.data());
    case IntType:
        return qFromBigEndian<qint32>(bytes.data());
    case LongType:
        return qFromBigEndian<qint64>(bytes.data());
    case FloatType:
        return qFromBigEndian<float>(bytes.data());
    case DoubleType:
        return qFromBigEndian<double>(bytes.data());
    case StringType:
        return fromModifiedUtf8(bytes);
    default:
        return SerializedObject{bytes.toByteArray()};
    }
}

} // namespace

Result<void> Properties::check(QByteArrayView encoded)
{
    return parseBytes(encoded, [](ByteReader& in) { scanProperties(in, [](auto...) { return true; }); });
}

Result<Properties> Properties::decode(QByteArrayView encoded)
{
    return parseBytes(encoded, [](ByteReader& in) {
        Properties properties;
        scanProperties(in, [&](QByteArrayView name, qint16 type, QByteArrayView value) {
            properties.m_entries.emplace_back(fromModifiedUtf8(name), decodedValue(type, value));
            return true;
        });
        return properties;
    });
}

std::optional<PropertyValue> Properties::lookUp(QByteArrayView encoded, QByteArrayView name)
{
    std::optional<PropertyValue> found;
    ByteReader in(encoded);
    scanProperties(in, [&](QByteArrayView candidate, qint16 type, QByteArrayView value) {
        if (candidate == name)
            found = decodedValue(type, value);
        return !found;
    });
    return found;
}

Properties Properties::decodeOnly(QByteArrayView encoded, std::span<const QString> names)
{
    Properties some;
    ByteReader in(encoded);
    scanProperties(in, [&](QByteArrayView name, qint16 type, QByteArrayView value) {
        for (const QString& wanted : names) {
            if (wanted.size() == name.size() && wanted == QLatin1StringView(name.data(), name.size())) {
                some.m_entries.reserve(names.size());
                some.m_entries.emplace_back(wanted, decodedValue(type, value));
            }
        }
        return true;
    });
    return some;
}

void Properties::forEach(QByteArrayView encoded,
                         const std::function<void(QByteArrayView, QByteArrayView, const PropertyValue*)>& visit)
{
    ByteReader in(encoded);
    scanProperties(in, [&](QByteArrayView name, qint16 type, QByteArrayView value) {
        const PropertyValue other = type == StringType ? PropertyValue() : decodedValue(type, value);
        visit(name, value, type == StringType ? nullptr : &other);
        return true;
    });
}

QByteArray Properties::encode() const
{
    QByteArray out;
    if (m_entries.empty())
        return out;
    out.reserve(64 * std::ssize(m_entries));
    appendBigEndian(out, PropertiesFormat);
    appendBigEndian(out, qint32(m_entries.size()));
    for (const auto& [name, value] : m_entries) {
        appendUtf(out, name);
        appendBigEndian(out, qint16(value.index() + BooleanType));
        std::visit(
            [&]<typename T>(const T& held) {
                if constexpr (std::is_same_v<T, QString>) {
                    appendUtf(out, held);
                } else if constexpr (std::is_same_v<T, SerializedObject>) {
                    appendBigEndian(out, qint32(held.bytes.size()));
                    out += held.bytes;
                } else if constexpr (std::is_same_v<T, bool>) {
                    out += char(held);
                } else {
                    appendBigEndian(out, held);
                }
            },
            value);
    }
    return out;
}

const PropertyValue* Properties::find(QStringView name) const
{
    const auto found = std::ranges::find_if(m_entries, [&](const Entry& entry) { return entry.first == name; });
    return found == m_entries.end() ? nullptr : &found->second;
}

QString Properties::text(QStringView name) const
{
    const auto* text = std::get_if<QString>(find(name));
    return text ? *text : QString();
}

qint64 Properties::number(QStringView name, qint64 absent) const
{
    const PropertyValue* value = find(name);
    if (!value)
        return absent;
    return std::visit(
        [&]<typename T>([[maybe_unused]] const T& held) -> qint64 {
            if constexpr (std::is_integral_v<T>)
                return held;
            else
                return absent;
        },
        *value);
}

bool Properties::flag(QStringView name, bool absent) const
{
    const PropertyValue* value = find(name);
    if (const auto* text = std::get_if<QString>(value))
        return text->compare(u"true", Qt::CaseInsensitive) == 0;
    const auto* boolean = std::get_if<bool>(value);
    return boolean ? *boolean : absent;
}

void Properties::set(const QString& name, PropertyValue value)
{
    const auto found = std::ranges::find(m_entries, name, &Entry::first);
    if (found == m_entries.end())
        m_entries.emplace_back(name, std::move(value));
    else
        found->second = std::move(value);
}

void Properties::remove(QStringView name)
{
    std::erase_if(m_entries, [&](const Entry& entry) { return entry.first == name; });
}

void Properties::removeWithPrefix(QStringView prefix)
{
    std::erase_if(m_entries, [&](const Entry& entry) { return entry.first.startsWith(prefix); });
}

} // namespace mqdesk
