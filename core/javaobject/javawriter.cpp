#include "base/bytes.h"
#include "base/limits.h"
#include "base/text.h"
#include "javaobject/javastream.h"
#include "javaobject/streamtags.h"

#include <QHash>

namespace mqdesk {

namespace {

/// Spells every value out. Only class descriptions, and long strings and arrays of bytes that share their memory, are
/// written once and then referred to.
class JavaWriter
{
public:
    JavaWriter() { put(javatag::Magic); }

    QByteArray bytes() const { return m_out; }

    void value(const JavaValue& value)
    {
        if (const JavaClassPtr box = boxingClass(value)) {
            begin(javatag::Object, box);
            fieldValue(box->fields.front().signature, value);
        } else if (const auto* text = std::get_if<QString>(&value)) {
            string(*text);
        } else if (const auto* array = std::get_if<QByteArray>(&value)) {
            static const JavaClassPtr type = javaClass(u"[B"_s, 0xACF317F8060854E0, JavaClass::Serializable, {});
            if (refersBack(*array))
                return;
            begin(javatag::Array, type);
            remember(*array);
            put(qint32(array->size()));
            m_out += *array;
        } else if (const auto* raw = std::get_if<JavaBlock>(&value)) {
            block(raw->bytes);
        } else if (const JavaObject* held = asObject(value)) {
            object(*held);
        } else {
            tag(javatag::Null);
        }
    }

private:
    template <typename T>
    void put(T number)
    {
        appendBigEndian(m_out, number);
    }

    void tag(quint8 marker) { put(marker); }

    /// Large shared data is written once, or a stream with many references to it would balloon when rewritten.
    template <typename Data>
    void remember(const Data& data)
    {
        constexpr qsizetype WorthRemembering = 256;
        if (data.size() >= WorthRemembering)
            m_written.insert({data.constData(), data.size()}, m_nextHandle - 1);
    }

    template <typename Data>
    bool refersBack(const Data& data)
    {
        return refersTo(m_written.value({data.constData(), data.size()}));
    }

    bool refersTo(qint32 handle)
    {
        if (handle == 0)
            return false;
        tag(javatag::Reference);
        put(handle);
        return true;
    }

    void block(const QByteArray& bytes)
    {
        if (bytes.size() <= 0xff) {
            tag(javatag::Block);
            put(quint8(bytes.size()));
        } else {
            tag(javatag::LongBlock);
            put(qint32(bytes.size()));
        }
        m_out += bytes;
    }

    void string(const QString& text)
    {
        if (refersBack(text))
            return;
        const QByteArray bytes = toModifiedUtf8(text);
        if (bytes.size() <= limits::UtfBytes) {
            tag(javatag::String);
            put(quint16(bytes.size()));
        } else {
            tag(javatag::LongString);
            put(qint64(bytes.size()));
        }
        m_out += bytes;
        ++m_nextHandle;
        remember(text);
    }

    void begin(quint8 marker, const JavaClassPtr& type)
    {
        tag(marker);
        description(type);
        ++m_nextHandle;
    }

    void description(const JavaClassPtr& type)
    {
        if (!type)
            return tag(javatag::Null);
        if (refersTo(m_described.value(type.get())))
            return;
        m_described.insert(type.get(), m_nextHandle++);
        tag(javatag::ClassDescription);
        appendUtf(m_out, type->name);
        put(type->uid);
        put(type->flags);
        put(quint16(type->fields.size()));
        for (const JavaField& field : type->fields) {
            put(field.signature.front().toLatin1());
            appendUtf(m_out, field.name);
            if (field.signature.size() > 1)
                string(field.signature);
        }
        tag(javatag::End);
        description(type->superclass);
    }

    void fieldValue(QStringView signature, const JavaValue& content)
    {
        const auto* single = std::get_if<float>(&content);
        const auto* wide = std::get_if<double>(&content);
        switch (signature.front().unicode()) {
        case u'Z':
        case u'B':
            return put(qint8(asNumber(content)));
        case u'C':
        case u'S':
            return put(qint16(asNumber(content)));
        case u'I':
            return put(qint32(asNumber(content)));
        case u'J':
            return put(asNumber(content));
        case u'F':
            return put(single ? *single : 0.0F);
        case u'D':
            return put(wide ? *wide : 0.0);
        default:
            return value(content);
        }
    }

    void object(const JavaObject& object)
    {
        switch (object.kind) {
        case JavaObject::Kind::Class:
            return begin(javatag::Class, object.type);
        case JavaObject::Kind::Enum:
            begin(javatag::Enum, object.type);
            return value(object.elements.front());
        case JavaObject::Kind::Array:
            begin(javatag::Array, object.type);
            put(qint32(object.elements.size()));
            for (const JavaValue& element : object.elements)
                fieldValue(QStringView(object.type->name).mid(1), element);
            return;
        case JavaObject::Kind::Instance:
            begin(javatag::Object, object.type);
            for (const JavaObject::Slice& part : object.slices)
                slice(part);
            return;
        }
    }

    void slice(const JavaObject::Slice& part)
    {
        for (size_t index = 0; index < part.fields.size(); ++index)
            fieldValue(part.type->fields[index].signature, part.fields[index]);
        if (part.type->flags & (JavaClass::WritesExtra | JavaClass::Externalizable)) {
            for (const JavaValue& extra : part.extra)
                value(extra);
            tag(javatag::End);
        }
    }

    QByteArray m_out;
    QHash<const JavaClass*, qint32> m_described;
    QHash<std::pair<const void*, qsizetype>, qint32> m_written;
    qint32 m_nextHandle = javatag::FirstHandle;
};

} // namespace

QByteArray writeJavaStream(const std::vector<JavaValue>& values)
{
    JavaWriter writer;
    for (const JavaValue& value : values)
        writer.value(value);
    return writer.bytes();
}

} // namespace mqdesk
