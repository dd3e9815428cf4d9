#include "base/bytes.h"
#include "base/limits.h"
#include "base/text.h"
#include "javaobject/javastream.h"
#include "javaobject/streamtags.h"

#include <QScopeGuard>
#include <QSet>

namespace mqdesk {

namespace {

class JavaReader
{
public:
    explicit JavaReader(ByteReader& in) : m_in(in)
    {
        if (m_in.remaining() < 4 || m_in.read<quint32>() != javatag::Magic)
            m_in.fail(Tr::tr("This is not a Java serialization stream"));
    }

    JavaValue value()
    {
        const auto leave = descend();
        quint8 tag = m_in.read<quint8>();
        for (; tag == javatag::Reset && m_depth == 1; tag = m_in.read<quint8>())
            m_handles.clear();
        switch (tag) {
        case javatag::Null:
            return {};
        case javatag::Reference: {
            const Handle& known = referenced();
            return known.type ? classValue(known.type) : known.value;
        }
        case javatag::ClassDescription:
        case javatag::ProxyDescription:
            return classValue(newDescription(tag));
        case javatag::String:
            return remember(m_in.readUtf());
        case javatag::LongString:
            return remember(fromModifiedUtf8(m_in.take(m_in.read<qint64>())));
        case javatag::Block:
            return JavaBlock{m_in.take(m_in.read<quint8>()).toByteArray()};
        case javatag::LongBlock:
            return JavaBlock{m_in.take(m_in.read<qint32>()).toByteArray()};
        case javatag::Object:
            return object(JavaObject::Kind::Instance);
        case javatag::Array:
            return object(JavaObject::Kind::Array);
        case javatag::Enum:
            return object(JavaObject::Kind::Enum);
        case javatag::Class:
            return object(JavaObject::Kind::Class);
        default:
            m_in.fail(Tr::tr("0x%1 does not start a Java value").arg(tag, 2, 16, QChar(u'0')));
        }
    }

private:
    struct Handle
    {
        JavaValue value;
        JavaClassPtr type;
    };

    QScopeGuard<std::function<void()>> descend()
    {
        count();
        if (++m_depth > limits::JavaObjectDepth)
            failTooDeep();
        return QScopeGuard<std::function<void()>>([this] { --m_depth; });
    }

    void count()
    {
        expect(1);
        ++m_values;
    }

    void expect(qint64 furtherValues) const
    {
        if (m_values + furtherValues > limits::JavaValuesPerStream)
            m_in.fail(Tr::tr("The Java stream holds more than %L1 values").arg(limits::JavaValuesPerStream));
    }

    [[noreturn]] void failTooDeep() const
    {
        m_in.fail(Tr::tr("Java objects are nested more than %1 deep").arg(limits::JavaObjectDepth));
    }

    JavaValue remember(JavaValue value)
    {
        m_handles.push_back({value, {}});
        return value;
    }

    const Handle& referenced()
    {
        const qint64 index = qint64(m_in.read<qint32>()) - javatag::FirstHandle;
        if (index < 0 || index >= std::ssize(m_handles))
            m_in.fail(Tr::tr("A Java reference points to nothing"));
        return m_handles[index];
    }

    JavaClassPtr description()
    {
        const auto leave = descend();
        const quint8 tag = m_in.read<quint8>();
        if (tag == javatag::Null)
            return {};
        if (tag == javatag::Reference) {
            if (JavaClassPtr known = referenced().type)
                return known;
        }
        if (tag != javatag::ClassDescription && tag != javatag::ProxyDescription)
            m_in.fail(Tr::tr("A Java class description is missing"));
        return newDescription(tag);
    }

    static JavaValue classValue(const JavaClassPtr& type)
    {
        return std::make_shared<const JavaObject>(JavaObject{JavaObject::Kind::Class, type});
    }

    JavaClassPtr newDescription(quint8 tag)
    {
        const size_t handle = m_handles.size();
        m_handles.emplace_back();
        JavaClass type = tag == javatag::ProxyDescription ? proxyClass() : namedClass();
        valuesUntilEnd();
        type.superclass = description();
        checkSize(type);
        return m_handles[handle].type = std::make_shared<const JavaClass>(std::move(type));
    }

