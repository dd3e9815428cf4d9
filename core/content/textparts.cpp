#include "content/textparts.h"

#include "base/limits.h"
#include "message/body.h"

namespace mqdesk {

namespace {

constexpr qsizetype TextPartLength = 64 * limits::KiB;
constexpr qsizetype HexPartBytes = 32 * limits::KiB;

qsizetype textPartStart(QStringView text, qsizetype index)
{
    constexpr qsizetype Near = 1000;
    const qsizetype at = index * TextPartLength;
    if (index == 0 || at >= text.size())
        return std::min(at, text.size());
    if (const qsizetype lineEnd = text.sliced(at - Near, Near).lastIndexOf(u'\n'); lineEnd >= 0)
        return at - Near + lineEnd + 1;
    return text[at].isLowSurrogate() ? at - 1 : at;
}

} // namespace

qsizetype textPartCount(QStringView text)
{
    return (text.size() - 1) / TextPartLength + 1;
}

QStringView textPart(QStringView text, qsizetype index)
{
    return text.first(textPartStart(text, index + 1)).sliced(textPartStart(text, index));
}

qsizetype hexPartCount(QByteArrayView bytes)
{
    return (bytes.size() - 1) / HexPartBytes + 1;
}

QString hexPart(QByteArrayView bytes, qsizetype index)
{
    constexpr qsizetype DumpOffsetDigits = 8;
    const qsizetype start = index * HexPartBytes;
    // No more digits than the last offset needs, since the pane is narrow.
    const qsizetype digits = QString::number(bytes.size(), 16).size();
    QStringList lines =
        hexDump(bytes.sliced(start, std::min(HexPartBytes, bytes.size() - start))).split(u'\n', Qt::SkipEmptyParts);
    for (QString& line : lines) {
        const qint64 offset = start + line.first(DumpOffsetDigits).toLongLong(nullptr, 16);
        line.replace(0, DumpOffsetDigits, QString::number(offset, 16).rightJustified(digits, u'0'));
    }
    return lines.join(u'\n');
}

QString withVisibleControls(QStringView text, QStringView kept)
{
    constexpr char16_t PictureOfNull = 0x2400;
    QString shown = text.toString();
    for (QChar& c : shown) {
        if (c < u' ' && !kept.contains(c))
            c = QChar(PictureOfNull + c.unicode());
    }
    return shown;
}

} // namespace mqdesk
