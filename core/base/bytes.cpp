#include "base/bytes.h"

#include "base/encoding.h"
#include "base/text.h"

#include <algorithm>

namespace mqdesk {

namespace {
bool isContinuation(char byte)
{
    return (quint8(byte) & 0xc0) == 0x80;
}
} // namespace

QByteArray toModifiedUtf8(QStringView text)
{
    if (QtPrivate::isAscii(text) && !text.contains(u'\0'))
        return text.toLatin1();
    QByteArray out;
    out.reserve(text.size());
    for (const QChar c : text) {
        const char16_t unit = c.unicode();
        if (unit != 0 && unit < 0x80) {
            out += char(unit);
            continue;
        }
        if (unit < 0x800) {
            out += char(0xc0 | unit >> 6);
        } else {
            out += char(0xe0 | unit >> 12);
            out += char(0x80 | (unit >> 6 & 0x3f));
        }
        out += char(0x80 | (unit & 0x3f));
    }
    return out;
}

QString fromModifiedUtf8(QByteArrayView bytes)
{
    if (isAscii(bytes))
        return QString::fromLatin1(bytes);
    QString text;
    text.reserve(bytes.size());
    for (qsizetype at = 0; at < bytes.size();) {
        const auto lead = quint8(bytes[at++]);
        if (lead < 0x80) {
            text += QChar(char16_t(lead));
            continue;
        }
        int missing = std::countl_one(lead) - 1;
        const bool leads = missing >= 1 && missing <= 3;
        char32_t code = leads ? lead & 0x3f >> missing : 0;
        for (; leads && missing > 0 && at < bytes.size() && isContinuation(bytes[at]); --missing)
            code = code << 6 | (bytes[at++] & 0x3f);
        if (!leads || missing > 0 || code > QChar::LastValidCodePoint)
            code = QChar::ReplacementCharacter;
        text += QStringView(QChar::fromUcs4(code));
    }
    return text;
}

void ByteReader::fail(const QString& cause) const
{
    //: %1 says what is wrong with some binary data, %2 is a position in it
    throw Fault{{ErrorCode::Malformed, Tr::tr("%1 (at byte %2)").arg(cause, QString::number(m_offset))}};
}

void ByteReader::failShort(qint64 wanted) const
{
    fail(fillIn(Tr::tr("The data ends too early: %1 bytes are needed and %2 remain"), wanted, remaining()));
}

void appendUtf(QByteArray& out, QStringView text, qsizetype maxBytes)
{
    // Names and most values are short and in ASCII, and need no copy on the way.
    if (text.size() <= maxBytes && QtPrivate::isAscii(text) && !text.contains(u'\0')) {
        out.resize(out.size() + 2 + text.size());
        char* const start = out.end() - text.size();
        qToBigEndian(quint16(text.size()), start - 2);
        std::ranges::transform(text, start, [](QChar c) { return char(c.unicode()); });
        return;
    }
    const QByteArray bytes = toModifiedUtf8(text);
    qsizetype size = std::min(bytes.size(), maxBytes);
    while (size < bytes.size() && isContinuation(bytes[size]))
        --size;
    appendBigEndian(out, quint16(size));
    out.append(bytes.constData(), size);
}

QByteArray sharedTail(QByteArray bytes, qsizetype start)
{
    bytes.data_ptr().ptr += start;
    bytes.data_ptr().size -= start;
    return bytes;
}

} // namespace mqdesk
