#pragma once

#include "base/bytes.h"
#include "base/limits.h"
#include "javaobject/streamtags.h"
#include "tests/support/messages.h"

#include <zlib.h>

/// Small inputs that ask for much work.
namespace mqdesk::hostile {

inline const QByteArray JavaMagic = QByteArray::fromHex("aced0005");

template <typename T>
QByteArray bigEndian(T value)
{
    QByteArray bytes;
    appendBigEndian(bytes, value);
    return bytes;
}

inline QByteArray utf(const QByteArray& text)
{
    return bigEndian(quint16(text.size())) + text;
}

// The tags of a Java stream are letters: p null, q reference, r class, s object, u array, x end, | long string.

inline QByteArray reference(qint32 handle)
{
    return 'q' + bigEndian(javatag::FirstHandle + handle);
}

inline QByteArray longString(const QByteArray& text)
{
    return '|' + bigEndian(qint64(text.size())) + text;
}

/// A class that writes extra data, with so many boolean fields. It takes one handle.
inline QByteArray classOf(const QByteArray& name, qsizetype fields = 0)
{
    return 'r' + utf(name) + QByteArray(8, '\0') + '\3' + bigEndian(quint16(fields)) + ('Z' + utf("f")).repeated(fields)
           + "xp";
}

/// A stream of one array. Its elements get the handles from 2.
inline QByteArray arrayOf(qsizetype count, const QByteArray& elements)
{
    return JavaMagic + 'u' + classOf("[Ljava.lang.Object;") + bigEndian(qint32(count)) + elements;
}

inline QByteArray nestedArrays(qsizetype depth)
{
    return arrayOf(1, ('u' + reference(0) + bigEndian(qint32(1))).repeated(depth - 1) + 'p');
}

inline Packet object(const QByteArray& stream)
{
    return samples::message(BodyType::Object, stream);
}

inline Properties manyProperties(qsizetype count, const QString& sameName = {})
{
    std::vector<Properties::Entry> entries;
    entries.reserve(count);
    for (qsizetype index = 0; index < count; ++index)
        entries.emplace_back(sameName.isEmpty() ? 'p' + QString::number(index) : sameName, true);
    return Properties(std::move(entries));
}

/// A compressed body of some megabytes that inflates to four gibibytes. After a full flush a block can be repeated.
inline Packet compressionBomb()
{
    QByteArray zeros(limits::MiB, '\0');
    QByteArray packed(64 * limits::KiB, '\0');
    z_stream stream{};
    deflateInit(&stream, Z_BEST_COMPRESSION);
    stream.next_in = reinterpret_cast<Bytef*>(zeros.data());
    stream.avail_in = uInt(zeros.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = uInt(packed.size());
    deflate(&stream, Z_FULL_FLUSH);
    packed.chop(stream.avail_out);
    deflateEnd(&stream);
    PacketDraft draft = samples::draft(BodyType::Bytes, packed + packed.sliced(2).repeated(4095));
    draft.setFlag(PacketFlag::Compressed, true);
    return draft.encode();
}

} // namespace mqdesk::hostile
