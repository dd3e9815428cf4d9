#include "content/draftedit.h"

#include "base/bytes.h"
#include "base/limits.h"

namespace mqdesk {

void setPlainBody(PacketDraft& draft, const QByteArray& plain)
{
    draft.body = plain;
    if ((draft.flags & PacketFlag::Compressed) == 0)
        return;
    if (plain.isEmpty()) {
        draft.setFlag(PacketFlag::Compressed, false);
        draft.properties.remove(PlainSizeProperty);
        draft.properties.remove(CompressedSizeProperty);
        return;
    }
    draft.body = qCompress(plain).sliced(sizeof(quint32)); // Qt puts the length before the zlib stream.
    draft.properties.set(PlainSizeProperty, qint32(plain.size()));
    draft.properties.set(CompressedSizeProperty, qint32(draft.body.size()));
}

Result<void> setWholeText(PacketDraft& draft, Item item, const QString& text)
{
    if (toModifiedUtf8(text).size() > limits::ItemBytes)
        return Error{ErrorCode::TooLarge, Tr::tr("A header holds at most %L1 bytes.").arg(limits::ItemBytes)};
    draft.setText(item, text);
    return {};
}

Result<QByteArray> parseHex(const QString& text)
{
    QByteArray digits;
    qsizetype line = 1;
    for (const QChar c : text) {
        if (c == u'\n')
            ++line;
        if (c.isSpace())
            continue;
        if (!QStringView(u"0123456789abcdefABCDEF").contains(c))
            return Error{ErrorCode::Invalid, fillIn(Tr::tr("“%2” on line %1 is not a hex digit."), line, c)};
        digits += c.toLatin1();
    }
    if (digits.size() % 2 != 0)
        return Error{ErrorCode::Invalid, Tr::tr("A hex digit is missing: each byte takes two.")};
    return QByteArray::fromHex(digits);
}

} // namespace mqdesk
