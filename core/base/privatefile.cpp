#include "base/privatefile.h"

#include "base/text.h"

#include <QDir>

namespace mqdesk {

Result<void> PrivateFile::open()
{
    // QSaveFile would rename its file over a device or a pipe, even over /dev/null.
    if (const QFileInfo existing(m_file.fileName()); existing.exists() && !existing.isFile() && !existing.isDir())
        return failure(Tr::tr("It is a device or a pipe, not a file."));
    if (!m_file.open(QIODevice::WriteOnly))
        return failure(m_file.errorString());
    // A file system without permissions, as on a USB stick, is still a fair place to save to.
    if (!m_file.setPermissions(QFile::ReadOwner | QFile::WriteOwner))
        m_file.unsetError();
    return {};
}

Result<void> PrivateFile::write(const QByteArray& bytes)
{
    if (m_file.write(bytes) != bytes.size())
        return failure(m_file.errorString());
    return {};
}

Result<void> PrivateFile::commit()
{
    // Flushing first makes a disk that fills with the last buffer fail before the rename.
    if (!m_file.flush() || !m_file.commit())
        return failure(m_file.errorString());
    return {};
}

Error PrivateFile::failure(const QString& cause) const
{
    return {ErrorCode::Io, Tr::tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(m_file.fileName()), cause)};
}

Result<void> writePrivateFile(const QString& path, const QByteArray& bytes)
{
    PrivateFile file(path);
    MQ_TRY(file.open());
    MQ_TRY(file.write(bytes));
    return file.commit();
}

} // namespace mqdesk
