#include "log/logcharset.h"

#include "base/encoding.h"
#include "base/limits.h"

namespace mqdesk {

LogCharset::LogCharset(const QByteArray& encoding)
    : m_isChosen(!encoding.isEmpty()),
      m_encoding(!m_isChosen || encoding.toUpper().startsWith("UTF") ? "UTF-8" : encoding)
{
}

void LogCharset::learn(std::string_view bytes)
{
    const qsizetype before = m_sample.size();
    // The last line may end inside a character.
    bytes = bytes.substr(0, bytes.rfind('\n') + 1);
    if (m_isChosen || QByteArrayView(bytes).isValidUtf8())
        return;
    while (!bytes.empty() && m_sample.size() < 8 * limits::KiB) {
        const QByteArrayView line(bytes.substr(0, bytes.find('\n') + 1));
        if (!line.isValidUtf8())
            m_sample.append("\n\n").append(line); // So that a line's first bytes cannot pass for a byte order mark.
        bytes.remove_prefix(line.size());
    }
    if (m_sample.size() > before)
        m_encoding = guessEncoding(m_sample);
}

QString LogCharset::decode(std::string_view bytes) const
{
    if (isAscii(bytes))
        return QString::fromLatin1(QByteArrayView(bytes));
    const DecodedText decoded = decodeText(bytes, m_encoding);
    // Only EUC-JP passes for UTF-8 by chance.
    const bool isUtf8 =
        !m_isChosen && !(decoded.clean && m_encoding == "EUC-JP") && QByteArrayView(bytes).isValidUtf8();
    return isUtf8 ? QString::fromUtf8(QByteArrayView(bytes)) : decoded.text;
}

} // namespace mqdesk