    /// A class is described once, and then costs time for each reference to it or to one of its objects.
    void checkSize(const JavaClass& type) const
    {
        if (type.name.size() > limits::JavaClassNameLength)
            m_in.fail(Tr::tr("A Java class name has more than %L1 characters").arg(limits::JavaClassNameLength));
        int levels = 0;
        qint64 fields = 0;
        for (const JavaClass* level = &type; level; level = level->superclass.get()) {
            if (++levels > limits::JavaObjectDepth)
                failTooDeep();
            fields += std::ssize(level->fields);
        }
        if (fields > limits::JavaFieldsPerObject)
            m_in.fail(Tr::tr("A Java class has more than %L1 fields").arg(limits::JavaFieldsPerObject));
    }

    JavaClass namedClass()
    {
        JavaClass type{m_in.readUtf(), m_in.read<quint64>(), m_in.read<quint8>()};
        for (int left = m_in.read<quint16>(); left > 0; --left) {
            const char code = m_in.read<char>();
            JavaField field{QString(QLatin1Char(code)), m_in.readUtf()};
            if (code == 'L' || code == '[')
                field.signature = asString(value());
            type.fields.push_back(std::move(field));
        }
        return type;
    }

    JavaClass proxyClass()
    {
        QStringList interfaces;
        for (qint32 left = m_in.read<qint32>(); left > 0; --left)
            interfaces += m_in.readUtf();
        return {u"Proxy(%1)"_s.arg(interfaces.join(u", "))};
    }

    std::vector<JavaValue> valuesUntilEnd()
    {
        std::vector<JavaValue> values;
        while (m_in.peek() != javatag::End)
            values.push_back(value());
        m_in.take(1);
        return values;
    }

    JavaValue fieldValue(QStringView signature)
    {
        count();
        switch (signature.isEmpty() ? u'\0' : signature.front().unicode()) {
        case u'Z':
            return m_in.read<quint8>() != 0;
        case u'B':
            return m_in.read<qint8>();
        case u'C':
            return char16_t(m_in.read<quint16>());
        case u'S':
            return m_in.read<qint16>();
        case u'I':
            return m_in.read<qint32>();
        case u'J':
            return m_in.read<qint64>();
        case u'F':
            return m_in.read<float>();
        case u'D':
            return m_in.read<double>();
        case u'L':
        case u'[':
            return value();
        default:
            m_in.fail(Tr::tr("A Java field has an unknown type"));
        }
    }

    JavaValue object(JavaObject::Kind kind)
    {
        JavaObject object{kind, description()};
        if (!object.type)
            m_in.fail(Tr::tr("A Java class description is missing"));
        const size_t handle = m_handles.size();
        remember(JavaCycle{object.type->name});

        if (kind == JavaObject::Kind::Instance) {
            readSlices(object, object.type);
        } else if (kind == JavaObject::Kind::Enum) {
            object.elements.push_back(value());
        } else if (kind == JavaObject::Kind::Array) {
            const qint32 length = m_in.read<qint32>();
            if (object.type->name == u"[B")
                return m_handles[handle].value = m_in.take(length).toByteArray();
            expect(length);
            for (qint32 left = length; left > 0; --left)
                object.elements.push_back(fieldValue(QStringView(object.type->name).mid(1)));
        }
        return m_handles[handle].value = finished(std::move(object));
    }

    void readSlices(JavaObject& object, const JavaClassPtr& type)
    {
        if (type->flags & JavaClass::Externalizable) {
            if (!(type->flags & JavaClass::BlockData))
                m_in.fail(Tr::tr("Only the class %1 itself can read its data").arg(type->name));
            object.slices.push_back({type, {}, valuesUntilEnd()});
            return;
        }
        std::vector<JavaClassPtr> hierarchy;
        for (JavaClassPtr level = type; level; level = level->superclass)
            hierarchy.push_back(level);
        for (auto level = hierarchy.rbegin(); level != hierarchy.rend(); ++level) {
            count();
            object.slices.push_back(mayWriteByHand(**level) ? sliceOfUnknownForm(*level) : namedSlice(*level));
        }
    }

    JavaObject::Slice namedSlice(const JavaClassPtr& type)
    {
        JavaObject::Slice part{type};
        for (const JavaField& field : type->fields)
            part.fields.push_back(fieldValue(field.signature));
        if (type->flags & JavaClass::WritesExtra)
            part.extra = valuesUntilEnd();
        return part;
    }

    /// A `writeObject` need not call `defaultWriteObject`, and the stream does not say whether it did. Those of the
    /// platform and of Open MQ do.
    static bool mayWriteByHand(const JavaClass& type)
    {
        static const QStringList trusted{u"java."_s, u"javax."_s, u"jakarta."_s, u"sun."_s, u"com.sun."_s};
        return (type.flags & JavaClass::WritesExtra) && !type.fields.empty()
               && std::ranges::none_of(trusted, [&](const QString& prefix) { return type.name.startsWith(prefix); });
    }

