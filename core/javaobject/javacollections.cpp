#include "javaobject/javacollections.h"

#include "base/bytes.h"
#include "base/text.h"

#include <bit>

namespace mqdesk {

namespace {

constexpr quint8 WithExtra = JavaClass::Serializable | JavaClass::WritesExtra;

JavaClassPtr hashtableClass()
{
    static const JavaClassPtr type =
        javaClass(u"java.util.Hashtable"_s, 0x13BB0F25214AE4B8, WithExtra, u"F loadFactor, I threshold"_s);
    return type;
}

} // namespace

JavaClassPtr hashMapClass()
{
    static const JavaClassPtr type =
        javaClass(u"java.util.HashMap"_s, 0x0507DAC1C31660D1, WithExtra, u"F loadFactor, I threshold"_s);
    return type;
}

JavaValue javaMapOfClass(const JavaClassPtr& type, const JavaEntries& entries, JavaEntries fields)
{
    const auto capacity = qint32(std::bit_ceil(std::max<size_t>(16, entries.size() * 2)));
    JavaBlock sizes;
    appendBigEndian(sizes.bytes, capacity);
    appendBigEndian(sizes.bytes, qint32(entries.size()));
    std::vector<JavaValue> extra{sizes};
    for (const auto& [key, value] : entries) {
        extra.emplace_back(key);
        extra.push_back(value);
    }
    fields.emplace_back(u"loadFactor"_s, 0.75F);
    fields.emplace_back(u"threshold"_s, capacity / 4 * 3);
    return javaInstance(type, fields, std::move(extra));
}

JavaValue javaHashMap(const JavaEntries& entries)
{
    return javaMapOfClass(hashMapClass(), entries);
}

JavaValue javaHashtable(const JavaEntries& entries)
{
    JavaEntries present = entries;
    std::erase_if(present, [](const auto& entry) { return std::holds_alternative<std::monostate>(entry.second); });
    return javaMapOfClass(hashtableClass(), present);
}

JavaValue javaProperties(const Settings& settings)
{
    static const JavaClassPtr type = javaClass(u"java.util.Properties"_s, 0x3912D07A70363E98, JavaClass::Serializable,
                                               u"Ljava/util/Properties; defaults"_s, hashtableClass());
    JavaEntries entries;
    for (const auto& [key, value] : settings.asKeyValueRange())
        entries.emplace_back(key, value);
    return javaMapOfClass(type, entries);
}

JavaValue javaVector(std::vector<JavaValue> elements)
{
    static const JavaClassPtr arrayType =
        javaClass(u"[Ljava.lang.Object;"_s, 0x90CE589F1073296C, JavaClass::Serializable, {});
    static const JavaClassPtr type =
        javaClass(u"java.util.Vector"_s, 0xD9977D5B803BAF01, WithExtra,
                  u"I capacityIncrement, I elementCount, [Ljava/lang/Object; elementData"_s);
    const auto count = qint32(elements.size());
    const auto array =
        std::make_shared<const JavaObject>(JavaObject{JavaObject::Kind::Array, arrayType, {}, std::move(elements)});
    return javaInstance(type, {{u"elementCount"_s, count}, {u"elementData"_s, array}});
}

std::optional<JavaEntries> mapEntries(const JavaValue& value)
{
    const JavaObject* object = asObject(value);
    if (!object)
        return {};
    const JavaObject::Slice* map = object->slice(hashMapClass()->name);
    if (!map)
        map = object->slice(hashtableClass()->name);
    if (!map)
        return {};
    JavaEntries entries;
    // The first item is the block with capacity and count.
    for (size_t index = 1; index + 1 < map->extra.size(); index += 2)
        entries.emplace_back(javaValueText(map->extra[index]), map->extra[index + 1]);
    return entries;
}

Settings mapSettings(const JavaValue& value)
{
    Settings settings;
    for (const auto& [key, held] : mapEntries(value).value_or(JavaEntries()))
        settings.insert(key, javaValueText(held));
    return settings;
}

std::vector<JavaValue> vectorElements(const JavaValue& value)
{
    const JavaObject* vector = asObject(value);
    const JavaValue data = vector ? vector->field(u"elementData") : JavaValue();
    const JavaObject* array = asObject(data);
    if (!array)
        return {};
    const qint64 count = std::clamp<qint64>(asNumber(vector->field(u"elementCount")), 0, std::ssize(array->elements));
    return {array->elements.begin(), array->elements.begin() + count};
}

JavaValue JavaRecord::value(QStringView name) const
{
    if (!m_entries)
        return asObject(m_record) ? asObject(m_record)->field(name) : JavaValue();
    const auto found = std::ranges::find_if(*m_entries, [&](const auto& entry) { return entry.first == name; });
    return found == m_entries->end() ? JavaValue() : found->second;
}

qint64 JavaRecord::number(QStringView name) const
{
    const JavaValue held = value(name);
    return std::holds_alternative<QString>(held) ? asString(held).toLongLong() : asNumber(held);
}

} // namespace mqdesk
