#include "log/logindex.h"

#include "base/encoding.h"
#include "base/limits.h"
#include "base/text.h"
#include "log/logcodes.h"

#include <string>

namespace mqdesk {

Result<bool> LogIndex::readOn()
{
    MQ_LET(bytes, m_file.read());
    if (bytes.isEmpty()) {
        MQ_TRY(m_file.unpacker().checkEnd());
        return false;
    }
    if (m_file.unpacker().converts())
        MQ_TRY(spool(bytes));
    scan(bytes);
    return true;
}

Result<void> LogIndex::spool(const QByteArray& bytes)
{
    if (!m_unpacked)
        m_unpacked = std::make_unique<QTemporaryFile>();
    // After a failure the sizes differ, and nothing more is added behind the gap.
    const qint64 end = m_pendingOffset + m_pending.size();
    if ((m_unpacked->isOpen() || m_unpacked->open()) && m_unpacked->size() == end && m_unpacked->seek(end)
        && m_unpacked->write(bytes) == bytes.size() && m_unpacked->flush())
        return {};
    return Error{ErrorCode::Io,
                 Tr::tr("It cannot be unpacked into a temporary file: %1").arg(m_unpacked->errorString())};
}

void LogIndex::scan(const QByteArray& bytes)
{
    m_pending += bytes;
    std::string_view rest(m_pending.constData(), m_pending.size());
    const QByteArray formerEncoding = encoding();
    m_scanner.charset().learn(rest);
    if (encoding() != formerEncoding) {
        for (auto known = m_destinationNumbers.cbegin(); known != m_destinationNumbers.cend(); ++known)
            m_destinations[*known] = logDestinationUid(m_scanner.charset().decode(known.key().toStdString()));
    }
    if (std::exchange(m_isLastOpen, false))
        m_entries.pop_back();
    while (const auto span = m_scanner.take(rest)) {
        LogCodes codes(span->text);
        std::string plain;
        if ((span->isJson ? !codes.code.empty() : codes.event != LogEvent::Other) && !isVerbatimLog(span->bytes)) {
            plain = m_scanner.textOf(*span).toStdString();
            codes = LogCodes(plain);
            if (!isAscii(codes.destination) && m_scanner.charset().encoding() != "UTF-8")
                codes.destination = {}; // Names are kept in the log's encoding.
        }
        m_entries.push_back({m_pendingOffset + (span->bytes.data() - m_pending.constData()), span->stamp.time,
                             quint32(span->bytes.size()), span->looksWhole() ? numberOf(codes.destination) : quint16(0),
                             quint8(codes.event), quint8(span->severity)});
        if (span->isOpen) {
            m_isLastOpen = true;
            rest = {span->bytes.data(), span->bytes.size() + rest.size()};
            break;
        }
    }
    m_pendingOffset += m_pending.size() - qsizetype(rest.size());
    m_pending = QByteArrayView(rest).toByteArray();
}

quint16 LogIndex::numberOf(std::string_view destination)
{
    constexpr size_t LongestName = 500;
    if (destination.empty() || destination.size() > LongestName)
        return 0;
    const quint16 known = m_destinationNumbers.value(QByteArray::fromRawData(destination.data(), destination.size()));
    if (known != 0 || m_destinations.size() > std::numeric_limits<quint16>::max())
        return known;
    m_destinations += logDestinationUid(m_scanner.charset().decode(destination));
    return *m_destinationNumbers.insert(QByteArrayView(destination).toByteArray(), quint16(m_destinations.size() - 1));
}

Result<std::string_view> LogIndex::bytesOf(const LogEntry& entry)
{
    if (entry.offset < m_blockOffset || entry.offset + entry.size > m_blockOffset + m_block.size()) {
        QFile original(m_file.path());
        if (!m_unpacked)
            MQ_TRY(m_file.open(original));
        QFile& file = m_unpacked ? *m_unpacked : original;
        m_blockOffset = entry.offset;
        m_block = file.seek(entry.offset) ? file.read(std::max<qint64>(entry.size, 64 * limits::KiB)) : QByteArray();
        if (m_block.size() < qsizetype(entry.size))
            return Error{ErrorCode::Io, file.errorString()};
    }
    return std::string_view(m_block.constData() + (entry.offset - m_blockOffset), entry.size);
}

Result<LogRecord> LogIndex::recordOf(const LogEntry& entry)
{
    MQ_LET(bytes, bytesOf(entry));
    const auto span = m_scanner.take(bytes);
    return span ? m_scanner.decode(*span) : LogRecord();
}

QByteArray LogIndex::encoding() const
{
    const QByteArray wide = m_file.unpacker().wideEncoding();
    return wide.isEmpty() ? m_scanner.charset().encoding() : wide;
}

} // namespace mqdesk
