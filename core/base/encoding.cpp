#include "base/encoding.h"

#include "base/limits.h"
#include "base/text.h"

#include <QByteArrayList>

#include <algorithm>
#include <uchardet.h>

namespace mqdesk {

Result<void> checkEncoding(const QByteArray& encoding)
{
    if (QStringDecoder(encoding.constData()).isValid())
        return {};
    const QByteArrayList usual(UsualEncodings.begin(), UsualEncodings.end());
    return Error{ErrorCode::Invalid, Tr::tr("“%1” is not an encoding that this Qt knows. The usual ones are %2.")
                                         .arg(QString::fromUtf8(encoding), QString::fromLatin1(usual.join(", ")))};
}

DecodedText decodeText(QByteArrayView bytes, const QByteArray& encoding)
{
    QStringDecoder decoder(encoding.constData(),
                           QStringConverter::Flag::Stateless | QStringConverter::Flag::ConvertInitialBom);
    if (!decoder.isValid())
        return {QString::fromUtf8(bytes), false};
    const QString text = decoder(bytes);
    // Qt reports neither half a unit of UTF-16 nor half a pair.
    const bool isWhole =
        !QByteArrayView(decoder.name()).startsWith("UTF-16") || (bytes.size() % 2 == 0 && text.isValidUtf16());
    return {text, isWhole && !decoder.hasError()};
}

Result<QByteArray> encodeText(const QString& text, const QByteArray& encoding)
{
    // Encoders substitute in silence, so only reading the bytes back shows a loss.
    QStringEncoder encoder(encoding.constData(), QStringConverter::Flag::Stateless);
    const QByteArray bytes = encoder.isValid() ? QByteArray(encoder(text)) : QByteArray();
    const QString back = decodeText(bytes, encoding).text;
    const qsizetype at = std::ranges::mismatch(text, back).in1 - text.begin();
    if (at == text.size())
        return bytes;
    return Error{ErrorCode::Invalid,
                 Tr::tr("%1 has no character “%2”.")
                     .arg(QString::fromLatin1(encoding), text.mid(at, text[at].isHighSurrogate() ? 2 : 1))};
}

std::optional<QStringConverter::Encoding> evidentEncoding(QByteArrayView start)
{
    const auto marked = QStringConverter::encodingForData(start);
    // Without a mark, a zero byte beside the first (ASCII) character gives UTF-16 away.
    if (!marked && start.size() >= 2 && (start[0] == '\0') != (start[1] == '\0'))
        return start[0] == '\0' ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    return marked;
}

QByteArray guessEncoding(QByteArrayView bytes)
{
    if (const auto evident = evidentEncoding(bytes); evident || bytes.isValidUtf8())
        return QStringConverter::nameForEncoding(evident.value_or(QStringConverter::Utf8));
    // uchardet says nothing of fewer than five Japanese characters, so it is shown them several times.
    const QByteArrayView rest(std::ranges::find_if(bytes, [](char byte) { return quint8(byte) >= 0x80; }), bytes.end());
    const QByteArray sample = rest.first(std::min<qsizetype>(rest.size(), 8 * limits::KiB)).toByteArray().repeated(8);
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), sample.constData(), sample.size());
    uchardet_data_end(detector.get());
    // A few Western words get any one-byte encoding as their answer: `It’s` is Mac Central European.
    for (const char* name : {"Shift_JIS", "EUC-JP", "ISO-8859-1"}) {
        if (qstricmp(name, uchardet_get_charset(detector.get())) == 0)
            return name;
    }
    return "windows-1252";
}

QString decodeTextFile(const QByteArray& bytes)
{
    // These files have no flag for their encoding, and the two kanji of a password are too few for uchardet. Java reads
    // them as Latin-1, which has no letters where kana and the common kanji start in Shift_JIS.
    const auto isKanji = [](quint8 first, quint8 second) { return (first & 0xe0) == 0x80 && second >= 0x80; };
    QByteArray encoding = guessEncoding(bytes);
    if (encoding == "windows-1252" && std::ranges::adjacent_find(bytes, isKanji) != bytes.end()
        && decodeText(bytes, "Shift_JIS").clean)
        encoding = "Shift_JIS";
    const QString text = decodeText(bytes, encoding).text;
    return text.mid(text.startsWith(QChar::ByteOrderMark) ? 1 : 0);
}

} // namespace mqdesk