    JavaObject::Slice sliceOfUnknownForm(const JavaClassPtr& type)
    {
        // Fields come with the primitives first, and those have no tags. Values written by hand all have one.
        const auto isPrimitive = [](const JavaField& field) { return field.signature.size() == 1; };
        if (isPrimitive(type->fields.front())) {
            const bool isEnd = m_in.peek() == javatag::End;
            const auto byHand = [&] { return JavaObject::Slice{type, {}, valuesUntilEnd()}; };
            const ByteReader start = m_in;
            const size_t handles = m_handles.size();
            if (m_in.peek() < javatag::Null || m_in.peek() > javatag::Enum)
                return namedSlice(type);
            try {
                return isEnd ? namedSlice(type) : byHand();
            } catch (const ByteReader::Fault&) {
                // Nested retries would multiply.
                if (++m_retries > limits::JavaFieldsPerObject && m_values > 4 * (start.offset() + start.remaining()))
                    throw;
                m_in = start;
                m_handles.resize(handles);
                return isEnd ? byHand() : namedSlice(type);
            }
        }
        JavaObject::Slice part{type, {}, valuesUntilEnd()};
        if (typesForceNames(*type, part.extra)) {
            const auto end = part.extra.begin() + std::ssize(type->fields);
            part.fields.assign(part.extra.begin(), end);
            part.extra.erase(part.extra.begin(), end);
        }
        return part;
    }

    /// Objects look the same either way, so they get names only if no other order would fit their classes.
    static bool typesForceNames(const JavaClass& type, const std::vector<JavaValue>& values)
    {
        // A field of such a type could hold another field's value.
        static const QStringList general{u"Ljava/lang/Object;"_s, u"Ljava/io/Serializable;"_s,
                                         u"Ljava/lang/Comparable;"_s, u"Ljava/lang/CharSequence;"_s,
                                         u"Ljava/lang/Number;"_s};
        QSet<QString> signatures;
        QSet<QString> classes;
        qsizetype unproven = 0;
        for (size_t index = 0; index < type.fields.size(); ++index) {
            const QString& signature = type.fields[index].signature;
            if (index == values.size() || std::holds_alternative<JavaBlock>(values[index])
                || signatures.contains(signature))
                return false;
            signatures.insert(signature);
            const JavaClassPtr box = boxingClass(values[index]);
            const QString held = std::holds_alternative<QString>(values[index]) ? u"java.lang.String"_s
                                 : box                                          ? box->name
                                                                                : javaTypeName(values[index]);
            if (classes.contains(held) || (type.fields.size() > 1 && general.contains(signature)))
                return false;
            classes.insert(held);
            unproven += QString(signature).replace(u'/', u'.') == u'L' + held + u';' ? 0 : 1;
        }
        return unproven <= (values.size() == type.fields.size() ? 1 : 0);
    }

    /// Unboxes, and bounds the height: references can chain objects without nesting them in the stream.
    JavaValue finished(JavaObject object)
    {
        if (JavaValue content = object.field(u"value"); const JavaClassPtr box = boxingClass(content)) {
            if (box->name == object.type->name)
                return content;
        }
        const auto cover = [&](const std::vector<JavaValue>& values) {
            for (const JavaValue& held : values) {
                if (const JavaObject* child = asObject(held))
                    object.height = std::max(object.height, child->height + 1);
            }
        };
        cover(object.elements);
        for (const JavaObject::Slice& part : object.slices) {
            cover(part.fields);
            cover(part.extra);
        }
        if (object.height > limits::JavaObjectDepth)
            failTooDeep();
        return std::make_shared<const JavaObject>(std::move(object));
    }

    ByteReader& m_in;
    std::vector<Handle> m_handles;
    int m_depth = 0;
    qint64 m_values = 0;
    qint64 m_retries = 0;
};

} // namespace

Result<std::vector<JavaValue>> readJavaStream(QByteArrayView bytes)
{
    return parseBytes(bytes, [](ByteReader& in) {
        JavaReader reader(in);
        std::vector<JavaValue> values;
        while (!in.atEnd())
            values.push_back(reader.value());
        return values;
    });
}

Result<JavaValue> readJavaValue(QByteArrayView bytes)
{
    return parseBytes(bytes, [](ByteReader& in) { return JavaReader(in).value(); });
}

} // namespace mqdesk
