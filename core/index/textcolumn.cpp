#include "index/textcolumn.h"

#include "base/bytes.h"
#include "base/limits.h"

namespace mqdesk {

void TextColumn::setBytes(qsizetype row, QByteArrayView bytes)
{
    while (m_size < row)
        append({});
    append(bytes.first(std::min<qsizetype>(bytes.size(), std::numeric_limits<quint16>::max())));
}

void TextColumn::append(QByteArrayView text)
{
    // Lists of up to 100,000 messages or so are spared the time that compressing takes.
    constexpr qint64 PlainBudget = 11 * limits::MiB;
    appendBigEndian(m_open.bytes, quint16(text.size()));
    m_open.bytes.append(text);
    if (m_size % PageLength == 0)
        m_pages.emplace_back();
    if (++m_size % BlockLength != 0)
        return;
    Block block = std::exchange(m_open, {});
    m_open.bytes.reserve(block.bytes.size());
    block.isCompressed = m_plainBytes > PlainBudget;
    if (block.isCompressed)
        block.bytes = qCompress(block.bytes, 1);
    else
        m_plainBytes += block.bytes.size();
    // A copy, because shrinking in place would leave the heap full of gaps.
    block.bytes = QByteArray(block.bytes.constData(), block.bytes.size());
    m_pages.last().append(block);
}

QByteArrayView TextColumn::at(qsizetype row) const
{
    if (row >= m_size)
        return {};
    const qsizetype number = row / BlockLength;
    const QList<Block>& page = m_pages[row / PageLength];
    const qsizetype inPage = row % PageLength / BlockLength;
    const bool isOpen = number == m_size / BlockLength;
    if (!isOpen && inPage >= page.size())
        return {};
    const Block& block = isOpen ? m_open : page[inPage];
    if (block.isCompressed && std::exchange(m_inflatedBlock, number) != number)
        m_inflated = qUncompress(block.bytes);
    const char* next = (block.isCompressed ? m_inflated : block.bytes).constData();
    for (qsizetype skipped = row % BlockLength; skipped > 0; --skipped)
        next += 2 + qFromBigEndian<quint16>(next);
    return {next + 2, qFromBigEndian<quint16>(next)};
}

qint64 TextColumn::bytesHeld() const
{
    qint64 bytes = m_open.bytes.size();
    for (const QList<Block>& page : m_pages) {
        for (const Block& block : page)
            bytes += block.bytes.size();
    }
    return bytes;
}

void TextColumn::dropPage(qsizetype page)
{
    if (page >= m_size / PageLength)
        return;
    for (const Block& block : std::exchange(m_pages[page], {}))
        m_plainBytes -= block.isCompressed ? 0 : block.bytes.size();
}

} // namespace mqdesk
