#pragma once

#include "base/result.h"

#include <QSaveFile>

namespace mqdesk {

/// A file that only its owner can read, and that appears whole at `commit` or not at all.
class PrivateFile
{
public:
    explicit PrivateFile(const QString& path) : m_file(path) {}

    Result<void> open();
    Result<void> write(const QByteArray& bytes);
    Result<void> commit();

    /// An error that names this file.
    Error failure(const QString& cause) const;

private:
    QSaveFile m_file;
};

Result<void> writePrivateFile(const QString& path, const QByteArray& bytes);

} // namespace mqdesk
