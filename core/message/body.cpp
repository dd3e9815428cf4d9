#include "message/body.h"

#include "base/bytesize.h"
#include "base/limits.h"
#include "javaobject/javacollections.h"
#include "javaobject/javastream.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <QStringDecoder>

#define ZLIB_CONST
#include <zlib.h>

namespace mqdesk {

namespace {

/// Inflates until the stream ends or the output exceeds `enoughBytes`.
Result<QByteArray> inflated(QByteArrayView compressed, qint64 enoughBytes)
{
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(compressed.data());
    stream.avail_in = uInt(compressed.size());
    int status = inflateInit(&stream);
    const auto cleanUp = qScopeGuard([&] { inflateEnd(&stream); });
    QByteArray plain;
    while (status == Z_OK && plain.size() <= enoughBytes) {
        const qsizetype done = plain.size();
        const qsizetype room = std::clamp<qint64>(done, 4 * limits::KiB, 16 * limits::MiB);
        plain.resize(done + room);
        stream.next_out = reinterpret_cast<Bytef*>(plain.data() + done);
        stream.avail_out = uInt(room);
        status = inflate(&stream, Z_NO_FLUSH);
        plain.chop(stream.avail_out);
    }
    if (status != Z_OK && status != Z_STREAM_END)
        return Error{ErrorCode::Malformed, Tr::tr("The compressed body is damaged or cut short.")};
    return plain;
}

/// At least `enoughBytes` of the plain body, if it has that many.
Result<QByteArray> bodyStart(const Packet& message, qint64 enoughBytes)
{
    const QByteArrayView raw = message.rawBody();
    if (message.has(PacketFlag::Compressed) && !raw.isEmpty())
        return inflated(raw, enoughBytes);
    return raw.size() <= enoughBytes ? message.sharedBody() : raw.first(enoughBytes + 1).toByteArray();
}

bool isSimplifiedAscii(QByteArrayView text)
{
    char before = ' ';
    for (const char byte : text) {
        if (quint8(byte) < ' ' || quint8(byte) > '~' || (std::exchange(before, byte) == ' ' && byte == ' '))
            return false;
    }
    return before != ' ';
}

QString structuredPreview(BodyType type, const QByteArray& plain, qsizetype enoughLength)
{
    if (type == BodyType::Object) {
        const auto object = readJavaValue(plain);
        return object ? javaValueText(*object) : QString();
    }
    const auto entries = bodyEntries(type, plain);
    QString text;
    for (const auto& [name, value] : entries ? *entries : JavaEntries()) {
        if (text.size() > enoughLength)
            break;
        text += (text.isEmpty() ? QString() : u", "_s) + (type == BodyType::Map ? name + u'=' : QString())
                + javaValueText(value);
    }
    return text;
}

} // namespace

QString bodyTypeName(BodyType type)
{
    static const QStringList kinds{u"Text"_s, u"Bytes"_s, u"Map"_s, u"Stream"_s, u"Object"_s};
    return kinds.value(int(type) - int(BodyType::Text)) + u"Message"_s;
}

Result<QByteArray> plainBody(const Packet& message)
{
    if (!message.has(PacketFlag::Compressed))
        return message.sharedBody();
    MQ_LET(plain, bodyStart(message, limits::InflatedBodyBytes));
    if (plain.size() > limits::InflatedBodyBytes) {
        return Error{ErrorCode::TooLarge,
                     Tr::tr("The body inflates to more than %1.").arg(readableByteSize(limits::InflatedBodyBytes))};
    }
    return plain;
}

QByteArray emptyBody(BodyType type)
{
    return type == BodyType::Map ? writeJavaStream({javaHashMap({})}) : QByteArray();
}

Result<JavaEntries> bodyEntries(BodyType type, const QByteArray& plain)
{
    if (plain.isEmpty())
        return JavaEntries();
    MQ_LET(values, readJavaStream(plain));
    if (type == BodyType::Map) {
        auto entries = values.empty() ? std::nullopt : mapEntries(values.front());
        if (!entries)
            return Error{ErrorCode::Malformed, Tr::tr("The body holds no map.")};
        // References can repeat two long keys that differ only at their ends.
        constexpr qsizetype SortedLength = 256;
        std::ranges::stable_sort(*entries, {},
                                 [](const auto& entry) { return QStringView(entry.first).left(SortedLength); });
        return *entries;
    }
    JavaEntries entries;
    for (const JavaValue& value : values)
        entries.emplace_back(QString::number(entries.size() + 1), value);
    return entries;
}

std::optional<QString> readableText(QByteArrayView bytes)
{
    QStringDecoder decoder(QStringConverter::Utf8);
    const QString text = decoder(bytes);
    const auto isBinary = [](QChar c) { return isControl(c) && !c.isSpace(); };
    if (decoder.hasError() || std::ranges::any_of(text, isBinary) || (text.isEmpty() && !bytes.isEmpty()))
        return {};
    return text;
}

QString bodyPreview(const Packet& message)
{
    constexpr qsizetype Length = 100;
    constexpr qsizetype TextBytes = 4 * Length;
    constexpr qsizetype XmlBytes = 2000;
    constexpr qsizetype StructureBytes = 64 * limits::KiB;
    const BodyType type = message.bodyType();
    const bool isFlat = type == BodyType::Text || type == BodyType::Bytes;
    const auto start = bodyStart(message, isFlat ? XmlBytes : StructureBytes);
    if (!start || start->isEmpty())
        return {};
    if (!isFlat)
        return oneLine(structuredPreview(type, *start, Length), Length);
    const bool isXml = std::ranges::count(QByteArrayView(*start).first(std::min<qsizetype>(4, start->size())), '<') > 0;
    // Most bodies begin with enough plain text, which needs none of the steps below.
    if (const QByteArrayView line(start->constData(), std::min(Length + 2, start->size()));
        type == BodyType::Text && !isXml && isSimplifiedAscii(line))
        return oneLine(QString::fromLatin1(line), Length);
    const QByteArray head = start->left(isXml ? XmlBytes : TextBytes);
    auto text = type == BodyType::Text ? QString::fromUtf8(head) : readableText(head);
    // These are the same in every message, and would fill the preview.
    static const QRegularExpression preamble(
        uR"(\A\x{feff}?(?:\s*(?:<\?[^>]*>|<!--.*?-->))+|\s+(?:xmlns(?::[\w.-]+)?|xsi:schemaLocation)=(?:"[^"]*"|'[^']*'))"_s,
        QRegularExpression::DotMatchesEverythingOption);
    if (isXml && text)
        text->remove(preamble);
    return oneLine(text ? text->simplified() : QString::fromLatin1(head.toHex(' ')), Length);
}

QString hexDump(QByteArrayView bytes)
{
    constexpr qsizetype PerLine = 16;
    QByteArray dump;
    for (qsizetype at = 0; at < bytes.size(); at += PerLine) {
        QByteArray line = bytes.sliced(at, std::min(PerLine, bytes.size() - at)).toByteArray();
        dump +=
            QByteArray::number(at, 16).rightJustified(8, '0') + "  " + line.toHex(' ').leftJustified(PerLine * 3 + 1);
        std::ranges::replace_if(
            line, [](char byte) { return byte < ' ' || byte > '~'; }, '.');
        dump += line + '\n';
    }
    return QString::fromLatin1(dump);
}

} // namespace mqdesk
