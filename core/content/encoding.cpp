#include "content/encoding.h"

#include "base/limits.h"
#include "base/text.h"
#include "message/body.h"

#include <QStringDecoder>
#include <QStringEncoder>

#include <algorithm>

namespace mqdesk {

namespace {

constexpr std::array EncodingNames{"UTF-8", "Shift_JIS", "EUC-JP", "UTF-16BE", "UTF-16LE"};

bool isUtf16(Encoding encoding)
{
    return encoding == Encoding::Utf16BigEndian || encoding == Encoding::Utf16LittleEndian;
}

/// How much a reading looks like text, per byte; 0 if it is none. Nearly any bytes decode to some ideographs or
/// half-width kana, so those count for little.
double plausibility(QStringView text, Encoding encoding)
{
    const int asciiBytes = isUtf16(encoding) ? 2 : 1;
    double score = 0;
    bool hasAnchor = !isUtf16(encoding);
    for (const QChar c : text) {
        const char16_t unit = c.unicode();
        const QChar::Category category = c.category();
        if ((category == QChar::Other_Control && !c.isSpace()) || category == QChar::Other_NotAssigned
            || category == QChar::Other_PrivateUse || c == QChar::ReplacementCharacter)
            return 0;
        const bool isKana = unit >= 0x3000 && unit <= 0x30ff;
        hasAnchor = hasAnchor || unit < 0x80 || isKana;
        if (unit < 0x80)
            score += asciiBytes;
        else if (isKana || (unit >= 0xff01 && unit <= 0xff5e))
            score += 2;
        else if (unit >= 0x4e00 && unit <= 0x9fff)
            score += isUtf16(encoding) ? 1 : 1.5;
        else
            score += 0.4;
    }
    return hasAnchor ? score : 0;
}

} // namespace

QString encodingName(Encoding encoding)
{
    return QString::fromLatin1(EncodingNames[size_t(encoding)]);
}

DecodedText decodeText(QByteArrayView bytes, Encoding encoding)
{
    QStringDecoder decoder(EncodingNames[size_t(encoding)],
                           QStringConverter::Flag::Stateless | QStringConverter::Flag::ConvertInitialBom);
    if (!decoder.isValid())
        return {};
    const QString text = decoder(bytes);
    const bool whole = !isUtf16(encoding) || (bytes.size() % 2 == 0 && text.isValidUtf16());
    return {text, whole && !decoder.hasError()};
}

Result<QByteArray> encodeText(const QString& text, Encoding encoding)
{
    // Encoders substitute in silence, so only reading the bytes back shows a loss.
    QStringEncoder encoder(EncodingNames[size_t(encoding)], QStringConverter::Flag::Stateless);
    const QByteArray bytes = encoder.isValid() ? QByteArray(encoder(text)) : QByteArray();
    const QString back = decodeText(bytes, encoding).text;
    const qsizetype at = std::ranges::mismatch(text, back).in1 - text.begin();
    if (at == text.size())
        return bytes;
    return Error{ErrorCode::Invalid,
                 Tr::tr("%1 has no character “%2”.")
                     .arg(encodingName(encoding), text.mid(at, text[at].isHighSurrogate() ? 2 : 1))};
}

std::optional<Encoding> guessEncoding(QByteArrayView bytes)
{
    constexpr qsizetype SampleBytes = 64 * limits::KiB;
    if (bytes.startsWith("\xfe\xff"))
        return Encoding::Utf16BigEndian;
    if (bytes.startsWith("\xff\xfe"))
        return Encoding::Utf16LittleEndian;
    const bool isCut = bytes.size() > SampleBytes;
    const QByteArrayView sample = isCut ? bytes.first(SampleBytes) : bytes;
    if (readableText(sample) && (isCut || decodeText(sample, Encoding::Utf8).clean))
        return Encoding::Utf8;

    std::optional<Encoding> best;
    double bestScore = 0;
    for (const Encoding encoding : AllEncodings) {
        DecodedText reading = decodeText(sample, encoding);
        if (isCut)
            reading.text.chop(2); // The sample may end inside a character.
        const double score = isCut || reading.clean ? plausibility(reading.text, encoding) : 0;
        if (score > bestScore) {
            best = encoding;
            bestScore = score;
        }
    }
    return best;
}

bool isAscii(QByteArrayView bytes)
{
    quint8 seen = 0;
    for (const char byte : bytes)
        seen |= quint8(byte);
    return seen < 0x80;
}

} // namespace mqdesk
