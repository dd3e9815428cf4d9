#include "base/folders.h"

#include "base/text.h"

#include <QDir>
#include <QStandardPaths>

namespace mqdesk {

namespace {
QString ownFolder(QStandardPaths::StandardLocation location)
{
    const QString home = qEnvironmentVariable("MQDESK_HOME");
    return home.isEmpty() ? QStandardPaths::writableLocation(location) + u"/mqdesk"_s : QDir(home).absolutePath();
}
} // namespace

QString dataFolder()
{
    return ownFolder(QStandardPaths::GenericDataLocation);
}

QString settingsFilePath()
{
    return ownFolder(QStandardPaths::GenericConfigLocation) + u"/mqdesk.ini"_s;
}

Result<void> makePrivateFolder(const QString& path)
{
    if (QFileInfo(path).isDir())
        return {};
    if (!QDir().mkpath(path))
        return Error{ErrorCode::Io, Tr::tr("Cannot create the folder %1.").arg(path)};
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return {};
}

} // namespace mqdesk
