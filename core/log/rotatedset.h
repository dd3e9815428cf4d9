#pragma once

#include <QStringList>

namespace mqdesk {

/// The file and those beside it that are older or newer parts of the same log, oldest first by their names:
/// `log_2.txt`, `log.txt.1.gz`, `server.log_2026-12-25T08-05-16`, `log.txt`. The file itself need not exist.
QStringList rotatedSet(const QString& path);

/// Oldest first as far as the names tell, and otherwise as given. Each file comes once.
QStringList inOrderOfRotation(QStringList paths);

/// Whether the name is that of a log, rotated or not.
bool isLogName(const QString& path);

} // namespace mqdesk
