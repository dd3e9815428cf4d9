#include "content/javanode.h"

#include "base/text.h"
#include "content/javascalar.h"

#include <QHash>

#include <algorithm>

namespace mqdesk {

namespace {

/// Where a collection of the JDK keeps its items in the stream.
struct CollectionLayout
{
    enum Place {
        AfterSizes,  ///< In the extra data, after a block of sizes.
        BeforeNulls, ///< In the extra data, ended by one null for each value of an item.
        Fields,      ///< The fields themselves are the items.
        Wrapped,     ///< In the array or collection that `field` holds.
    };
    Place place = AfterSizes;
    bool isMap = false;
    QStringView field;
};

const CollectionLayout* collectionLayout(const QString& className)
{
    using Layout = CollectionLayout;
    static const QHash<QStringView, Layout> layouts{
        {u"java.util.ArrayDeque", {}},
        {u"java.util.ArrayList", {}},
        {u"java.util.CollSer", {}},
        {u"java.util.HashSet", {}},
        {u"java.util.LinkedList", {}},
        {u"java.util.PriorityQueue", {}},
        {u"java.util.TreeSet", {}},
        {u"java.util.concurrent.CopyOnWriteArrayList", {}},
        {u"java.util.EnumMap", {Layout::AfterSizes, true}},
        {u"java.util.HashMap", {Layout::AfterSizes, true}},
        {u"java.util.Hashtable", {Layout::AfterSizes, true}},
        {u"java.util.IdentityHashMap", {Layout::AfterSizes, true}},
        {u"java.util.TreeMap", {Layout::AfterSizes, true}},
        {u"java.util.concurrent.ConcurrentHashMap", {Layout::BeforeNulls, true}},
        {u"java.util.concurrent.ConcurrentLinkedDeque", {Layout::BeforeNulls}},
        {u"java.util.concurrent.ConcurrentLinkedQueue", {Layout::BeforeNulls}},
        {u"java.util.concurrent.LinkedBlockingQueue", {Layout::BeforeNulls}},
        {u"java.util.Collections$EmptyList", {Layout::Fields}},
        {u"java.util.Collections$EmptySet", {Layout::Fields}},
        {u"java.util.Collections$EmptyMap", {Layout::Fields, true}},
        {u"java.util.Collections$SingletonList", {Layout::Fields}},
        {u"java.util.Collections$SingletonSet", {Layout::Fields}},
        {u"java.util.Collections$SingletonMap", {Layout::Fields, true}},
        {u"java.util.Arrays$ArrayList", {Layout::Wrapped, false, u"a"}},
        {u"java.util.Collections$SynchronizedCollection", {Layout::Wrapped, false, u"c"}},
        {u"java.util.Collections$SynchronizedMap", {Layout::Wrapped, true, u"m"}},
        {u"java.util.Collections$UnmodifiableCollection", {Layout::Wrapped, false, u"c"}},
        {u"java.util.Collections$UnmodifiableMap", {Layout::Wrapped, true, u"m"}},
        {u"java.util.EnumSet$SerializationProxy", {Layout::Wrapped, false, u"elements"}},
        {u"java.util.Vector", {Layout::Wrapped, false, u"elementData"}},
        {u"java.util.concurrent.CopyOnWriteArraySet", {Layout::Wrapped, false, u"al"}},
    };
    const auto found = className.startsWith(u"java.util.") ? layouts.find(className) : layouts.end();
    return found == layouts.end() ? nullptr : &*found;
}

/// `List.of`, `Set.of` and `Map.of` share one stand-in, told apart by a tag.
QString immutableCollectionType(const JavaObject& standIn)
{
    const qint64 tag = asNumber(standIn.field(u"tag")) & 0xff;
    return tag == 2 ? u"java.util.Set"_s : tag == 3 ? u"java.util.Map"_s : u"java.util.List"_s;
}

/// Turns `[[I` into `int[][]` and `[Ljava.lang.String;` into `java.lang.String[]`.
QString sourceTypeName(const QString& name)
{
    static const QStringList primitives = u"boolean byte char short int long float double"_s.split(u' ');
    const qsizetype rank = std::ranges::find_if(name, [](QChar c) { return c != u'['; }) - name.begin();
    if (rank == 0 || rank == name.size())
        return name;
    const QString element =
        primitives.value(QStringView(u"ZBCSIJFD").indexOf(name[rank]), name.mid(rank + 1, name.size() - rank - 2));
    return element + u"[]"_s.repeated(rank);
}

const QByteArray* heldBytes(const JavaValue& value)
{
    const auto* block = std::get_if<JavaBlock>(&value);
    return block ? &block->bytes : std::get_if<QByteArray>(&value);
}

/// A key that can stand as the name of its value. It is judged without making a node, which would look at its fields.
std::optional<QString> simpleKeyText(const JavaValue& key)
{
    const JavaObject* object = asObject(key);
    if (!object || object->kind == JavaObject::Kind::Enum)
        return heldBytes(key) ? std::nullopt : std::optional(javaValueText(key));
    const auto scalar = javaScalar(*object);
    return scalar ? std::optional(scalar->text) : std::nullopt;
}

} // namespace

JavaNode::JavaNode(JavaValue value) : m_value(std::move(value)), m_type(sourceTypeName(javaTypeName(m_value)))
{
    const JavaObject* object = asObject(m_value);
    if (std::holds_alternative<JavaCycle>(m_value)) {
        m_text = Tr::tr("(refers back to an enclosing object)");
    } else if (!object || object->kind == JavaObject::Kind::Enum) {
        m_text = javaValueText(m_value);
        m_isScalar = !heldBytes(m_value) && !std::holds_alternative<std::monostate>(m_value);
    } else if (object->kind == JavaObject::Kind::Class) {
        m_text = std::exchange(m_type, u"java.lang.Class"_s);
        m_isScalar = true;
    } else if (object->type->name == u"[C") {
        for (const JavaValue& element : object->elements)
            m_text += QChar(char16_t(asNumber(element)));
        m_isScalar = true;
    } else {
        describeInstance(*object);
    }
}

void JavaNode::describeInstance(const JavaObject& object)
{
    constexpr int MaxWrappers = 8;
    const auto scalar = javaScalar(object);
    const bool isCollection = !scalar && findItems(object, MaxWrappers);
    if (scalar) {
        m_type = scalar->type;
        m_text = scalar->text;
        m_isScalar = true;
    } else if (isCollection) {
        //: The size of a Java collection
        m_text = Tr::tr("size %L1").arg(itemCount());
        if (m_type == u"java.util.CollSer")
            m_type = immutableCollectionType(object);
        else if (m_type == u"java.util.EnumSet$SerializationProxy")
            m_type = u"java.util.EnumSet"_s;
    }
    // The JDK's own fields are explained by now; those of an application's subclass are not.
    for (const JavaObject::Slice& part : object.slices) {
        if (!(scalar || isCollection) || !part.type->name.startsWith(u"java."))
            addFields(part);
    }
    if (m_fields.empty() && !scalar && !isCollection && !object.slices.empty())
        m_text = Tr::tr("(no fields)");
}

void JavaNode::addFields(const JavaObject::Slice& part)
{
    for (size_t index = 0; index < part.fields.size(); ++index)
        m_fields.emplace_back(part.type->fields[index].name, part.fields[index]);
    //: The name of a value that a Java class wrote by itself, so that it has no field name; %1 counts them
    const QString unnamed = part.extra.empty() ? QString() : Tr::tr("(custom data %1)");
    for (size_t index = 0; index < part.extra.size(); ++index)
        m_fields.emplace_back(unnamed.arg(index + 1), part.extra[index]);
}

bool JavaNode::findItems(const JavaObject& object, int wrappersLeft)
{
    if (object.kind == JavaObject::Kind::Array) {
        m_items = object.elements;
        return true;
    }
    const auto part = std::ranges::find_if(
        object.slices, [](const JavaObject::Slice& slice) { return collectionLayout(slice.type->name) != nullptr; });
    if (part == object.slices.end())
        return false;
    const CollectionLayout& layout = *collectionLayout(part->type->name);
    if (layout.place == CollectionLayout::Wrapped) {
        const JavaObject* inner = asObject(object.field(layout.field)); // `object` keeps it alive.
        if (!inner || wrappersLeft == 0 || !findItems(*inner, wrappersLeft - 1))
            return false;
        if (part->type->name == u"java.util.Vector")
            m_items =
                m_items.first(std::clamp<qint64>(asNumber(object.field(u"elementCount")), 0, std::ssize(m_items)));
        return true;
    }

    const bool isMap =
        layout.isMap || (part->type->name == u"java.util.CollSer" && immutableCollectionType(object).endsWith(u"Map"));
    const size_t perItem = isMap ? 2 : 1;
    std::span<const JavaValue> items = layout.place == CollectionLayout::Fields ? part->fields : part->extra;
    if (layout.place == CollectionLayout::AfterSizes) {
        const auto sizes =
            std::ranges::find_if(items, [](const JavaValue& item) { return std::holds_alternative<JavaBlock>(item); });
        if (sizes == items.end())
            return false;
        items = {sizes + 1, items.end()};
    } else if (layout.place == CollectionLayout::BeforeNulls) {
        if (items.size() < perItem)
            return false;
        items = items.first(items.size() - perItem);
    }
    if (items.size() % perItem != 0)
        return false;
    m_items = items;
    m_itemsArePairs = isMap;
    return true;
}

qsizetype JavaNode::childCount() const
{
    return std::ssize(m_fields) + itemCount();
}

std::pair<QString, JavaValue> JavaNode::child(qsizetype index) const
{
    if (index < std::ssize(m_fields))
        return m_fields[index];
    index -= std::ssize(m_fields);
    const QString position = u'[' + QString::number(index) + u']';
    if (!m_itemsArePairs)
        return {position, m_items[index]};
    const JavaValue& key = m_items[2 * index];
    const JavaValue& held = m_items[2 * index + 1];
    if (const auto name = simpleKeyText(key))
        return {*name, held};
    static const JavaClassPtr entry = javaClass(u"java.util.Map.Entry"_s, 0, JavaClass::Serializable,
                                                u"Ljava/lang/Object; key, Ljava/lang/Object; value"_s);
    return {position, javaInstance(entry, {{u"key"_s, key}, {u"value"_s, held}})};
}

qsizetype wholeValueLength(const JavaNode& node)
{
    const QByteArray* bytes = heldBytes(node.value());
    return bytes ? 3 * bytes->size() : node.text().size();
}

QString wholeValueText(const JavaNode& node)
{
    const QByteArray* bytes = heldBytes(node.value());
    return bytes ? QString::fromLatin1(bytes->toHex(' ')) : node.text();
}

} // namespace mqdesk
