#include "base/settingsfile.h"

#include "base/limits.h"

#include <QDir>
#include <QSaveFile>

namespace mqdesk {

bool canRewriteSettings(const QString& path)
{
    const QFileInfo settings(path);
    QDir().mkpath(settings.absolutePath());
    const QByteArray filler(settings.size() + 64 * limits::KiB, '\n');
    QSaveFile trial(path);
    return trial.open(QIODevice::WriteOnly) && trial.write(filler) == filler.size() && trial.flush();
}

void storeSetting(QSettings& settings, const QString& key, const QVariant& value)
{
    if (canRewriteSettings(settings.fileName()))
        settings.setValue(key, value);
}

} // namespace mqdesk
