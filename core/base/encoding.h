#pragma once

#include "base/result.h"

#include <QStringConverter>

#include <array>

/// Encodings go by their IANA names. All but Unicode and ISO-8859-1 need a Qt with ICU.
namespace mqdesk {

/// Those to offer a user, and all that a guess can give. Any other that Qt knows works too.
inline constexpr std::array UsualEncodings{"UTF-8",    "Shift_JIS", "EUC-JP",   "ISO-8859-1", "windows-1252",
                                           "UTF-16BE", "UTF-16LE",  "UTF-32BE", "UTF-32LE"};

Result<void> checkEncoding(const QByteArray& encoding);

struct DecodedText
{
    QString text;
    bool clean = false; ///< False if some bytes are not text in that encoding.
};

/// A byte order mark is kept, as U+FEFF.
DecodedText decodeText(QByteArrayView bytes, const QByteArray& encoding);

/// Fails, naming the character, if the encoding cannot hold the text.
Result<QByteArray> encodeText(const QString& text, const QByteArray& encoding);

/// The Unicode encoding that the first four bytes of a file give away, by a byte order mark or by a zero byte.
std::optional<QStringConverter::Encoding> evidentEncoding(QByteArrayView start);

/// The evident encoding, or UTF-8 if the bytes are that, or else what uchardet makes of them.
QByteArray guessEncoding(QByteArrayView bytes);

/// In the guessed encoding, and without a byte order mark.
QString decodeTextFile(const QByteArray& bytes);

inline bool isAscii(QByteArrayView bytes)
{
    return QtPrivate::isAscii(QLatin1StringView(bytes.data(), bytes.size()));
}

} // namespace mqdesk
