#include "log/logfile.h"

#include "base/limits.h"
#include "base/text.h"

namespace mqdesk {

Result<void> LogFile::open(QFile& file) const
{
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return Error{file.exists() ? ErrorCode::Io : ErrorCode::Gone, file.errorString()};
    if (file.read(m_head.size()) != m_head || !file.seek(m_position - m_tail.size())
        || file.read(m_tail.size()) != m_tail)
        return Error{ErrorCode::Gone, Tr::tr("It was rotated or emptied meanwhile.")};
    return {};
}

bool LogFile::findAt(const QString& path)
{
    QFile file(path);
    if (m_position == 0 ? path != m_path : !open(file))
        return false;
    m_path = path;
    return true;
}

Result<QByteArray> LogFile::read()
{
    // Every record has its time, so this many bytes tell one file from another.
    constexpr qint64 FingerprintBytes = 256;
    QFile file(m_path);
    MQ_TRY(open(file));
    MQ_LET(bytes, m_unpacker.read(file, 256 * limits::KiB));
    m_position = file.pos();
    const qint64 size = std::min(m_position, FingerprintBytes);
    if (m_head.size() < size && file.seek(0))
        m_head = file.read(size);
    if (file.seek(m_position - size))
        m_tail = file.read(size);
    return std::move(bytes);
}

} // namespace mqdesk
