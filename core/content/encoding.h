#pragma once

#include "base/result.h"

#include <array>

namespace mqdesk {

enum class Encoding { Utf8, ShiftJis, EucJp, Utf16BigEndian, Utf16LittleEndian };

inline constexpr std::array AllEncodings{Encoding::Utf8, Encoding::ShiftJis, Encoding::EucJp, Encoding::Utf16BigEndian,
                                         Encoding::Utf16LittleEndian};

/// The IANA name, such as `Shift_JIS`.
QString encodingName(Encoding encoding);

struct DecodedText
{
    QString text;
    bool clean = false; ///< False if some bytes are not text in that encoding.
};

/// A byte order mark is kept, as U+FEFF. The Japanese encodings need a Qt with ICU; without it they give no text.
DecodedText decodeText(QByteArrayView bytes, Encoding encoding);

/// Fails, naming the character, if the encoding cannot hold the text.
Result<QByteArray> encodeText(const QString& text, Encoding encoding);

/// The encoding in which the first 64 KiB read best. Absent for binary data.
std::optional<Encoding> guessEncoding(QByteArrayView bytes);

bool isAscii(QByteArrayView bytes);

} // namespace mqdesk
