#pragma once

#include "content/draftedit.h"
#include "content/messagejson.h"
#include "javaobject/javacollections.h"
#include "javaobject/javastream.h"
#include "javaobject/javathrowable.h"
#include "message/death.h"

#include <QFile>

#include <bit>

/// Messages that the tests of this folder share.
namespace mqdesk::samples {

inline QString path(const QString& name)
{
    return MQDESK_SOURCE_DIR "/tests/samples/" + name;
}

inline QByteArray fileBytes(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline PacketDraft draft(BodyType type, const QByteArray& body, const Properties& properties = {})
{
    PacketDraft draft = PacketDraft::message(type, DestinationKey::queue("orders"), body);
    draft.id = MessageIdSource(1).next(1'700'000'000'000);
    draft.properties = properties;
    return draft;
}

inline Packet message(BodyType type, const QByteArray& body, const Properties& properties = {})
{
    return draft(type, body, properties).encode();
}

inline Packet text(const QByteArray& body, const Properties& properties = {})
{
    return message(BodyType::Text, body, properties);
}

inline Packet bytes(const QByteArray& body)
{
    return message(BodyType::Bytes, body);
}

inline Packet map(const JavaEntries& entries)
{
    return message(BodyType::Map, writeJavaStream({javaHashMap(entries)}));
}

inline Packet order()
{
    return message(BodyType::Object, fileBytes(path("order.ser")));
}

inline Packet compressed(const QByteArray& plain)
{
    PacketDraft packed = draft(BodyType::Text, {});
    packed.setFlag(PacketFlag::Compressed, true);
    setPlainBody(packed, plain);
    return packed.encode();
}

inline Packet damagedCompressed()
{
    PacketDraft packed = compressed("some text").draft();
    packed.body.chop(6);
    return packed.encode();
}

inline Packet truncated(BodyType type = BodyType::Text)
{
    return message(type, {}, {{DmqProperty::BodyTruncated, true}});
}

/// One of each type, with values that text and JSON tend to lose.
inline Properties awkwardProperties()
{
    return {{"z", true},
            {"byte", qint8(-128)},
            {DmqProperty::Reason, QString("UNDELIVERABLE")},
            {"short", qint16(-32768)},
            {"int", qint32(7)},
            {"long", qint64(9'007'199'254'740'993)},
            {"float", 0.1F},
            {"largestFloat", std::numeric_limits<float>::max()},
            {"smallestFloat", std::numeric_limits<float>::denorm_min()},
            {"nanWithPayload", std::bit_cast<float>(0x7fc00123U)},
            {"nan", std::numeric_limits<double>::quiet_NaN()},
            {"infinite", -std::numeric_limits<double>::infinity()},
            {"negativeZero", -0.0},
            {"hugeDouble", 1.2345678901234567e18},
            {"smallestDouble", std::numeric_limits<double>::denorm_min()},
            {"lone", QString(QChar(0xd800))},
            {"marked", QChar(0xfeff) + QString("a")},
            {"lines", QString("a\r\nb") + QChar(0)},
            {DmqProperty::Exception, SerializedObject{writeJavaStream({javaIllegalState("no stock")})}},
            {"int", qint32(8)}};
}

/// A stream of under a kilobyte with 2^40 paths through it: each array holds the next one twice.
inline QByteArray sharedArrays()
{
    constexpr int Levels = 40;
    QByteArray stream = QByteArray::fromHex("aced0005 7572 0013") + "[Ljava.lang.Object;"
                        + QByteArray::fromHex("90ce589f1073296c 02 0000 7870 00000002");
    stream += QByteArray::fromHex("7571007e0000 00000002").repeated(Levels - 1) + QByteArray::fromHex("7070");
    for (int handle = Levels; handle > 1; --handle)
        stream += QByteArray::fromHex("71007e00") + char(handle);
    return stream;
}

inline QByteArray exportLine(const Packet& message)
{
    QByteArray line;
    (void)writeMessageJson(message, {}, [&](const QByteArray& part) {
        line += part;
        return Result<void>();
    });
    return line;
}

} // namespace mqdesk::samples
