#pragma once

#include <QSettings>

/// QSettings cannot be left to fail: it keeps the changes for its next try, and in Qt 6.4 a disk that fills leaves it
/// with a cut file and no error.
namespace mqdesk {

/// Tries a write of ample size, and throws it away.
bool canRewriteSettings(const QString& path);
/// Drops the change where it would endanger the rest of the file.
void storeSetting(QSettings& settings, const QString& key, const QVariant& value);

} // namespace mqdesk
