#include "base/bytesize.h"

#include "base/limits.h"
#include "base/text.h"
#include "base/textforms.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace mqdesk {

std::optional<qint64> parseWholeNumber(const QString& text)
{
    static const QRegularExpression number(uR"(\A[-+]?(\d+|\d{1,3}(,\d{3})+)\z)"_s);
    QString plain = plainTypedValue(text);
    if (!number.match(plain).hasMatch())
        return {};
    bool fits = false;
    const qint64 value = plain.remove(u',').toLongLong(&fits);
    return fits ? std::optional(value) : std::nullopt;
}

std::optional<qint64> parseByteSize(const QString& text)
{
    static const QRegularExpression size(uR"(\A([-+]?[\d,]+)(\.\d{1,2})?\s*(?:([kmg])(?:i?b)?|b|bytes?)?\z)"_s);
    const auto match = size.match(plainTypedValue(text).toLower());
    const auto whole = parseWholeNumber(match.captured(1));
    if (!whole)
        return {};
    const QString unit = match.captured(3);
    const qint64 factor = unit == u"g" ? limits::GiB : unit == u"m" ? limits::MiB : unit == u"k" ? limits::KiB : 1;
    const bool hasFraction = match.capturedLength(2) > 0;
    if (match.captured(1).startsWith(u'-'))
        return hasFraction ? std::nullopt : whole;
    if ((hasFraction && factor == 1) || *whole >= std::numeric_limits<qint64>::max() / factor)
        return {};
    return *whole * factor + std::llround(match.captured(2).toDouble() * double(factor));
}

QString exactByteSize(qint64 bytes)
{
    if (bytes > 0 && bytes % limits::MiB == 0)
        return QString::number(bytes / limits::MiB) + u'M';
    if (bytes > 0 && bytes % limits::KiB == 0)
        return QString::number(bytes / limits::KiB) + u'K';
    return QString::number(bytes);
}

QString readableByteSize(qint64 bytes)
{
    //: A size in bytes
    return bytes < limits::KiB ? Tr::tr("%L1 B").arg(bytes) : QLocale().formattedDataSize(bytes, 1);
}

} // namespace mqdesk
